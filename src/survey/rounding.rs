//! Rounds a piece to the file's decimals. Where two of its edges lie a hair apart, that can make
//! them cross, so the rounded ring is untangled in whole steps, which is exact.

use glam::I64Vec2;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{IntOverlayOptions, Overlay};
use i_overlay::i_float::int::point::IntPoint;

use super::plane::Plane;
use crate::geom::Point;

/// Closed rings in the file's coordinates: the outer one, then any holes.
pub type Rings = Vec<Vec<[f64; 2]>>;

pub struct Rounder(Overlay<i64>);

impl Rounder {
    pub fn new() -> Self {
        let options = IntOverlayOptions { ogc: true, ..IntOverlayOptions::keep_all_points() };
        Self(Overlay::new_custom(0, options, Default::default()))
    }

    /// The valid polygons that a ring rounds to, the largest first. Nearly always there is one.
    pub fn round(&mut self, ring: &[Point], plane: Plane) -> Vec<Rings> {
        let origin = plane.to_steps(ring[0]);
        let steps = ring.iter().map(|point| plane.to_steps(*point) - origin);
        let mut contour: Vec<IntPoint<i64>> = steps.map(|at| IntPoint::new(at.x, at.y)).collect();
        contour.dedup();
        let untangled = self.0.simplify_contour(&contour, FillRule::Positive);
        let mut shapes = untangled.unwrap_or_else(|| vec![vec![contour]]);
        shapes.sort_by_cached_key(|shape| std::cmp::Reverse(double_area(&shape[0])));
        let closed = |ring: &Vec<IntPoint<i64>>| {
            let points = ring.iter().chain(ring.first());
            points.map(|at| plane.position(origin + I64Vec2::new(at.x, at.y))).collect()
        };
        shapes.iter().map(|shape| shape.iter().map(closed).collect()).collect()
    }
}

fn double_area(ring: &[IntPoint<i64>]) -> i128 {
    let edges = ring.iter().zip(ring.iter().cycle().skip(1));
    edges.map(|(a, b)| i128::from(a.x) * i128::from(b.y) - i128::from(a.y) * i128::from(b.x)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::survey::Units;

    #[test]
    fn a_waist_that_rounds_shut_parts_a_piece_in_two() {
        let ring =
            [(0.0, 0.0), (10.0, 0.0), (5.00002, 4.0), (10.0, 10.0), (0.0, 10.0), (4.99998, 4.0)];
        let parts =
            Rounder::new().round(&ring.map(Point::from), Plane::at(Point::ZERO, Units::Metres));
        assert_eq!(parts.iter().map(|rings| rings[0].len()).collect::<Vec<_>>(), [4, 4]);
        assert!(parts[0][0].contains(&[10.0, 10.0]));
    }
}
