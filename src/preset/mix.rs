//! A choice that a preset makes by name, or leaves to the seed with a table of weights.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use strum::VariantNames;

/// `"grid"`, or `{ grid = 2, radial = 1 }`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Mix<T: Ord> {
    One(T),
    Weights(BTreeMap<T, f64>),
}

impl<T: Ord + Copy> Mix<T> {
    /// The choices that can come up, with their weights.
    pub fn options(&self) -> Vec<(T, f64)> {
        match self {
            Self::One(only) => vec![(*only, 1.0)],
            Self::Weights(weights) => weights
                .iter()
                .map(|(each, weight)| (*each, *weight))
                .filter(|o| o.1 > 0.0)
                .collect(),
        }
    }
}

impl<T: Ord + JsonSchema + VariantNames> JsonSchema for Mix<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Mix_{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let weight = |name: &&str| {
            let description = format!("The weight of \"{name}\".");
            let schema = json_schema!({
                "type": "number", "minimum": 0, "maximum": 1000, "description": description
            });
            (name.to_string(), schema.to_value())
        };
        let weights: serde_json::Map<_, _> = T::VARIANTS.iter().map(weight).collect();
        json_schema!({"anyOf": [
            generator.subschema_for::<T>(),
            {"type": "object", "properties": weights, "additionalProperties": false},
        ]})
    }
}
