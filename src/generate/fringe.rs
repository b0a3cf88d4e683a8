//! The city's frayed edge: one row of lots along the far side of its outer streets and along the
//! roads out of it, the nearest first, until the city has its size.

use std::collections::BTreeMap;

use super::blocks::{self, Patch, clipped};
use super::districts::Town;
use super::sites::Site;
use super::streets::network::{FaceId, Network};
use crate::geom::{Point, Segment, ring};
use crate::map::{CityId, Parcel, RoadClass, Terrain};
use crate::preset::Preset;

const LEAST_FRONTAGE_M: f64 = 22.0;
/// A strip follows its street while that turns less than this (a cosine).
const STRAIGHT_COSINE: f64 = 0.82;
const MOST_STRIPS: usize = 4;

/// Adds the strips to the towns, and returns what they leave of their faces. Faces that are
/// `taken` are left alone.
pub fn line_roads(
    net: &Network,
    terrain: &Terrain,
    towns: &mut [Town],
    preset: &Preset,
    taken: impl Fn(FaceId) -> bool,
) -> BTreeMap<FaceId, Option<Parcel>> {
    let sites: Vec<&Site> = towns.iter().map(|town| town.site).collect();
    let faces = net.face_ids().filter(|face| net[*face].owner.is_none() && !taken(*face));
    let mut waiting: Vec<_> = faces.filter_map(|face| claim(net, terrain, &sites, face)).collect();
    waiting.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (depth, mut left) = (blocks::fringe_depth(preset), BTreeMap::new());
    let with_street = 1.0 + preset.roads.street_width / 2.0 / depth;
    for (_, face, city) in waiting {
        let Town { site, area: covered, fringe, .. } = &mut towns[city.index()];
        let wanted = |covered: f64| (site.area - covered) / with_street / depth;
        if wanted(*covered) < LEAST_FRONTAGE_M / 2.0 {
            continue;
        }
        let mut rest = blocks::land_of(net, face, blocks::VERGE_M);
        for _ in 0..MOST_STRIPS {
            // A hamlet gathers around its crossroads, and does not line one field.
            let length = wanted(*covered).min(site.area / depth / 4.0);
            let land = rest.as_ref().filter(|_| length >= LEAST_FRONTAGE_M / 2.0);
            let length = length.max(1.3 * LEAST_FRONTAGE_M);
            let Some((strip, behind)) =
                land.and_then(|land| strip(land, depth, length, site.centre))
            else {
                break;
            };
            let patch = Patch::new(strip, face, city, true);
            *covered += patch.area * with_street;
            fringe.push(patch);
            rest = behind;
            left.insert(face, rest.clone());
        }
    }
    left
}

/// How soon a face is built on, and by which city, if it lies on a road.
fn claim(
    net: &Network,
    terrain: &Terrain,
    sites: &[&Site],
    face: FaceId,
) -> Option<(f64, FaceId, CityId)> {
    let roads =
        net.around(face).filter_map(|side| Some((net.segment(side), net.edge(side).paving?)));
    let offers = roads.filter(|(_, paving)| paving.class != RoadClass::Track).filter_map(
        |(line, paving)| {
            let remoteness =
                |city: usize| line.distance(sites[city].centre) / (sites[city].radius + 40.0);
            let nearest =
                || (0..sites.len()).min_by(|a, b| remoteness(*a).total_cmp(&remoteness(*b)));
            let city = paving.city.map(CityId::index).or_else(nearest)?;
            Some((remoteness(city) + 2.0 * terrain.slope(line.from), face, CityId::new(city)))
        },
    );
    offers.min_by(|a, b| a.0.total_cmp(&b.0))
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
