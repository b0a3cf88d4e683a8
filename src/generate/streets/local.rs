//! The streets that districts add for themselves:
//!
//! - Downtown cuts its long blocks with a lane.
//! - Suburbs join some blocks, and open them with a crescent or a cul-de-sac.
//! - Industry joins most of its blocks, and runs a service road into the largest.

use std::f64::consts::{FRAC_PI_4, FRAC_PI_8, PI, SQRT_2};

use super::LANE_M;
use super::blocks::{self, Patch};
use super::network::{Edge, EdgeKind, FaceId, Network, Paving, SideId};
use super::outline::{Anchor, Outline};
use crate::geom::{Point, Segment, convex, direction, polyline, ring};
use crate::map::{CityId, Parcel, RoadClass};
use crate::preset::{DistrictKind, Preset};
use crate::random::Stream;

/// The octagon around a turning circle of this radius has sides as long as a lane is wide.
const TURNING_CIRCLE_M: f64 = LANE_M / 2.0 * (1.0 + SQRT_2);
const CLEARANCE_M: f64 = 26.0;
/// Downtown cuts blocks that are longer, between the middles of their streets.
const LONG_DOWNTOWN_M: f64 = 100.0;
/// Between a crescent and the streets behind it: two rows of lots.
const BEHIND_CRESCENT_M: f64 = 60.0;
/// The share of its convex hull that two joined faces must fill.
const LEAST_SOLIDITY: f64 = 0.94;
const SHORTEST_DEAD_END_M: f64 = 36.0;

fn lane(city: CityId) -> Option<Paving> {
    Some(Paving { class: RoadClass::Lane, width: LANE_M, city: Some(city) })
}

/// Reshapes a city's faces, and returns their blocks. `kind` gives the type of a face's zone.
pub fn add(
    net: &mut Network,
    city: CityId,
    faces: &[FaceId],
    kind: impl Fn(usize) -> DistrictKind,
    preset: &Preset,
    random: &mut Stream,
) -> Vec<Patch> {
    let street = preset.roads.street_width;
    let cell = (preset.cities.block_length + street) * (preset.cities.block_depth + street);
    for largest in [2.4 * cell, 4.4 * cell] {
        for &face in faces {
            let chance = match kind(net[face].zone) {
                DistrictKind::Industry => 1.0,
                DistrictKind::Suburb => 0.3,
                DistrictKind::Commerce if largest < 3.0 * cell => 0.15,
                _ => 0.0,
            };
            if random.chance(chance) && !net[face].rings.is_empty() {
                join_neighbour(net, face, largest);
            }
        }
    }

    let mut patches = Vec::new();
    for &face in faces {
        if net[face].rings.is_empty() {
            continue;
        }
        let (outline, kind) = (Outline::of(net, face), kind(net[face].zone));
        let line = match kind {
            DistrictKind::Downtown => alley(&outline),
            DistrictKind::Suburb if outline.area > 2.8 * cell || random.chance(0.3) => {
                crescent(&outline, *random.pick(&[-1.0, 1.0]))
            }
            _ => None,
        };
        let is_paved = |end: &Anchor| net.edge(outline.corners[end.corner].side).paving.is_some();
        let line = line.filter(|(_, ends)| ends.iter().all(is_paved));
        let cut = line.and_then(|(line, ends)| outline.cut(line, ends, CLEARANCE_M));
        let edge = Edge { kind: EdgeKind::Cut, paving: lane(city) };
        let new_face = cut.and_then(|cut| outline.lay(net, &cut, edge).1);
        for face in [face].into_iter().chain(new_face) {
            let Some(mut patch) = blocks::of_face(net, face) else { continue };
            let lot_depth = match kind {
                DistrictKind::Suburb => Some(21.0),
                DistrictKind::Industry if patch.area > 2.3 * cell => Some(34.0),
                _ => None,
            };
            if let Some(land) = lot_depth.and_then(|depth| dead_end(net, &patch, depth, random)) {
                patch = Patch::new(land, face, city, false);
            }
            patches.push(patch);
        }
    }
    patches
}

/// Removes the longest side street that parts a face from another of its zone.
fn join_neighbour(net: &mut Network, face: FaceId, largest: f64) {
    let is_enclosed = |face: FaceId| net.around(face).all(|side| net.edge(side).paving.is_some());
    let starts =
        net.around(face).filter(|side| net.beyond(*side) != net.beyond(net[*side].previous));
    let runs = starts.filter_map(|start| {
        let other = net.beyond(start)?;
        if (net[other].owner, net[other].zone) != (net[face].owner, net[face].zone) {
            return None;
        }
        let run: Vec<SideId> =
            net.ring(start).take_while(|s| net.beyond(*s) == Some(other)).collect();
        let shared = net.around(face).filter(|side| net.beyond(*side) == Some(other)).count();
        let [mut points, theirs] = [face, other].map(|face| net.points(net[face].rings[0]));
        let area = ring::signed_area(&points) + ring::signed_area(&theirs);
        points.extend(theirs);
        let mut hull = Vec::new();
        convex::hull(&mut points, &mut hull);
        let fits = shared == run.len()
            && run.iter().all(|side| net.edge(*side).kind == EdgeKind::Cut)
            && area < largest
            && area > LEAST_SOLIDITY * ring::signed_area(&hull)
            && is_enclosed(other);
        fits.then(|| (run.iter().map(|side| net.segment(*side).length()).sum::<f64>(), run))
    });
    let longest = runs.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|_| is_enclosed(face));
    // Joined end to end, two blocks would only make a longer one.
    let size = net[face].bounds.size().max_element();
    if let Some((_, run)) = longest.filter(|(length, _)| *length > 0.62 * size) {
        net.join(&run);
    }
}

type Line = (Vec<Point>, [Anchor; 2]);

fn alley(outline: &Outline) -> Option<Line> {
    let (middle, axis) = (outline.centroid(), outline.long_axis());
    let spine = Segment::new(outline.cast(middle, axis)?.at, outline.cast(middle, -axis)?.at);
    let (middle, length) = (spine.at(0.5), spine.length());
    let ends = [outline.cast(middle, axis.perp())?, outline.cast(middle, -axis.perp())?];
    (length > LONG_DOWNTOWN_M).then(|| (vec![ends[0].at, ends[1].at], ends))
}

/// Half an ellipse on two legs, which stand on one of the face's long sides.
fn crescent(outline: &Outline, side: f64) -> Option<Line> {
    const STEPS: usize = 8;
    let (middle, axis) = (outline.centroid(), outline.long_axis());
    let up = axis.perp() * side;
    let reach = |way: Point| outline.cast(middle, way).map(|end| end.at.distance(middle));
    let half_length = reach(axis)?.min(reach(-axis)?);
    let (top, foot) = (reach(up)? - BEHIND_CRESCENT_M, -reach(-up)?);
    let half_span = (half_length - BEHIND_CRESCENT_M).clamp(32.0, 56.0);
    let rise = half_span.min(top - foot - 14.0);
    if rise < 26.0 || half_length < half_span + 29.0 {
        return None;
    }
    let arc = (0..=STEPS).map(|step| {
        let way = direction(PI * step as f64 / STEPS as f64);
        middle + axis * way.x * half_span + up * (top - rise + way.y * rise)
    });
    let arc: Vec<Point> = arc.collect();
    let ends = [outline.cast(arc[0], -up)?, outline.cast(arc[STEPS], -up)?];
    Some(([ends[0].at].into_iter().chain(arc).chain([ends[1].at]).collect(), ends))
}

/// Runs a lane with a turning circle into a block that has `lot_depth` to spare all around it.
/// Returns what is left of the block.
fn dead_end(
    net: &mut Network,
    patch: &Patch,
    lot_depth: f64,
    random: &mut Stream,
) -> Option<Parcel> {
    if patch.area < 12.0 * lot_depth * lot_depth {
        return None;
    }
    let outline = Outline::of(net, patch.face);
    let axis = outline.long_axis() * *random.pick(&[-1.0, 1.0]);
    let (start, end, land) =
        [axis, -axis, axis.perp(), -axis.perp()].into_iter().find_map(|way| {
            let start = outline.snapped(outline.cast(patch.centre, -way)?)?;
            net.edge(outline.corners[start.corner].side).paving?;
            let way = (patch.centre - start.at).normalize();
            let far = outline.cast(patch.centre, way)?.at;
            let end = far - way * (lot_depth + TURNING_CIRCLE_M + 10.0);
            let is_long = (end - start.at).dot(way) > SHORTEST_DEAD_END_M;
            let is_square = outline.opens(start, end) && outline.sine_at(start, way) > 0.9;
            let land = notched(&patch.land, Segment::new(start.at, end), lot_depth)
                .filter(|_| is_long && is_square)?;
            Some((start, end, land))
        })?;
    let side = outline.pin(net, start);
    let end = net.add_node(end);
    net[end].turning_circle = Some(TURNING_CIRCLE_M);
    net.add_edge(net[side].from, end, Edge { kind: EdgeKind::Spur, paving: lane(patch.city) });
    Some(land)
}

/// A parcel less a lane and its turning circle, if `lot_depth` is left beside them.
fn notched(land: &Parcel, lane: Segment, lot_depth: f64) -> Option<Parcel> {
    let (points, way) = (&land.outline.outer, lane.direction());
    let mouth = |side: f64| {
        let shift = way.perp() * side * LANE_M / 2.0;
        let kerb = Segment::new(lane.from + shift, lane.to + shift);
        let mut crossed =
            (0..points.len()).filter(|i| polyline::cross(kerb, ring::edge(points, *i)));
        let edge = crossed.next().filter(|i| land.on_street[*i] && crossed.next().is_none())?;
        Some((edge, kerb.at(kerb.meet(ring::edge(points, edge))?.0)))
    };
    let ((edge_in, enter), (edge_out, leave)) = (mouth(1.0)?, mouth(-1.0)?);
    let inner = Segment::new(lane.from + way * (lot_depth + 16.0), lane.to);
    let has_room = land.outline.edges().all(|edge| {
        polyline::gap(edge, inner) > lot_depth + LANE_M / 2.0
            && edge.distance(lane.to) > 0.8 * lot_depth + TURNING_CIRCLE_M
    });
    let skipped = (edge_out + points.len() - edge_in) % points.len();
    if !has_room || skipped > 2 {
        return None;
    }
    let radius = TURNING_CIRCLE_M / libm::cos(FRAC_PI_8);
    let circle = (0..8)
        .map(|i| lane.to - way.rotate(direction(-FRAC_PI_8 - FRAC_PI_4 * f64::from(i))) * radius);
    let notch = [enter].into_iter().chain(circle).chain([leave]).map(|at| (at, true));
    let rest = (1..=points.len() - skipped).map(|step| (edge_out + step) % points.len());
    let (outer, on_street) = notch.chain(rest.map(|i| (points[i], land.on_street[i]))).unzip();
    Some(Parcel { outline: crate::geom::Polygon::new(outer), on_street })
}
