//! Turned axes, and the rectangles that are upright in them.

use super::{Bounds, Point};

/// An origin and a unit x axis. The y axis is a quarter turn counter-clockwise from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Where its axes meet.
    pub origin: Point,
    /// Its unit x axis.
    pub axis: Point,
}

impl Frame {
    /// The map's own axes.
    pub const UPRIGHT: Self = Self { origin: Point::ZERO, axis: Point::X };

    /// `axis` must have a length of 1.
    pub fn new(origin: Point, axis: Point) -> Self {
        Self { origin, axis }
    }

    /// From its axes to the map's.
    pub fn world(self, local: Point) -> Point {
        self.origin + self.axis * local.x + self.axis.perp() * local.y
    }

    /// The map's point at these local coordinates.
    pub fn at(self, x: f64, y: f64) -> Point {
        self.world(Point::new(x, y))
    }

    /// From the map's axes to its own.
    pub fn local(self, world: Point) -> Point {
        let offset = world - self.origin;
        Point::new(offset.dot(self.axis), self.axis.perp_dot(offset))
    }

    /// The least local box around some of the map's points.
    pub fn bounds(self, points: impl IntoIterator<Item = Point>) -> Bounds {
        Bounds::of(points.into_iter().map(|point| self.local(point)))
    }

    /// The corners of a local box, counter-clockwise from its least.
    pub fn corners(self, Bounds { min, max }: Bounds) -> [Point; 4] {
        [self.world(min), self.at(max.x, min.y), self.world(max), self.at(min.x, max.y)]
    }

    /// The corners of the local box from `x[0]` to `x[1]` and from `y[0]` to `y[1]`.
    pub fn rectangle(self, x: [f64; 2], y: [f64; 2]) -> [Point; 4] {
        self.corners(Bounds { min: Point::new(x[0], y[0]), max: Point::new(x[1], y[1]) })
    }

    /// The corners of a box of this length and width around the origin.
    pub fn centred(self, length: f64, width: f64) -> [Point; 4] {
        self.rectangle([-length / 2.0, length / 2.0], [-width / 2.0, width / 2.0])
    }

    /// The same axes, with their origin at a local point.
    pub fn moved(self, x: f64, y: f64) -> Self {
        Self { origin: self.at(x, y), ..self }
    }

    /// The same origin, a quarter turn counter-clockwise.
    pub fn turned(self) -> Self {
        Self { axis: self.axis.perp(), ..self }
    }

    /// The corners of an ellipse around the origin, counter-clockwise.
    pub fn ellipse(self, radii: Point, sides: usize) -> impl Iterator<Item = Point> + Clone {
        let angle = std::f64::consts::TAU / sides as f64;
        let (first, step) = (super::direction(angle / 2.0), super::direction(angle));
        std::iter::successors(Some(first), move |way| Some(step.rotate(*way)))
            .take(sides)
            .map(move |way| self.world(way * radii))
    }

    /// The corners of a circle around the origin, counter-clockwise.
    pub fn circle(self, radius: f64, sides: usize) -> Vec<Point> {
        self.ellipse(Point::splat(radius), sides).collect()
    }
}
