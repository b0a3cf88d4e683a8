//! Every way to change one key, found from the schema, so that new keys are tested unasked.

use isoburg::preset::{Preset, json_schema};
use serde_json::{Value, json};

/// Of a long list of names, the first few stand for all.
const MOST_CHOICES: usize = 4;

#[derive(Clone, Debug)]
pub struct Change {
    /// The key, with `*` for a name that the user chooses.
    pub key: String,
    /// What `--set` would take.
    pub setting: String,
    /// Whether the new value is the least or the most that the key allows.
    pub is_extreme: bool,
}

pub fn changes(preset: &Preset) -> Vec<Change> {
    let mut found = Vec::new();
    in_table(&json_schema().unwrap(), &json!(preset), "", "", &mut found);
    found.retain(|change| change.key != "extends");
    found
}

fn in_table(schema: &Value, values: &Value, key: &str, path: &str, found: &mut Vec<Change>) {
    for (general, name, schema) in entries(schema, values) {
        let (key, path) = (format!("{key}{general}"), format!("{path}{name}"));
        if schema["type"] == "object" {
            in_table(schema, &values[name], &format!("{key}."), &format!("{path}."), found);
            continue;
        }
        found.extend(others(schema, &values[name]).into_iter().map(|other| Change {
            key: format!("{key}{}", other.within),
            setting: format!(
                "{path}={}",
                toml::Value::try_from(without_nulls(other.value)).unwrap()
            ),
            is_extreme: other.is_extreme,
        }));
    }
}

/// A table's keys: as `Change::key` has each, as a preset has it, and its schema.
fn entries<'a>(schema: &'a Value, values: &'a Value) -> Vec<(&'a str, &'a str, &'a Value)> {
    let fixed = schema["properties"].as_object().into_iter().flatten();
    let open = Some(&schema["additionalProperties"]).filter(|others| others.is_object());
    let named = open
        .zip(values.as_object())
        .into_iter()
        .flat_map(|(schema, values)| values.keys().map(move |name| ("*", name.as_str(), schema)));
    fixed.map(|(name, schema)| (name.as_str(), name.as_str(), schema)).chain(named).collect()
}

struct Other {
    value: Value,
    /// The key that changed, if it is in a table within a list.
    within: String,
    is_extreme: bool,
}

fn others(schema: &Value, now: &Value) -> Vec<Other> {
    let plain = |value: Value| Other { value, within: String::new(), is_extreme: false };
    let mut others: Vec<_> = match schema["type"].as_str() {
        _ if schema["enum"].is_array() => schema["enum"]
            .as_array()
            .unwrap()
            .iter()
            .take(MOST_CHOICES)
            .cloned()
            .map(plain)
            .collect(),
        None => {
            let options = schema["anyOf"].as_array().unwrap().iter();
            let within_is_value = |other| Other { within: String::new(), ..other };
            let all = options.flat_map(|option| others(option, now));
            if now.is_object() || now.is_string() {
                all.map(within_is_value).collect()
            } else {
                all.collect()
            }
        }
        Some("boolean") => vec![plain(true.into()), plain(false.into())],
        Some("string") => vec![plain("#ff00ff".into())],
        Some("array") => in_list(schema, now),
        Some("object") if now.is_object() => in_whole_table(schema, now),
        Some("object") => Vec::new(),
        Some(kind) => {
            let [least, most] = ["minimum", "maximum"].map(|limit| schema[limit].as_f64().unwrap());
            let now = now.as_f64().or(now[0].as_f64()).unwrap_or(least);
            let near = [now * 2.0 + 1.0, now / 2.0, now * 1.25]
                .map(|number| (number.clamp(least, most), false));
            let numbers = near.into_iter().chain([(least, true), (most, true)]).map(
                |(number, is_extreme)| {
                    let value =
                        if kind == "integer" { json!(number as i64) } else { json!(number) };
                    Other { is_extreme, ..plain(value) }
                },
            );
            numbers.collect()
        }
    };
    others.retain(|other| other.value != *now);
    others
}

fn in_list(schema: &Value, now: &Value) -> Vec<Other> {
    let items =
        now.as_array().filter(|items| !items.is_empty()).cloned().unwrap_or(vec![Value::Null]);
    let changed = items.iter().enumerate().flat_map(|(index, item)| {
        let items = &items;
        others(&schema["items"], item).into_iter().map(move |other| {
            let mut value = json!(items);
            value[index] = other.value;
            Other { value, ..other }
        })
    });
    changed.collect()
}

fn in_whole_table(schema: &Value, now: &Value) -> Vec<Other> {
    let changed = entries(schema, now).into_iter().flat_map(|(general, name, schema)| {
        others(schema, &now[name]).into_iter().map(move |other| {
            let mut value = now.clone();
            value[name] = other.value;
            Other { value, within: format!(".{general}{}", other.within), ..other }
        })
    });
    changed.collect()
}

/// TOML has no null: a key that is not set is left out.
fn without_nulls(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        Value::Object(members) => {
            let set = members.into_iter().filter(|(_, value)| !value.is_null());
            set.map(|(name, value)| (name, without_nulls(value))).collect()
        }
        other => other,
    }
}
