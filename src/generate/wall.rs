//! A city's wall: a convex line around its blocks, with a gate wherever a road crosses it and a
//! gap wherever it cannot stand.

use std::f64::consts::TAU;

use super::streets::network::{FaceId, Network};
use crate::geom::{Bounds, Point, Segment, convex, direction, polyline, ring};
use crate::map::{CityId, CityWall, Map, WallSpan};

/// From the middle of a city's outer streets to its wall.
const SETBACK_M: f64 = 16.0;
const CLEARANCE_M: f64 = 5.0;
/// The line is judged at points this far apart.
const STEP_M: f64 = 2.0;
const LONGEST_CURTAIN_M: f64 = 46.0;
const SHORTEST_CURTAIN_M: f64 = 10.0;
const WIDEST_GATE_M: f64 = 44.0;
/// How far a straight curtain may stray from the line.
const SAG_M: f64 = 0.9;

/// The line of the wall around some faces.
pub fn line(net: &Network, faces: &[FaceId]) -> Vec<Point> {
    let mut points: Vec<Point> =
        faces.iter().flat_map(|face| net.points(net[*face].rings[0])).collect();
    let mut hull = Vec::new();
    convex::hull(&mut points, &mut hull);
    let around = |at: &Point| {
        (0..12).map(|i| *at + direction(TAU * f64::from(i) / 12.0) * SETBACK_M).collect::<Vec<_>>()
    };
    points = hull.iter().flat_map(around).collect();
    convex::hull(&mut points, &mut hull);
    polyline::simplified_ring(&hull, 1.5)
}

/// Raises the wall along a line, once all roads and blocks are known.
pub fn raise(map: &Map, city: CityId, line: &[Point]) -> Option<CityWall> {
    let bounds = Bounds::of(line.iter().copied()).grown(20.0);
    let centre = (line.len() >= 3).then(|| ring::centroid(line))?;
    let inner = ring::edges(line).map(|edge| edge.distance(centre)).fold(f64::MAX, f64::min) - 15.0;
    let roads = map
        .roads
        .iter()
        .flat_map(|road| polyline::segments(&road.line).map(|s| (s, road.width / 2.0)));
    let roads: Vec<(Segment, f64)> = roads
        .filter(|(s, _)| bounds.overlaps(Bounds::of([s.from, s.to])))
        .filter(|(s, _)| s.from.distance(centre).max(s.to.distance(centre)) > inner)
        .collect();
    let others = map
        .blocks
        .iter()
        .filter(|block| map[block.district].city != city)
        .map(|block| &block.land.outline);
    let others: Vec<_> = others.filter(|outline| outline.bounds().overlaps(bounds)).collect();
    let land = Bounds { min: Point::ZERO, max: map.terrain.extent() }.grown(-CLEARANCE_M);

    let mut points: Vec<(Point, WallSpan)> = Vec::new();
    for edge in ring::edges(line) {
        let near: Vec<_> = roads
            .iter()
            .filter(|(road, half)| polyline::gap(*road, edge) < half + CLEARANCE_M)
            .collect();
        let steps = (edge.length() / STEP_M).ceil();
        for at in (0..steps as usize).map(|step| edge.at(step as f64 / steps)) {
            let is_blocked = !land.contains(at)
                || map.terrain.shore_distance(at) < CLEARANCE_M
                || others
                    .iter()
                    .any(|b| b.contains(at) || b.edges().any(|e| e.distance(at) < CLEARANCE_M));
            let is_on_road = near.iter().any(|(road, half)| road.distance(at) < half + CLEARANCE_M);
            let span = if is_on_road { WallSpan::Gate } else { WallSpan::Curtain };
            points.push((at, if is_blocked { WallSpan::Gap } else { span }));
        }
    }
    let is_curtain = |i: usize| points[i % points.len()].1 == WallSpan::Curtain;
    let start =
        (0..points.len()).find(|i| !is_curtain(*i) && is_curtain(i + 1)).map_or(0, |i| i + 1);
    let start = start % points.len();
    points.rotate_left(start);
    let towers = towers(&points, &roads);
    (towers.len() >= 2).then_some(CityWall { towers })
}

/// The towers of each stretch of curtain. `points` starts where one does.
fn towers(points: &[(Point, WallSpan)], roads: &[(Segment, f64)]) -> Vec<(Point, WallSpan)> {
    let stretches =
        points.chunk_by(|a, b| (a.1 == WallSpan::Curtain) == (b.1 == WallSpan::Curtain));
    let mut towers: Vec<(Point, WallSpan)> = Vec::new();
    for stretch in stretches {
        let line: Vec<Point> = stretch.iter().map(|point| point.0).collect();
        if stretch[0].1 == WallSpan::Curtain && polyline::length(&line) >= SHORTEST_CURTAIN_M {
            for curtain in polyline::segments(&polyline::simplified(&line, SAG_M)) {
                let spans = (curtain.length() / LONGEST_CURTAIN_M).ceil();
                towers.extend(
                    (0..spans as usize).map(|i| (curtain.at(i as f64 / spans), WallSpan::Curtain)),
                );
            }
            // A wall that nothing breaks closes on its first tower.
            if stretch.len() < points.len() {
                towers.push((line[line.len() - 1], WallSpan::Gate));
            }
        } else if stretch.iter().any(|point| point.1 == WallSpan::Gap)
            && let Some(last) = towers.last_mut()
        {
            last.1 = WallSpan::Gap;
        }
    }
    for i in 0..towers.len() {
        let span = Segment::new(towers[i].0, towers[(i + 1) % towers.len()].0);
        let is_crossed = || roads.iter().any(|(road, _)| polyline::gap(*road, span) < 0.01);
        if towers[i].1 == WallSpan::Gate && (span.length() > WIDEST_GATE_M || !is_crossed()) {
            towers[i].1 = WallSpan::Gap;
        }
    }
    towers
}
