//! First cuts for the search to try, drawn at random from the kinds that a surveyor would make.

use super::super::piece::{Halves, Piece};
use super::front::{Front, Sounding};
use super::row;
use super::sizes::Sizes;
use crate::geom::Point;
use crate::random::Stream;

/// A side line leans from square by at most this many radians.
const MAX_LEAN: f64 = 0.45;

pub fn any(piece: &Piece, sizes: &Sizes, random: &mut Stream) -> Option<Halves> {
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
    if kind < 0.6 || !edge.on_street {
        piece.cut_square(index, along)
    } else if kind < 0.75 {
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
