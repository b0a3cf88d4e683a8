//! A finished piece and its price. Prices are in m² of street land left open.

use super::super::piece::Piece;
use super::sizes::Sizes;

/// Each m² of open land, even far from a street.
const OPEN_LAND: f64 = 0.04;
/// Each m² that a lot leaves of its bounding rectangle.
const SKEW: f64 = 0.1;
// What makes a plan look unplanned, each as a share of a typical lot's area:
/// An open piece too small to be a garden.
const CRUMB: f64 = 0.05;
/// Each boundary line after the third.
const EXTRA_LINE: f64 = 0.015;
/// Each corner where boundary lines poke into a lot.
const NOTCH: f64 = 0.03;
/// Each side line, times the cosine of its angle to the street.
const LEAN: f64 = 0.04;
/// A lot, times the square of the share by which it misses the typical area.
const OFF_SIZE: f64 = 0.05;

pub struct Plot {
    pub piece: Piece,
    pub is_lot: bool,
    pub cost: f64,
    /// The part of the cost that is worth a search.
    pub waste: f64,
}

impl Plot {
    /// `fill` is the share of its bounding rectangle that it fills.
    pub fn lot(piece: Piece, fill: f64, sizes: &Sizes) -> Self {
        let miss = piece.area / sizes.area - 1.0;
        let mut untidy = extra_lines(&piece) + OFF_SIZE * miss * miss;
        for (index, edge) in piece.edges.iter().enumerate() {
            let turn = piece.turn(index);
            match (piece.edges[piece.previous(index)].on_street, edge.on_street) {
                (false, false) if turn.y < 0.0 => untidy += NOTCH * (1.0 - turn.x).min(1.0),
                (true, false) | (false, true) => untidy += LEAN * turn.x.abs(),
                _ => {}
            }
        }
        let cost = SKEW * piece.area * (1.0 / fill - 1.0) + untidy * sizes.area;
        Self { piece, is_lot: true, cost, waste: 0.0 }
    }

    /// `street_land` is its area within reach of a street.
    pub fn open(piece: Piece, street_land: f64, sizes: &Sizes) -> Self {
        let is_crumb = piece.area < sizes.area / 2.0;
        let waste = street_land + if is_crumb { CRUMB * sizes.area } else { 0.0 };
        let cost = waste + OPEN_LAND * piece.area + extra_lines(&piece) * sizes.area;
        Self { piece, is_lot: false, cost, waste }
    }
}

fn extra_lines(piece: &Piece) -> f64 {
    EXTRA_LINE * piece.edges.iter().filter(|edge| !edge.on_street).skip(3).count() as f64
}
