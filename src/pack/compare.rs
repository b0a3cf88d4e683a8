//! Builds variants on the same seeds, and writes the reports on them.
//!
//! A comparison is a pack, so it is rebuilt and protected as any other. It can share a folder
//! with built maps, and replaces only an earlier comparison's.

use std::path::Path;

use serde::Deserialize;

use super::folder::Folder;
use super::gallery::path_of;
use super::manifest::INDEX;
use super::run::run;
use super::update::Policy;
use super::{Error, MapEntry, Output, Plan, Progress, Resources, Summary};
use crate::map::Stats;
use crate::preset::Preset;
use crate::report::{Column, Comparison, Sample, Shown, VIEWS, Variant};

/// More cannot be told apart on a page.
pub const MOST_VARIANTS: usize = 64;
const MOST_SEEDS: u32 = 1000;
const LONGEST_SLUG: usize = 40;

/// Writes `index.html`, `sheet.png`, `metrics.csv` and `summary.md` in `out`. Every variant takes
/// the seeds of the first.
pub fn compare(
    variants: &[Variant],
    out: &Path,
    resources: Resources,
    progress: impl Fn(Progress) + Sync,
) -> Result<Summary, Error> {
    let batch = match variants {
        [first, ..] if variants.len() <= MOST_VARIANTS => &first.preset.batch,
        _ => {
            return Err(Error::Refused(format!(
                "a comparison has from 1 to {MOST_VARIANTS} variants"
            )));
        }
    };
    if batch.count > MOST_SEEDS {
        let message =
            format!("`batch.count` is {}, and a comparison's limit is {MOST_SEEDS}", batch.count);
        return Err(Error::Refused(message));
    }
    let names: Vec<_> =
        variants.iter().zip(1..).map(|(variant, number)| folder_name(number, variant)).collect();
    let presets =
        variants.iter().map(|variant| Preset { batch: batch.clone(), ..variant.preset.clone() });
    let plan =
        Plan::of_outputs(names.iter().cloned().zip(presets), |_| VIEWS.map(Output::View).into())?;

    let folder = Folder::open(out)?;
    // A map of other keys goes at once, so that it cannot stand in for one that fails.
    folder.keep_maps(|map| {
        let is_current = plan.orders.iter().any(|order| {
            order.run.preset_sha256 == map.preset_sha256 && order.run.preset == map.preset
        });
        !map.is_compared() || is_current && plan.holds(&map.preset, map.seed)
    })?;
    let summary = run(&plan, &folder, Policy::default(), resources, &progress)?;

    let columns = variants.iter().zip(&names).map(|(variant, name)| {
        let samples = batch.seeds().map(|seed| sample(&folder.entry(name, seed)?));
        Column { variant, samples: samples.collect() }
    });
    let comparison = Comparison { columns: columns.collect(), seeds: batch.seeds().collect() };
    folder.put_page("sheet.png", |file| comparison.write_sheet(out, file))?;
    folder.put_page("metrics.csv", |file| comparison.write_csv(file))?;
    folder.put_page("summary.md", |file| comparison.write_markdown(file))?;
    folder.put_page(INDEX, |file| comparison.write_page(file))?;
    Ok(Summary { problems: folder.finish(None)?.1, ..summary })
}

fn folder_name(number: usize, variant: &Variant) -> String {
    let values = variant.swept.iter().map(|setting| setting.value());
    let words = [variant.name.as_str()].into_iter().chain(values);
    let words = words.flat_map(|text| text.split(|letter: char| !letter.is_ascii_alphanumeric()));
    let mut slug: String =
        words.filter(|word| !word.is_empty()).flat_map(|word| ["-", word]).collect();
    slug.truncate(LONGEST_SLUG);
    format!("variant-{number}{}", slug.to_lowercase())
}

fn sample(map: &MapEntry) -> Option<Sample> {
    let views = VIEWS.map(Output::View).into_iter().map(|view| {
        Some(Shown { small: path_of(&map.thumbnails, view)?, full: path_of(&map.files, view)? })
    });
    Some(Sample {
        stats: Stats::deserialize(&map.stats).ok()?,
        views: views.collect::<Option<_>>()?,
    })
}
