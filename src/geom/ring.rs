//! Closed outlines, as slices of points. The first point is not repeated at the end.

use super::{Point, Segment};

/// Edge `i` runs from point `i` to the next.
pub fn edges(ring: &[Point]) -> impl Iterator<Item = Segment> + Clone + '_ {
    (0..ring.len()).map(|i| edge(ring, i))
}

pub fn edge(ring: &[Point], i: usize) -> Segment {
    Segment::new(ring[i], ring[if i + 1 == ring.len() { 0 } else { i + 1 }])
}

pub fn perimeter(ring: &[Point]) -> f64 {
    edges(ring).map(Segment::length).sum()
}

/// Positive when the ring runs counter-clockwise.
pub fn signed_area(ring: &[Point]) -> f64 {
    edges(ring).map(|e| (e.from - ring[0]).perp_dot(e.to - ring[0])).sum::<f64>() / 2.0
}

/// The centre of mass. The ring must not be empty.
pub fn centroid(ring: &[Point]) -> Point {
    let (mut moment, mut weight) = (Point::ZERO, 0.0);
    for edge in edges(ring) {
        let (from, to) = (edge.from - ring[0], edge.to - ring[0]);
        moment += (from + to) * from.perp_dot(to);
        weight += from.perp_dot(to);
    }
    if weight == 0.0 { ring[0] } else { ring[0] + moment / (3.0 * weight) }
}

pub fn contains(ring: &[Point], point: Point) -> bool {
    let passes_right = |e: &Segment| {
        (e.from.y > point.y) != (e.to.y > point.y)
            && ((e.to - e.from).perp_dot(point - e.from) > 0.0) == (e.to.y > e.from.y)
    };
    edges(ring).filter(passes_right).count() % 2 == 1
}

/// Cuts every corner once (Chaikin's method).
pub fn smoothed(ring: &[Point]) -> Vec<Point> {
    edges(ring).flat_map(|edge| [edge.at(0.25), edge.at(0.75)]).collect()
}
