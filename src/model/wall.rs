//! Positions on an upright wall: `s` metres along it from the left, at height `z`.

use super::{Finish, Solid, Vector};
use crate::geom::{Frame, Point, Segment};
use crate::map::Paint;

/// A rectangle on a wall: from and to along it, then bottom and top.
pub type Pane = ([f64; 2], [f64; 2]);

#[derive(Clone, Copy)]
pub struct Wall {
    /// Its y axis points into the building.
    pub frame: Frame,
    pub length: f64,
    pub normal: Vector,
}

impl Wall {
    /// The wall on an edge of a counter-clockwise plan.
    pub fn new(edge: Segment) -> Self {
        let length = edge.length();
        let axis = (edge.to - edge.from) / length.max(1e-9);
        Self { frame: Frame::new(edge.from, axis), length, normal: (-axis.perp()).extend(0.0) }
    }

    pub fn at(&self, s: f64, z: f64) -> Vector {
        (self.frame.origin + self.frame.axis * s).extend(z)
    }

    /// A point that stands `out` metres before the wall.
    pub fn before(&self, s: f64, out: f64) -> Point {
        self.frame.at(s, -out)
    }

    /// The plan of something that juts out from the wall.
    pub fn jutting(&self, s: [f64; 2], out: f64) -> [Point; 4] {
        self.frame.rectangle(s, [-out, 0.0])
    }

    /// Starts a part that is fixed to the wall.
    pub fn attach(&self, solid: &mut Solid, s: f64, z: f64) {
        solid.part(self.normal, self.at(s, z));
    }

    /// Paints rectangles on the wall, as one face.
    pub fn panes(
        &self,
        solid: &mut Solid,
        paint: impl Into<Paint>,
        panes: impl IntoIterator<Item = Pane>,
    ) {
        if solid.face(paint, self.normal, Finish::Decal) {
            for ([from, to], [bottom, top]) in panes {
                let (left, right) = (self.at(from, bottom), self.at(to, bottom));
                solid.ring([left, right, right.with_z(top), left.with_z(top)]);
            }
        }
    }

    /// Paints round-headed shapes on the wall, as one face.
    pub fn arches(
        &self,
        solid: &mut Solid,
        paint: impl Into<Paint>,
        panes: impl IntoIterator<Item = Pane>,
    ) {
        const HEAD: [[f64; 2]; 6] =
            [[1.0, 1.0], [0.9, 0.41], [0.65, 0.05], [0.35, 0.05], [0.1, 0.41], [0.0, 1.0]];
        if solid.face(paint, self.normal, Finish::Decal) {
            for ([from, to], [bottom, top]) in panes {
                let (width, rise) = (to - from, ((to - from) / 2.0).min((top - bottom) / 2.0));
                let head =
                    HEAD.map(|[share, drop]| self.at(from + width * share, top - drop * rise));
                solid.ring([self.at(from, bottom), self.at(to, bottom)].into_iter().chain(head));
            }
        }
    }

    /// Paints a circle on the wall, around a place along it and a height.
    pub fn disc(&self, solid: &mut Solid, paint: impl Into<Paint>, centre: Point, radius: f64) {
        if solid.face(paint, self.normal, Finish::Decal) {
            let rim = Frame::new(centre, Point::X).ellipse(Point::splat(radius), 12);
            solid.ring(rim.map(|point| self.at(point.x, point.y)));
        }
    }

    /// The middles of equal bays of about this width, and their true width.
    pub fn bays(
        &self,
        about: f64,
        margin: f64,
    ) -> (impl Iterator<Item = f64> + Clone + use<>, f64) {
        let room = self.length - 2.0 * margin;
        let count = (room / about).round();
        let width = room / count.max(1.0);
        ((0..count as usize).map(move |bay| margin + (bay as f64 + 0.5) * width), width)
    }
}

/// A pane, larger by `margin` on every side.
pub fn grown(([from, to], [bottom, top]): Pane, margin: f64) -> Pane {
    ([from - margin, to + margin], [bottom - margin, top + margin])
}

/// The stretch of this width around `middle`.
pub fn around(middle: f64, width: f64) -> [f64; 2] {
    [middle - width / 2.0, middle + width / 2.0]
}
