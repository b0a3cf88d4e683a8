//! Areas that may have holes.

use super::{Bounds, Point, Segment, ring};

/// An area. The outer ring runs counter-clockwise and holes clockwise, so the inside is always
/// to the left of an edge.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polygon {
    pub outer: Vec<Point>,
    pub holes: Vec<Vec<Point>>,
}

impl Polygon {
    /// A polygon without holes.
    pub fn new(outer: Vec<Point>) -> Self {
        Self { outer, holes: Vec::new() }
    }

    /// The outer ring, then the holes.
    pub fn rings(&self) -> impl Iterator<Item = &[Point]> + Clone {
        std::iter::once(&self.outer).chain(&self.holes).map(Vec::as_slice)
    }

    /// The edges of every ring, in the order of [`Self::rings`].
    pub fn edges(&self) -> impl Iterator<Item = Segment> + Clone {
        self.rings().flat_map(ring::edges)
    }

    pub fn area(&self) -> f64 {
        self.rings().map(ring::signed_area).sum()
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.outer.iter().copied())
    }

    pub fn contains(&self, point: Point) -> bool {
        self.rings().filter(|ring| ring::contains(ring, point)).count() % 2 == 1
    }
}
