//! Metres around one block. The mapping is linear, so pieces tile in the file as they do here.

use glam::I64Vec2;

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

    /// The nearest point that a file can hold, counted in its last decimals.
    pub fn to_steps(self, point: Point) -> I64Vec2 {
        ((self.origin + point / self.metres_per_unit) * self.steps_per_unit()).round().as_i64vec2()
    }

    pub fn position(self, steps: I64Vec2) -> [f64; 2] {
        (steps.as_dvec2() / self.steps_per_unit()).to_array()
    }

    pub fn to_file(self, point: Point) -> [f64; 2] {
        self.position(self.to_steps(point))
    }

    /// 8 decimals of a degree, or a tenth of a millimetre.
    fn steps_per_unit(self) -> f64 {
        if self.units == Units::Degrees { 1e8 } else { 1e4 }
    }
}
