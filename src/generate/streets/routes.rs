//! The cheapest way through the network, for highways and tracks.

use std::collections::BTreeMap;

use super::Queue;
use super::network::{EdgeKind, Network, NodeId, Paving, SideId};
use super::outline::LEAST_COSINE;
use crate::map::{RoadClass, Terrain};

/// What a right-angled turn costs, as metres of new road.
const TURN_M: f64 = 55.0;
/// What a junction costs that is sharp, or crowds another.
const BAD_JUNCTION_M: f64 = 5000.0;
/// A grade of 1 in 10 makes a new road this much dearer.
const GRADE_COST: f64 = 0.9;

/// The sides from `start` to the nearest node that `is_goal`. Roads that exist are cheap, so new
/// ones join them. With `paved_only`, nothing else is used, and cost is length.
pub fn find(
    net: &Network,
    terrain: &Terrain,
    start: NodeId,
    paved_only: bool,
    is_goal: impl Fn(NodeId) -> bool,
) -> Option<Vec<SideId>> {
    if is_goal(start) {
        return Some(Vec::new());
    }
    let mut came_from: BTreeMap<SideId, Option<SideId>> = BTreeMap::new();
    let mut queue = Queue::default();
    let offer = |queue: &mut Queue<_>, spent: f64, before: Option<SideId>, side: SideId| {
        if !paved_only {
            queue.push(
                spent + cost(net, terrain, side) + turn_cost(net, before, side),
                (side, before),
            );
        } else if net.edge(side).paving.is_some() {
            queue.push(spent + net.segment(side).length(), (side, before));
        }
    };
    net[start].out.iter().for_each(|side| offer(&mut queue, 0.0, None, *side));
    while let Some((spent, (side, before))) = queue.pop() {
        if came_from.contains_key(&side) {
            continue;
        }
        came_from.insert(side, before);
        if is_goal(net.end(side)) {
            let mut path: Vec<_> =
                std::iter::successors(Some(side), |side| came_from[side]).collect();
            path.reverse();
            return Some(path);
        }
        for next in &net[net.end(side)].out {
            if *next != side.twin() && !came_from.contains_key(next) {
                offer(&mut queue, spent, Some(side), *next);
            }
        }
    }
    None
}

fn cost(net: &Network, terrain: &Terrain, side: SideId) -> f64 {
    let (edge, line) = (net.edge(side), net.segment(side));
    let rate = match (edge.paving, edge.kind) {
        (Some(Paving { class: RoadClass::Main | RoadClass::Highway, .. }), _) => {
            return 0.5 * line.length();
        }
        (Some(_), _) => return 0.95 * line.length(),
        (None, EdgeKind::Avenue) => 0.85,
        (None, EdgeKind::Cut | EdgeKind::Spur) => 1.0,
        (None, EdgeKind::Shore) => 1.25,
        (None, EdgeKind::Bridge) => 3.0,
        (None, EdgeKind::Rim) => 40.0,
    };
    let climb = (terrain.height(line.to) - terrain.height(line.from)).abs();
    line.length() * rate + 10.0 * GRADE_COST * climb
}

fn turn_cost(net: &Network, before: Option<SideId>, side: SideId) -> f64 {
    let is_new = |side: SideId| net.edge(side).paving.is_none();
    let node = net[side].from;
    let way = net.segment(side).direction();
    let Some(before) = before else { return 0.0 };
    let back = -net.segment(before).direction();
    let is_sharp = |own: crate::geom::Point| {
        net.paved(node).any(|other| net.segment(other).direction().dot(own) > LEAST_COSINE)
    };
    let is_bad = is_new(side) && is_sharp(way)
        || is_new(before) && is_sharp(back)
        || (is_new(side) || is_new(before)) && way.dot(back) > LEAST_COSINE;
    TURN_M * (1.0 + way.dot(back)) + if is_bad { BAD_JUNCTION_M } else { 0.0 }
}

/// Paves what is not paved yet.
pub fn pave(net: &mut Network, path: &[SideId], paving: Paving) {
    for side in path {
        net.edge_mut(*side).paving.get_or_insert(paving);
    }
}
