//! The 2:1 projection, and the picture's frame.

use std::f64::consts::SQRT_2;

use glam::IVec2;

use super::outline::{Area, UNITS_PER_PX};
use crate::geom::{Bounds, Frame, Point};
use crate::map::{Map, TILE_M};
use crate::model::{Sight, Vector, slab_depth};
use crate::preset::{RenderKeys, Theme};

/// The cosine of the 30° that the camera looks down at.
const COS_PITCH: f64 = 0.866_025_403_784_438_6;
/// Toward the sun: to the picture's right, away from the viewer, and up. It turns with the
/// view, so that every rotation is lit alike.
const SUN: Vector = Vector::new(-0.71, -0.11, 0.695);
/// Room above the ground for what usually stands at the back of a map.
const HEADROOM_M: f64 = 22.0;

/// Maps metres to pixels.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Its x axis points to the picture's right, and its y axis away from the viewer.
    view: Frame,
    px_per_m: f64,
    margin_px: f64,
    /// Where the world's origin falls, before `raised`.
    origin: Point,
    size: [u32; 2],
    /// Rows added at the top, for something very tall at the back.
    raised: u32,
}

impl Camera {
    pub(super) fn new(map: &Map, keys: &RenderKeys) -> Self {
        let terrain = &map.terrain;
        let right = (0..keys.rotation / 90).fold(Point::ONE / SQRT_2, |way, _| way.perp());
        let view = Frame::new(Point::ZERO, right);
        let corners = Frame::UPRIGHT.corners(Bounds { min: Point::ZERO, max: terrain.extent() });
        let plan = view.bounds(corners);
        let width = keys.width_px(terrain.tiles());
        let px_per_m = match keys.width {
            Some(_) => width / keys.span_m(terrain.tiles()),
            None => keys.tile_px.unwrap_or_default() / (TILE_M * SQRT_2),
        };
        let margin_px = (width - plan.size().x * px_per_m) / 2.0;

        let columns = terrain.heights.columns;
        let skyline = terrain.heights.values.iter().enumerate().map(|(index, height)| {
            let corner = Point::new((index % columns) as f64, (index / columns) as f64) * TILE_M;
            view.local(corner).y / 2.0 + (f64::from(*height) + HEADROOM_M) * COS_PITCH
        });
        let (top, bottom) =
            (skyline.fold(f64::MIN, f64::max), plan.min.y / 2.0 - slab_depth(map) * COS_PITCH);
        let origin = Point::new(
            margin_px - plan.min.x * px_per_m,
            (margin_px / 2.0 + top * px_per_m).ceil(),
        );
        let height = (origin.y - bottom * px_per_m + margin_px).ceil();
        Self { view, px_per_m, margin_px, origin, size: [width as u32, height as u32], raised: 0 }
    }

    /// Width and height of the picture in pixels.
    pub fn size(&self) -> [u32; 2] {
        [self.size[0], self.size[1] + self.raised]
    }

    /// Pixels to a metre across the picture.
    pub fn px_per_m(&self) -> f64 {
        self.px_per_m
    }

    /// Where a point falls, in pixels from the picture's top left corner.
    pub fn pixel(&self, point: Vector) -> Point {
        self.units(point) / UNITS_PER_PX + Point::Y * f64::from(self.raised)
    }

    /// Where a point falls in the drawing's own units.
    pub(super) fn units(&self, point: Vector) -> Point {
        self.origin * UNITS_PER_PX + self.offset(point)
    }

    /// How far a vector reaches in the drawing's units.
    pub(super) fn offset(&self, vector: Vector) -> Point {
        let plan = self.view.local(vector.truncate());
        Point::new(plan.x, -plan.y / 2.0 - vector.z * COS_PITCH) * (self.px_per_m * UNITS_PER_PX)
    }

    /// A point of the ground plan as metres to the right, and metres toward the viewer.
    pub(super) fn plan(&self, point: Point) -> Point {
        self.view.local(point) * Point::new(1.0, -1.0)
    }

    /// The unit vector toward the viewer.
    pub fn eye(&self) -> Vector {
        self.view.at(0.0, -COS_PITCH).extend(0.5)
    }

    /// What this camera can see.
    #[doc(hidden)]
    pub fn sight(&self, theme: &Theme) -> Sight {
        let sun = self.view.at(SUN.x, SUN.y).extend(SUN.z).normalize();
        let (dark, snowy) = (theme.is_dark(), theme.is_snowy());
        Sight {
            eye: Some(self.eye()),
            sun,
            px_per_m: self.px_per_m,
            dark,
            snowy,
            drops_hidden: false,
        }
    }

    /// Grows the picture upward, if something at `top` in drawing units would be cut off.
    pub(super) fn make_room(&mut self, top: i32) {
        self.raised = (self.margin_px / 4.0 - f64::from(top) / UNITS_PER_PX).ceil().max(0.0) as u32;
    }

    /// The picture's frame in drawing units.
    pub(super) fn window(&self) -> Area {
        let unit = UNITS_PER_PX as i32;
        let [width, height] = self.size.map(|side| side as i32);
        Area {
            min: IVec2::new(0, -(self.raised as i32)) * unit,
            max: IVec2::new(width, height) * unit,
        }
    }
}
