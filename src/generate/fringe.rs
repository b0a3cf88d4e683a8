//! The city's frayed edge: one row of lots along the far side of its outer streets and along the
//! roads out of it, the nearest first, until the city has its size.

use std::collections::BTreeMap;

use super::sites::Site;
use super::streets::blocks::{self, Patch, clipped};
use super::streets::network::{FaceId, Network};
use super::towns::Town;
use crate::geom::{Point, Segment, ring};
use crate::map::{CityId, Parcel, RoadClass, Terrain};
use crate::preset::Preset;

const LEAST_FRONTAGE_M: f64 = 22.0;
/// A strip follows its street while that turns less than this (a cosine).
const STRAIGHT_COSINE: f64 = 0.82;
const MOST_STRIPS: usize = 4;

/// What strips leave of their faces.
pub type Rest = BTreeMap<FaceId, Option<Parcel>>;

/// Adds the strips to the towns. Faces that are `taken` are left alone.
pub fn line_roads(
    net: &Network,
    terrain: &Terrain,
    towns: &mut [Town],
    preset: &Preset,
    taken: impl Fn(FaceId) -> bool,
) -> Rest {
    let sites: Vec<&Site> = towns.iter().map(|town| town.site).collect();
    let roads = |face: FaceId| {
        let roads =
            net.around(face).filter_map(|side| Some((net.segment(side), net.edge(side).paving?)));
        roads.filter(|(_, paving)| paving.class != RoadClass::Track)
    };
    let remoteness = |line: Segment, city: usize| {
        line.distance(sites[city].centre) / (sites[city].radius + 40.0)
    };
    let faces = net.face_ids().filter(|face| net[*face].owner.is_none() && !taken(*face));
    let faces: Vec<FaceId> = faces.filter(|face| roads(*face).next().is_some()).collect();
    let mut own = vec![Vec::new(); sites.len()];
    for &face in &faces {
        let nearest = |line| {
            (0..sites.len()).min_by(|a, b| remoteness(line, *a).total_cmp(&remoteness(line, *b)))
        };
        let street = roads(face).find_map(|(_, paving)| paving.city.map(CityId::index));
        if let Some(city) = street.or_else(|| nearest(roads(face).next()?.0)) {
            own[city].push(face);
        }
    }

    let mut rest = Rest::new();
    // A city that its own roads cannot hold then builds along anyone's.
    for (city, faces) in own.iter().enumerate().chain((0..sites.len()).map(|city| (city, &faces))) {
        if frontage_wanted(&towns[city], preset) < LEAST_FRONTAGE_M / 2.0 {
            continue;
        }
        let cost = |face: FaceId| {
            let nearest =
                roads(face).map(|(line, _)| remoteness(line, city)).fold(f64::MAX, f64::min);
            nearest + 2.0 * terrain.slope(net[face].bounds.centre())
        };
        let mut ranked: Vec<(f64, FaceId)> =
            faces.iter().map(|face| (cost(*face), *face)).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked
            .into_iter()
            .for_each(|(_, face)| line_face(net, face, &mut towns[city], preset, &mut rest));
    }
    rest
}

/// The land that a metre of strip covers, with its half of the street.
fn cover_per_metre(preset: &Preset) -> f64 {
    blocks::fringe_depth(preset) + preset.roads.street_width / 2.0
}

fn frontage_wanted(town: &Town, preset: &Preset) -> f64 {
    (town.site.area - town.area) / cover_per_metre(preset)
}

fn line_face(net: &Network, face: FaceId, town: &mut Town, preset: &Preset, rest: &mut Rest) {
    let depth = blocks::fringe_depth(preset);
    // A hamlet gathers around its crossroads, and does not line one field.
    let longest = (town.site.area / depth / 4.0).max(2.0 * LEAST_FRONTAGE_M);
    for _ in 0..MOST_STRIPS {
        let wanted = frontage_wanted(town, preset);
        if wanted < LEAST_FRONTAGE_M / 2.0 {
            return;
        }
        // A farm's track may yet come along any of its other sides.
        let land = rest
            .get(&face)
            .cloned()
            .unwrap_or_else(|| blocks::land_of(net, face, blocks::TRACK_VERGE_M));
        let length = wanted.clamp(1.3 * LEAST_FRONTAGE_M, longest);
        let Some((strip, behind)) =
            land.and_then(|land| strip(&land, depth, length, town.site.centre))
        else {
            return;
        };
        let patch = Patch::new(strip, face, town.id, true);
        town.area += patch.area / depth * cover_per_metre(preset);
        town.fringe.push(patch);
        rest.insert(face, behind);
    }
}

/// A strip along the longest straight frontage, at most `length` long, and the land behind it.
fn strip(
    land: &Parcel,
    depth: f64,
    length: f64,
    centre: Point,
) -> Option<(Parcel, Option<Parcel>)> {
    let points = &land.outline.outer;
    let run = |start: usize| {
        let edges = (0..points.len() - 1).map(move |step| (start + step) % points.len());
        let first = ring::edge(points, start).direction();
        let edges = edges.map_while(|i| land.on_street[i].then(|| ring::edge(points, i)));
        edges.take_while(move |edge| edge.direction().dot(first) > STRAIGHT_COSINE)
    };
    let chords =
        (0..points.len()).filter_map(|i| Some((i, Segment::new(points[i], run(i).last()?.to))));
    let (start, chord) = chords.max_by(|a, b| a.1.length().total_cmp(&b.1.length()))?;
    if chord.length() < LEAST_FRONTAGE_M {
        return None;
    }
    let (along, inward) = (chord.direction(), chord.direction().perp());
    let front = run(start).map(|edge| edge.to.dot(inward)).fold(f64::MIN, f64::max);
    let back = points.iter().map(|at| at.dot(inward)).fold(f64::MIN, f64::max);
    let (mut strip, behind) = if back - front < 1.4 * depth {
        (land.clone(), None)
    } else {
        (clipped(land, inward, front + depth)?, clipped(land, -inward, -front - depth))
    };

    let [first, last] = [chord.from, chord.to].map(|end| end.dot(along));
    let length = length.min(last - first);
    let start = (centre.dot(along) - length / 2.0).min(last - length).max(first);
    for (way, limit) in [(-along, -start), (along, start + length)] {
        if strip.outline.outer.iter().any(|at| at.dot(way) > limit + depth / 3.0) {
            strip = clipped(&strip, way, limit)?;
        }
    }
    (blocks::is_stout(&strip.outline) && strip.on_street.contains(&true)).then_some((strip, behind))
}
