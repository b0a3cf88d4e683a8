//! Cities, their districts and their blocks.

use super::{CityId, DistrictId, Parcel};
use crate::geom::Point;
use crate::preset::{DistrictKind, PerDistrict, StreetPattern};

/// A city, town or hamlet.
#[derive(Clone, Debug, PartialEq)]
pub struct City {
    /// Made from the preset's `[names]`.
    pub name: String,
    /// Where the skyline peaks.
    pub centre: Point,
    /// How many tiles it covers.
    pub tiles: u32,
    /// The pattern of its streets.
    pub streets: StreetPattern,
    /// The name of its character, if `districts.variation` gave it one.
    pub character: Option<String>,
    /// The percentages that its districts aim at.
    pub target: PerDistrict<f64>,
    /// Present if `cities.walls` is set and there is room.
    pub wall: Option<CityWall>,
}

/// A wall around a city, as a counter-clockwise run of towers. It keeps 4 m clear of blocks,
/// and of roads but at its gates.
#[derive(Clone, Debug, PartialEq)]
pub struct CityWall {
    /// Each tower, with what joins it to the next.
    pub towers: Vec<(Point, WallSpan)>,
}

/// What joins one tower of a wall to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallSpan {
    /// Plain wall.
    Curtain,
    /// An arch over a road.
    Gate,
    /// Nothing: the wall stops at water.
    Gap,
}

/// Neighbouring blocks of one type.
#[derive(Clone, Debug, PartialEq)]
pub struct District {
    /// Made from the preset's `[names]`.
    pub name: String,
    /// The city that it is part of.
    pub city: CityId,
    /// Its type.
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
    /// Its outline and streets.
    pub land: Parcel,
    /// The district that it is part of.
    pub district: DistrictId,
}
