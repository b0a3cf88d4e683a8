//! The smallest rectangle, at any angle, around a piece.

use super::piece::Piece;
use crate::geom::Point;

pub struct Rectangle {
    pub centre: Point,
    /// The direction of the long side.
    pub axis: Point,
    pub length: f64,
    pub width: f64,
}

impl Rectangle {
    /// One side of the smallest rectangle always lies along an edge of the convex hull.
    pub fn around(piece: &Piece) -> Self {
        let along = |axis: Point| Self::along(piece, axis);
        let smaller = |a: Self, b: Self| if b.area() < a.area() { b } else { a };
        let smallest = if piece.interior_corners(1.0).next().is_none() {
            piece.edges.iter().map(|edge| along(edge.direction)).reduce(smaller)
        } else {
            hull_directions(piece).map(along).reduce(smaller)
        };
        smallest.unwrap_or_else(|| along(Point::X))
    }

    fn along(piece: &Piece, axis: Point) -> Self {
        let (mut low, mut high) = (Point::INFINITY, Point::NEG_INFINITY);
        for corner in piece.corners() {
            let turned = Point::new(axis.dot(corner), axis.perp_dot(corner));
            (low, high) = (low.min(turned), high.max(turned));
        }
        let (centre, size) = (axis.rotate(low.midpoint(high)), high - low);
        let axis = if size.x >= size.y { axis } else { axis.perp() };
        Self { centre, axis, length: size.max_element(), width: size.min_element() }
    }

    pub fn area(&self) -> f64 {
        self.length * self.width
    }
}

/// Wraps the piece from its leftmost corner. A ring meets its hull's corners in their order.
fn hull_directions(piece: &Piece) -> impl Iterator<Item = Point> {
    let count = piece.edges.len();
    let key = |index: &usize| piece.edges[*index].from.x;
    let start = (0..count).min_by(|a, b| key(a).total_cmp(&key(b))).unwrap_or(0);
    let corner = move |step: usize| {
        piece.edges[if start + step < count { start + step } else { start + step - count }].from
    };
    let mut step = 0;
    std::iter::from_fn(move || {
        let from = (step < count).then(|| corner(step))?;
        step = (step + 1..=count).reduce(|best, other| {
            let outside = (corner(best) - from).perp_dot(corner(other) - from) < -1e-9;
            if outside { other } else { best }
        })?;
        Some((corner(step) - from).normalize_or(Point::X))
    })
}
