//! Roads through the country:
//!
//! 1. Cities are joined along the shortest tree over their centres.
//! 2. Neighbours get a road of their own where the tree's way is a long detour.
//! 3. Some roads leave the map (`exits`).
//! 4. Any street that is still cut off is joined to the rest.
//! 5. The corners of the country roads are rounded, and the hedges move with them.

use super::network::{Network, NodeId, Paving, SideId};
use super::routes::{Goal, Purpose};
use super::{Planner, rounding, routes};
use crate::generate::Error;
use crate::generate::sites::Site;
use crate::geom::Point;
use crate::map::RoadClass;

pub const HIGHWAY: Paving = Paving { class: RoadClass::Highway, width: 9.0, city: None };
/// A stray street shorter than this is not worth a bad junction, and is taken up.
const STUB_M: f64 = 60.0;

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
            self.highway(self.centres[*from], Purpose::Needed, &goal).ok_or(Error::CutOff)?;
        }
        self.add_links();
        self.add_exits();
        self.pave_bridges();
        self.join_strays()?;
        rounding::round(&mut self.net, self.terrain);
        Ok(())
    }

    /// Paves a way, and returns the node where it ends.
    pub(super) fn highway(
        &mut self,
        from: NodeId,
        purpose: Purpose,
        goal: &dyn Goal,
    ) -> Option<NodeId> {
        let path = routes::find(&self.net, self.terrain, from, purpose, goal)?;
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
            let path = routes::find(&self.net, self.terrain, start, Purpose::Travel, &goal);
            let length: f64 =
                path.iter().flatten().map(|side| self.net.segment(*side).length()).sum();
            if length > self.preset.roads.detour * centres[from].distance(centres[to]) {
                // The detour is set aside, or the search would take it again.
                let path = path.unwrap_or_default();
                let country =
                    path.iter().filter(|side| self.net.edge(**side).paving == Some(HIGHWAY));
                let country: Vec<SideId> = country.copied().collect();
                country.iter().for_each(|side| self.net.edge_mut(*side).paving = None);
                self.highway(start, Purpose::Optional, &goal);
                routes::pave(&mut self.net, &country, HIGHWAY);
            }
        }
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
            let goal = |_: &Network, other: NodeId| joined[other.0];
            if !std::mem::take(&mut is_first)
                && self.highway(node, Purpose::Optional, &goal).is_none()
            {
                let stray = self.spread(node, &mut joined.clone());
                let both_ways: f64 =
                    stray.iter().map(|side| self.net.segment(*side).length()).sum();
                if both_ways < 2.0 * STUB_M {
                    stray.iter().for_each(|side| self.net.edge_mut(*side).paving = None);
                    continue;
                }
                self.highway(node, Purpose::Needed, &goal).ok_or(Error::CutOff)?;
            }
            self.spread(node, &mut joined);
        }
        Ok(())
    }

    /// Marks the unmarked nodes that roads lead to, and returns the roads that leave them.
    fn spread(&self, from: NodeId, marked: &mut [bool]) -> Vec<SideId> {
        let (mut waiting, mut roads) = (vec![from], Vec::new());
        while let Some(node) = waiting.pop() {
            if !std::mem::replace(&mut marked[node.0], true) {
                roads.extend(self.net.paved(node));
                waiting.extend(self.net.paved(node).map(|side| self.net.end(side)));
            }
        }
        roads
    }
}
