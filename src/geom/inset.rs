//! Moves each edge of a ring inward by its own distance, with mitred corners.

use super::{Point, Segment, polyline, ring};

/// Shorter edges are dropped, so the result may come this much too near the ring.
const SLACK_M: f64 = 0.3;

/// A point of the inset ring, and the edge of the old ring that the edge from it runs along.
#[derive(Clone, Copy, Debug)]
pub struct InsetPoint {
    pub at: Point,
    pub edge: usize,
}

/// Insets a counter-clockwise ring. `None` if it vanishes or falls apart.
pub fn inset(ring: &[Point], distances: &[f64]) -> Option<Vec<InsetPoint>> {
    let shift = |(edge, distance): (Segment, &f64)| {
        let inward = edge.direction().perp() * *distance;
        Segment::new(edge.from + inward, edge.to + inward)
    };
    let lines: Vec<Segment> = ring::edges(ring).zip(distances).map(shift).collect();
    let corner = |before: usize, edge: usize| {
        let (first, second) = (lines[before], lines[edge]);
        let parallel = first.direction().dot(second.direction()) > 0.999_999;
        let meeting = first.meet(second).filter(|_| !parallel);
        InsetPoint { at: meeting.map_or(second.from, |(share, _)| first.at(share)), edge }
    };
    let count = lines.len();
    let mut points: Vec<_> = (0..count).map(|i| corner((i + count - 1) % count, i)).collect();

    // An edge that has turned round was squeezed out by its neighbours.
    loop {
        let count = points.len();
        if count < 3 {
            return None;
        }
        let length = |i: usize| {
            (points[(i + 1) % count].at - points[i].at).dot(lines[points[i].edge].direction())
        };
        let (shortest, least) =
            (0..count).map(|i| (i, length(i))).min_by(|a, b| a.1.total_cmp(&b.1))?;
        if least >= SLACK_M {
            break;
        }
        let (before, after) = ((shortest + count - 1) % count, (shortest + 1) % count);
        points[after] = corner(points[before].edge, points[after].edge);
        points.remove(shortest);
    }

    let inner: Vec<Point> = points.iter().map(|point| point.at).collect();
    let keeps_off = |(edge, distance): (Segment, &f64)| {
        let least = (distance - SLACK_M) * (distance - SLACK_M);
        let clear = |line: Segment, at: Point| line.nearest(at).distance_squared(at) >= least;
        ring::edges(&inner).all(|own| clear(edge, own.from) && !polyline::cross(edge, own))
    };
    let sound = ring::signed_area(&inner) > 0.0
        && ring::edges(ring).zip(distances).all(keeps_off)
        && ring::contains(ring, inner[0])
        && is_simple(&inner);
    sound.then_some(points)
}

/// Whether no two edges of a ring cross.
pub fn is_simple(ring: &[Point]) -> bool {
    let mut edges = ring::edges(ring);
    while let Some(edge) = edges.next() {
        if edges.clone().any(|other| polyline::cross(edge, other)) {
            return false;
        }
    }
    true
}
