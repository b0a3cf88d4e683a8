//! The `best` cut: every lot is sound, and all else is open land.
//!
//! 1. `front` finds the longest straight run of street that is left.
//! 2. If the land behind it is deep, `row` cuts a row off it, back to back with the next street's.
//! 3. `slice` cuts a row into lots, square to the street. `survey` repeats these steps, and trims
//!    tips off lots that are nearly sound. For an easy block that is all.
//! 4. `plot` prices each piece, with `band` measuring the street land in it. `mend` searches for
//!    cheaper cuts around each open piece, as hard as its waste deserves.

mod band;
mod front;
mod mend;
mod plot;
mod propose;
mod row;
mod sizes;
mod slice;
mod survey;

use super::Pieces;
use super::piece::Piece;
use crate::preset::LotRules;
use crate::random::Stream;
use survey::Surveyor;

pub fn cut(block: Vec<Piece>, rules: &LotRules, random: &mut Stream) -> Pieces {
    let mut surveyor = Surveyor::new(&block, rules, random);
    let mut plots = Vec::new();
    surveyor.lay_out(block.iter().cloned(), f64::INFINITY, &mut plots);

    let mut pieces = Pieces::default();
    for plot in mend::mend(&mut surveyor, plots) {
        if plot.is_lot {
            pieces.lots.push((plot.piece, None));
        } else {
            pieces.open.push(plot.piece);
        }
    }
    pieces
}
