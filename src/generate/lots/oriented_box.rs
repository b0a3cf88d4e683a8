//! The oriented-box cut of Vanegas et al. (2012). It has no filters.
//!
//! 1. Cut across the long side of the smallest rectangle around the piece.
//! 2. If that leaves a half without a street, cut the other way, unless the halves get too long.

use super::piece::{Halves, Piece};
use super::rectangle::Rectangle;
use super::{Pieces, halving};
use crate::preset::LotRules;
use crate::random::Stream;

pub fn cut(block: Vec<Piece>, rules: &LotRules, random: &mut Stream) -> Pieces {
    let has_streets = |halves: &Halves| halves.iter().all(|h| h.frontage() >= rules.min_frontage);
    let halve = |piece: &Piece| {
        let Rectangle { centre, axis, length, width } = Rectangle::around(piece);
        let stray = halving::stray(rules, random);
        let across = piece.cut_along(centre + axis * length * stray, axis.perp());
        if across.as_ref().is_some_and(has_streets) || length > rules.max_aspect * width / 2.0 {
            return across;
        }
        piece.cut_along(centre + axis.perp() * width * stray, axis).filter(has_streets).or(across)
    };
    halving::cut(block, rules, halve, |_| true)
}
