//! Roads through the country:
//!
//! 1. Cities are joined along the shortest tree over their centres.
//! 2. Neighbours get a road of their own where the tree's way is a long detour.
//! 3. Some roads leave the map, each by another side.
//! 4. Any street that is still cut off is joined to the rest.
//! 5. The corners of the country roads are rounded, and the hedges move with them.

use super::land::RIM_M;
use super::network::{Edge, EdgeKind, NodeId, Paving, SideId};
use super::routes::Purpose;
use super::{Planner, rounding, routes};
use crate::generate::Error;
use crate::generate::sites::Site;
use crate::geom::Point;
use crate::map::RoadClass;
use crate::random::Stream;

const HIGHWAY: Paving = Paving { class: RoadClass::Highway, width: 9.0, city: None };
/// Between two roads that leave the map.
const EXIT_GAP_M: f64 = 160.0;
const OUTWARD: [Point; 4] = [Point::X, Point::NEG_X, Point::Y, Point::NEG_Y];
const DRY_M: f64 = 12.0;

/// The pairs of cities on the shortest tree over all of them (Prim's method).
pub fn tree(sites: &[Site]) -> Vec<[usize; 2]> {
    let distance = |[a, b]: [usize; 2]| sites[a].centre.distance(sites[b].centre);
    let mut nearest: Vec<[usize; 2]> = (1..sites.len()).map(|city| [0, city]).collect();
    let mut links = Vec::new();
    while let Some(best) =
        (0..nearest.len()).min_by(|a, b| distance(nearest[*a]).total_cmp(&distance(nearest[*b])))
    {
        let link = nearest.remove(best);
        for other in
            nearest.iter_mut().filter(|other| distance([link[1], other[1]]) < distance(**other))
        {
            other[0] = link[1];
        }
        links.push(link);
    }
    links
}

impl Planner<'_> {
    pub(super) fn lay_highways(&mut self, tree: &[[usize; 2]]) -> Result<(), Error> {
        for [from, to] in tree {
            let goal = self.centres[*to];
            self.highway(self.centres[*from], Purpose::Needed, |_, node| node == goal)
                .ok_or(Error::CutOff)?;
        }
        self.add_links();
        self.add_exits();
        self.pave_bridges();
        self.join_strays()?;
        rounding::round(&mut self.net, self.terrain);
        Ok(())
    }

    fn highway(
        &mut self,
        from: NodeId,
        purpose: Purpose,
        is_goal: impl Fn(&Self, NodeId) -> bool,
    ) -> Option<NodeId> {
        let path =
            routes::find(&self.net, self.terrain, from, purpose, |node| is_goal(self, node))?;
        for side in &path {
            let mut faces = [self.net[*side].face, self.net.beyond(*side)].into_iter().flatten();
            let city = faces.find_map(|face| self.net[face].owner);
            let paving = city.map_or(HIGHWAY, |city| self.street(city, false));
            routes::pave(&mut self.net, &[*side], paving);
        }
        Some(path.last().map_or(from, |side| self.net.end(*side)))
    }

    /// Two cities are neighbours if no third lies in the circle between them.
    fn add_links(&mut self) {
        let centres: Vec<Point> = self.sites.iter().map(|site| site.centre).collect();
        for (from, to) in (0..centres.len()).flat_map(|to| (0..to).map(move |from| (from, to))) {
            let is_between =
                |third: &Point| (centres[from] - *third).dot(centres[to] - *third) < 0.0;
            if centres.iter().any(is_between) {
                continue;
            }
            let (start, goal) = (self.centres[from], self.centres[to]);
            let path =
                routes::find(&self.net, self.terrain, start, Purpose::Travel, |node| node == goal);
            let length: f64 =
                path.iter().flatten().map(|side| self.net.segment(*side).length()).sum();
            if length > self.preset.roads.detour * centres[from].distance(centres[to]) {
                // The detour is set aside, or the search would take it again.
                let path = path.unwrap_or_default();
                let country =
                    path.iter().filter(|side| self.net.edge(**side).paving == Some(HIGHWAY));
                let country: Vec<SideId> = country.copied().collect();
                country.iter().for_each(|side| self.net.edge_mut(*side).paving = None);
                self.highway(start, Purpose::Optional, |_, node| node == goal);
                routes::pave(&mut self.net, &country, HIGHWAY);
            }
        }
    }

    fn add_exits(&mut self) {
        let mut random = Stream::new(self.seed, "exits", 0);
        let first = random.below(4);
        let mut exits: Vec<Point> = Vec::new();
        for turn in 0..4 * self.preset.roads.exits as usize {
            if exits.len() == self.preset.roads.exits as usize {
                break;
            }
            let outward = OUTWARD[(first + turn) % 4];
            let is_exit = |planner: &Self, node: NodeId| {
                let is_apart = |exit: &Point| exit.distance(planner.net[node].at) > EXIT_GAP_M;
                planner.can_leave(node, outward) && exits.iter().all(is_apart)
            };
            if !(0..self.net.nodes.len()).any(|node| is_exit(self, NodeId(node))) {
                continue;
            }
            let remoteness = |city: &NodeId| {
                let at = self.net[*city].at;
                self.to_edge(at, outward)
                    + exits.iter().map(|exit| 3e5 / (100.0 + exit.distance(at))).sum::<f64>()
            };
            let city = self.centres.iter().min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
            let Some(node) =
                city.copied().and_then(|city| self.highway(city, Purpose::Optional, is_exit))
            else {
                continue;
            };
            exits.push(self.net[node].at);
            self.leave_map(node, outward);
        }
        // A street that has reached the rim runs off the map too.
        for node in (0..self.net.nodes.len()).map(NodeId).filter(|_| !exits.is_empty()) {
            if let Some(outward) =
                OUTWARD.into_iter().find(|outward| self.can_leave(node, *outward))
                && let [side] = self.net.paved(node).collect::<Vec<_>>()[..]
                && self.net.segment(side).direction().dot(outward) < -0.85
            {
                self.leave_map(node, outward);
            }
        }
    }

    /// Whether a line arrives squarely at a node on the rim, and dry land lies beyond.
    fn can_leave(&self, node: NodeId, outward: Point) -> bool {
        let (net, at) = (&self.net, self.net[node].at);
        let arrives = |side: &SideId| {
            net.edge(*side).kind != EdgeKind::Rim
                && net.segment(*side).direction().dot(outward) < -0.7
        };
        self.to_edge(at, outward) < RIM_M + 1.0
            && net[node].out.iter().any(arrives)
            && net[node].out.iter().all(|side| net.edge(*side).kind != EdgeKind::Spur)
            && [0.0, RIM_M].iter().all(|on| self.terrain.shore_distance(at + outward * *on) > DRY_M)
    }

    fn to_edge(&self, at: Point, outward: Point) -> f64 {
        (outward * self.terrain.extent()).max_element() - at.dot(outward)
    }

    fn leave_map(&mut self, node: NodeId, outward: Point) {
        let (at, extent) = (self.net[node].at, self.terrain.extent());
        let paving =
            self.net.paved(node).next().map_or(Some(HIGHWAY), |side| self.net.edge(side).paving);
        let edge = at * outward.perp().abs() + outward.max(Point::ZERO) * extent;
        let end = self.net.add_node(edge);
        self.net.add_edge(node, end, Edge { kind: EdgeKind::Spur, paving });
    }

    /// Builds every bridge that has a city's streets at both ends.
    fn pave_bridges(&mut self) {
        for bridge in self.net.bridges.clone() {
            let streets = |side: SideId| {
                let paved = self.net.paved(self.net[side].from).filter(move |other| *other != side);
                paved.filter_map(|other| self.net.edge(other).paving.filter(|p| p.city.is_some()))
            };
            let widest = |side: SideId| streets(side).max_by(|a, b| a.width.total_cmp(&b.width));
            if let (Some(near), Some(far)) = (widest(bridge), widest(bridge.twin())) {
                self.net.edge_mut(bridge).paving =
                    Some(if near.width > far.width { near } else { far });
            }
        }
    }

    fn join_strays(&mut self) -> Result<(), Error> {
        let mut joined = vec![false; self.net.nodes.len()];
        let mut is_first = true;
        for node in (0..joined.len()).map(NodeId) {
            if joined[node.0] || !self.net.is_on_road(node) {
                continue;
            }
            if !std::mem::take(&mut is_first) {
                self.highway(node, Purpose::Needed, |_, other| joined[other.0])
                    .ok_or(Error::CutOff)?;
            }
            let mut waiting = vec![node];
            while let Some(node) = waiting.pop() {
                if !std::mem::replace(&mut joined[node.0], true) {
                    waiting.extend(self.net.paved(node).map(|side| self.net.end(side)));
                }
            }
        }
        Ok(())
    }
}
