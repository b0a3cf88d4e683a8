//! Roads that leave the map, each by another side, and squarely.

use super::Planner;
use super::highways::HIGHWAY;
use super::land::RIM_M;
use super::network::{Edge, EdgeKind, Network, NodeId, SideId};
use super::routes::{Goal, Purpose};
use crate::geom::Point;
use crate::map::Terrain;
use crate::random::Stream;

const OUTWARD: [Point; 4] = [Point::X, Point::NEG_X, Point::Y, Point::NEG_Y];
/// Between two roads that leave the map.
const GAP_M: f64 = 160.0;
const DRY_M: f64 = 12.0;
/// The cosines of the widest turn that a highway, and any other street, takes at the rim.
const HIGHWAY_COSINE: f64 = 0.7;
const STREET_COSINE: f64 = 0.85;
/// A city that has an exit near it counts as this much farther from the edge.
const SERVED_M: f64 = 3000.0;

/// One side of the map, as a goal.
struct Exit<'a> {
    terrain: &'a Terrain,
    outward: Point,
    taken: &'a [Point],
}

impl Goal for Exit<'_> {
    fn is_reached(&self, net: &Network, node: NodeId) -> bool {
        let at = net[node].at;
        let arrives = |side: &SideId| {
            net.edge(*side).kind != EdgeKind::Rim && self.squareness(net, *side) > HIGHWAY_COSINE
        };
        let is_dry = |on: &f64| self.terrain.shore_distance(at + self.outward * *on) > DRY_M;
        self.least_distance(net, at) < 1.0
            && net[node].out.iter().any(arrives)
            && net[node].out.iter().all(|side| net.edge(*side).kind != EdgeKind::Spur)
            && [0.0, RIM_M].iter().all(is_dry)
            && self.taken.iter().all(|exit| exit.distance(at) > GAP_M)
    }

    fn least_distance(&self, _: &Network, from: Point) -> f64 {
        ((self.on_edge(from) - from).dot(self.outward) - RIM_M).max(0.0)
    }
}

impl Exit<'_> {
    fn on_edge(&self, at: Point) -> Point {
        at * self.outward.perp().abs() + self.outward.max(Point::ZERO) * self.terrain.extent()
    }

    /// The cosine of the turn from a side that leaves a node on the rim, to straight inward.
    fn squareness(&self, net: &Network, side: SideId) -> f64 {
        -net.segment(side).direction().dot(self.outward)
    }

    /// Carries the road at a node on to the map's edge.
    fn open(&self, net: &mut Network, node: NodeId) {
        let paving = net.paved(node).next().map_or(Some(HIGHWAY), |side| net.edge(side).paving);
        let end = net.add_node(self.on_edge(net[node].at));
        net.add_edge(node, end, Edge { kind: EdgeKind::Spur, paving });
    }
}

impl Planner<'_> {
    pub(super) fn add_exits(&mut self) {
        let (wanted, terrain) = (self.preset.roads.exits as usize, self.terrain);
        let mut sides = OUTWARD.to_vec();
        sides.rotate_left(Stream::new(self.seed, "exits", 0).below(4));
        let mut taken: Vec<Point> = Vec::new();
        // Each round opens an exit or gives up a side.
        while taken.len() < wanted && !sides.is_empty() {
            let exit = Exit { terrain, outward: sides.remove(0), taken: &taken };
            let is_open = |node| exit.is_reached(&self.net, NodeId(node));
            let remoteness = |city: &&NodeId| {
                let at = self.net[**city].at;
                let served = taken.iter().map(|exit| SERVED_M / (1.0 + exit.distance(at) / 100.0));
                exit.least_distance(&self.net, at) + served.sum::<f64>()
            };
            let city = self.centres.iter().min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
            let city = city.copied().filter(|_| (0..self.net.nodes.len()).any(is_open));
            if let Some(node) = city.and_then(|city| self.highway(city, Purpose::Optional, &exit)) {
                exit.open(&mut self.net, node);
                sides.push(exit.outward);
                taken.push(self.net[node].at);
            }
        }

        // A street that has reached the rim runs off the map too.
        for outward in OUTWARD.into_iter().filter(|_| wanted > 0) {
            let exit = Exit { terrain, outward, taken: &[] };
            for node in (0..self.net.nodes.len()).map(NodeId) {
                if exit.is_reached(&self.net, node)
                    && let [street] = self.net.paved(node).collect::<Vec<_>>()[..]
                    && exit.squareness(&self.net, street) > STREET_COSINE
                {
                    exit.open(&mut self.net, node);
                }
            }
        }
    }
}
