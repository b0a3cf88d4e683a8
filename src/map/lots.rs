//! The pieces that tile a block.

use super::BlockId;
use crate::geom::{Polygon, Segment};

/// A piece of land that knows where its streets are.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parcel {
    pub outline: Polygon,
    /// For each of [`Polygon::edges`], whether a street runs along it.
    pub on_street: Vec<bool>,
}

impl Parcel {
    pub fn street_edges(&self) -> impl Iterator<Item = Segment> + Clone {
        self.outline.edges().zip(&self.on_street).filter_map(|(edge, on)| on.then_some(edge))
    }
}

/// Land for one building. It always has a street.
#[derive(Clone, Debug, PartialEq)]
pub struct Lot {
    pub land: Parcel,
    pub block: BlockId,
    /// Why the lot is odd, if it is.
    pub flaw: Option<Flaw>,
}

/// What keeps a lot from being sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    Size,
    Sharp,
    Thin,
    Long,
    Irregular,
    Frontage,
}

/// Land in a block that gets no building.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenLand {
    pub land: Parcel,
    pub block: BlockId,
}
