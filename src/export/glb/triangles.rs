//! Cuts a face into triangles.

use earcut::Earcut;

use crate::geom::{Point, ring};
use crate::model::Vector;

/// A ring that strays this far from its plane is a curved ribbon, such as a bridge's deck.
const FLAT_M: f64 = 0.02;

#[derive(Default)]
pub struct Cutter {
    earcut: Earcut<f64>,
    flat: Vec<Point>,
    cut: Vec<u32>,
}

/// Level and upward axes in a plane, counter-clockwise as seen against its normal.
pub fn plane_axes(normal: Vector) -> [Vector; 2] {
    let across = Vector::Z.cross(normal).normalize_or(Vector::X);
    [across, normal.cross(across)]
}

impl Cutter {
    /// Triangles as positions in `points`: one outer ring, then holes from each of `hole_starts`.
    /// They run counter-clockwise as seen against `normal`.
    pub fn cut(&mut self, points: &[Vector], hole_starts: &[u32], normal: Vector) -> &[u32] {
        let [across, up] = plane_axes(normal);
        self.flat.clear();
        self.flat.extend(points.iter().map(|at| Point::new(at.dot(across), at.dot(up))));
        let is_curved = || points.iter().any(|at| (*at - points[0]).dot(normal).abs() > FLAT_M);
        if hole_starts.is_empty() && (is_convex(&self.flat) || is_curved()) {
            self.zigzag(points.len() as u32);
        } else {
            self.earcut.earcut(self.flat.iter().map(Point::to_array), hole_starts, &mut self.cut);
        }
        for triangle in self.cut.as_chunks_mut::<3>().0 {
            let [a, b, c] = triangle.map(|index| self.flat[index as usize]);
            if (b - a).perp_dot(c - a) < 0.0 {
                triangle.swap(1, 2);
            }
        }
        &self.cut
    }

    /// Works inward from both ends of a ring, which pairs the two edges of a ribbon.
    fn zigzag(&mut self, corners: u32) {
        let corner =
            |step: u32| if step.is_multiple_of(2) { step / 2 } else { corners - 1 - step / 2 };
        self.cut.clear();
        self.cut.extend((2..corners).flat_map(|step| [step - 2, step - 1, step].map(corner)));
    }
}

fn is_convex(outline: &[Point]) -> bool {
    let ways = ring::edges(outline).map(|edge| edge.to - edge.from);
    let mut turns = ways.clone().zip(ways.cycle().skip(1)).map(|(into, out)| into.perp_dot(out));
    turns.clone().all(|turn| turn >= 0.0) || turns.all(|turn| turn <= 0.0)
}
