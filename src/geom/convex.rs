//! Convex rings, counter-clockwise.

use super::{Point, Segment, ring};

/// Writes the convex hull of `points`, which it sorts, into `hull`.
pub fn hull(points: &mut [Point], hull: &mut Vec<Point>) {
    // Rounding must not shuffle the points of an upright edge, or its ends would be dropped.
    let column = |point: &Point| (point.x * 1e6 + 0.37) as i64;
    points.sort_unstable_by(|a, b| column(a).cmp(&column(b)).then(a.y.total_cmp(&b.y)));
    hull.clear();
    for _ in 0..2 {
        let start = hull.len();
        for &point in points.iter() {
            while matches!(hull[start..], [.., a, b] if (b - a).perp_dot(point - a) <= 1e-9) {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
}

/// The part of a ring that lies to the left of an endless line.
pub fn left_of(convex: &[Point], line: Segment) -> Vec<Point> {
    let side = |point: Point| (line.to - line.from).perp_dot(point - line.from);
    let mut kept = Vec::with_capacity(convex.len() + 1);
    for edge in ring::edges(convex) {
        let (from, to) = (side(edge.from), side(edge.to));
        if from >= 0.0 {
            kept.push(edge.from);
        }
        if from * to < 0.0 {
            kept.push(edge.at(from / (from - to)));
        }
    }
    kept
}

/// The part that two rings have in common.
pub fn shared(one: &[Point], other: &[Point]) -> Vec<Point> {
    let is_outside =
        |edge: Segment| one.iter().all(|p| (edge.to - edge.from).perp_dot(*p - edge.from) <= 0.0);
    if ring::edges(other).any(is_outside) {
        return Vec::new();
    }
    ring::edges(other).fold(one.to_vec(), |kept, edge| left_of(&kept, edge))
}

/// The stretch of an endless line that is inside a ring, as shares along the line.
pub fn chord(convex: &[Point], line: Segment) -> Option<[f64; 2]> {
    let shares = ring::edges(convex).filter_map(|edge| line.meet(edge));
    let shares = shares.filter(|(_, on_edge)| (0.0..=1.0).contains(on_edge)).map(|(own, _)| own);
    let [least, most] =
        shares.fold([f64::INFINITY, f64::NEG_INFINITY], |[a, b], s| [a.min(s), b.max(s)]);
    (least < most).then_some([least, most])
}

/// A corner, moved so that both of its edges shift by `distance` to their left.
pub fn mitred(before: Point, corner: Point, after: Point, distance: f64) -> Point {
    let into = (corner - before).normalize_or_zero();
    let out = (after - corner).normalize_or(into);
    let into = if into == Point::ZERO { out } else { into };
    corner + (into + out).perp() * (distance / (1.0 + into.dot(out)).max(0.25))
}

/// Moves every edge inward. Edges must be long enough to survive it.
pub fn inset(convex: &[Point], distance: f64) -> Vec<Point> {
    let n = convex.len();
    (0..n)
        .map(|i| mitred(convex[(i + n - 1) % n], convex[i], convex[(i + 1) % n], distance))
        .collect()
}

/// The ring, scaled about a point.
pub fn scaled(convex: &[Point], centre: Point, scale: f64) -> Vec<Point> {
    convex.iter().map(|point| centre.lerp(*point, scale)).collect()
}

/// Whether a point lies more than `margin` inside a ring.
pub fn holds(ring: &[Point], point: Point, margin: f64) -> bool {
    ring::edges(ring).all(|edge| edge.direction().perp_dot(point - edge.from) > margin)
}
