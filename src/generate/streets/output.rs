//! The paved part of the network becomes the map's junctions and roads.

use super::network::{EdgeKind, Network, NodeId, SideId};
use crate::geom::polyline;
use crate::map::{Junction, JunctionId, Map, Road, RoadClass, RoadId};

/// The cosine of a turn at which a street ends and another starts.
const CORNER_COSINE: f64 = 0.7;
const TOLERANCE_M: f64 = 0.03;

pub fn write(net: &Network, map: &mut Map) {
    let mut junctions: Vec<Option<JunctionId>> = vec![None; net.nodes.len()];
    let mut written = vec![false; net.edges.len()];
    // A ring of road with no junction at all is left for a second pass.
    for from_junctions in [true, false] {
        for first in (0..net.sides.len()).map(SideId) {
            let Some(paving) = net.edge(first).paving else { continue };
            if written[first.0 / 2] || from_junctions && onward(net, first.twin()).is_some() {
                continue;
            }
            let next = |side: &SideId| onward(net, *side).filter(|next| *next != first);
            let sides: Vec<SideId> = std::iter::successors(Some(first), next).collect();
            sides.iter().for_each(|side| written[side.0 / 2] = true);
            let nodes: Vec<NodeId> = [net[first].from]
                .into_iter()
                .chain(sides.iter().map(|side| net.end(*side)))
                .collect();
            let ends = [nodes[0], nodes[nodes.len() - 1]].map(|node| {
                let id = *junctions[node.0].get_or_insert_with(|| {
                    let (at, turning_circle) = (net[node].at, net[node].turning_circle);
                    map.junctions.push(Junction { at, roads: Vec::new(), turning_circle });
                    JunctionId::new(map.junctions.len() - 1)
                });
                map.junctions[id.index()].roads.push(RoadId::new(map.roads.len()));
                id
            });
            let line: Vec<_> = nodes.iter().map(|node| net[*node].at).collect();
            map.roads.push(Road {
                line: polyline::simplified(&line, TOLERANCE_M),
                ends,
                class: paving.class,
                width: paving.width,
                bridge: net.edge(first).kind == EdgeKind::Bridge,
                city: paving.city,
            });
        }
    }
}

/// The side that carries the same road on, unless `side` ends at a junction.
fn onward(net: &Network, side: SideId) -> Option<SideId> {
    let mut others = net.paved(net.end(side)).filter(|other| *other != side.twin());
    let next = others.next().filter(|_| others.next().is_none())?;
    let [own, theirs] = [side, next].map(|side| net.edge(side));
    let is_track = own.paving.is_some_and(|paving| paving.class == RoadClass::Track);
    let is_straight =
        net.segment(side).direction().dot(net.segment(next).direction()) > CORNER_COSINE;
    let is_bridge = own.kind == EdgeKind::Bridge || theirs.kind == EdgeKind::Bridge;
    (own.paving == theirs.paving && !is_bridge && (is_straight || is_track)).then_some(next)
}
