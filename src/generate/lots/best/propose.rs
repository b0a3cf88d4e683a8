//! First cuts for the search to try, drawn at random from the kinds that a surveyor would make.

use super::super::piece::{Halves, Piece, Spot};
use super::front::{Front, Sounding};
use super::row;
use super::sizes::Sizes;
use crate::geom::Point;
use crate::random::Stream;

/// A side line leans from square by at most this many radians.
const MAX_LEAN: f64 = 0.45;

pub fn any(piece: &Piece, sizes: &Sizes, random: &mut Stream) -> Option<Halves> {
    // A quarter start at an interior corner. The rest start on an edge: square to it, leaning,
    // as a row of another depth, or as a box.
    let kind = random.unit();
    if kind < 0.25
        && let Some(corner) = interior_corner(piece, random)
    {
        return from_corner(piece, corner, random);
    }
    let weights = piece.edges.iter().map(|e| e.length * if e.on_street { 1.0 } else { 0.15 });
    let index = random.weighted(weights)?;
    let edge = piece.edges[index];
    let along = random.unit() * edge.length;
    if kind < 0.58 || !edge.on_street {
        piece.cut_square(index, along)
    } else if kind > 0.85 {
        box_in(piece, piece.spot(index, along), sizes, random)
    } else if kind < 0.7 {
        let lean = edge.direction * random.between(-MAX_LEAN, MAX_LEAN);
        piece.cut_from(piece.spot(index, along), (edge.inward() + lean).normalize())
    } else {
        let front = Front::around(piece, index, sizes);
        let sounding = Sounding::take(piece, &front, front.line.along(edge.at(along)))?;
        let depth = random.between(sizes.reach, sizes.depth);
        if sounding.depth < 1.2 * depth {
            return piece.cut_square(index, along);
        }
        row::cut(piece, &front, &sounding, depth, sizes)
    }
}

/// Walks in from the street and around a box that is square to the piece, until it meets the
/// outline. This fits lots around a turning circle or the end of a lane.
fn box_in(piece: &Piece, from: Spot, sizes: &Sizes, random: &mut Stream) -> Option<Halves> {
    let (axis, inward) = (piece.edges[piece.longest()?].direction, piece.edges[from.edge].inward());
    let ways = [axis, axis.perp(), -axis, -axis.perp()];
    let mut way = ways.into_iter().max_by(|a, b| a.dot(inward).total_cmp(&b.dot(inward)))?;
    let hand = if random.chance(0.5) { 1.0 } else { -1.0 };
    let depth = random.between(0.8 * sizes.reach, sizes.depth);
    let width = random.between(0.7, 1.3) * sizes.area / depth;
    let (mut at, mut bends) = (from.at, Vec::new());
    for side in [depth, width, depth + random.between(0.0, sizes.min_width), width] {
        let hit = piece.ray(at, way)?;
        if hit.at.distance(at) < side + sizes.min_width {
            return piece.split(from, &bends, hit);
        }
        at += way * side;
        way = way.perp() * hand;
        bends.push(at);
    }
    None
}

/// The deeper a corner, the likelier.
fn interior_corner(piece: &Piece, random: &mut Stream) -> Option<usize> {
    let depth = |turn: Point| if turn.y < 0.0 { 1.0 - turn.x } else { 0.0 };
    random.weighted((0..piece.edges.len()).map(|index| depth(piece.turn(index))))
}

/// Square to one of the corner's edges, in line with one, or square to a street.
fn from_corner(piece: &Piece, corner: usize, random: &mut Stream) -> Option<Halves> {
    let (before, after) = (piece.edges[piece.previous(corner)], piece.edges[corner]);
    let way = match random.below(6) {
        0 => before.inward(),
        1 => after.inward(),
        2 => before.direction,
        3 => -after.direction,
        _ => {
            let facing = piece.edges.iter().map(|edge| {
                let faces = edge.on_street && edge.height(after.from) > 1.0;
                if faces { edge.length } else { 0.0 }
            });
            -piece.edges[random.weighted(facing)?].inward()
        }
    };
    piece.cut_from(piece.corner(corner), way)
}
