//! The order in which things that stand are painted.
//!
//! 1. Find the pairs whose boxes overlap in the picture, through a coarse grid.
//! 2. In each pair, compare the two convex footprints in the middle of the columns they share:
//!    the farther goes first, or the lower where one stands over the other.
//! 3. Sort topologically.

use std::ops::Range;

use super::outline::Area;
use crate::geom::buckets::{self, Buckets};
use crate::geom::{Bounds, Point, ring};

const FIGURES_PER_CELL: f64 = 1.5;
/// Footprints overlap when they share this much depth, and not just a wall.
const OVERLAP_M: f64 = 0.3;
/// One stands over another when it starts this much higher.
const STOREY_M: f64 = 1.5;

/// Where each figure stands, as metres to the right and toward the viewer.
#[derive(Default)]
pub struct Stances {
    all: Vec<Stance>,
    corners: Vec<Point>,
}

struct Stance {
    /// One corner for a small prop, and otherwise a convex ring.
    corners: Range<usize>,
    least: Point,
    most: Point,
    base: f64,
}

impl Stances {
    pub fn push(&mut self, footprint: impl Iterator<Item = Point>, base: f64) {
        let start = self.corners.len();
        self.corners.extend(footprint);
        let bounds = Bounds::of(self.corners[start..].iter().copied());
        self.all.push(Stance {
            corners: start..self.corners.len(),
            least: bounds.min,
            most: bounds.max,
            base,
        });
    }

    pub fn depths_of(&self, stance: usize, x: f64) -> [f64; 2] {
        self.depths(&self.all[stance], x)
    }

    /// The far and near limits of a footprint in a column, or in its column nearest to that.
    fn depths(&self, stance: &Stance, x: f64) -> [f64; 2] {
        let x = x.clamp(stance.least.x, stance.most.x);
        let edges = ring::edges(&self.corners[stance.corners.clone()]);
        edges.filter(|e| (e.from.x - x) * (e.to.x - x) <= 0.0).fold(
            [f64::MAX, f64::MIN],
            |[far, near], e| {
                let run = e.to.x - e.from.x;
                let depth = if run == 0.0 { e.from.y } else { e.at((x - e.from.x) / run).y };
                [far.min(depth), near.max(depth)]
            },
        )
    }

    /// Whether `a` must be painted before `b`. `None` if neither can hide the other.
    fn precedes(&self, a: &Stance, b: &Stance) -> Option<bool> {
        let (left, right) = (a.least.x.max(b.least.x), a.most.x.min(b.most.x));
        let is_prop = |stance: &Stance| stance.corners.len() == 1;
        if right - left < 0.01 && !is_prop(a) && !is_prop(b) {
            return None;
        } else if a.most.y <= b.least.y || b.most.y <= a.least.y {
            return Some(a.most.y <= b.least.y);
        }
        let ([a_far, a_near], [b_far, b_near]) =
            (self.depths(a, left.midpoint(right)), self.depths(b, left.midpoint(right)));
        let overlap = (a_near - b_far).min(b_near - a_far) > OVERLAP_M && right >= left;
        Some(if overlap && (a.base - b.base).abs() > STOREY_M {
            a.base < b.base
        } else {
            a_far + a_near < b_far + b_near
        })
    }

    /// The figures' indices in painting order. `areas` are their boxes in the picture.
    pub fn back_to_front(&self, areas: &[Area]) -> Vec<usize> {
        let boxes: Vec<Bounds> = areas
            .iter()
            .map(|area| Bounds { min: area.min.into(), max: area.max.into() })
            .collect();
        let whole = Bounds::of(boxes.iter().flat_map(|bounds| [bounds.min, bounds.max]));
        let cell = (whole.size().element_product() * FIGURES_PER_CELL / areas.len() as f64).sqrt();
        let pairs = buckets::overlapping(&boxes, cell).into_iter();
        let before: Vec<(usize, u32)> = pairs
            .filter_map(|[a, b]| {
                Some(if self.precedes(&self.all[a], &self.all[b])? {
                    (b, a as u32)
                } else {
                    (a, b as u32)
                })
            })
            .collect();
        let behind = Buckets::of(areas.len(), before.iter().copied());

        // Depth first. Should things that really interlock form a cycle, it breaks at one edge.
        let mut seen = vec![false; areas.len()];
        let (mut order, mut stack) = (Vec::with_capacity(areas.len()), Vec::new());
        for root in 0..areas.len() {
            if !std::mem::replace(&mut seen[root], true) {
                stack.push((root, behind.get(root).iter()));
            }
            while let Some((figure, waiting)) = stack.last_mut() {
                if let Some(next) = waiting.map(|next| *next as usize).find(|next| !seen[*next]) {
                    seen[next] = true;
                    stack.push((next, behind.get(next).iter()));
                } else {
                    order.push(*figure);
                    stack.pop();
                }
            }
        }
        order
    }
}
