//! The article's old cut: square to the longest edge, from its middle. It has no filters.

use super::piece::Piece;
use super::{Pieces, halving};
use crate::preset::LotRules;
use crate::random::Stream;

pub fn cut(block: Vec<Piece>, rules: &LotRules, random: &mut Stream) -> Pieces {
    let halve = |piece: &Piece| {
        let edge = piece.longest()?;
        piece.cut_square(edge, piece.edges[edge].length * (0.5 + halving::stray(rules, random)))
    };
    halving::cut(block, rules, halve, |_| true)
}
