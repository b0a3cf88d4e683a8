//! Blocks: the land of a face, up to the back of the sidewalks around it.

use super::network::{EdgeKind, FaceId, Network, SideId};
use crate::geom::inset::{inset, is_simple};
use crate::geom::{Point, Polygon, Segment, ring};
use crate::map::{CityId, Parcel, RoadClass};
use crate::preset::Preset;

/// From a line that is no road to the land beside it.
pub const VERGE_M: f64 = 2.0;
/// From the middle of a track, likewise.
pub const TRACK_VERGE_M: f64 = 3.5;
/// A highway has a strip of grass where a street has its sidewalk.
const SHOULDER_M: f64 = 1.0;
/// Sides that turn less than this (a cosine) keep one building line, though the road narrows.
const STRAIGHT_COSINE: f64 = 0.8;
/// Twice the area over the perimeter. Less is a sliver.
const LEAST_STOUTNESS_M: f64 = 8.0;

/// A block before it has a district.
pub struct Patch {
    pub land: Parcel,
    pub face: FaceId,
    pub city: CityId,
    /// Whether it is a strip along a road at the city's edge, and not a whole face.
    pub is_fringe: bool,
    pub area: f64,
    pub centre: Point,
}

impl Patch {
    pub fn new(land: Parcel, face: FaceId, city: CityId, is_fringe: bool) -> Self {
        let (area, centre) = (land.outline.area(), ring::centroid(&land.outline.outer));
        Self { land, face, city, is_fringe, area, centre }
    }
}

/// The depth of the row of lots on the far side of a city's outer streets.
pub fn fringe_depth(preset: &Preset) -> f64 {
    (preset.cities.block_depth.min(preset.cities.block_length) * 0.55).clamp(18.0, 34.0)
}

/// The block of a face that a city owns.
pub fn of_face(net: &Network, face: FaceId) -> Option<Patch> {
    let city = net[face].owner?;
    let land = land_of(net, face, VERGE_M)?;
    (is_stout(&land.outline) && land.on_street.contains(&true))
        .then(|| Patch::new(land, face, city, false))
}

pub fn is_stout(outline: &Polygon) -> bool {
    2.0 * outline.area() / outline.rings().map(ring::perimeter).sum::<f64>() >= LEAST_STOUTNESS_M
}

/// Whether a face would still hold a block with streets all around it.
pub fn has_room(net: &Network, face: FaceId, preset: &Preset) -> bool {
    let margin = |side: SideId| match net.edge(side).kind {
        EdgeKind::Avenue => Margin { width: preset.roads.main_width / 2.0, is_street: true },
        EdgeKind::Rim => Margin { width: VERGE_M, is_street: false },
        _ => Margin { width: preset.roads.street_width / 2.0, is_street: true },
    };
    within(net, face, margin).is_some_and(|land| is_stout(&land.outline))
}

/// What is left of a face beside its roads, and `verge` from its other sides.
pub fn land_of(net: &Network, face: FaceId, verge: f64) -> Option<Parcel> {
    within(net, face, |side| match net.edge(side).paving {
        Some(paving) if paving.class == RoadClass::Track => {
            Margin { width: TRACK_VERGE_M, is_street: false }
        }
        Some(paving) => {
            let shoulder = if paving.class == RoadClass::Highway { SHOULDER_M } else { 0.0 };
            Margin { width: paving.width / 2.0 + shoulder, is_street: true }
        }
        None => Margin { width: verge, is_street: false },
    })
}

/// What a side keeps free.
#[derive(Clone, Copy)]
struct Margin {
    width: f64,
    is_street: bool,
}

fn within(net: &Network, face: FaceId, margin: impl Fn(SideId) -> Margin) -> Option<Parcel> {
    let [start] = net[face].rings[..] else { return None };
    let sides: Vec<SideId> = net.ring(start).collect();
    if sides.iter().any(|side| net.beyond(*side) == Some(face)) {
        return None;
    }
    let count = sides.len();
    let lines: Vec<Segment> = sides.iter().map(|side| net.segment(*side)).collect();
    let ways: Vec<Point> = lines.iter().map(|line| line.direction()).collect();
    let mut margins: Vec<Margin> = sides.iter().map(|side| margin(*side)).collect();
    let before = |corner: usize| (corner + count - 1) % count;

    // A wide road that ends at a corner from outside may still reach into the face.
    for (corner, side) in sides.iter().enumerate() {
        let own = [(corner, ways[corner]), (before(corner), -ways[before(corner)])];
        let is_outside = |out: &SideId| out != side && out.twin() != sides[before(corner)];
        for road in net.paved(net[*side].from).filter(is_outside) {
            let half = net.edge(road).paving.map_or(0.0, |paving| paving.width / 2.0);
            let way = net.segment(road).direction();
            for [(this, outward), (other, _)] in [own, [own[1], own[0]]] {
                let kerb = way.perp() * half * ways[this].dot(way).signum();
                if way.dot(outward) > 0.0 || ways[other].perp_dot(kerb) > margins[other].width {
                    margins[this].width = margins[this].width.max(ways[this].perp_dot(kerb));
                }
            }
        }
    }
    let runs_on = |corner: usize| {
        let (way_in, way) = (ways[before(corner)], ways[corner]);
        way_in.dot(way) > STRAIGHT_COSINE || way_in.perp_dot(way) < 0.0
    };
    let twice_round = (0..2 * count).map(|corner| corner % count).filter(|corner| runs_on(*corner));
    for corner in twice_round.clone().chain(twice_round.rev()) {
        let width = margins[corner].width.max(margins[before(corner)].width);
        (margins[corner].width, margins[before(corner)].width) = (width, width);
    }

    let is_corner = |corner: &usize| {
        ways[before(*corner)].perp_dot(ways[*corner]).abs() > 1e-4
            || margins[*corner].is_street != margins[before(*corner)].is_street
    };
    let corners: Vec<usize> = (0..count).filter(is_corner).collect();
    let points: Vec<Point> = corners.iter().map(|corner| lines[*corner].from).collect();
    let widths: Vec<f64> = corners.iter().map(|corner| margins[*corner].width).collect();
    let inner = inset(&points, &widths)?;
    Some(Parcel {
        outline: Polygon::new(inner.iter().map(|point| point.at).collect()),
        on_street: inner.iter().map(|point| margins[corners[point.edge]].is_street).collect(),
    })
}

/// The part of a parcel where `place.dot(way)` is at most `limit`. `None` if that is nothing, or
/// several pieces.
pub fn clipped(land: &Parcel, way: Point, limit: f64) -> Option<Parcel> {
    const TOUCH_M: f64 = 0.05;
    let beyond =
        |at: Point| Some(at.dot(way) - limit).filter(|gap| gap.abs() > TOUCH_M).unwrap_or(0.0);
    let (mut kept, mut exits) = (Parcel::default(), 0);
    let mut keep = |at: Point, on_street: bool| {
        kept.outline.outer.push(at);
        kept.on_street.push(on_street);
    };
    for (edge, on_street) in land.outline.edges().zip(&land.on_street) {
        let (from, to) = (beyond(edge.from), beyond(edge.to));
        if from <= 0.0 {
            keep(edge.from, *on_street && (from < 0.0 || to <= 0.0));
        }
        if from * to < 0.0 {
            keep(edge.at(from / (from - to)), *on_street && to < 0.0);
        }
        exits += usize::from(from <= 0.0 && to > 0.0);
    }
    let is_whole = exits <= 1 && kept.on_street.len() >= 3 && is_simple(&kept.outline.outer);
    (is_whole && kept.outline.area() > 1.0).then_some(kept)
}
