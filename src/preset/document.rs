//! The keys' descriptions, laid out for people: the reference page and a first preset.

use toml::Value;

use super::inherit::district_rules;
use super::node::dotted;
use super::shape::{Key, MOST_CHOICES_NAMED, PRESET, Shape, Table};
use super::{Error, Origin};

const REFERENCE_HEAD: &str = "# Preset keys

Every key, with its value in `town`. [presets.md](presets.md) explains how files and flags combine.
`isoburg schema --markdown > docs/keys.md` writes this page from the definitions in `src/preset/keys/`.
";

/// What most people change first, by table.
const STARTER_KEYS: [(&str, &[&str]); 7] = [
    ("batch", &["count", "formats"]),
    ("map", &["size"]),
    ("terrain", &["relief", "water", "rivers"]),
    ("cities", &["count", "size", "streets"]),
    ("districts.percent", &["suburb", "downtown", "commerce", "industry"]),
    ("lots", &["cut", "area"]),
    ("render", &["theme", "rotation", "labels"]),
];

/// The reference page of every key, in Markdown.
pub fn key_reference() -> Result<String, Error> {
    let defaults = Value::Table(Origin::default().load(&[])?.to_full_table());
    let mut page = String::from(REFERENCE_HEAD);
    sections(&mut page, "", "", &PRESET, Some(&defaults));
    Ok(page)
}

/// Writes the table at `path`, then the tables within it.
fn sections(page: &mut String, path: &str, about: &str, shape: &Shape, values: Option<&Value>) {
    let table = match shape {
        Shape::Table(table) => table,
        Shape::List(item, _) => return sections(page, &format!("{path}[]"), about, item, None),
        Shape::Either(shapes) => {
            return shapes.iter().for_each(|shape| sections(page, path, about, shape, None));
        }
        _ => return,
    };
    let value = |key: &Key| values.and_then(|values| values.get(&key.name));
    let is_district = |key: &&Key| district_rules(shape, &key.name).is_some();
    let rows = table.keys.iter().filter(|key| !matches!(key.shape, Shape::Table(_)));
    let rows = rows_or_list(&rows.collect::<Vec<_>>(), values);

    if !path.is_empty() {
        *page += &format!("\n## `{path}`\n");
    }
    for paragraph in
        [about.into(), named_entries(table, values), rows].into_iter().chain(long_choices(table))
    {
        if !paragraph.is_empty() {
            *page += &format!("\n{paragraph}\n");
        }
    }

    for key in table.keys.iter().filter(is_district) {
        *page += &district_note(&dotted(path, &key.name), value(key), values);
    }
    for key in table.keys.iter().filter(|key| !is_district(key)) {
        sections(page, &dotted(path, &key.name), &key.description, &key.shape, value(key));
    }
    if let Some(shape) = &table.others {
        sections(page, &dotted(path, "NAME"), "", shape, None);
    }
}

/// A table of the keys, or just their names where they are many and all alike.
fn rows_or_list(keys: &[&Key], values: Option<&Value>) -> String {
    let cells = |key: &Key| {
        let default = values
            .and_then(|values| values.get(&key.name))
            .cloned()
            .or_else(|| Value::try_from(&key.fallback).ok());
        let is_short = key.shape.choices().len() <= MOST_CHOICES_NAMED;
        let meaning = if is_short { key.explanation() } else { key.description.clone() };
        [default.map_or(String::new(), |value| format!("`{value}`")), key.shape.describe(), meaning]
    };
    let Some(first) = keys.first() else { return String::new() };
    if keys.len() > MOST_CHOICES_NAMED && keys.iter().all(|key| cells(key) == cells(first)) {
        return format!("Each key is {}. The keys are {}.", first.shape.describe(), names(keys));
    }
    let rows = keys.iter().map(|key| {
        format!(
            "\n| `{}` | {} |",
            key.name,
            cells(key).map(|cell| cell.replace('|', "\\|")).join(" | ")
        )
    });
    format!("| Key | Default | Allowed | Meaning |\n|---|---|---|---|{}", rows.collect::<String>())
}

/// A paragraph for each list of choices that is too long for a cell.
fn long_choices(table: &Table) -> Vec<String> {
    let mut lists: Vec<(String, Vec<&Key>)> = Vec::new();
    for key in table.keys.iter().filter(|key| key.shape.choices().len() > MOST_CHOICES_NAMED) {
        let list =
            key.shape.choices().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        match lists.iter_mut().find(|(other, _)| *other == list) {
            Some((_, keys)) => keys.push(key),
            None => lists.push((list, vec![key])),
        }
    }
    lists.iter().map(|(list, keys)| format!("The names for {}: {list}", names(keys))).collect()
}

fn names(keys: &[&Key]) -> String {
    keys.iter().map(|key| format!("`{}`", key.name)).collect::<Vec<_>>().join(", ")
}

fn named_entries(table: &Table, values: Option<&Value>) -> String {
    let Some(shape) = &table.others else { return String::new() };
    let names = values.and_then(Value::as_table).into_iter().flat_map(toml::Table::keys);
    let names: Vec<_> = names.map(|name| format!("`{name}`")).collect();
    let built_in =
        if names.is_empty() { String::new() } else { format!(" Built in: {}.", names.join(", ")) };
    format!("You name its entries, and each is {}.{built_in}", shape.describe())
}

fn district_note(path: &str, own: Option<&Value>, general: Option<&Value>) -> String {
    let own = own.and_then(Value::as_table).into_iter().flatten();
    let differing =
        own.filter(|(name, value)| general.and_then(|general| general.get(name)) != Some(value));
    let differing: Vec<_> = differing.map(|(name, value)| format!("`{name} = {value}`")).collect();
    let defaults = if differing.is_empty() {
        String::new()
    } else {
        format!(" It has {}.", differing.join(", "))
    };
    format!("\n`[{path}]` takes the same keys.{defaults}\n")
}

/// A short commented preset that extends the built-in `parent`.
pub fn starter(parent: &str) -> Result<String, Error> {
    let values = Value::Table(Origin::BuiltIn(parent.into()).load(&[])?.to_full_table());
    let mut text = format!(
        "# An isoburg preset. Each value below is inherited: remove its \"#\" to change it.\n\
         # `isoburg watch FILE` previews each save, and `isoburg show FILE` lists every key.\n\n\
         extends = \"{parent}\"\ndescription = \"My {parent}\"\n"
    );
    for (path, names) in STARTER_KEYS {
        let section = path.split('.').try_fold((&*PRESET, &values), |(shape, values), name| {
            shape.get(name).zip(values.get(name))
        });
        let Some((Shape::Table(table), values)) = section else { continue };
        text += &format!("\n[{path}]\n");
        for key in table.keys.iter().filter(|key| names.contains(&key.name.as_str())) {
            let Some(value) = values.get(&key.name) else { continue };
            let line = format!("# {} = {value}", key.name);
            text += &format!("{line:<30} # {}\n", remark(key));
        }
    }
    Ok(text)
}

/// The choices, or else the description's first sentence.
fn remark(key: &Key) -> String {
    match key.shape.choices() {
        [] => key.description.split(". ").next().unwrap_or_default().trim_end_matches('.').into(),
        choices => {
            choices.iter().map(|choice| choice.value.to_string()).collect::<Vec<_>>().join(", ")
        }
    }
}
