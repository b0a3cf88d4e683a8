//! Places where a bridge could stand: straight lines from one waterfront to another.

use super::Planner;
use super::land::WATERFRONT_M;
use super::network::{Edge, EdgeKind, NodeId, SideId};
use super::outline::{Anchor, Outline};
use crate::geom::{Point, Segment, polyline};

/// Between the bridges of two main streets.
pub const LEAST_GAP_M: f64 = 70.0;
/// Between any other two.
pub const USUAL_GAP_M: f64 = 135.0;
/// No stretch of river goes without a crossing for longer than about twice this.
const WIDEST_GAP_M: f64 = 230.0;
const LONGEST_SPAN_M: f64 = 150.0;
const SHORTEST_SPAN_M: f64 = 24.0;
/// The cosine of the least angle between a bridge and the streets at its ends.
const LEAST_COSINE: f64 = 0.64;
const PROBE_M: f64 = 12.0;

impl Planner<'_> {
    /// Adds a bridge from a node on the shore, along `way` or else squarely, at least `gap` from
    /// every other.
    pub(super) fn bridge(&mut self, node: NodeId, way: Point, gap: f64) -> Option<SideId> {
        let net = &self.net;
        let mut shores =
            net[node].out.iter().filter(|side| net.edge(**side).kind == EdgeKind::Shore);
        let from = net[node].at;
        shores.nth(1)?;
        let square = self.terrain.toward_water(from);
        let mut ways = [way, (way + square).normalize_or_zero(), square].into_iter();
        let (outline, end) = ways.find_map(|way| {
            let (outline, end) = self.landing(from, way, gap)?;
            self.has_room(node, end.at).then_some((outline, end))
        })?;
        let far = outline.pin(&mut self.net, end);
        let edge = Edge { kind: EdgeKind::Bridge, paving: None };
        Some(self.net.add_edge(node, self.net[far].from, edge))
    }

    /// Adds crossings wherever a river has none near, and then wherever land is still cut off.
    pub(super) fn bridge_gaps(&mut self) {
        for side in self.net.shores.clone() {
            self.bridge_side(side, 0.5, LEAST_GAP_M, |planner, span, _| {
                !planner.is_crossed_near(span)
            });
        }
        let mut parts = self.net.parts();
        for share in [0.5, 0.15, 0.85] {
            if self
                .net
                .face_ids()
                .all(|face| parts[self.net[self.net[face].rings[0]].from.0].0 == 0)
            {
                break;
            }
            for side in self.net.shores.clone() {
                let is_cut_off = |planner: &Self, _, far: SideId| {
                    parts[planner.net[side].from.0] != parts[planner.net[far].from.0]
                };
                if self.bridge_side(side, share, LEAST_GAP_M / 2.0, is_cut_off) {
                    parts = self.net.parts();
                }
            }
        }
    }

    /// Tries a square bridge from a share along a side, if it is wanted for its span and far side.
    /// Returns whether the network may have changed.
    fn bridge_side(
        &mut self,
        side: SideId,
        share: f64,
        gap: f64,
        is_wanted: impl Fn(&Self, Segment, SideId) -> bool,
    ) -> bool {
        let at = self.net.segment(side).at(share);
        let way = self.terrain.toward_water(at);
        let Some((bank, far)) = self.landing(at, way, gap) else { return false };
        let is_wanted = is_wanted(self, Segment::new(at, far.at), bank.corners[far.corner].side);
        let Some(face) = self.net[side].face.filter(|_| is_wanted) else { return false };
        let outline = Outline::of(&self.net, face);
        let corner = outline.corner_of(side);
        let Some(start) = corner.and_then(|corner| outline.snapped(Anchor { corner, at })) else {
            return false;
        };
        let start = outline.pin(&mut self.net, start);
        self.bridge(self.net[start].from, way, gap);
        true
    }

    /// Whether a bridge near this span joins the same two banks.
    fn is_crossed_near(&self, span: Segment) -> bool {
        let is_dry_between = |from: Point, to: Point| {
            let steps = (from.distance(to) / PROBE_M) as usize + 1;
            let wet = |step: &usize| {
                self.terrain.shore_distance(from.lerp(to, *step as f64 / steps as f64)) < -12.0
            };
            (0..steps).filter(wet).count() * 2 < steps
        };
        let bridges = self.net.bridges.iter().flat_map(|side| [*side, side.twin()]);
        bridges.map(|side| self.net.segment(side)).any(|other| {
            span.at(0.5).distance(other.at(0.5)) < WIDEST_GAP_M
                && span.direction().dot(other.direction()) > 0.0
                && is_dry_between(span.from, other.from)
                && is_dry_between(span.to, other.to)
        })
    }

    fn has_room(&self, node: NodeId, toward: Point) -> bool {
        let way = (toward - self.net[node].at).normalize_or_zero();
        let mut ways = self.net[node].out.iter().map(|side| self.net.segment(*side).direction());
        ways.all(|other| other.dot(way) < LEAST_COSINE)
    }

    /// Where a bridge from a point would land.
    fn landing(&self, from: Point, way: Point, gap: f64) -> Option<(Outline, Anchor)> {
        let (net, reach) = (&self.net, Segment::new(from, from + way * LONGEST_SPAN_M));
        let probes = (1..=(LONGEST_SPAN_M / PROBE_M) as usize).map(|step| step as f64 * PROBE_M);
        let mut depths = probes.map(|along| self.terrain.shore_distance(from + way * along));
        if depths.next()? > WATERFRONT_M || !depths.any(|distance| distance > 4.0) {
            return None;
        }
        let mut bridges = net.bridges.iter().map(|side| net.segment(*side));
        let is_near = |span: Segment, other: Segment| {
            other.from.distance_squared(span.from) < 4e5 && polyline::gap(span, other) < gap
        };
        if bridges.clone().any(|other| other.distance(from) < gap) {
            return None;
        }
        let hits = net.shores.iter().filter_map(|side| {
            let (own, theirs) = reach.meet(net.segment(*side))?;
            (0.02 < own && own < 1.0 && (0.0..1.0).contains(&theirs)).then_some((own, *side))
        });
        let (share, side) = hits.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let outline = Outline::of(net, net[side].face?);
        let corner = outline.corner_of(side)?;
        let end = outline.snapped(Anchor { corner, at: reach.at(share) })?;
        let (corner, span) = (outline.corners[end.corner], Segment::new(from, end.at));
        let is_open = if end.at == corner.edge.from {
            self.has_room(net[corner.side].from, from)
        } else {
            corner.way.dot(span.direction()).abs() < LEAST_COSINE
        };
        // A neck of land is no shore, and a bridge must not pass over one.
        let steps = (2.0 * span.length() / PROBE_M).ceil();
        let is_over_water =
            (1..steps as usize).map(|step| span.at(step as f64 / steps)).all(|at| {
                let from_ends = at.distance(span.from).min(at.distance(span.to));
                self.terrain.shore_distance(at) < WATERFRONT_M - (0.25 * from_ends).min(8.0)
            });
        let sound = is_open
            && is_over_water
            && corner.way.perp_dot(way) > 0.0
            && span.length() > SHORTEST_SPAN_M
            && !bridges.any(|other| is_near(span, other));
        sound.then_some((outline, end))
    }
}
