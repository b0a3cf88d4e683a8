//! Cuts back the roads that lead nowhere, to just past the last land that they serve.

use super::network::{EdgeKind, Network, NodeId, SideId};
use crate::geom::{Bounds, Frame, Segment};
use crate::map::{Map, Parcel, RoadClass};

/// From a road's edge to the farthest land that counts it as its street.
const VERGE_M: f64 = 9.0;
/// A shorter piece of road is neither cut off nor left over.
const LEAST_M: f64 = 8.0;

pub fn trim(net: &mut Network, map: &Map) {
    let lands =
        map.blocks.iter().map(|block| &block.land).chain(map.plots.iter().map(|plot| &plot.land));
    let lands: Vec<(Bounds, &Parcel)> = lands.map(|land| (land.outline.bounds(), land)).collect();
    for mut node in (0..net.nodes.len()).map(NodeId) {
        let mut last_lifted = None;
        while let Some((side, half)) = loose_end(net, node) {
            let line = net.segment(side);
            let Some(unused) = first_front(line, half + VERGE_M, &lands) else {
                last_lifted = net.edge_mut(side).paving.take().map(|paving| (side, paving));
                node = net.end(side);
                continue;
            };
            if unused > LEAST_M.max(half)
                && line.length() > 2.0 * LEAST_M
                && net.edge(side).kind != EdgeKind::Bridge
            {
                net.split_side(side, line.at(unused.min(line.length() - LEAST_M) / line.length()));
                net.edge_mut(side).paving = None;
            } else if let Some((lifted, paving)) = last_lifted
                && net.segment(lifted).length() < half
            {
                // Fields make room for a road that ends at their corner, not just short of it.
                net.edge_mut(lifted).paving = Some(paving);
            }
            break;
        }
    }
}

/// The one road that leaves a node, and half its width, unless it is meant to end there.
fn loose_end(net: &Network, node: NodeId) -> Option<(SideId, f64)> {
    let mut roads = net.paved(node);
    let side = roads.next().filter(|_| roads.next().is_none())?;
    let (kind, paving) = (net.edge(side).kind, net.edge(side).paving?);
    (kind != EdgeKind::Spur && paving.class != RoadClass::Track)
        .then_some((side, paving.width / 2.0))
}

/// How far along a line the first street front lies that is within `reach` of it.
fn first_front(line: Segment, reach: f64, lands: &[(Bounds, &Parcel)]) -> Option<f64> {
    let (frame, near) =
        (Frame::new(line.from, line.direction()), Bounds::of([line.from, line.to]).grown(reach));
    let lands = lands.iter().filter(|(bounds, _)| bounds.overlaps(near));
    let fronts = lands.flat_map(|(_, land)| land.street_edges());
    let beside =
        fronts.filter(|front| front.direction().dot(frame.axis).abs() > 0.6).filter_map(|front| {
            let span = frame.bounds([front.from, front.to]);
            // A front on the outside of a bend lies before the line, and beside no other.
            let [from, to] = [span.min.x, span.max.x].map(|along| along.clamp(0.0, line.length()));
            let is_near = front.distance(frame.at(from.midpoint(to), 0.0)) < reach;
            (from < line.length() && is_near).then_some(from)
        });
    beside.min_by(f64::total_cmp)
}
