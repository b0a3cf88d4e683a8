//! Cuts one row of lots off deep land.
//!
//! 1. The back line runs at a lot's depth, or midway to the next street if that is near.
//! 2. It is followed each way, until it meets the outline or would crowd the far side.
//! 3. Where the street ends first, a side line closes the row.

use super::super::piece::{Edge, Halves, Piece, Spot};
use super::front::{Front, Sounding};
use super::sizes::Sizes;
use crate::geom::Point;

/// An edge within 50° of head-on is the far side of the land, not its flank.
const FACING_COSINE: f64 = 0.64;
/// The back line runs midway between two streets that are within 35° of parallel.
const PARALLEL_COSINE: f64 = 0.82;
/// An edge within 37° of square to the street can serve as the row's side.
const SQUARE_COSINE: f64 = 0.8;
/// The back line runs on to an outline this near the row's end, as a share of the depth.
const RUN_ON: f64 = 0.45;
/// It bends to a corner that is this near it, as a share of the depth.
const BEND_TO_CORNER: f64 = 0.1;

/// `depth` is that of the row, if the land leaves a choice.
pub fn cut(
    piece: &Piece,
    front: &Front,
    sounding: &Sounding,
    depth: f64,
    sizes: &Sizes,
) -> Option<Halves> {
    let (along, far) = (front.line.direction, sounding.far_side);
    let shares = far.on_street && sounding.depth < 2.0 * depth + 0.9 * sizes.min_depth;
    let depth = if shares { sounding.depth / 2.0 } else { depth.min(0.8 * sounding.depth) };
    let midway = shares && far.length > sizes.width && along.dot(far.direction) < -PARALLEL_COSINE;
    let back = if midway { (along - far.direction).normalize() } else { along };

    let [start, end] = [(-1.0, front.first), (1.0, front.last)].map(|(way, corner)| {
        let origin = sounding.from.at + front.line.inward() * depth;
        let (out, up) = (along * way, front.line.inward());
        let back = back / back.dot(along) * way;
        let room = sizes.min_depth.min(0.85 * (sounding.depth - depth));
        Flank { piece, sizes, forward: way > 0.0, origin, out, up, back, depth, room }.end(corner)
    });
    let (start, end) = (start?, end?);
    if shares && let Some(end) = [&start, &end].into_iter().find(|end| end.is_early) {
        // Two rows narrow into one here, and a cut across both leaves no step between them.
        return piece.cut_from(end.spot, front.line.inward());
    }
    let mut bends = [Point::ZERO; 4];
    let path = start.bends.into_iter().rev().chain(end.bends).flatten();
    let count = path.zip(&mut bends).map(|(point, slot)| *slot = point).count();
    piece.split(start.spot, &bends[..count], end.spot)
}

/// How the back line returns to the outline.
struct End {
    bends: [Option<Point>; 2],
    spot: Spot,
    /// Whether it stops short of the street's end.
    is_early: bool,
}

impl End {
    fn straight(spot: Spot) -> Self {
        Self { bends: [None; 2], spot, is_early: false }
    }

    fn by(bend: Point, spot: Spot) -> Self {
        Self { bends: [Some(bend), None], spot, is_early: false }
    }
}

/// One half of the row, seen from the middle of its back line: x is outward, y away from the street.
struct Flank<'a> {
    piece: &'a Piece,
    sizes: &'a Sizes,
    /// Whether outward is the way that the outline runs.
    forward: bool,
    origin: Point,
    out: Point,
    up: Point,
    /// The step along the back line for one metre outward.
    back: Point,
    depth: f64,
    /// The depth to leave for a street on the far side.
    room: f64,
}

impl Flank<'_> {
    fn end(&self, street_end: usize) -> Option<End> {
        let hit = self.piece.ray(self.origin, self.back.normalize())?;
        let (reach, limit) = (self.local(hit.at).x, self.limit());
        let length = self.local(self.piece.edges[street_end].from).x;
        if limit < reach.min(length) - 0.7 * self.sizes.width {
            return self.drop_to_street(limit.max(self.sizes.width / 2.0));
        }

        let corner = self.climb(street_end);
        let spot = self.piece.corner(corner);
        let (at, (next, heading)) = (self.local(spot.at), self.leaving(corner));
        if at.y.abs() < BEND_TO_CORNER * self.depth && reach > at.x - self.sizes.width {
            return Some(End::straight(spot));
        }
        if reach < at.x + RUN_ON * self.depth || at.y > 0.0 {
            return Some(End::straight(hit));
        }
        if next.on_street && corner == street_end && heading.y < -SQUARE_COSINE {
            // The street turns away: the row runs on, to take the land behind the corner.
            let past = at.x + self.sizes.reach;
            if reach < past + self.sizes.min_depth {
                return Some(End::straight(hit));
            }
            let bends = [self.origin + self.back * past, spot.at + self.out * self.sizes.reach];
            return Some(End { bends: bends.map(Some), spot, is_early: false });
        }
        // Two rows that meet at a bend share its angle.
        let bends = next.on_street && corner == street_end && heading.x > 0.0;
        let lean = if bends { heading.y / (1.0 + heading.x) } else { 0.0 };
        let x = (at.x + lean * at.y).max(0.4 * at.x).max(0.5);
        Some(End::by(self.origin + self.back * x, spot))
    }

    /// The distance outward, and the height above the back line.
    fn local(&self, point: Point) -> Point {
        let x = self.out.dot(point - self.origin);
        Point::new(x, self.up.dot(point - self.origin - self.back * x))
    }

    /// The edge that leads outward from a corner, and its heading.
    fn leaving(&self, corner: usize) -> (&Edge, Point) {
        let index = if self.forward { corner } else { self.piece.previous(corner) };
        let edge = &self.piece.edges[index];
        let way = if self.forward { edge.direction } else { -edge.direction };
        (edge, Point::new(way.dot(self.out), way.dot(self.up)))
    }

    /// Follows the outline from the end of the street while it rises toward the back line.
    fn climb(&self, street_end: usize) -> usize {
        let mut corner = street_end;
        for _ in 0..self.piece.edges.len() {
            let (edge, heading) = self.leaving(corner);
            let rises = heading.y > SQUARE_COSINE
                || (heading.y > 0.0 && edge.length < self.sizes.min_width);
            if !rises || self.local(self.piece.edges[corner].from).y > -BEND_TO_CORNER * self.depth
            {
                break;
            }
            corner =
                if self.forward { self.piece.next(corner) } else { self.piece.previous(corner) };
        }
        // A rounded corner rises within a lot's length, and a long curve does not.
        let run = self.out.dot(self.piece.edges[corner].from - self.piece.edges[street_end].from);
        if run < self.depth { corner } else { street_end }
    }

    /// How far the back line can run before the row or the land behind it gets too shallow.
    fn limit(&self) -> f64 {
        let slope = self.up.dot(self.back);
        let bound =
            if slope > 0.0 { 1.1 * self.sizes.max_depth } else { 0.9 * self.sizes.min_depth };
        let own = if slope == 0.0 { f64::INFINITY } else { (bound - self.depth) / slope };
        let along = if self.forward { self.out } else { -self.out };
        let far_sides = self.piece.edges.iter().filter(|e| e.direction.dot(along) < -FACING_COSINE);
        let crowded = far_sides.filter_map(|edge| {
            let room = if edge.on_street { self.room } else { self.room / 2.0 };
            let (a, b) = (self.local(edge.from), self.local(edge.to()));
            let (near, far) = if self.forward { (b, a) } else { (a, b) };
            if far.x <= 0.0 || near.y.min(far.y) >= room || near.y < -self.depth {
                return None;
            }
            let enters = near.lerp(far, ((near.y - room) / (near.y - far.y)).clamp(0.0, 1.0)).x;
            let from = if near.y >= room { enters } else { near.x };
            (from > 0.0).then_some(from)
        });
        crowded.fold(own, f64::min)
    }

    fn drop_to_street(&self, x: f64) -> Option<End> {
        let bend = self.origin + self.back * x;
        Some(End { is_early: true, ..End::by(bend, self.piece.ray(bend, -self.up)?) })
    }
}
