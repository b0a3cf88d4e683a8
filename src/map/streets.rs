//! The street graph.

use super::{CityId, JunctionId, RoadId};
use crate::geom::{Frame, Point, polyline};

/// Between a street's trees, and from its first tree to the middle of a junction.
const TREE_GAP_M: f64 = 13.0;
const CORNER_M: f64 = 16.0;

/// A point where roads end.
#[derive(Clone, Debug, PartialEq)]
pub struct Junction {
    /// Where the centre lines meet.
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
    /// The junctions at the first and last points of its line.
    pub ends: [JunctionId; 2],
    /// What kind of road it is.
    pub class: RoadClass,
    /// The whole width, sidewalks included.
    pub width: f64,
    /// A bridge is a straight road of its own, from dry land to dry land.
    pub bridge: bool,
    /// `None` in the country.
    pub city: Option<CityId>,
}

impl Road {
    /// The point at a distance along it, with its direction as the x axis.
    pub(crate) fn along(&self, mut distance: f64) -> Frame {
        let mut frame = Frame::new(self.line[0], Point::X);
        for pair in self.line.windows(2) {
            let way = (pair[1] - pair[0]).normalize_or(frame.axis);
            frame = Frame::new(pair[0], way).moved(distance, 0.0);
            distance -= pair[0].distance(pair[1]);
            if distance <= 0.0 {
                break;
            }
        }
        frame
    }

    /// The distances along it at which street trees may stand.
    pub(crate) fn tree_places(&self) -> impl Iterator<Item = f64> + use<> {
        let last = polyline::length(&self.line) - CORNER_M;
        (0..).map(|step| CORNER_M + f64::from(step) * TREE_GAP_M).take_while(move |at| *at < last)
    }

    /// The distances at which lamps may stand: every other gap between the trees.
    pub(crate) fn lamp_places(&self) -> impl Iterator<Item = f64> + use<> {
        let (first, last) = (CORNER_M - TREE_GAP_M / 2.0, polyline::length(&self.line));
        (0..)
            .map(move |step| first + f64::from(2 * step) * TREE_GAP_M)
            .take_while(move |at| *at < last)
    }
}

/// What a road is for.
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
