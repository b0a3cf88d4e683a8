//! Checks the rings of one polygon, and brings them into metres.

use super::plane::Plane;
use super::{Fault, Units};
use crate::geom::{Bounds, Point, Polygon, Segment, ring};

/// The limits of one block: in m, in m², and in points.
pub const MOST_SPAN: f64 = 5_000.0;
pub const MOST_AREA: f64 = 4_000_000.0;
pub const MOST_POINTS: usize = 10_000;
/// Further out than this, in metres, no projection has land, and precision runs out.
const MOST_OFFSET: f64 = 1e9;
/// Neighbouring points within this many metres are one point, repeated.
const REPEATED: f64 = 0.002;
/// The gap in metres that is opened where a hole touches another ring.
const GAP: f64 = 0.01;
/// Edges within this many metres touch.
const TOUCHING: f64 = 1e-5;

/// `rings` is the outer ring and then the holes, in the file's coordinates.
pub fn checked(rings: &[Vec<Point>], units: Units) -> Result<(Plane, Polygon), Fault> {
    let limit =
        if units == Units::Degrees { Point::new(180.0, 90.0) } else { Point::splat(MOST_OFFSET) };
    if let Some(stray) = rings.iter().flatten().find(|point| point.abs().cmpgt(limit).any()) {
        let fault = if units == Units::Degrees { Fault::NotDegrees } else { Fault::TooFar };
        return Err(fault(stray.to_array()));
    }
    let count = rings.iter().map(Vec::len).sum();
    if count > MOST_POINTS {
        return Err(Fault::TooManyPoints(count));
    }
    let outer = rings.first().filter(|outer| outer.len() >= 3).ok_or(Fault::TooFewPoints)?;
    let bounds = Bounds::of(outer.iter().copied());
    let near_180 = |longitude: f64| longitude.abs() > 179.0;
    if units == Units::Degrees && bounds.size().x > 180.0 && outer.iter().all(|at| near_180(at.x)) {
        return Err(Fault::Antimeridian);
    }
    let plane = Plane::at(Point::new(bounds.min.x, bounds.centre().y), units);
    let mut rings =
        rings.iter().map(|ring| without_repeats(ring.iter().map(|&p| plane.to_metres(p))));
    let mut polygon = Polygon { outer: rings.next().unwrap_or_default(), holes: rings.collect() };

    let (span, area) =
        (polygon.bounds().size().max_element(), ring::signed_area(&polygon.outer).abs());
    if span > MOST_SPAN || area > MOST_AREA {
        return Err(Fault::TooLarge { span, area, in_degrees: units == Units::Degrees });
    }
    let could_be_degrees = bounds.size() != Point::ZERO && bounds.max.abs().max_element() <= 180.0;
    if units == Units::Metres && span < 1.0 && could_be_degrees {
        return Err(Fault::NotMetres);
    }
    if polygon.rings().any(|ring| ring.len() < 3) {
        return Err(Fault::TooFewPoints);
    }
    if !polygon.holes.is_empty()
        && first_crossing(&polygon).is_some_and(|(_, same_ring)| !same_ring)
    {
        // A hole may touch another ring at a point, and the cutter needs a gap there.
        polygon.holes = polygon.holes.iter().map(|hole| shrunk(hole)).collect();
    }
    if let Some((place, same_ring)) = first_crossing(&polygon) {
        let fault = if same_ring { Fault::CrossesItself } else { Fault::RingsCross };
        return Err(fault(plane.to_file(place)));
    }
    for (index, hole) in polygon.holes.iter().enumerate() {
        let around =
            |(other, ring): (usize, &Vec<Point>)| other != index && ring::contains(ring, hole[0]);
        if !ring::contains(&polygon.outer, hole[0]) || polygon.holes.iter().enumerate().any(around)
        {
            return Err(Fault::StrayHole(plane.to_file(hole[0])));
        }
    }
    Ok((plane, polygon))
}

fn without_repeats(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut ring: Vec<Point> = points.collect();
    ring.dedup_by(|point, before| point.distance(*before) < REPEATED);
    while matches!(ring[..], [first, .., last] if first.distance(last) < REPEATED) {
        ring.pop();
    }
    ring
}

fn shrunk(hole: &[Point]) -> Vec<Point> {
    let inward = ring::signed_area(hole).signum() * GAP;
    let before = ring::edges(hole).cycle().skip(hole.len() - 1);
    let corners = before.zip(ring::edges(hole)).map(|(before, after)| {
        after.from + (before.direction() + after.direction()).normalize_or_zero().perp() * inward
    });
    corners.collect()
}

struct Side {
    edge: Segment,
    bounds: Bounds,
    ring: usize,
    index: usize,
    next: usize,
}

/// Where two edges meet that should not, and whether they are of one ring. Sweeps west to east.
fn first_crossing(polygon: &Polygon) -> Option<(Point, bool)> {
    let mut sides = Vec::new();
    for (ring, points) in polygon.rings().enumerate() {
        sides.extend(ring::edges(points).enumerate().map(|(index, edge)| {
            let bounds = Bounds::of([edge.from, edge.to]).grown(TOUCHING);
            Side { edge, bounds, ring, index, next: (index + 1) % points.len() }
        }));
    }
    sides.sort_by(|a, b| a.bounds.min.x.total_cmp(&b.bounds.min.x));
    sides.iter().enumerate().find_map(|(position, a)| {
        let later = sides[position + 1..].iter().take_while(|b| b.bounds.min.x < a.bounds.max.x);
        later
            .filter(|b| a.bounds.overlaps(b.bounds))
            .find_map(|b| Some((meeting(a, b)?, a.ring == b.ring)))
    })
}

fn meeting(a: &Side, b: &Side) -> Option<Point> {
    let leads_to = |x: &Side, y: &Side| x.ring == y.ring && x.next == y.index;
    // Every point ends some edge, so the ends of edges cover every touch.
    let touch = |x: &Side, y: &Side| {
        (!leads_to(x, y) && y.edge.distance(x.edge.to) < TOUCHING).then_some(x.edge.to)
    };
    let crossing = || {
        let (own, theirs) = a.edge.meet(b.edge).filter(|_| !leads_to(a, b) && !leads_to(b, a))?;
        let at = a.edge.at(own);
        let inside = (0.0..=1.0).contains(&own) && (0.0..=1.0).contains(&theirs);
        (inside && b.edge.distance(at) < TOUCHING).then_some(at)
    };
    touch(a, b).or_else(|| touch(b, a)).or_else(crossing)
}
