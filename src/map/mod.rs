//! [`Map`]: plain data with typed ids. Lengths are metres from the south-west corner, with x
//! east, y north and z up.

mod buildings;
mod check;
mod country;
mod drape;
mod ids;
mod land;
mod lots;
mod stats;
mod streets;
mod towns;
mod zoning;

pub use buildings::*;
pub use check::Fault;
pub use country::*;
pub use ids::*;
pub use land::*;
pub use lots::*;
pub use stats::*;
pub use streets::*;
pub use towns::*;
pub(crate) use zoning::Zoning;

/// One generated map. An id indexes it: `map[lot.block]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Map {
    pub seed: u32,
    pub terrain: Terrain,
    pub waters: Vec<Water>,

    pub cities: Vec<City>,
    pub districts: Vec<District>,
    pub junctions: Vec<Junction>,
    pub roads: Vec<Road>,
    pub blocks: Vec<Block>,

    pub lots: Vec<Lot>,
    pub open: Vec<OpenLand>,
    pub buildings: Vec<Building>,
    pub yards: Vec<Yard>,

    pub fields: Vec<Field>,
    pub plots: Vec<Plot>,
    pub trees: Vec<Tree>,
}
