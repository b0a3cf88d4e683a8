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

use crate::geom::Point;

/// One generated map. An id indexes it: `map[lot.block]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Map {
    /// The seed that it was made from.
    pub seed: u32,
    /// The ground.
    pub terrain: Terrain,
    /// Seas, lakes and rivers.
    pub waters: Vec<Water>,

    /// Indexed by [`CityId`].
    pub cities: Vec<City>,
    /// Indexed by [`DistrictId`].
    pub districts: Vec<District>,
    /// Indexed by [`JunctionId`].
    pub junctions: Vec<Junction>,
    /// Indexed by [`RoadId`].
    pub roads: Vec<Road>,
    /// Indexed by [`BlockId`].
    pub blocks: Vec<Block>,

    /// Indexed by [`LotId`].
    pub lots: Vec<Lot>,
    /// What the lots leave of the blocks.
    pub open: Vec<OpenLand>,
    /// Indexed by [`BuildingId`].
    pub buildings: Vec<Building>,
    /// How lots, open land and plots are laid out.
    pub yards: Vec<Yard>,

    /// Farmland.
    pub fields: Vec<Field>,
    /// The land of farms and deposits.
    pub plots: Vec<Plot>,
    /// Indexed by [`TreeId`].
    pub trees: Vec<Tree>,
}

impl Map {
    /// A corner of each quarry, mine and oil field.
    pub(crate) fn deposits(&self) -> impl Iterator<Item = Point> {
        let deposits = self.plots.iter().filter(|plot| plot.kind != PlotKind::Farm);
        deposits.map(|plot| plot.land.outline.outer[0])
    }
}
