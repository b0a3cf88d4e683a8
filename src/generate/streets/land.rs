//! The first faces of the network: the dry land, up to where a waterfront street would run.

use super::network::{Edge, EdgeKind, Face, Network, NodeId, SideId};
use crate::geom::{Bounds, Grid, Point, Polygon, Segment, buckets, contour, polyline, ring};
use crate::map::{TILE_M, Terrain};

/// From the water to the middle of a waterfront street.
pub const WATERFRONT_M: f64 = 14.5;
/// From the map's edge to the outline of the network.
pub const RIM_M: f64 = 10.0;
const TOLERANCE_M: f64 = 0.9;
const LEAST_AREA_M2: f64 = 900.0;
/// Two waterfront streets need this much room between their middles.
const NECK_M: f64 = 22.0;
/// Nearer than this along an outline, two sides are one bend and not a neck.
const BEND_M: f64 = 48.0;

pub fn outline(terrain: &Terrain) -> Network {
    let (shore, to_rim) = (&terrain.shore, |at: Point| terrain.to_rim(at));
    let dry = Grid::from_fn(shore.columns, shore.rows, |x, y| {
        let inside = to_rim(Point::new(x as f64, y as f64) * TILE_M) - RIM_M;
        inside.min(f64::from(shore[[x, y]]) - WATERFRONT_M) as f32
    });
    let rings = contour::above(&dry, 0.0).into_iter().map(|cells| {
        let metres: Vec<Point> = cells.into_iter().map(|at| at * TILE_M).collect();
        polyline::simplified_ring(&metres, TOLERANCE_M)
    });
    let mut lands = Polygon::nest(rings.collect());
    lands.retain(|land| land.area() > LEAST_AREA_M2);

    let mut necks = necks(&lands).into_iter();
    let mut net = Network::default();
    for land in &lands {
        let add_ring = |points: &[Point]| {
            let nodes: Vec<NodeId> = points.iter().map(|at| net.add_node(*at)).collect();
            let add_side = |(i, edge): (usize, Segment)| {
                let is_rim = to_rim(edge.at(0.5)) < RIM_M + 3.0;
                let is_neck = necks.next() == Some(true);
                let kind = if is_rim || is_neck { EdgeKind::Rim } else { EdgeKind::Shore };
                net.add_edge(nodes[i], nodes[(i + 1) % nodes.len()], Edge { kind, paving: None })
            };
            let sides: Vec<SideId> = ring::edges(points).enumerate().map(add_side).collect();
            for (side, next) in sides.iter().zip(sides.iter().cycle().skip(1)) {
                net.link(*side, *next);
                net.link(next.twin(), side.twin());
            }
            sides[0]
        };
        let rings = land.rings().map(add_ring).collect();
        net.add_face(Face { rings, bounds: land.bounds(), plan: None, owner: None, zone: 0 });
    }
    net
}

/// An edge of an outline, and how far along which ring it starts.
struct Stretch {
    edge: Segment,
    ring: usize,
    along: f64,
    ring_length: f64,
}

/// For each edge of the lands, whether another stretch of shore comes too near it.
fn necks(lands: &[Polygon]) -> Vec<bool> {
    const CELL_M: f64 = 256.0;
    let mut stretches = Vec::new();
    for (ring, points) in lands.iter().flat_map(Polygon::rings).enumerate() {
        let (mut along, ring_length) = (0.0, ring::perimeter(points));
        for edge in ring::edges(points) {
            stretches.push(Stretch { edge, ring, along, ring_length });
            along += edge.length();
        }
    }
    let near =
        stretches.iter().map(|each| Bounds::of([each.edge.from, each.edge.to]).grown(NECK_M / 2.0));
    let mut necks = vec![false; stretches.len()];
    for [first, second] in buckets::overlapping(&near.collect::<Vec<_>>(), CELL_M) {
        let (one, other) = (&stretches[first], &stretches[second]);
        let forward = other.along - one.along - one.edge.length();
        let backward = one.ring_length - other.along - other.edge.length() + one.along;
        let is_bend = one.ring == other.ring && forward.min(backward) < BEND_M;
        let doubles_back = one.edge.direction().dot(other.edge.direction()) < -0.7;
        if (!is_bend || doubles_back) && polyline::gap(one.edge, other.edge) < NECK_M {
            // One street can pass, on the longer of the two.
            let is_shorter = one.edge.length() < other.edge.length();
            necks[if is_shorter { first } else { second }] = true;
        }
    }
    necks
}
