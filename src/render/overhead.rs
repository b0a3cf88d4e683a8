//! The ground from straight above, with north up: the texture of a terrain mesh.

use std::collections::BTreeMap;

use glam::{IVec2, UVec2};
use tiny_skia::Pixmap;

use super::drawing::Wash;
use super::outline::{self, Area, UNITS_PER_PX, snapped};
use super::{Error, raster};
use crate::geom::Point;
use crate::model::{Coat, Patch, Vector};
use crate::preset::Colour;

pub struct Overhead {
    /// The world's point at the top left corner.
    north_west: Point,
    px_per_m: f64,
    washes: BTreeMap<(Coat, u8, Colour), Wash>,
}

impl Overhead {
    pub fn new(north_west: Point, px_per_m: f64) -> Self {
        Self { north_west, px_per_m, washes: BTreeMap::new() }
    }

    pub fn lay(&mut self, Patch { coat, rank, .. }: Patch, colour: Colour, ring: &[Vector]) {
        let fresh = || Wash { coat, colour, data: Vec::new(), rings: Vec::new() };
        let wash = self.washes.entry((coat, rank, colour)).or_insert_with(fresh);
        let scale = Point::new(1.0, -1.0) * self.px_per_m * UNITS_PER_PX;
        let points = ring.iter().map(|at| snapped((at.truncate() - self.north_west) * scale));
        let area = outline::ring(&mut wash.data, points);
        wash.rings.extend(area.map(|area| (area, wash.data.len())));
    }

    /// A part of it, over a plain colour.
    pub fn paint(&self, corner: UVec2, size: UVec2, under: Colour) -> Result<Pixmap, Error> {
        let [min, max]: [IVec2; 2] =
            [corner, corner + size].map(|at| at.as_ivec2() * UNITS_PER_PX as i32);
        let (mut pixmap, Colour([r, g, b, _])) = (raster::blank(Area { min, max })?, under);
        pixmap.fill(tiny_skia::Color::from_rgba8(r, g, b, u8::MAX));
        raster::paint_washes(self.washes.values(), Area { min, max }, &mut pixmap.as_mut())?;
        Ok(pixmap)
    }
}
