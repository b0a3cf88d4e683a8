//! A city grows to its size:
//!
//! 1. It takes the nearest face that it can reach over land or a bridge.
//! 2. A face larger than a block is first cut by the city's pattern, and its parts queue again.
//! 3. Steep faces, and those outside a wall, wait until there is nothing else.
//! 4. It stops with room to spare for the houses along its outer streets, and runs some lanes on.

use super::blocks;
use super::bridges::USUAL_GAP_M;
use super::network::{EdgeKind, FaceId, NodeId, Paving, SideId};
use super::outline::Outline;
use super::{Planner, Queue};
use crate::generate::sites::Site;
use crate::geom::field::ease;
use crate::geom::{Point, angle_of};
use crate::map::{CityId, RoadClass};
use crate::preset::StreetPattern;
use crate::random::Stream;

/// Blocks are built on steeper ground only as a last resort.
const STEEP: f64 = 0.2;
/// A face's cost is never below this share of its distance.
const LEAST_COST: f64 = 0.7;
/// The share of an outer street's far side that is counted on for houses.
const FRINGE_YIELD: f64 = 0.62;
/// A face this many times a block's size is one that could not be cut.
const LARGEST_BLOCK: f64 = 4.0;
/// At a sprawl of 1, lanes run on for this many times the city's radius.
const SPRAWL_RADII: f64 = 4.0;
/// Smaller cities, by radius, have narrower main streets.
const MAIN_STREET_RADIUS_M: [f64; 2] = [120.0, 300.0];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Look(FaceId),
    Take(FaceId),
}

/// What a city has taken so far.
#[derive(Clone, Copy, Default)]
pub struct Growth {
    /// The area of its faces.
    pub area: f64,
    /// The length of its streets that have open land on their far side.
    frontage: f64,
}

impl Planner<'_> {
    pub(super) fn grow(&mut self, city: CityId) -> Growth {
        let site = &self.sites[city.index()];
        let mut random = Stream::new(self.seed, "growth", city.0.into());
        let lobes = [2.0, 3.0, 5.0].map(|waves| (waves, random.angle()));
        let (cell, walled) = (self.block_cell(), self.preset.cities.walls);
        let fringe = if walled { 0.0 } else { blocks::fringe_depth(self.preset) * FRINGE_YIELD };
        let goal = site.area - 2.0 * fringe * self.lane_length(site);
        let mut growth = Growth::default();
        let mut seen = std::collections::BTreeSet::new();
        let mut queue = Queue::default();
        for face in
            self.net[self.centres[city.index()]].out.iter().filter_map(|s| self.net[*s].face)
        {
            if seen.insert(face) {
                queue.push(0.0, Step::Look(face));
            }
        }
        while let Some((cost, step)) = queue.pop() {
            let (Step::Look(face) | Step::Take(face)) = step;
            let outline = Outline::of(&self.net, face);
            let mut reached = Vec::new();
            if step == Step::Look(face) {
                match self.split_for(city, &outline, &mut random) {
                    Some(new_face) => {
                        seen.remove(&face);
                        reached.extend([face].into_iter().chain(new_face));
                    }
                    None => queue.push(self.cost(site, &outline, &lobes), Step::Take(face)),
                }
            } else {
                let can_take = self.net[face].owner.is_none()
                    && outline.area < LARGEST_BLOCK * cell.area()
                    && blocks::has_room(&self.net, face, self.preset);
                let covered = growth.area + growth.frontage * fringe;
                let is_full = if walled {
                    growth.area > 0.0 && cost > 2.0 * site.radius && growth.area > 0.9 * goal
                        || growth.area > 1.1 * goal
                } else {
                    covered + 0.5 * outline.area + outline.perimeter * fringe * 0.3 > goal
                };
                if can_take && is_full || covered >= goal && !walled {
                    break;
                } else if can_take {
                    self.take(city, &outline, &mut growth);
                }
                reached.extend(self.neighbours(&outline));
            }
            for face in reached.into_iter().filter(|face| seen.insert(*face)) {
                let distance = Outline::of(&self.net, face).distance(site.centre);
                let is_around = self.net[face].bounds.contains(site.centre);
                queue.push(if is_around { 0.0 } else { LEAST_COST * distance }, Step::Look(face));
            }
        }
        growth
    }

    /// Cuts a free face by the city's pattern. Returns the new face, if there was a cut.
    fn split_for(
        &mut self,
        city: CityId,
        outline: &Outline,
        random: &mut Stream,
    ) -> Option<Option<FaceId>> {
        let face = outline.face;
        if self.net[face].owner.is_some() {
            return None;
        }
        let plan = match self.net[face].plan {
            Some((planner, plan)) if planner == city => plan,
            _ => self.quarter_plan(&self.sites[city.index()], outline, random),
        };
        self.net[face].plan = Some((city, plan));
        let laid = self.split(face, plan, self.block_cell(), EdgeKind::Cut, random)?;
        self.bridge_ends(&laid, USUAL_GAP_M);
        Some(laid.new_face)
    }

    /// The distance from the centre, stretched by direction, steepness and the lack of a road.
    fn cost(&self, site: &Site, outline: &Outline, lobes: &[(f64, f64)]) -> f64 {
        let middle = outline.centroid();
        let out: Point = middle - site.centre;
        let steepness = 4.0 * site.radius * ease(0.6 * STEEP, STEEP, self.terrain.slope(middle));
        if self.preset.cities.walls {
            return out.length() + if out.length() > site.radius { 2.0 * site.radius } else { 0.0 };
        }
        let angle = angle_of(out);
        let lobe: f64 = lobes.iter().map(|(waves, phase)| libm::sin(waves * angle + phase)).sum();
        let lobed = if site.pattern == StreetPattern::Radial { 0.02 } else { 0.055 };
        let has =
            |kind| outline.corners.iter().any(|corner| self.net.edge(corner.side).kind == kind);
        let draw = if has(EdgeKind::Avenue) || has(EdgeKind::Shore) { 0.9 } else { 1.0 };
        let to_rim = self.terrain.to_rim(middle);
        let hemmed_in = 1.0 + 0.7 * ease(90.0 + 0.2 * site.radius, 40.0, to_rim);
        out.length() * (1.0 + lobed * lobe) * draw * hemmed_in + steepness
    }

    fn neighbours(&self, outline: &Outline) -> Vec<FaceId> {
        let net = &self.net;
        let mut faces = Vec::new();
        for side in outline.corners.iter().map(|corner| corner.side) {
            faces.extend(net.beyond(side));
            let out = net[net[side].from].out.iter();
            for bridge in out.filter(|side| net.edge(**side).kind == EdgeKind::Bridge) {
                faces.extend(net[net.end(*bridge)].out.iter().filter_map(|side| net[*side].face));
            }
        }
        faces
    }

    fn take(&mut self, city: CityId, outline: &Outline, growth: &mut Growth) {
        self.net[outline.face].owner = Some(city);
        growth.area += outline.area;
        let is_cut = |side| matches!(self.net.edge(side).kind, EdgeKind::Avenue | EdgeKind::Cut);
        let has_cut = outline.corners.iter().any(|corner| is_cut(corner.side));
        for corner in &outline.corners {
            let edge = *self.net.edge(corner.side);
            let is_street = match edge.kind {
                EdgeKind::Rim => false,
                EdgeKind::Shore => self.preset.cities.waterfront || !has_cut,
                _ => true,
            };
            if let Some(beyond) = self.net.beyond(corner.side) {
                let sign = if self.net[beyond].owner.is_some() { -1.0 } else { 1.0 };
                growth.frontage += sign * corner.edge.length();
            }
            if is_street && edge.paving.is_none() {
                self.pave_street(corner.side, city);
            }
        }
    }

    pub(super) fn street(&self, city: CityId, is_main: bool) -> Paving {
        let roads = &self.preset.roads;
        let [small, large] = MAIN_STREET_RADIUS_M;
        let size = ease(small, large, self.sites[city.index()].radius);
        let extra = (roads.main_width - roads.street_width) * (0.35 + 0.65 * size);
        let (class, width) = if is_main {
            (RoadClass::Main, roads.street_width + (2.0 * extra).round() / 2.0)
        } else if roads.street_width <= super::LANE_M + 0.5 {
            (RoadClass::Lane, roads.street_width)
        } else {
            (RoadClass::Street, roads.street_width)
        };
        Paving { class, width, city: Some(city) }
    }

    pub(super) fn pave_street(&mut self, side: SideId, city: CityId) {
        let paving = self.street(city, self.net.edge(side).kind == EdgeKind::Avenue);
        self.net.edge_mut(side).paving = Some(paving);
    }

    fn lane_length(&self, site: &Site) -> f64 {
        self.preset.cities.sprawl * SPRAWL_RADII * site.radius
    }

    /// Runs streets on into the open land, until there is frontage for the rest of the city.
    pub(super) fn run_lanes(&mut self, city: CityId, mut growth: Growth, starts: &[NodeId]) {
        let site = &self.sites[city.index()];
        let mut random = Stream::new(self.seed, "lanes", city.0.into());
        let fringe = blocks::fringe_depth(self.preset) * FRINGE_YIELD;
        let mut queue = Queue::default();
        let mut offer = |queue: &mut Queue<SideId>, net: &super::Network, node: NodeId| {
            for side in net[node].out.iter().filter(|side| net.edge(**side).paving.is_none()) {
                let (line, kind) = (net.segment(*side), net.edge(*side).kind);
                let outward =
                    line.direction().dot((line.from - site.centre).normalize_or(line.direction()));
                let reluctance = match kind {
                    EdgeKind::Avenue => 0.0,
                    EdgeKind::Cut => 0.25,
                    EdgeKind::Shore if self.preset.cities.waterfront => 0.35,
                    EdgeKind::Bridge => 1.5,
                    _ => continue,
                };
                let cost = reluctance + random.between(0.0, 0.25) - 0.4 * outward;
                queue.push(line.from.distance(site.centre) + cost * site.radius, *side);
            }
        };
        starts.iter().for_each(|node| offer(&mut queue, &self.net, *node));
        while growth.area + growth.frontage * fringe < site.area
            || growth.frontage + growth.area == 0.0
        {
            let Some((_, first)) = queue.pop() else { break };
            if self.net.edge(first).paving.is_some() {
                continue;
            }
            let mut side = first;
            // A lane ends at the next junction, or where the city is large enough.
            for _ in 0..self.net.edges.len() {
                self.pave_street(side, city);
                let banks =
                    [side, side.twin()].iter().filter(|s| self.net[**s].face.is_some()).count();
                growth.frontage += 0.85 * banks as f64 * self.net.segment(side).length();
                let (end, next) = (self.net.end(side), self.net[side].next);
                let edge = self.net.edge(next);
                if self.net[end].out.len() != 2
                    || edge.paving.is_some()
                    || edge.kind == EdgeKind::Rim
                {
                    offer(&mut queue, &self.net, end);
                    break;
                }
                side = next;
            }
        }
    }
}
