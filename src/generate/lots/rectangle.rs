//! The smallest rectangle, at any angle, around a piece.

use super::piece::{Piece, extent};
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
        let convex = (0..piece.edges.len()).all(|index| piece.turn(index).y >= 0.0);
        let smallest = |axes: &mut dyn Iterator<Item = Point>| {
            let area = |axis: Point| {
                let ([left, right], [low, high]) = (piece.extent(axis), piece.extent(axis.perp()));
                ((right - left) * (high - low), axis)
            };
            axes.map(area).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Point::X, |(_, axis)| axis)
        };
        let axis = if convex {
            smallest(&mut piece.edges.iter().map(|edge| edge.direction))
        } else {
            smallest(&mut hull_directions(piece))
        };
        let [[left, right], [low, high]] = [axis, axis.perp()].map(|a| extent(piece.corners(), a));
        let centre = (axis * (left + right) + axis.perp() * (low + high)) / 2.0;
        let (length, width) = (right - left, high - low);
        if length >= width {
            Self { centre, axis, length, width }
        } else {
            Self { centre, axis: axis.perp(), length: width, width: length }
        }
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
