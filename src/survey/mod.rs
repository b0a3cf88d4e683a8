//! Runs the lot cutter on a user's own blocks: GeoJSON in, GeoJSON out.
//!
//! ```
//! use isoburg::preset::Preset;
//! use isoburg::survey::{Blocks, Units};
//!
//! let block = br#"{"type": "Polygon", "coordinates": [[[0, 0], [90, 0], [90, 50], [0, 50], [0, 0]]]}"#;
//! let blocks = Blocks::read(block, Units::Metres)?;
//! let survey = blocks.cut(&Preset::load("town", &[])?.lots.general, 1);
//! assert_eq!(survey.stats().odd_lots, 0);
//! survey.write(&mut Vec::new())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod outline;
mod plane;
mod read;
mod rounding;
mod write;

use rayon::prelude::*;
use serde_json::Value;

use crate::generate::lots::{self, Division};
use crate::map::{LotStats, Parcel};
use crate::preset::LotRules;
pub use error::{Error, Fault};
use plane::Plane;
pub use write::is_unedited_result;

/// The largest file that is read, in bytes.
pub const MOST_BYTES: u64 = 256 << 20;

/// What the coordinates of a file mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Units {
    /// Longitude and latitude.
    Degrees,
    /// Metres on a plane, at any distance from its origin.
    Metres,
}

/// The checked blocks of one file.
#[derive(Clone, Debug)]
pub struct Blocks {
    blocks: Vec<Block>,
    /// The file's `crs` member, which the output repeats.
    crs: Option<Value>,
    skipped: usize,
}

/// One polygon of a feature, with a street on every edge.
#[derive(Clone, Debug)]
struct Block {
    id: Value,
    plane: Plane,
    land: Parcel,
}

/// Blocks, cut.
#[derive(Clone, Debug)]
pub struct Survey<'a> {
    source: &'a Blocks,
    divisions: Vec<Division>,
}

impl Blocks {
    /// The number of polygons.
    pub fn count(&self) -> usize {
        self.blocks.len()
    }

    /// The number of features that have no geometry, or an empty one.
    pub fn skipped(&self) -> usize {
        self.skipped
    }

    /// Cuts every block, on rayon's current pool. `seed` drives the jitter.
    pub fn cut(&self, rules: &LotRules, seed: u32) -> Survey<'_> {
        let cut = |(index, block): (usize, &Block)| lots::cut(&block.land, rules, seed, index);
        Survey { source: self, divisions: self.blocks.par_iter().enumerate().map(cut).collect() }
    }
}

impl Survey<'_> {
    /// How well the blocks were cut.
    pub fn stats(&self) -> LotStats {
        let lots = self.divisions.iter().flat_map(|division| &division.lots);
        let open = self.divisions.iter().flat_map(|division| &division.open);
        LotStats::count(lots.map(|(land, flaw)| (land, *flaw)), open)
    }
}
