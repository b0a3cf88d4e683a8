//! `[map]`, `[terrain]` and `[country]`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::preset::{Conflict, Mix};

/// The least share of water that can surround an island.
const ISLAND_WATER: f64 = 0.3;

/// The side of a tile, in metres.
pub const TILE_M: f64 = 16.0;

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
    /// Where the water lies: one shape, or a table of weights for the seed to choose from.
    pub shape: Mix<LandShape>,
    /// From 0, flat, to 1, the steepest.
    #[schemars(range(min = 0, max = 1))]
    pub relief: f64,
    /// The share of the map under sea and lakes. Rivers come on top of it.
    #[schemars(range(min = 0, max = 0.9))]
    pub water: f64,
    /// How many rivers there are. The first passes near the middle of the land.
    #[schemars(range(min = 0, max = 8))]
    pub rivers: u32,
    /// The share of the land outside the cities that is wooded.
    #[schemars(range(min = 0, max = 1))]
    pub forest: f64,
}

/// Where a map's standing water lies.
#[derive(
    strum::VariantNames,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum LandShape {
    /// The sea lies along one side.
    Coast,
    /// The sea lies all around.
    Island,
    /// One large lake.
    Lake,
    /// Scattered small lakes. The first river runs from edge to edge.
    Inland,
}

/// What lies between the cities.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CountryKeys {
    /// The share of the open, gentle land that is farmed. The land nearest the cities goes first.
    #[schemars(range(min = 0, max = 1))]
    pub fields: f64,
    /// The share of the farmed holdings, about a hectare each, that have a farmstead.
    #[schemars(range(min = 0, max = 0.3))]
    pub farms: f64,
    #[allow(missing_docs, reason = "a comment here would replace its section's own in the schema")]
    pub deposits: DepositKeys,
}

/// How many deposits there are of each kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DepositKeys {
    /// Quarries, on hillsides.
    #[schemars(range(min = 0, max = 100))]
    pub stone: u32,
    /// Coal mines, near cities.
    #[schemars(range(min = 0, max = 100))]
    pub coal: u32,
    /// Ore mines, high up.
    #[schemars(range(min = 0, max = 100))]
    pub ore: u32,
    /// Oil wells, on low ground.
    #[schemars(range(min = 0, max = 100))]
    pub oil: u32,
}

impl DepositKeys {
    /// Of all kinds together.
    pub fn total(&self) -> u32 {
        self.stone + self.coal + self.ore + self.oil
    }
}

impl TerrainKeys {
    pub(crate) fn conflicts(&self) -> Vec<Conflict> {
        let shapes = self.shape.options();
        if shapes.is_empty() {
            let message = "`terrain.shape` needs a weight above 0".into();
            vec![Conflict { keys: vec!["terrain.shape".into()], message }]
        } else if self.may_be(LandShape::Island) && self.water < ISLAND_WATER {
            let message = format!(
                "an island needs `terrain.water` of at least {ISLAND_WATER}, not {}",
                self.water
            );
            vec![Conflict { keys: vec!["terrain.shape".into(), "terrain.water".into()], message }]
        } else {
            Vec::new()
        }
    }

    pub(crate) fn may_be(&self, shape: LandShape) -> bool {
        self.shape.options().iter().any(|(option, _)| *option == shape)
    }
}
