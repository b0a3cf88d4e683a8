//! Outlines laid over the hills.

use glam::DVec3;

use super::{TILE_M, Terrain};
use crate::geom::Point;

impl Terrain {
    /// Appends a ring's points at the ground's height, with more where an edge would stray from
    /// the ground by over `tolerance` metres.
    pub(crate) fn drape(&self, ring: &[Point], tolerance: f64, draped: &mut Vec<DVec3>) {
        let mut corners = ring.iter().map(|point| point.extend(self.height(*point)));
        let Some(first) = corners.next() else { return };
        let mut from = first;
        for to in corners.chain([first]) {
            self.drape_edge(from, to, tolerance, draped);
            from = to;
        }
    }

    fn drape_edge(&self, from: DVec3, to: DVec3, tolerance: f64, draped: &mut Vec<DVec3>) {
        let span = from.distance_squared(to);
        if span > TILE_M * TILE_M / 2.0 {
            let chord = from.midpoint(to);
            let middle = chord.with_z(self.height(chord.truncate()));
            // One sample cannot vouch for an edge that spans several tiles.
            if span > 16.0 * TILE_M * TILE_M || (middle.z - chord.z).abs() > tolerance {
                self.drape_edge(from, middle, tolerance, draped);
                return self.drape_edge(middle, to, tolerance, draped);
            }
        }
        draped.push(from);
    }
}
