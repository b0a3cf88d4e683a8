//! Variants of a preset on the same seeds, and the page that shows them.

use std::collections::BTreeMap;
use std::io::{self, Write};

use askama::Template;

use super::chart::{Chart, charts};
use super::page::url;
use crate::map::Stats;
use crate::preset::{DistrictKind, Preset, Setting, View};

/// The width of a comparison's small pictures.
pub(crate) const PREVIEW_PX: u32 = 800;
pub(crate) const VIEWS: [View; 3] = [View::Picture, View::Districts, View::Lots];

/// One column of a comparison.
#[derive(Clone, Debug)]
pub struct Variant {
    /// The name of its preset.
    pub name: String,
    /// Its value in each sweep. They are already applied to `preset`.
    pub swept: Vec<Setting>,
    /// Its keys, with the swept ones applied.
    pub preset: Preset,
}

pub(crate) struct Comparison<'a> {
    pub columns: Vec<Column<'a>>,
    pub seeds: Vec<u32>,
}

pub(crate) struct Column<'a> {
    pub variant: &'a Variant,
    /// One for each seed, but for a map that failed.
    pub samples: Vec<Option<Sample>>,
}

pub(crate) struct Sample {
    pub stats: Stats,
    /// One for each of [`VIEWS`].
    pub views: Vec<Shown>,
}

/// The paths of one view's thumbnail and SVG.
pub(crate) struct Shown {
    pub small: String,
    pub full: String,
}

/// A key, and its value in each variant.
pub(super) struct Difference {
    pub key: String,
    pub values: Vec<String>,
}

#[derive(Template)]
#[template(path = "comparison.html", config = "src/report/askama.toml")]
struct Page<'a> {
    comparison: &'a Comparison<'a>,
    labels: Vec<String>,
    differences: Vec<Difference>,
    charts: Vec<(&'static str, Vec<Chart>)>,
    first_view: usize,
}

impl Comparison<'_> {
    pub fn write_page(&self, out: &mut dyn Write) -> io::Result<()> {
        let differences = self.differences();
        let first_view = telling_view(&differences);
        Page {
            comparison: self,
            labels: self.labels(),
            differences,
            charts: charts(self),
            first_view,
        }
        .write_into(out)
    }

    /// What is compared, in a few words.
    pub(super) fn title(&self) -> String {
        let mut names: Vec<_> = self.variants().map(|variant| variant.name.as_str()).collect();
        names.dedup();
        let keys = self.variants().take(1).flat_map(|variant| &variant.swept).map(Setting::key);
        let (names, keys) = (names.join(", "), keys.collect::<Vec<_>>().join(" and "));
        if keys.is_empty() { names } else { format!("{names} by {keys}") }
    }

    /// For each variant, the least that tells it from the others.
    pub(super) fn labels(&self) -> Vec<String> {
        let label = |variant: &Variant| {
            let needs_name =
                variant.swept.is_empty() || self.variants().any(|other| other.name != variant.name);
            let name = needs_name.then_some(variant.name.clone());
            let values = variant.swept.iter().map(|setting| {
                // A word explains itself, and a number does not.
                let is_word = setting.value().starts_with(char::is_alphabetic)
                    && !["true", "false"].contains(&setting.value());
                let key = setting.key().rsplit('.').next().unwrap_or_default();
                if is_word { setting.value().into() } else { format!("{key} {}", setting.value()) }
            });
            name.into_iter().chain(values).collect::<Vec<_>>().join(", ")
        };
        self.variants().map(label).collect()
    }

    pub(super) fn variants(&self) -> impl Iterator<Item = &Variant> {
        self.columns.iter().map(|column| column.variant)
    }

    /// The keys whose values are not the same in every variant.
    pub(super) fn differences(&self) -> Vec<Difference> {
        let mut rows: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for (index, variant) in self.variants().enumerate() {
            // A building type that only some variants have is one row, not one for each key.
            let is_added = |name: &&String| {
                self.variants().any(|other| !other.preset.buildings.contains_key(*name))
            };
            let added = variant.preset.buildings.keys().filter(is_added);
            let added: Vec<String> = added.map(|name| format!("buildings.{name}.")).collect();
            for (key, value) in variant.preset.values() {
                let (key, value) = match added.iter().find(|table| key.starts_with(*table)) {
                    Some(table) => (table.trim_end_matches('.').into(), "added".into()),
                    None => (key, shown(&value)),
                };
                let row =
                    rows.entry(key).or_insert_with(|| vec!["not set".into(); self.columns.len()]);
                row[index] = value;
            }
        }
        rows.retain(|key, row| {
            !key.starts_with("batch.") && row.iter().any(|value| *value != row[0])
        });
        let repeats_general = |key: &str, row: &Vec<String>| {
            let general =
                DistrictKind::ALL.map(|kind| key.replacen(&format!(".{}.", kind.name()), ".", 1));
            general.iter().any(|general| general != key && rows.get(general) == Some(row))
        };
        let own = rows.iter().filter(|(key, row)| !repeats_general(key, row));
        own.map(|(key, row)| Difference { key: key.clone(), values: row.clone() }).collect()
    }
}

/// The position in [`VIEWS`] of the view that shows these differences best.
pub(super) fn telling_view(differences: &[Difference]) -> usize {
    let is_about = |view: &View| {
        let table = format!("{}.", view.name());
        let mut keys =
            differences.iter().map(|each| &each.key).filter(|key| *key != "description").peekable();
        keys.peek().is_some() && keys.all(|key| key.starts_with(&table))
    };
    VIEWS.iter().position(is_about).unwrap_or(0)
}

/// A share of a remainder, such as 33.333333333333336, is easier to read rounded.
fn shown(value: &toml::Value) -> String {
    match value.as_float() {
        Some(number) => ((number * 1e4).round() / 1e4).to_string(),
        None => value.to_string(),
    }
}
