//! The cheapest way through the network, for highways and tracks.

use super::Queue;
use super::network::{EdgeKind, Network, NodeId, Paving, SideId};
use super::outline::LEAST_COSINE;
use crate::map::{RoadClass, Terrain};

/// What a right-angled turn costs, as metres of new road.
const TURN_M: f64 = 55.0;
/// What a sharp junction costs, or a stretch of the rim.
const LAST_RESORT_M: f64 = 100_000.0;
/// A grade of 1 in 10 makes a new road this much dearer.
const GRADE_COST: f64 = 0.9;

/// What a way is sought for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It must be built, by a bad junction if there is no other way.
    Needed,
    /// It is not worth a bad junction, or a road along the rim.
    Optional,
    /// The shortest way over the roads that exist.
    Travel,
}

/// The sides from `start` to the nearest node that `is_goal`. Roads that exist are cheap, so new
/// ones join them.
pub fn find(
    net: &Network,
    terrain: &Terrain,
    start: NodeId,
    purpose: Purpose,
    is_goal: impl Fn(NodeId) -> bool,
) -> Option<Vec<SideId>> {
    if is_goal(start) {
        return Some(Vec::new());
    }
    // For each side, 0 until it is reached, then 1 at the start or else 2 more than the side before.
    // Zeroed memory costs nothing until it is touched, so a short search stays cheap.
    let mut came_from = vec![0_u32; net.sides.len()];
    let mut queue = Queue::default();
    let offer = |queue: &mut Queue<_>, spent: f64, before: Option<SideId>, side: SideId| {
        if purpose != Purpose::Travel {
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
        if purpose == Purpose::Optional && spent >= LAST_RESORT_M {
            return None;
        } else if came_from[side.0] > 0 {
            continue;
        }
        came_from[side.0] = before.map_or(1, |before: SideId| before.0 as u32 + 2);
        if is_goal(net.end(side)) {
            let mut path: Vec<_> = std::iter::successors(Some(side), |side| {
                (came_from[side.0] as usize).checked_sub(2).map(SideId)
            })
            .collect();
            path.reverse();
            return Some(path);
        }
        for next in &net[net.end(side)].out {
            if *next != side.twin() && came_from[next.0] == 0 {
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
        (None, EdgeKind::Rim) => return LAST_RESORT_M + line.length(),
    };
    let climb = (terrain.height(line.to) - terrain.height(line.from)).abs();
    line.length() * rate + 10.0 * GRADE_COST * climb
}

fn turn_cost(net: &Network, before: Option<SideId>, side: SideId) -> f64 {
    let is_sharp = |side: SideId| {
        let (way, mut roads) = (net.segment(side).direction(), net.paved(net[side].from));
        roads.any(|road| net.segment(road).direction().dot(way) > LEAST_COSINE)
    };
    let way = net.segment(side).direction();
    let onward = before.map_or(1.0, |before| way.dot(net.segment(before).direction()));
    let is_new = net.edge(side).paving.is_none();
    let is_bad = is_new && (is_sharp(side) || is_sharp(side.twin()) || onward < -LEAST_COSINE);
    TURN_M * (1.0 - onward) + if is_bad { LAST_RESORT_M } else { 0.0 }
}

/// Paves what is not paved yet.
pub fn pave(net: &mut Network, path: &[SideId], paving: Paving) {
    for side in path {
        net.edge_mut(*side).paving.get_or_insert(paving);
    }
}
