//! The order in which things that stand are painted.
//!
//! 1. Find the pairs whose boxes overlap in the picture, through a coarse grid.
//! 2. In each pair, compare the two convex footprints in the middle of the columns they share:
//!    the farther goes first, or the lower where one stands over the other.
//! 3. Sort topologically. A pair that shares no column overlaps only by eaves or a crown, and gives
//!    way where the order would otherwise go round in a circle.

use std::collections::VecDeque;
use std::ops::Range;

use super::outline::Area;
use crate::geom::buckets::{self, Buckets};
use crate::geom::{Bounds, Point, ring};

const FIGURES_PER_CELL: f64 = 1.5;
/// Footprints overlap when they share this much depth, and not just a wall.
const OVERLAP_M: f64 = 0.3;
/// One stands over another when it starts this much higher.
const STOREY_M: f64 = 1.5;

/// How far eaves, awnings and steps may reach past a footprint.
const OVERHANG_M: f64 = 3.0;
/// So many of the farthest figures are tried for one that may break a circle.
const MOST_TRIED: usize = 64;

/// One figure must be painted before another.
#[derive(Clone, Copy)]
struct Precedence {
    first: usize,
    then: usize,
    /// Whether their footprints share a column.
    is_firm: bool,
}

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

    /// `None` if neither can hide the other.
    fn precedence(&self, pair: [usize; 2]) -> Option<Precedence> {
        let [a, b] = pair.map(|index| &self.all[index]);
        let (left, right) = (a.least.x.max(b.least.x), a.most.x.min(b.most.x));
        let has_prop = a.corners.len() == 1 || b.corners.len() == 1;
        let is_firm = right - left >= if has_prop { 0.0 } else { 0.01 };
        if !has_prop && left - right > OVERHANG_M {
            return None;
        }
        let is_a_first = if a.most.y <= b.least.y || b.most.y <= a.least.y {
            a.most.y <= b.least.y
        } else {
            let [[a_far, a_near], [b_far, b_near]] =
                [a, b].map(|each| self.depths(each, left.midpoint(right)));
            let overlap = (a_near - b_far).min(b_near - a_far) > OVERLAP_M && right >= left;
            if overlap && (a.base - b.base).abs() > STOREY_M {
                a.base < b.base
            } else {
                a_far + a_near < b_far + b_near
            }
        };
        let [first, then] = if is_a_first { pair } else { [pair[1], pair[0]] };
        Some(Precedence { first, then, is_firm })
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
        let rules: Vec<Precedence> = pairs.filter_map(|pair| self.precedence(pair)).collect();
        self.sorted(&rules)
    }

    /// Kahn's method: a figure is painted once it waits for no other.
    fn sorted(&self, rules: &[Precedence]) -> Vec<usize> {
        let count = self.all.len();
        // Each entry is a later figure, with whether the rule is firm in its lowest bit.
        let entry =
            |rule: &Precedence| (rule.first, (rule.then as u32) << 1 | u32::from(rule.is_firm));
        let later = Buckets::of(count, rules.iter().map(entry));
        let (mut waits, mut firm_waits) = (vec![0_u32; count], vec![0_u32; count]);
        for rule in rules {
            waits[rule.then] += 1;
            firm_waits[rule.then] += u32::from(rule.is_firm);
        }
        let mut ready: Vec<usize> = (0..count).rev().filter(|figure| waits[*figure] == 0).collect();
        let (mut order, mut is_painted) = (Vec::with_capacity(count), vec![false; count]);
        let mut stuck: Option<VecDeque<usize>> = None;
        while order.len() < count {
            let figure = ready.pop().unwrap_or_else(|| {
                let left = stuck.get_or_insert_with(|| self.farthest_first(&is_painted));
                while left.front().is_some_and(|figure| is_painted[*figure]) {
                    left.pop_front();
                }
                // Things that really interlock have no order, and the farthest goes first.
                let mut far =
                    left.iter().copied().filter(|figure| !is_painted[*figure]).take(MOST_TRIED);
                far.find(|figure| firm_waits[*figure] == 0).unwrap_or(left[0])
            });
            is_painted[figure] = true;
            order.push(figure);
            for entry in later.get(figure) {
                let next = (entry >> 1) as usize;
                waits[next] -= 1;
                firm_waits[next] -= entry & 1;
                if waits[next] == 0 && !is_painted[next] {
                    ready.push(next);
                }
            }
        }
        order
    }

    fn farthest_first(&self, is_painted: &[bool]) -> VecDeque<usize> {
        let left = (0..self.all.len()).filter(|figure| !is_painted[*figure]);
        let mut left: Vec<(i32, u32)> =
            left.map(|i| ((self.all[i].least.y * 100.0) as i32, i as u32)).collect();
        left.sort_unstable();
        left.into_iter().map(|(_, figure)| figure as usize).collect()
    }
}
