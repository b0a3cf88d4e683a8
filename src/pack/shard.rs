//! One machine's share of a batch.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::plan::Run;
use crate::preset::MOST_MAPS;

/// Every Nth map of a batch, starting from the Ith. It is written `I/N`, with I from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shard {
    pub(super) index: u32,
    pub(super) count: u32,
}

impl Shard {
    /// `None` unless `index` is from 1 to `count`.
    pub fn new(index: u32, count: u32) -> Option<Self> {
        ((1..=count).contains(&index) && count <= MOST_MAPS).then_some(Self { index, count })
    }

    /// Whether the map at this position of the batch, from 0, is the shard's.
    pub(super) fn holds(self, position: usize) -> bool {
        self.turn(position) + 1 == self.index as usize
    }

    /// Which shard, from 0, makes the map at this position.
    pub(super) fn turn(self, position: usize) -> usize {
        position % self.count as usize
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('/');
        let shard =
            parts.and_then(|(index, count)| Self::new(index.parse().ok()?, count.parse().ok()?));
        shard.ok_or_else(|| {
            format!("expected I/N, as 2/3, with I from 1 to N, and N at most {MOST_MAPS}")
        })
    }
}

/// What a shard's manifest says of the whole, so that `merge` can find gaps and mismatches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Part {
    #[serde(flatten)]
    pub shard: Shard,
    pub batch: Vec<Run>,
}
