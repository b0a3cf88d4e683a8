//! The JSON Schema of a preset file, for editors.

use serde_json::{Map, Value, json};

use super::shape::{Length, Limits, PRESET, Shape};
use super::{Error, Origin};

/// Every key with its description, its limits and its value in the default preset.
pub fn json_schema() -> Result<Value, Error> {
    let defaults = json!(Origin::default().load(&[])?);
    let mut schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "isoburg preset",
    });
    extend(&mut schema, of(&PRESET, &defaults, false));
    schema["properties"]["extends"] = json!({
        "description": "The preset to inherit from: a built-in name, or a path relative to this file.",
        "type": "string",
        "default": Origin::default().name(),
        "examples": Origin::built_in().iter().map(Origin::name).collect::<Vec<_>>(),
    });
    Ok(schema)
}

/// A `whole` value inherits nothing, so its tables need their required keys.
fn of(shape: &Shape, default: &Value, whole: bool) -> Value {
    let part = |shape: &Shape| of(shape, &Value::Null, true);
    let mut schema = match shape {
        Shape::Flag => json!({"type": "boolean"}),
        Shape::Number(limits) => number(*limits),
        Shape::Range(limits) => {
            let pair = list(number(*limits), Length { min: 2, max: Some(2) });
            json!({"anyOf": [number(*limits), pair]})
        }
        Shape::Text(length) => {
            json!({"type": "string", "minLength": length.min, "maxLength": length.max})
        }
        Shape::Colour(pattern) => json!({"type": "string", "pattern": pattern}),
        Shape::Choice(choices) => {
            json!({"enum": choices.iter().map(|choice| &choice.value).collect::<Vec<_>>()})
        }
        Shape::List(item, length) => list(part(item), *length),
        Shape::Either(shapes) => json!({"anyOf": shapes.iter().map(part).collect::<Vec<_>>()}),
        Shape::Table(table) => {
            let properties = table.keys.iter().map(|key| {
                let mut schema = json!({"description": key.explanation()});
                extend(
                    &mut schema,
                    of(&key.shape, default.get(&key.name).unwrap_or(&key.fallback), whole),
                );
                (key.name.clone(), schema)
            });
            let required = table.keys.iter().filter(|key| whole && key.required);
            let required: Vec<_> = required.map(|key| &key.name).collect();
            let others = table.others.as_ref().map(|shape| of(shape, &Value::Null, whole));
            json!({
                "type": "object",
                "properties": properties.collect::<Map<_, _>>(),
                "additionalProperties": others.unwrap_or(false.into()),
                "required": Some(required).filter(|names| !names.is_empty()),
            })
        }
    };
    if !matches!(shape, Shape::Table(_)) {
        schema["default"] = default.clone();
    }
    without_nulls(schema)
}

fn number(Limits { whole, min, max }: Limits) -> Value {
    let kind = if whole { "integer" } else { "number" };
    without_nulls(json!({"type": kind, "minimum": min, "maximum": max}))
}

fn list(item: Value, Length { min, max }: Length) -> Value {
    without_nulls(json!({"type": "array", "items": item, "minItems": min, "maxItems": max}))
}

fn without_nulls(mut schema: Value) -> Value {
    if let Value::Object(members) = &mut schema {
        members.retain(|_, value| !value.is_null());
    }
    schema
}

fn extend(schema: &mut Value, more: Value) {
    if let (Value::Object(members), Value::Object(more)) = (schema, more) {
        members.extend(more);
    }
}
