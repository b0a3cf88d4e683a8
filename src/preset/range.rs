//! A value that a preset gives as one number, or as `[least, most]`.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// Two bounds, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Written<T>", into = "Written<T>")]
#[allow(missing_docs, reason = "the names say it")]
pub struct Range<T: Copy + PartialEq> {
    pub min: T,
    pub max: T,
}

impl<T: Copy + PartialOrd> Range<T> {
    /// Both ends are included.
    pub const fn new(min: T, max: T) -> Self {
        Self { min, max }
    }

    /// Whether a value is in it.
    pub fn contains(self, value: T) -> bool {
        self.min <= value && value <= self.max
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written<T> {
    One(T),
    Two([T; 2]),
}

impl<T: Copy + PartialEq> From<Written<T>> for Range<T> {
    fn from(written: Written<T>) -> Self {
        match written {
            Written::One(only) => Self { min: only, max: only },
            Written::Two([min, max]) => Self { min, max },
        }
    }
}

impl<T: Copy + PartialEq> From<Range<T>> for Written<T> {
    fn from(Range { min, max }: Range<T>) -> Self {
        if min == max { Self::One(min) } else { Self::Two([min, max]) }
    }
}

impl<T: Copy + PartialEq + JsonSchema> JsonSchema for Range<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Range_{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let number = generator.subschema_for::<T>();
        json_schema!({
            "type": [number.get("type"), "array"], "items": number, "minItems": 2, "maxItems": 2
        })
    }
}
