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
        while let Some((side, half)) = loose_end(net, node) {
            let line = net.segment(side);
            let Some(unused) = first_front(line, half + VERGE_M, &lands) else {
                net.edge_mut(side).paving = None;
                node = net.end(side);
                continue;
            };
            if unused > LEAST_M
                && line.length() > 2.0 * LEAST_M
                && net.edge(side).kind != EdgeKind::Bridge
            {
                net.split_side(side, line.at(unused.min(line.length() - LEAST_M) / line.length()));
                net.edge_mut(side).paving = None;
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
            let (from, to) = (span.min.x.max(0.0), span.max.x.min(line.length()));
            (from < to && front.distance(frame.at(from.midpoint(to), 0.0)) < reach).then_some(from)
        });
    beside.min_by(f64::total_cmp)
}
