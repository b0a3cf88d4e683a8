//! The cheapest way through the network, for highways and tracks.

use super::Queue;
use super::network::{EdgeKind, Network, NodeId, Paving, SideId};
use super::outline::LEAST_COSINE;
use crate::geom::Point;
use crate::map::{RoadClass, Terrain};

/// What a right-angled turn costs, as metres of new road.
const TURN_M: f64 = 55.0;
/// What a sharp junction costs, or a stretch of the rim.
const LAST_RESORT_M: f64 = 100_000.0;
/// A grade of 1 in 10 makes a new road this much dearer.
const GRADE_COST: f64 = 0.9;

/// What a metre of existing main road costs, as metres of new road.
const MAIN_ROAD_RATE: f64 = 0.5;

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

/// Where a way should end.
pub trait Goal {
    fn is_reached(&self, net: &Network, node: NodeId) -> bool;

    /// No more than the distance from a place to the goal. It only speeds the search.
    fn least_distance(&self, _net: &Network, _from: Point) -> f64 {
        0.0
    }
}

impl Goal for NodeId {
    fn is_reached(&self, _: &Network, node: NodeId) -> bool {
        node == *self
    }

    fn least_distance(&self, net: &Network, from: Point) -> f64 {
        net[*self].at.distance(from)
    }
}

impl<F: Fn(&Network, NodeId) -> bool> Goal for F {
    fn is_reached(&self, net: &Network, node: NodeId) -> bool {
        self(net, node)
    }
}

/// The sides of the cheapest way from `start` to a goal (A*). Roads that exist are cheap, so new
/// ones join them.
pub fn find(
    net: &Network,
    terrain: &Terrain,
    start: NodeId,
    purpose: Purpose,
    goal: &dyn Goal,
) -> Option<Vec<SideId>> {
    if goal.is_reached(net, start) {
        return Some(Vec::new());
    }
    // For each side, 0 until it is reached, then 1 at the start or else 2 more than the side
    // before. Zeroed memory costs nothing until it is touched, so a short search stays cheap.
    let mut came_from = vec![0_u32; net.sides.len()];
    let mut queue = Queue::default();
    let least_rate = if purpose == Purpose::Travel { 1.0 } else { MAIN_ROAD_RATE };
    let ahead = |side: SideId| least_rate * goal.least_distance(net, net[net.end(side)].at);
    let offer = |queue: &mut Queue<_>, spent: f64, before: Option<SideId>, side: SideId| {
        let step = match purpose {
            Purpose::Travel if net.edge(side).paving.is_none() => return,
            Purpose::Travel => net.segment(side).length(),
            _ => cost(net, terrain, side) + turn_cost(net, before, side),
        };
        if purpose == Purpose::Needed || step < LAST_RESORT_M {
            queue.push(
                spent + step + ahead(side),
                (side, before.map_or(1, |side| side.0 as u32 + 2)),
            );
        }
    };
    net[start].out.iter().for_each(|side| offer(&mut queue, 0.0, None, *side));
    while let Some((estimate, (side, before))) = queue.pop() {
        if came_from[side.0] > 0 {
            continue;
        }
        came_from[side.0] = before;
        if goal.is_reached(net, net.end(side)) {
            let before = |side: &SideId| (came_from[side.0] as usize).checked_sub(2).map(SideId);
            let mut path: Vec<_> = std::iter::successors(Some(side), before).collect();
            path.reverse();
            return Some(path);
        }
        let spent = estimate - ahead(side);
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
            return MAIN_ROAD_RATE * line.length();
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
