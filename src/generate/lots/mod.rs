//! Cuts blocks into lots, and the open land that is left. Each cut has its own file.

mod best;
mod centroid;
mod halving;
mod holes;
mod join;
mod longest_edge;
mod oriented_box;
mod piece;
mod rectangle;
mod soundness;

use rayon::prelude::*;

use crate::map::{BlockId, Flaw, Lot, Map, OpenLand, Parcel};
use crate::preset::{Cut, LotRules, Preset};
use crate::random::Stream;
use piece::Piece;

/// The pieces that tile one block. None has a hole, and all run counter-clockwise.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Division {
    /// Each lot has a street, and with it comes its flaw if it is odd.
    pub lots: Vec<(Parcel, Option<Flaw>)>,
    pub open: Vec<Parcel>,
}

/// A [`Division`] in the making.
#[derive(Default)]
struct Pieces {
    lots: Vec<(Piece, Option<Flaw>)>,
    open: Vec<Piece>,
}

/// Cuts one block. Its rings may wind either way and repeat points, but must not cross.
/// The seed and the block's number choose the random stream.
pub fn cut(land: &Parcel, rules: &LotRules, seed: u32, number: usize) -> Division {
    let random = &mut Stream::new(seed, "lots", number as u64);
    let block = holes::pieces(land);
    let Pieces { lots, open } = match rules.cut {
        Cut::LongestEdge => longest_edge::cut(block, rules, random),
        Cut::Centroid => centroid::cut(block, rules, random),
        Cut::Best => best::cut(block, rules, random),
        Cut::OrientedBox => oriented_box::cut(block, rules, random),
    };
    Division {
        lots: lots.into_iter().map(|(piece, flaw)| (piece.into_parcel(), flaw)).collect(),
        open: join::join_all(open).into_iter().map(Piece::into_parcel).collect(),
    }
}

/// The first flaw of a piece of land as a lot, or `None` if it is sound.
pub fn flaw(land: &Parcel, rules: &LotRules) -> Option<Flaw> {
    match &holes::pieces(land)[..] {
        [] => Some(Flaw::Size),
        [piece] => soundness::Soundness::new(rules).judge(piece).err(),
        _ => Some(Flaw::Irregular),
    }
}

/// The stage: cuts every block that has no lot yet, by the rules of its district.
pub fn divide(map: &mut Map, preset: &Preset) {
    let mut reserved = vec![false; map.blocks.len()];
    for lot in &map.lots {
        reserved[lot.block.index()] = true;
    }
    let blocks =
        (0..map.blocks.len()).into_par_iter().filter(|&index| !reserved[index]).map(BlockId::new);
    let divisions: Vec<(BlockId, Division)> = blocks
        .map(|block| {
            let rules = &preset.lots.district[map[map[block].district].kind];
            (block, cut(&map[block].land, rules, map.seed, block.index()))
        })
        .collect();
    for (block, Division { lots, open }) in divisions {
        map.lots.extend(lots.into_iter().map(|(land, flaw)| Lot { land, block, flaw }));
        map.open.extend(open.into_iter().map(|land| OpenLand { land, block }));
    }
}
