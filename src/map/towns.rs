//! Cities, their districts and their blocks.

use super::{CityId, DistrictId, Parcel};
use crate::geom::Point;
use crate::preset::{DistrictKind, PerDistrict, StreetPattern};

#[derive(Clone, Debug, PartialEq)]
pub struct City {
    pub name: String,
    /// Where the skyline peaks.
    pub centre: Point,
    /// How many tiles it covers.
    pub tiles: u32,
    pub streets: StreetPattern,
    /// The name of its character, if `districts.variation` gave it one.
    pub character: Option<String>,
    /// The percentages that its districts aim at.
    pub target: PerDistrict<f64>,
    pub wall: Option<CityWall>,
}

/// A wall around a city, as a counter-clockwise run of towers. It keeps 4 m clear of blocks,
/// and of roads but at its gates.
#[derive(Clone, Debug, PartialEq)]
pub struct CityWall {
    /// Each tower, with what joins it to the next.
    pub towers: Vec<(Point, WallSpan)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallSpan {
    Curtain,
    /// An arch over a road.
    Gate,
    /// Nothing: the wall stops at water.
    Gap,
}

#[derive(Clone, Debug, PartialEq)]
pub struct District {
    pub name: String,
    pub city: CityId,
    pub kind: DistrictKind,
    /// A point inside it, near its middle.
    pub centre: Point,
    /// Picks its mix of materials. A city's districts of one type count up from a random start.
    pub palette: u32,
    /// A factor on its buildings' heights, from 0.75 to 1.25.
    pub height: f64,
}

/// Land between streets, up to the back of their sidewalks.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub land: Parcel,
    pub district: DistrictId,
}
