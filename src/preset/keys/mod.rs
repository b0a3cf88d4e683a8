//! The one definition of every key: its type, limits and description. Defaults are in
//! `presets/base/`.

mod batch;
mod building_parts;
mod buildings;
mod cities;
mod colour;
mod district_kind;
mod districts;
mod land;
mod lots;
mod material;
mod render;

pub use batch::*;
pub use building_parts::*;
pub use buildings::*;
pub use cities::*;
pub use colour::*;
pub use district_kind::*;
pub use districts::*;
pub use land::*;
pub use lots::*;
pub use material::*;
pub use render::*;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// All that decides a map, but for its seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[allow(missing_docs, reason = "a comment here would replace its section's own in the schema")]
pub struct Preset {
    /// A line about the preset, shown in galleries.
    pub description: String,
    pub batch: Batch,
    pub map: MapKeys,
    pub terrain: TerrainKeys,
    pub country: CountryKeys,
    pub cities: CityKeys,
    pub roads: RoadKeys,
    pub districts: DistrictKeys,
    pub names: NameKeys,
    pub lots: LotKeys,
    pub architecture: ArchitectureKeys,
    pub render: RenderKeys,
    /// The catalogue. Add a type under a new name, change one key of a built-in type, or drop
    /// one with `weight = 0`.
    pub buildings: Catalogue,
}

impl Preset {
    /// What the sections' rules across keys find wrong.
    pub(super) fn conflicts(&self) -> Vec<super::Conflict> {
        let mut all = Vec::new();
        all.extend(self.batch.conflicts());
        all.extend(self.lots.conflicts());
        all.extend(self.render.conflicts(self));
        all.extend(self.buildings.iter().flat_map(|(name, kind)| kind.conflicts(name)));
        all.extend(self.terrain.conflicts());
        all.extend(self.cities.conflicts(self));
        all
    }
}
