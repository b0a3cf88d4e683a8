//! The article's new cut.
//!
//! 1. While a piece has an interior corner, cut from there, square to one of its two edges.
//! 2. Otherwise cut from the edge nearest to the centroid, through the centroid.
//! 3. Filter out lots with a narrow section or a sharp angle.

use super::piece::{Halves, Piece};
use super::soundness::{cosine, has_corner_under};
use super::{Pieces, halving};
use crate::preset::LotRules;
use crate::random::Stream;

pub fn cut(block: Vec<Piece>, rules: &LotRules, random: &mut Stream) -> Pieces {
    let interior = cosine(rules.interior_angle - 180.0);
    let (square, sharp) = (cosine(90.0 - rules.narrow_tolerance), cosine(rules.sharp_angle));
    let halve = |piece: &Piece| {
        let at_corner = rules.corners_first.then(|| from_interior_corner(piece, interior));
        at_corner.flatten().or_else(|| through_centroid(piece, halving::stray(rules, random)))
    };
    let rejects = |piece: &Piece| {
        (rules.narrow_filter && has_narrow_section(piece, rules.narrow_length, square))
            || (rules.sharp_filter && has_corner_under(piece, sharp))
    };
    halving::cut(block, rules, halve, |piece| !rejects(piece))
}

/// The shorter of the two square cuts from the deepest corner.
fn from_interior_corner(piece: &Piece, cosine: f64) -> Option<Halves> {
    let deepest = |a: &usize, b: &usize| piece.turn(*a).x.total_cmp(&piece.turn(*b).x);
    let from = piece.corner(piece.interior_corners(cosine).min_by(deepest)?);
    let ends = [piece.previous(from.edge), from.edge]
        .into_iter()
        .filter_map(|edge| piece.ray(from.at, piece.edges[edge].inward()));
    let to = ends.min_by(|a, b| a.at.distance(from.at).total_cmp(&b.at.distance(from.at)))?;
    piece.split(from, &[], to)
}

fn through_centroid(piece: &Piece, stray: f64) -> Option<Halves> {
    let centroid = piece.centroid();
    let gaps = piece.edges.iter().map(|edge| edge.nearest(centroid).distance(centroid));
    let (index, gap) = gaps.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
    let edge = &piece.edges[index];
    let way = (centroid - edge.nearest(centroid)).normalize_or(edge.inward());
    let along = edge.along(centroid) + stray * 2.0 * gap;
    // A centroid outside the piece lies behind its nearest edge.
    let inward = if edge.height(centroid) < 0.0 { -way } else { way };
    piece.cut_from(piece.spot(index, along), inward)
}

/// A short edge between two that are close to square to it, and that both turn the same way.
fn has_narrow_section(piece: &Piece, length: f64, square_cosine: f64) -> bool {
    let is_square =
        |corner| piece.turn(corner).y > 0.0 && piece.turn(corner).x.abs() <= square_cosine;
    (0..piece.edges.len())
        .any(|i| piece.edges[i].length < length && is_square(i) && is_square(piece.next(i)))
}
