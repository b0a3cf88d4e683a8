//! Road surfaces: sidewalks, kerbs, asphalt, junctions at any angle, and markings.
//!
//! Each surface is one area made of a ribbon for each road and a patch for each junction.

use std::f64::consts::TAU;

use super::stage::{Coat, Patch, Stage};
use crate::geom::{Frame, Point, Segment, angle_of, convex, direction, polyline};
use crate::map::{Junction, JunctionId, Map, Road, RoadClass, RoadId, Zoning};
use crate::preset::Material;

const KERB_RADIUS_M: f64 = 4.0;
const CROSSING_M: f64 = 3.0;
/// Two arms within 30° of opposite run straight on.
const STRAIGHT_COSINE: f64 = -0.866;

/// The part of a road that is clear of its junctions, in metres along it.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub road: RoadId,
    pub from: f64,
    pub to: f64,
}

/// Half the width of the carriageway.
pub fn half_carriageway(road: &Road) -> f64 {
    let margin: f64 = match road.class {
        RoadClass::Main => 3.0,
        RoadClass::Street => 2.3,
        RoadClass::Lane => 1.7,
        RoadClass::Highway => 1.0,
        RoadClass::Track => 0.4,
    };
    road.width / 2.0 - margin.min(road.width * 0.2)
}

#[derive(Clone, Copy, PartialEq)]
enum Surface {
    Dirt,
    Verge,
    Sidewalk,
    Kerb,
    Asphalt,
}

impl Surface {
    fn patch(self) -> Patch {
        let materials = [
            Material::Dirt,
            Material::Gravel,
            Material::Sidewalk,
            Material::Kerb,
            Material::Asphalt,
        ];
        Coat::Streets.patch(self as u8, materials[self as usize])
    }

    /// How far it reaches from a road's centre line, if the road has it.
    fn reach(self, road: &Road) -> Option<f64> {
        match (self, road.class) {
            (Self::Dirt, RoadClass::Track) | (Self::Asphalt, RoadClass::Highway) => {
                Some(half_carriageway(road))
            }
            (Self::Verge, RoadClass::Highway) => Some(road.width / 2.0),
            (Self::Dirt | Self::Verge, _) | (_, RoadClass::Track | RoadClass::Highway) => None,
            // A sidewalk laps over the lots, so that no grass shows between them.
            (Self::Sidewalk, _) => Some(road.width / 2.0 + 0.15),
            (Self::Kerb, _) => Some(half_carriageway(road) + 0.3),
            (Self::Asphalt, _) => Some(half_carriageway(road)),
        }
    }

    /// The part of a highway that it runs out into, where a town's street becomes one.
    fn sequel(self) -> Self {
        match self {
            Self::Sidewalk => Self::Verge,
            Self::Kerb => Self::Asphalt,
            other => other,
        }
    }
}

/// A road as it leaves a junction.
#[derive(Clone, Copy)]
struct Arm {
    road: RoadId,
    end: usize,
    frame: Frame,
}

pub fn lay(stage: &mut Stage, zoning: &Zoning) -> Vec<Stretch> {
    let map = stage.map;
    let mut surfaces = vec![Surface::Dirt, Surface::Verge, Surface::Sidewalk, Surface::Asphalt];
    surfaces.extend(stage.sight.shows(0.4).then_some(Surface::Kerb));
    let mut outline = Vec::new();
    for road in &map.roads {
        let ramps = road.bridge.then(|| {
            let [from, to] = super::bridges::abutments(map, road);
            [[road.line[0], from], [to, road.line[road.line.len() - 1]]]
        });
        let on_land = ramps
            .iter()
            .flatten()
            .map(|ramp| &ramp[..])
            .chain((!road.bridge).then_some(&road.line[..]));
        for (line, surface) in
            on_land.flat_map(|line| surfaces.iter().map(move |surface| (line, surface)))
        {
            if let Some(reach) = surface.reach(road) {
                ribbon(line, reach, map.terrain.extent(), &mut outline);
                stage.lay(surface.patch(), &outline);
            }
        }
    }
    let mut clearances = vec![[0.0_f64; 2]; map.roads.len()];
    for (index, junction) in map.junctions.iter().enumerate() {
        let arms = arms(map, JunctionId::new(index));
        for &surface in &surfaces {
            join(stage, junction, &arms, surface, &mut outline, &mut clearances);
        }
    }
    let stretches =
        map.roads.iter().zip(clearances).enumerate().map(|(index, (road, [start, end]))| {
            let length: f64 = polyline::length(&road.line);
            Stretch { road: RoadId::new(index), from: start, to: length - end }
        });
    let mut stretches: Vec<Stretch> =
        stretches.filter(|s| !map[s.road].bridge && s.to > s.from).collect();
    stretches.iter_mut().for_each(|stretch| mark(stage, stretch, zoning));
    stretches
}

fn ribbon(line: &[Point], reach: f64, extent: Point, outline: &mut Vec<Point>) {
    let last = line.len() - 1;
    let side = |i: usize, reach: f64| {
        let moved = convex::mitred(line[i.max(1) - 1], line[i], line[last.min(i + 1)], reach);
        moved.clamp(Point::ZERO, extent)
    };
    outline.clear();
    outline.extend(
        (0..=last).map(|i| side(i, -reach)).chain((0..=last).rev().map(|i| side(i, reach))),
    );
}

/// A junction's arms, counter-clockwise.
fn arms(map: &Map, id: JunctionId) -> Vec<Arm> {
    let junction = &map[id];
    let arm = |(slot, &road): (usize, &RoadId)| {
        let (line, is_again) = (&map[road].line, junction.roads[..slot].contains(&road));
        let end = usize::from(is_again || map[road].ends[0] != id);
        let next = line[if end == 0 { 1 } else { line.len() - 2 }];
        Arm {
            road,
            end,
            frame: Frame::new(junction.at, (next - junction.at).normalize_or(Point::X)),
        }
    };
    let mut arms: Vec<Arm> = junction.roads.iter().enumerate().map(arm).collect();
    arms.sort_by(|a, b| angle_of(a.frame.axis).total_cmp(&angle_of(b.frame.axis)));
    arms
}

/// Paints one surface of a junction, and notes how far it reaches into each road.
fn join(
    stage: &mut Stage,
    junction: &Junction,
    arms: &[Arm],
    surface: Surface,
    outline: &mut Vec<Point>,
    clearances: &mut [[f64; 2]],
) {
    let map = stage.map;
    if arms.iter().all(|arm| surface.reach(&map[arm.road]).is_none()) {
        return;
    }
    let reach = |road: &Road| surface.reach(road).or_else(|| surface.sequel().reach(road));
    let paved = arms.iter().filter_map(|arm| Some((*arm, reach(&map[arm.road])?)));
    let Some((first, first_reach)) = paved.clone().next() else { return };
    let on_rim = map.terrain.to_rim(junction.at) < 1.0;
    let mut clear = |arm: Arm, distance: f64| {
        let clearance = &mut clearances[arm.road.index()][arm.end];
        *clearance = clearance.max(distance);
    };
    if let Some(radius) = junction.turning_circle {
        let radius = radius - map[first.road].width / 2.0 + first_reach;
        stage.lay(surface.patch(), &first.frame.circle(radius, 20));
        if surface == Surface::Asphalt {
            stage.lay(
                Coat::Markings.patch(0, Material::Sidewalk),
                &first.frame.circle(radius * 0.38, 14),
            );
            stage.lay(
                Coat::Markings.patch(1, Material::Lawn),
                &first.frame.circle(radius * 0.31, 14),
            );
        }
        return clear(first, radius);
    } else if paved.clone().count() == 1 {
        // A surface that only one road has ends in a round cap, which also fills a bend.
        if !on_rim {
            stage.lay(surface.patch(), &first.frame.circle(first_reach, 14));
        }
        return;
    }
    outline.clear();
    for ((a, a_reach), (b, b_reach)) in paved.clone().zip(paved.cycle().skip(1)) {
        let left = Segment::new(a.frame.at(0.0, a_reach), a.frame.at(1.0, a_reach));
        let right = Segment::new(b.frame.at(0.0, -b_reach), b.frame.at(1.0, -b_reach));
        let is_inner = a.frame.axis.perp_dot(b.frame.axis) > 0.0;
        // Kerbs that meet at a sharp angle do so far from the junction.
        let is_sharp = is_inner && a.frame.axis.dot(b.frame.axis) > 0.0;
        let limit = a_reach.max(b_reach) * if is_sharp { 4.0 } else { 2.2 };
        let corner = left
            .meet(right)
            .filter(|(s, t)| s.abs().max(t.abs()) < limit && (is_inner == (s + t > 0.0)));
        let Some((on_left, on_right)) = corner else {
            if is_inner || a.frame.axis.dot(b.frame.axis) < STRAIGHT_COSINE {
                // The narrower of two roads widens toward the other.
                let taper = |gain: f64| if gain < 0.0 { 0.0 } else { 1.0 + 3.0 * gain };
                let gain = b_reach - a_reach;
                outline.extend([left.at(taper(gain)), right.at(taper(-gain))]);
            } else {
                outline.extend(outer_bend(junction.at, left.from, right.from));
            }
            continue;
        };
        // A sidewalk fills its block's corner, unless that would be a spike.
        let is_hairpin = !is_inner && a.frame.axis.dot(b.frame.axis) > 0.3;
        let leaves_town = [a, b].iter().any(|arm| surface.reach(&map[arm.road]).is_none());
        let is_rounded =
            (surface != Surface::Sidewalk || is_hairpin || leaves_town) && stage.sight.shows(2.0);
        let radius = if is_rounded && is_inner { KERB_RADIUS_M } else { 0.0 };
        let ends = [(on_left + radius).max(0.0), (on_right + radius).max(0.0)];
        let (from, apex, to) = (left.at(ends[0]), left.at(on_left), right.at(ends[1]));
        if is_rounded {
            let steps = if stage.sight.shows(0.5) { 5 } else { 3 };
            let shares = (0..=steps).map(|step| f64::from(step) / f64::from(steps));
            outline.extend(shares.map(|t| from.lerp(apex, t).lerp(apex.lerp(to, t), t)));
        } else {
            outline.extend([from, apex, to]);
        }
        if surface == Surface::Asphalt && is_inner {
            clear(a, on_left + KERB_RADIUS_M * 0.8);
            clear(b, on_right + KERB_RADIUS_M * 0.8);
        }
    }
    stage.lay(surface.patch(), outline);
}

/// The outside of a bend, counter-clockwise around its centre, from one kerb to the other.
fn outer_bend(centre: Point, from: Point, to: Point) -> [Point; 7] {
    let (from, to) = (from - centre, to - centre);
    let (start, turn) = (angle_of(from), (angle_of(to) - angle_of(from)).rem_euclid(TAU));
    std::array::from_fn(|step| {
        let share = step as f64 / 6.0;
        let radius = from.length() + (to.length() - from.length()) * share;
        centre + direction(start + turn * share) * radius
    })
}

/// Paints crossings and centre lines, and shortens the stretch to what the crossings leave.
fn mark(stage: &mut Stage, stretch: &mut Stretch, zoning: &Zoning) {
    let map = stage.map;
    let (road, white) = (&map[stretch.road], Coat::Markings.patch(0, Material::Marking));
    let half = half_carriageway(road);
    for (end, junction) in road.ends.map(|id| &map[id]).into_iter().enumerate() {
        let meets_main = junction.roads.iter().any(|id| map[*id].class == RoadClass::Main);
        let has_crossing = junction.roads.len() > 2
            && matches!(road.class, RoadClass::Main | RoadClass::Street)
            && (meets_main || zoning.is_busy(junction.at))
            && stretch.to - stretch.from > 4.0 * CROSSING_M;
        if !has_crossing {
            continue;
        }
        let (edge, inward) =
            if end == 0 { (&mut stretch.from, 1.0) } else { (&mut stretch.to, -1.0) };
        let frame = road.along(*edge + inward * CROSSING_M / 2.0);
        *edge += inward * (CROSSING_M + 1.5);
        let bars = (half * 2.0 / f64::max(1.25, 3.0 / stage.sight.px_per_m)).round();
        for bar in 0..if stage.sight.shows(0.9) { bars as usize } else { 0 } {
            let pitch = (2.0 * half - 0.5) / bars;
            let bar = frame.moved(0.0, (bar as f64 + 0.5 - bars / 2.0) * pitch);
            stage.lay(white, &bar.centred(CROSSING_M, pitch * 0.52));
        }
    }
    let width = f64::max(0.28, 0.7 / stage.sight.px_per_m);
    let mut line = |patch: Patch, offset: f64, period: f64, share: f64| {
        let count = ((stretch.to - stretch.from) / period).round().max(1.0);
        let pitch = (stretch.to - stretch.from) / count;
        for dash in 0..count as usize {
            let [from, to] =
                [-0.5, 0.5].map(|side| stretch.from + pitch * (dash as f64 + 0.5 + side * share));
            stage.lay_strip(
                patch,
                road.along(from).at(0.0, offset),
                road.along(to).at(0.0, offset),
                width,
            );
        }
    };
    match road.class {
        RoadClass::Main if width < 1.0 => {
            line(Coat::Markings.patch(1, Material::CentreLine), 0.0, 9.0, 1.0);
            if width < 0.3 && half > 5.0 {
                line(white, half / 2.0, 7.0, 0.35);
                line(white, -half / 2.0, 7.0, 0.35);
            }
        }
        RoadClass::Highway if width < 1.0 => line(white, 0.0, 9.0, 0.45),
        RoadClass::Street if width < 0.4 => line(white, 0.0, 7.0, 0.4),
        _ => {}
    }
}
