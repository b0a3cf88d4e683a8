//! The first cuts: each city's main streets, and then the quarters between them.

use std::f64::consts::{FRAC_PI_4, TAU};

use super::Planner;
use super::bridges::LEAST_GAP_M;
use super::cutting::{Knife, Laid};
use super::network::{EdgeKind, FaceId, NodeId, SideId};
use super::outline::{Anchor, Outline};
use super::patterns::{Cell, Plan};
use super::trace::{Course, Guide};
use crate::generate::sites::Site;
use crate::geom::{Point, direction};
use crate::preset::StreetPattern;
use crate::random::Stream;

/// The land between main streets.
const QUARTER: Cell = Cell { length: 470.0, depth: 390.0 };
/// Smaller cities have no diagonal avenues.
const AVENUE_RADIUS_M: f64 = 230.0;
/// Smaller radial cities have only the hub as a ring of main street.
const RING_ROAD_RADIUS_M: f64 = 300.0;
/// A city's pattern reaches this many times its radius.
const REACH: f64 = 1.2;
/// A grid's diagonal avenues leave their main street at 58°.
const DIAGONAL_TANGENT: f64 = 1.6;
const RING_SEEDS: usize = 16;

impl Planner<'_> {
    /// Lays a city's main streets.
    pub(super) fn lay_avenues(&mut self, site: &Site, random: &mut Stream) {
        let circle = (site.centre, site.radius * REACH + 40.0);
        let course = match site.pattern {
            StreetPattern::Organic => Course::Flow { wander: 0.6 * self.wander(), phase: 0.0 },
            _ => Course::Straight,
        };
        let guide = Guide { within: Some(circle), ..Guide::new(course) };
        let clearance = self.block_cell().clearance().min(40.0);
        let knife = Knife { guide, clearance, kind: EdgeKind::Avenue };
        let axis = match site.pattern {
            StreetPattern::Organic => self.flow.way(site.centre, site.axis),
            _ => site.axis,
        };
        let Some(centre) = self.lay_cross(site.centre, axis, knife, circle) else { return };

        let first_diagonal = random.below(4);
        let diagonals = [0, 2, 1, 3].map(|quarter| {
            axis.rotate(direction(FRAC_PI_4 * (1 + 2 * (first_diagonal + quarter)) as f64))
        });
        let straight = Knife { guide: Guide { course: Course::Straight, ..guide }, ..knife };
        let course = Course::Wander { swing: 0.6 * self.wander() };
        let wandering = Knife { guide: Guide { course, ..guide }, ..knife };
        let is_large = site.radius > AVENUE_RADIUS_M;
        if site.pattern == StreetPattern::Radial && site.radius > 1.7 * self.hub_radius() {
            self.lay_ring(site.centre, self.hub_radius(), knife);
            for way in diagonals.into_iter().filter(|_| is_large) {
                if let Some(node) = self.node_near(site.centre + way * self.hub_radius(), way) {
                    self.extend(node, way, straight, circle);
                }
            }
            if site.radius > RING_ROAD_RADIUS_M {
                let (hub, pitch) = (self.hub_radius(), self.block_cell().depth);
                self.lay_ring(
                    site.centre,
                    hub + ((0.6 * site.radius - hub) / pitch).round() * pitch,
                    knife,
                );
            }
            self.clear_hub(centre);
        } else if is_large && site.pattern != StreetPattern::Radial {
            for way in diagonals.into_iter().take(self.preset.cities.avenues as usize) {
                if site.pattern == StreetPattern::Organic {
                    self.extend(centre, way, wandering, circle);
                    continue;
                }
                // At 45° it would show its buildings face on. It leaves a block from the centre,
                // to keep off the other main street.
                let [along, aside] = [axis, axis.perp()].map(|own| own * own.dot(way).signum());
                let start = site.centre + along * self.block_cell().length;
                let way = (along + aside * DIAGONAL_TANGENT).normalize();
                if let Some(node) = self.node_near(start, way) {
                    self.extend(node, way, straight, circle);
                }
            }
        }
        if self.preset.cities.walls {
            self.lay_ring(site.centre, site.radius, Knife { kind: EdgeKind::Cut, ..knife });
        }
    }

    /// Lays two main streets that cross at or near a point, and returns their junction.
    fn lay_cross(
        &mut self,
        at: Point,
        axis: Point,
        knife: Knife,
        circle: (Point, f64),
    ) -> Option<NodeId> {
        let outline = Outline::of(&self.net, self.net.face_at(at)?);
        let mut axis = axis;
        let mut ways = [axis, axis.perp()].into_iter();
        if let Some((cut, way)) =
            ways.find_map(|way| Some((self.through(&outline, at, way, knife)?, way)))
        {
            let Laid { arrivals, .. } = self.lay(&outline, &cut, knife.kind);
            for (arrival, nominal) in arrivals.into_iter().zip([-way, way]) {
                let is_straight = matches!(knife.guide.course, Course::Straight);
                let way = if is_straight { nominal } else { self.net.segment(arrival).direction() };
                self.extend(self.net.end(arrival), way, knife, circle);
            }
            axis = way;
        }
        // Another city's street may pass too near for a cut, and then it serves instead.
        let centre = self.node_near(at, axis.perp())?;
        for way in [axis.perp(), -axis.perp()] {
            self.extend(centre, way, knife, circle);
        }
        Some(centre)
    }

    /// A node on the line nearest to a point, found from just beside it.
    fn node_near(&mut self, at: Point, beside: Point) -> Option<NodeId> {
        let outline = Outline::of(&self.net, self.net.face_at(at + beside * 2.0)?);
        let anchors = outline.corners.iter().enumerate();
        let anchors = anchors.map(|(corner, own)| Anchor { corner, at: own.edge.nearest(at) });
        let nearest = anchors.min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at)))?;
        let side = outline.pin(&mut self.net, outline.snapped(nearest)?);
        Some(self.net[side].from)
    }

    /// Lays as much of a circle as there is room for.
    fn lay_ring(&mut self, centre: Point, radius: f64, knife: Knife) {
        let guide = Guide::new(Course::Around(centre));
        let knife = Knife { guide, clearance: knife.clearance.min(30.0), ..knife };
        for seed in (0..RING_SEEDS).map(|i| (i * 7 + 2) % RING_SEEDS) {
            let out = direction(TAU * (seed as f64 + 0.3) / RING_SEEDS as f64);
            let at = centre + out * radius;
            let Some(face) = self.net.face_at(at) else { continue };
            let outline = Outline::of(&self.net, face);
            let cut = (outline.distance(at) > 12.0)
                .then(|| self.through(&outline, at, out.perp(), knife));
            if let Some(cut) = cut.flatten() {
                let laid = self.lay(&outline, &cut, knife.kind);
                self.bridge_ends(&laid, LEAST_GAP_M);
            }
        }
    }

    /// Makes one round block of the four inside a complete hub.
    fn clear_hub(&mut self, centre: NodeId) {
        let (net, reach) = (&self.net, self.hub_radius() * 1.25);
        let is_inside = |face: FaceId| {
            net.around(face).all(|side| net.segment(side).from.distance(net[centre].at) < reach)
        };
        let spokes = net[centre].out.clone();
        if spokes.len() != 4 || !spokes.iter().all(|side| net[*side].face.is_some_and(is_inside)) {
            return;
        }
        let opposite = |side: SideId| net[net[side].previous.twin()].previous.twin();
        let (first, second) = (spokes[0], net[spokes[0]].previous.twin());
        let (third, fourth) = (opposite(first), opposite(second));
        if spokes.iter().all(|side| net[net.end(*side)].out.len() > 2) {
            self.net.join(&[first]);
            self.net.join(&[third]);
            self.net.join(&[second.twin(), fourth]);
        }
    }

    pub(super) fn bridge_ends(&mut self, laid: &Laid, gap: f64) {
        for arrival in laid.arrivals {
            self.bridge(self.net.end(arrival), self.net.segment(arrival).direction(), gap);
        }
    }

    /// Cuts all the land into quarters, each in the pattern of the city that it lies in.
    pub(super) fn lay_quarters(&mut self) {
        let mut random = Stream::new(self.seed, "quarters", 0);
        let mut waiting: Vec<FaceId> = self.net.face_ids().collect();
        // Each cut makes one face more or one hole fewer, and faces have a least size.
        while let Some(face) = waiting.pop() {
            let outline = Outline::of(&self.net, face);
            let has_hole = self.net[face].rings.len() > 1;
            if outline.area < 1.25 * QUARTER.area() && !has_hole {
                continue;
            }
            let middle = outline.centroid();
            let site = self.sites.iter().find(|site| {
                middle.distance(site.centre) < site.radius * REACH && site.radius > QUARTER.depth
            });
            let plan = site.map_or(Plan::Grain(0.0), |site| self.core_plan(site));
            let laid = self.split(face, plan, QUARTER, EdgeKind::Avenue, &mut random);
            let small = self.block_cell();
            let laid = laid.or_else(|| {
                let is_stubborn = has_hole || outline.area > 4.0 * QUARTER.area();
                is_stubborn.then(|| {
                    self.split(face, Plan::Grain(0.0), small, EdgeKind::Cut, &mut random)
                })?
            });
            if let Some(laid) = laid {
                self.bridge_ends(&laid, LEAST_GAP_M * 1.5);
                waiting.extend([face].into_iter().chain(laid.new_face));
            }
        }
    }
}
