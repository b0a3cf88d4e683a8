//! Rounds the corners of highways. Their nodes are also those of the fields, which move along.

use super::network::{EdgeKind, Network, NodeId, SideId};
use crate::geom::Point;
use crate::map::{RoadClass, Terrain};

const STEP_M: f64 = 13.0;
/// A node moves to the mean of its road over this length to either side. A right angle moves by
/// about a third of it, well within the room that every face has.
const WINDOW_M: f64 = 36.0;
const SAMPLES: usize = 4;
/// The arms of a junction keep their angles over this length.
const ARM_M: f64 = 12.0;
const DRY_M: f64 = 10.0;

pub fn round(net: &mut Network, terrain: &Terrain) {
    for mut side in (0..net.sides.len()).step_by(2).map(SideId) {
        let line = net.segment(side);
        let steps = if is_loose(net, side) { (line.length() / STEP_M).round() } else { 0.0 };
        for step in 1..steps as usize {
            side = net.split_side(side, line.at(step as f64 / steps));
        }
    }
    let moves: Vec<(NodeId, Point)> = (0..net.nodes.len())
        .map(NodeId)
        .filter_map(|node| Some((node, mean(net, node)?)))
        .collect();
    for (node, to) in moves.into_iter().filter(|(_, to)| terrain.shore_distance(*to) > DRY_M) {
        net[node].at = to;
    }
}

fn is_loose(net: &Network, side: SideId) -> bool {
    let edge = net.edge(side);
    edge.paving.is_some_and(|paving| paving.class == RoadClass::Highway)
        && !matches!(edge.kind, EdgeKind::Bridge | EdgeKind::Spur)
}

/// The two sides of highway at a node, unless it is a junction, a bridgehead or a block's corner.
fn arms(net: &Network, node: NodeId) -> Option<[SideId; 2]> {
    let mut paved = net.paved(node);
    let arms = [paved.next()?, paved.next()?];
    let holds = |side: &SideId| {
        net.edge(*side).kind == EdgeKind::Bridge
            || net[*side].face.is_some_and(|face| net[face].owner.is_some())
    };
    let is_free = paved.next().is_none() && !net[node].out.iter().any(holds);
    (is_free && arms.iter().all(|side| is_loose(net, *side))).then_some(arms)
}

fn mean(net: &Network, node: NodeId) -> Option<Point> {
    let [one, other] = arms(net, node)?;
    let (reach, _) = walk(net, one, WINDOW_M + ARM_M);
    let window = reach.min(walk(net, other, WINDOW_M + ARM_M).0) - ARM_M;
    let distances =
        (0..SAMPLES).map(|sample| window.max(0.0) * (sample as f64 + 0.5) / SAMPLES as f64);
    let sum: Point =
        distances.map(|distance| walk(net, one, distance).1 + walk(net, other, distance).1).sum();
    Some(sum / (2 * SAMPLES) as f64)
}

/// Follows the highway for up to `distance`. Returns how far it got, and the place.
fn walk(net: &Network, mut side: SideId, distance: f64) -> (f64, Point) {
    let mut walked = 0.0;
    loop {
        let line = net.segment(side);
        if walked + line.length() >= distance {
            return (distance, line.at((distance - walked) / line.length()));
        }
        walked += line.length();
        let Some([one, other]) = arms(net, net.end(side)) else { return (walked, line.to) };
        side = if one == side.twin() { other } else { one };
    }
}
