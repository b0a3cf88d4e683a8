//! Metres around one block. The mapping is linear, so pieces tile in the file as they do here.

use super::Units;
use crate::geom::{Point, direction};

/// The WGS 84 ellipsoid: its radius at the equator in metres, and its eccentricity squared.
const RADIUS: f64 = 6_378_137.0;
const ECCENTRICITY_SQUARED: f64 = 0.006_694_379_990_14;

#[derive(Clone, Copy, Debug)]
pub struct Plane {
    units: Units,
    origin: Point,
    metres_per_unit: Point,
}

impl Plane {
    pub fn at(origin: Point, units: Units) -> Self {
        let metres_per_unit = match units {
            Units::Metres => Point::ONE,
            Units::Degrees => {
                let latitude = direction(origin.y.to_radians());
                let flattening = 1.0 - ECCENTRICITY_SQUARED * latitude.y * latitude.y;
                let degree = RADIUS.to_radians() / flattening.sqrt();
                Point::new(latitude.x, (1.0 - ECCENTRICITY_SQUARED) / flattening) * degree
            }
        };
        Self { units, origin, metres_per_unit }
    }

    pub fn to_metres(self, position: Point) -> Point {
        (position - self.origin) * self.metres_per_unit
    }

    /// Rounded to 8 decimals of a degree, or to a tenth of a millimetre.
    pub fn to_file(self, point: Point) -> [f64; 2] {
        let steps = if self.units == Units::Degrees { 1e8 } else { 1e4 };
        let position = self.origin + point / self.metres_per_unit;
        ((position * steps).round() / steps + 0.0).to_array()
    }
}
