//! `[cities]` and `[districts]`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::PerDistrict;
use crate::preset::Range;

/// How many cities there are, and their plans.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CityKeys {
    /// How many cities a map has.
    #[schemars(range(min = 1, max = 256))]
    pub count: Range<u32>,
}

/// How a city is shared among the four types of district.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DistrictKeys {
    /// Each type's percentage of a city. Those that you name are kept, and the inherited ones
    /// share the remainder.
    pub percent: PerDistrict<f64>,
}
