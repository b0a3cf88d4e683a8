//! The street graph.

use super::{CityId, JunctionId, RoadId};
use crate::geom::Point;

/// A point where roads end.
#[derive(Clone, Debug, PartialEq)]
pub struct Junction {
    pub at: Point,
    /// The roads that end here. A road that loops back stands twice.
    pub roads: Vec<RoadId>,
    /// The radius of a turning circle, sidewalk included, if there is one.
    pub turning_circle: Option<f64>,
}

/// The stretch of a road between two junctions.
#[derive(Clone, Debug, PartialEq)]
pub struct Road {
    /// The centre line, from the first junction to the second.
    pub line: Vec<Point>,
    pub ends: [JunctionId; 2],
    pub class: RoadClass,
    /// The whole width, sidewalks included.
    pub width: f64,
    /// A bridge is a straight road of its own, from dry land to dry land.
    pub bridge: bool,
    /// `None` in the country.
    pub city: Option<CityId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoadClass {
    /// A city's main street.
    Main,
    /// A side street.
    Street,
    /// A cul-de-sac, service road or alley.
    Lane,
    /// A road through the country, without sidewalks.
    Highway,
    /// A dirt road to a farm or deposit.
    Track,
}
