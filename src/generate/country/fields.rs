//! Fields: the free faces, trimmed convex and parted into strips. The faces lie between roads
//! and shores, so the fields line up with them.

use std::collections::BTreeMap;

use super::woods::Woods;
use crate::generate::fringe::Rest;
use crate::generate::sites::{self, Site};
use crate::generate::streets::blocks::{self, clipped};
use crate::generate::streets::network::{FaceId, Network};
use crate::geom::{Bounds, Point, Polygon, Segment, convex, polyline, ring};
use crate::map::{Crop, Field, Map, Parcel};
use crate::preset::Preset;
use crate::random::Stream;

const STEEPEST: f64 = 0.24;
/// Steeper fields are not ploughed.
const STEEPEST_ARABLE: f64 = 0.15;
const LEAST_AREA_M2: f64 = 700.0;
/// A deeper dent parts a field in two, and a shallower one is trimmed off.
const DEEP_DENT_M: f64 = 13.0;
const MOST_TRIMS: usize = 6;
/// Half of the grass between two strips.
const BALK_M: f64 = 1.2;
const WALL_GAP_M: f64 = 8.0;
const CROPS: [(Crop, f64); 6] = [
    (Crop::Wheat, 5.0),
    (Crop::Greens, 3.5),
    (Crop::Pasture, 3.0),
    (Crop::Ploughed, 2.0),
    (Crop::Rapeseed, 1.2),
    (Crop::Orchard, 1.3),
];

pub struct Farmland<'a> {
    pub net: &'a Network,
    pub sites: &'a [Site],
    pub walls: &'a [Vec<Point>],
    pub woods: &'a Woods,
    /// What houses leave of the faces that have some.
    pub rest: &'a Rest,
    /// The index of the plot in each face that has one.
    pub plots: &'a BTreeMap<FaceId, usize>,
}

impl Farmland<'_> {
    pub fn sow(&self, map: &Map, preset: &Preset) -> Vec<Field> {
        let mut random = Stream::new(map.seed, "fields", 0);
        let faces = self.net.face_ids().filter(|face| self.net[*face].owner.is_none());
        let mut open: Vec<(f64, Vec<Point>)> = Vec::new();
        for face in faces {
            let remoteness = sites::distance_outside(self.sites, self.net[face].bounds.centre());
            let remoteness = remoteness + random.between(0.0, 350.0);
            let mut pieces = Vec::new();
            self.free_land(map, face)
                .into_iter()
                .for_each(|land| convex_pieces(land, MOST_TRIMS, &mut pieces));
            for piece in pieces
                .into_iter()
                .map(|piece| self.off_walls(piece))
                .filter(|piece| is_workable(piece))
            {
                let middle = ring::centroid(&piece);
                if !self.woods.covers(middle) && map.terrain.slope(middle) < STEEPEST {
                    open.push((remoteness, piece));
                }
            }
        }
        open.sort_by(|a, b| a.0.total_cmp(&b.0));
        open.truncate((open.len() as f64 * preset.country.fields).ceil() as usize);

        let mut fields = Vec::new();
        for (_, piece) in open {
            let longest = ring::edges(&piece).max_by(|a, b| a.length().total_cmp(&b.length()));
            let along = longest.map_or(Point::X, Segment::direction);
            let rows = if random.chance(0.65) { along } else { along.perp() };
            let mut last = None;
            for strip in strips(&piece, rows, &mut random) {
                let is_steep = map.terrain.slope(ring::centroid(&strip)) > STEEPEST_ARABLE;
                let weights = CROPS.iter().map(|(crop, weight)| {
                    let suits =
                        !is_steep || matches!(crop, Crop::Pasture | Crop::Orchard | Crop::Greens);
                    weight * f64::from(suits && last != Some(*crop))
                });
                let crop = CROPS[random.weighted(weights).unwrap_or(0)].0;
                fields.push(Field { outline: Polygon::new(strip), crop, rows });
                last = Some(crop);
            }
        }
        fields
    }

    /// A face's land, less its houses, or behind and beside its plot.
    fn free_land(&self, map: &Map, face: FaceId) -> Vec<Parcel> {
        if let Some(rest) = self.rest.get(&face) {
            return rest.iter().cloned().collect();
        }
        let land = blocks::land_of(self.net, face, blocks::VERGE_M);
        let Some(plot) = self.plots.get(&face) else { return land.into_iter().collect() };
        let corners = &map.plots[*plot].land.outline.outer;
        let (mut land, mut pieces) = (land, Vec::new());
        for edge in [2, 1, 3].map(|edge| ring::edge(corners, edge)) {
            let inward = edge.direction().perp();
            let limit = edge.from.dot(inward) - 2.0 * BALK_M;
            pieces.extend(land.as_ref().and_then(|land| clipped(land, inward, limit)));
            land = land.and_then(|land| clipped(&land, -inward, -limit - 2.0 * BALK_M));
        }
        pieces
    }

    fn off_walls(&self, mut piece: Vec<Point>) -> Vec<Point> {
        let near = Bounds::of(piece.iter().copied()).grown(WALL_GAP_M);
        let walls = self.walls.iter().flat_map(|wall| ring::edges(wall));
        for wall in walls.filter(|wall| near.overlaps(Bounds::of([wall.from, wall.to]))) {
            if ring::edges(&piece).any(|edge| polyline::gap(edge, wall) < WALL_GAP_M) {
                let out = -wall.direction().perp() * WALL_GAP_M;
                piece = convex::left_of(&piece, Segment::new(wall.to + out, wall.from + out));
            }
        }
        piece
    }
}

/// Trims or parts land at its deepest dent, until it is convex.
fn convex_pieces(land: Parcel, trims: usize, pieces: &mut Vec<Vec<Point>>) {
    let points = &land.outline.outer;
    let mut hull = Vec::new();
    convex::hull(&mut points.clone(), &mut hull);
    // A dent's depth counts from the lid over it, though the far side may be nearer.
    let on_hull = |at: &&Point| hull.contains(at);
    let dents = points.iter().enumerate().filter(|(_, at)| !on_hull(at)).filter_map(|(i, at)| {
        let mut around = points[i..].iter().chain(&points[..i]);
        let lid = Segment::new(*around.clone().rfind(on_hull)?, *around.find(on_hull)?);
        Some((lid.direction().perp_dot(*at - lid.from), lid, *at))
    });
    let (depth, lid, at) = match dents.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some(dent) if dent.0 > 0.2 => dent,
        _ => return pieces.push(hull),
    };
    let along = lid.direction();
    let cuts: &[(Point, f64)] = match trims {
        0 => &[],
        _ if depth > DEEP_DENT_M => &[(along, BALK_M), (-along, BALK_M)],
        _ => &[(-along.perp(), 0.1)],
    };
    for (way, gap) in cuts {
        if let Some(part) = clipped(&land, *way, at.dot(*way) - gap) {
            convex_pieces(part, trims - 1, pieces);
        }
    }
}

fn is_workable(piece: &[Point]) -> bool {
    let area = if piece.len() < 3 { 0.0 } else { ring::signed_area(piece) };
    area > LEAST_AREA_M2 && area / ring::perimeter(piece) > 6.0
}

/// One to three strips that run along `rows`.
fn strips(piece: &[Point], rows: Point, random: &mut Stream) -> Vec<Vec<Point>> {
    let across = rows.perp();
    let places = piece.iter().map(|at| at.dot(across));
    let (low, high) = (places.clone().fold(f64::MAX, f64::min), places.fold(f64::MIN, f64::max));
    let count = ((high - low) / random.between(34.0, 95.0)).round().clamp(1.0, 3.0);
    let balk = |number: f64, way: Point| {
        let at = across * (low + (high - low) * number / count) + way.perp() * BALK_M;
        Segment::new(at, at + way)
    };
    let strip = |number: f64| {
        convex::left_of(&convex::left_of(piece, balk(number, rows)), balk(number + 1.0, -rows))
    };
    (0..count as usize)
        .map(|number| strip(number as f64))
        .filter(|strip| is_workable(strip))
        .collect()
}
