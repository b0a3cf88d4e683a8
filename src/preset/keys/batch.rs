//! `[batch]`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Which maps to build, and in which formats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Batch {
    /// The first seed. Maps take seed, seed + 1, and so on.
    pub seed: u32,
    /// How many maps to build.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub count: u32,
    /// The files to write for each map.
    pub formats: Vec<Format>,
}

/// A kind of file in a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Svg,
    Png,
    Geojson,
}
