//! `[map]` and `[terrain]`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The extent of the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MapKeys {
    /// Width and depth, in tiles of 16 m.
    #[schemars(inner(range(min = 8, max = 1024)))]
    pub size: [u32; 2],
}

/// Hills, water and woods.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TerrainKeys {
    /// From 0, flat, to 1, the steepest.
    #[schemars(range(min = 0, max = 1))]
    pub relief: f64,
}
