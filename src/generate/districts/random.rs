//! The article's method:
//!
//! 1. The city's size gives the number of districts, and the percentages their types.
//! 2. Each district gets a random tile of the city as its centre.
//! 3. One flood fill finds each tile's nearest centre.
//! 4. Each block takes the district of the tile at its middle, and later buildings of its type.

use super::Zoning;
use super::flood::Tiles;
use crate::generate::streets::blocks::Patch;
use crate::generate::streets::network::Network;
use crate::preset::{DistrictKind, PerDistrict};
use crate::random::Stream;

pub(super) fn place(
    net: &Network,
    patches: &[Patch],
    counts: PerDistrict<usize>,
    random: &mut Stream,
) -> Zoning {
    let kinds =
        DistrictKind::ALL.into_iter().flat_map(|kind| std::iter::repeat_n(kind, counts[kind]));
    let kinds: Vec<DistrictKind> = kinds.collect();
    if patches.is_empty() {
        return Zoning { kinds, of_patch: Vec::new() };
    }
    let tiles = Tiles::under(net, patches.iter());
    let mut unused = tiles.covered();
    let count = kinds.len().min(unused.len());
    let centres: Vec<usize> =
        (0..count).map(|_| unused.swap_remove(random.below(unused.len()))).collect();
    let nearest = tiles.nearest(&centres);
    Zoning {
        kinds,
        of_patch: patches.iter().map(|patch| nearest[tiles.at(patch.centre)]).collect(),
    }
}
