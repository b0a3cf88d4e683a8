//! `[lots]`, and the same keys for each type of district.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::PerDistrict;
use crate::preset::Range;

/// How blocks are cut into lots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct LotKeys {
    /// The general keys.
    #[serde(flatten)]
    pub general: LotRules,
    /// Each district's keys, with the general ones filled in.
    #[serde(flatten)]
    pub district: PerDistrict<LotRules>,
}

/// The rules of one cut.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct LotRules {
    /// The area of a lot, in m².
    #[schemars(range(min = 20, max = 100_000))]
    pub area: Range<f64>,
}
