//! Wins back street land that the first pass left open.
//!
//! 1. Take an open piece that wastes land, and join it to a few of its neighbours.
//! 2. Propose first cuts across that region, and price each by laying out both halves.
//! 3. Keep the cheapest if it beats what was there, and queue whatever it still wastes.
//!
//! A piece gets steps in proportion to its waste, so a block with none costs nothing here.

use std::collections::VecDeque;

use super::super::join::{join, may_touch, shared_length};
use super::super::piece::Piece;
use super::plot::Plot;
use super::propose;
use super::sizes::Sizes;
use super::survey::Surveyor;
use crate::geom::Bounds;
use crate::random::Stream;

/// Waste under this share of a typical lot is not worth a search.
const SMALL_WASTE: f64 = 0.04;
/// A change must save this share of a typical lot.
const SMALL_GAIN: f64 = 0.01;
/// The surveyor's steps for each unit of effort, when a whole lot is wasted.
const STEPS_PER_EFFORT: f64 = 10.0;
/// With fewer steps than this, a search would end before it had tried anything.
const FEWEST_STEPS: f64 = 8.0;
/// The first cuts tried on one region.
const TRIALS: u32 = 6;
/// The most neighbours joined to a piece.
const MOST_JOINED: usize = 3;
/// How often the result of a mend may be mended again.
const ROUNDS: u32 = 5;

pub fn mend(surveyor: &mut Surveyor, plots: Vec<Plot>) -> Vec<Plot> {
    let lot_area = surveyor.sizes.area;
    let is_wasteful = |plot: &Plot| plot.waste > SMALL_WASTE * lot_area;
    let wasteful = (0..plots.len()).filter(|&index| is_wasteful(&plots[index]));
    let mut queue: VecDeque<(usize, u32)> = wasteful.map(|index| (index, 1)).collect();
    if surveyor.rules.effort == 0 || queue.is_empty() {
        return plots;
    }
    let mut layout = Layout { places: plots.into_iter().map(Place::new).collect() };
    while let Some((index, round)) = queue.pop_front() {
        let added = layout.places.len();
        if !layout.places[index].is_replaced {
            layout.improve(index, surveyor);
        }
        let again = |&index: &usize| round < ROUNDS && is_wasteful(&layout.places[index].plot);
        queue.extend((added..layout.places.len()).filter(again).map(|index| (index, round + 1)));
    }
    layout.places.into_iter().filter(|place| !place.is_replaced).map(|place| place.plot).collect()
}

/// The cheapest layout of a region that it finds under `bound`.
fn search(
    surveyor: &mut Surveyor,
    region: &Piece,
    mut bound: f64,
    deadline: u64,
) -> Option<Vec<Plot>> {
    let (mut best, mut plots) = (None, Vec::new());
    for trial in 0..TRIALS {
        if surveyor.steps >= deadline {
            break;
        }
        plots.clear();
        surveyor.steps += 1;
        let cost = if trial == 0 {
            surveyor.lay_out([region.clone()], bound, &mut plots)
        } else if let Some(halves) = propose::any(region, &surveyor.sizes, surveyor.random) {
            surveyor.lay_out(halves, bound, &mut plots)
        } else {
            continue;
        };
        if cost < bound {
            bound = cost;
            best = Some(std::mem::take(&mut plots));
        }
    }
    best
}

struct Place {
    plot: Plot,
    bounds: Bounds,
    /// It stays in the list, so that indices hold.
    is_replaced: bool,
}

impl Place {
    fn new(plot: Plot) -> Self {
        Self { bounds: plot.piece.bounds(), plot, is_replaced: false }
    }
}

struct Layout {
    places: Vec<Place>,
}

impl Layout {
    /// Tries regions around one plot, until one improves or its steps are spent.
    fn improve(&mut self, index: usize, surveyor: &mut Surveyor) {
        let share = (self.places[index].plot.waste / surveyor.sizes.area).min(1.0);
        let steps = f64::from(surveyor.rules.effort) * STEPS_PER_EFFORT * share;
        if steps < FEWEST_STEPS {
            return;
        }
        let deadline = surveyor.steps + steps as u64;
        let around = self.places[index].bounds.grown(surveyor.sizes.width);
        let is_near = |place: &Place| !place.is_replaced && may_touch(around, place.bounds);
        let near: Vec<usize> =
            (0..self.places.len()).filter(|&i| is_near(&self.places[i])).collect();
        while surveyor.steps < deadline {
            let (members, region) = self.region(index, &near, &surveyor.sizes, surveyor.random);
            let cost: f64 = members.iter().map(|&member| self.places[member].plot.cost).sum();
            if let Some(better) =
                search(surveyor, &region, cost - SMALL_GAIN * surveyor.sizes.area, deadline)
            {
                members.iter().for_each(|&member| self.places[member].is_replaced = true);
                return self.places.extend(better.into_iter().map(Place::new));
            }
        }
    }

    /// A plot joined with a random few of those near it, and which plots those are. Neighbours
    /// are likelier if they share a long boundary, waste land themselves, and are small.
    fn region(
        &self,
        index: usize,
        near: &[usize],
        sizes: &Sizes,
        random: &mut Stream,
    ) -> (Vec<usize>, Piece) {
        let mut members = vec![index];
        let mut region = self.places[index].plot.piece.clone();
        for _ in 0..=random.below(MOST_JOINED) {
            let bounds = region.bounds();
            let weight = |other: &usize| {
                let Place { plot, bounds: theirs, .. } = &self.places[*other];
                if members.contains(other) || !may_touch(bounds, *theirs) {
                    return 0.0;
                }
                shared_length(&region, &plot.piece) * (sizes.area + 5.0 * plot.waste)
                    / (sizes.area + plot.piece.area)
            };
            let weights: Vec<f64> = near.iter().map(weight).collect();
            let Some(chosen) = random.weighted(weights.iter().copied()) else { break };
            if let Some(both) = join(&region, &self.places[near[chosen]].plot.piece) {
                region = both;
                members.push(near[chosen]);
            }
        }
        (members, region)
    }
}
