//! Open lines, as slices of points.

use super::{Point, Segment};

/// A point counts as on a line if it spans no more area with it than this.
const ROUNDING_M2: f64 = 1e-5;

pub fn segments(line: &[Point]) -> impl Iterator<Item = Segment> + Clone + '_ {
    line.windows(2).map(|pair| Segment::new(pair[0], pair[1]))
}

pub fn length(line: &[Point]) -> f64 {
    segments(line).map(Segment::length).sum()
}

/// Drops the points that the line can spare without moving by more than `tolerance` (Douglas and
/// Peucker's method). The ends stay.
pub fn simplified(line: &[Point], tolerance: f64) -> Vec<Point> {
    let mut kept = line[..line.len().min(1)].to_vec();
    let (mut from, mut targets) = (0, Vec::from_iter((line.len() > 1).then(|| line.len() - 1)));
    while let Some(&to) = targets.last() {
        let chord = Segment::new(line[from], line[to]);
        let gaps = (from + 1..to).map(|i| (i, chord.nearest(line[i]).distance_squared(line[i])));
        match gaps.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((farthest, gap)) if gap > tolerance * tolerance => targets.push(farthest),
            _ => {
                kept.push(line[to]);
                from = to;
                targets.pop();
            }
        }
    }
    kept
}

/// [`simplified`], for a ring.
pub fn simplified_ring(ring: &[Point], tolerance: f64) -> Vec<Point> {
    // An extreme point is a true corner, so it may stay.
    let reach = |i: &usize| ring[*i].element_sum();
    let start = (0..ring.len()).min_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap_or(0);
    let closed: Vec<_> = ring.iter().cycle().skip(start).take(ring.len() + 1).copied().collect();
    let mut kept = simplified(&closed, tolerance);
    kept.pop();
    kept
}

/// Whether two segments cross, away from the ends of both.
pub fn cross(one: Segment, other: Segment) -> bool {
    let straddles = |line: Segment, ends: Segment| {
        let along = line.to - line.from;
        let [from, to] = [ends.from, ends.to].map(|end| along.perp_dot(end - line.from));
        from * to < 0.0 && from.abs().min(to.abs()) > ROUNDING_M2
    };
    straddles(one, other) && straddles(other, one)
}

/// The least distance between two segments.
pub fn gap(one: Segment, other: Segment) -> f64 {
    let to_ends = |a: Segment, b: Segment| a.distance(b.from).min(a.distance(b.to));
    if cross(one, other) { 0.0 } else { to_ends(one, other).min(to_ends(other, one)) }
}
