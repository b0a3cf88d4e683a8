//! What the three published cuts share: halve a piece until it is small enough for a building.

use super::Pieces;
use super::piece::{Halves, Piece};
use super::soundness::Soundness;
use crate::preset::LotRules;
use crate::random::Stream;

/// A cut that only shaves slivers is stopped after this many cuts on one line of descent.
const MAX_DEPTH: u32 = 200;

/// `halve` proposes the cut for a piece that is too large, and `keeps` filters the results.
pub fn cut(
    block: Vec<Piece>,
    rules: &LotRules,
    mut halve: impl FnMut(&Piece) -> Option<Halves>,
    keeps: impl Fn(&Piece) -> bool,
) -> Pieces {
    let soundness = Soundness::new(rules);
    let mut pieces = Pieces::default();
    let mut waiting: Vec<(Piece, u32)> = block.into_iter().map(|piece| (piece, 0)).collect();
    while let Some((piece, depth)) = waiting.pop() {
        if piece.streets().next().is_none() {
            pieces.open.push(piece);
        } else if soundness.is_too_large(&piece)
            && depth < MAX_DEPTH
            && let Some(halves) = halve(&piece).or_else(|| across_any_edge(&piece))
        {
            waiting.extend(halves.map(|half| (half, depth + 1)));
        } else if keeps(&piece) {
            let flaw = soundness.judge(&piece).err();
            pieces.lots.push((piece, flaw));
        } else {
            pieces.open.push(piece);
        }
    }
    pieces
}

/// For the rare proposal that grazes a corner.
fn across_any_edge(piece: &Piece) -> Option<Halves> {
    piece.edges.iter().enumerate().find_map(|(index, e)| piece.cut_square(index, e.length / 2.0))
}

/// How far a cut strays from the middle of a length, as a share of that length.
pub fn stray(rules: &LotRules, random: &mut Stream) -> f64 {
    rules.jitter * random.between(-0.4, 0.4)
}
