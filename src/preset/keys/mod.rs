//! The one definition of every key: its type, limits and description. Defaults are in
//! `presets/base/`.

mod batch;
mod cities;
mod district_kind;
mod land;
mod lots;
mod render;

pub use batch::*;
pub use cities::*;
pub use district_kind::*;
pub use land::*;
pub use lots::*;
pub use render::*;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// All that decides a map, but for its seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Preset {
    /// A line about the preset, shown in galleries.
    pub description: String,
    pub batch: Batch,
    pub map: MapKeys,
    pub terrain: TerrainKeys,
    pub cities: CityKeys,
    pub districts: DistrictKeys,
    pub lots: LotKeys,
    pub render: RenderKeys,
}

impl Preset {
    /// What the sections' rules across keys find wrong.
    pub(super) fn conflicts(&self) -> Vec<super::Conflict> {
        let mut all = Vec::new();
        all.extend(self.batch.conflicts());
        all.extend(self.lots.conflicts());
        all
    }
}
