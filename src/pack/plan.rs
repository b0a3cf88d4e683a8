//! Which maps a batch holds.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::manifest::{INDEX, MANIFEST};
use super::record::is_plain_name;
use super::{Error, Output, Shard};
use crate::preset::{MOST_MAPS, Preset};
use crate::signature::sha256;

/// File systems allow 255 bytes, and a seed and an ending follow the name.
const LONGEST_NAME_BYTES: usize = 200;

/// Named presets, each with the seeds and formats of its `[batch]`.
#[derive(Clone, Debug)]
pub struct Plan {
    /// In order of name, so that the order of arguments moves no map to another shard.
    pub(super) orders: Vec<Order>,
    pub(super) shard: Option<Shard>,
}

/// The maps of one preset.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Run {
    pub preset: String,
    pub preset_sha256: String,
    pub seed: u32,
    pub count: u32,
    pub formats: Vec<Output>,
}

/// A run, with what it takes to make it.
#[derive(Clone, Debug)]
pub(super) struct Order {
    pub run: Run,
    pub preset: Preset,
    pub recipe: String,
    /// How many maps of the batch come before its first.
    start: usize,
}

impl Run {
    pub fn seeds(&self) -> impl Iterator<Item = u32> + Send + use<> {
        (self.seed..=u32::MAX).take(self.count as usize)
    }
}

impl Plan {
    /// Refuses a name that cannot be a folder, two presets of one name, and too many maps.
    pub fn new(presets: impl IntoIterator<Item = (String, Preset)>) -> Result<Self, Error> {
        Self::of_outputs(presets, |preset| {
            preset.batch.formats.iter().copied().map(Output::Format).collect()
        })
    }

    pub(super) fn of_outputs(
        presets: impl IntoIterator<Item = (String, Preset)>,
        outputs: impl Fn(&Preset) -> Vec<Output>,
    ) -> Result<Self, Error> {
        let mut presets: Vec<_> = presets.into_iter().collect();
        presets.sort_by(|a, b| a.0.cmp(&b.0));
        Self::check_names(presets.iter().map(|(name, _)| name.as_str()))?;

        let (mut orders, mut start) = (Vec::new(), 0);
        for (name, preset) in presets {
            let (recipe, batch) = (preset.recipe(), &preset.batch);
            let run = Run {
                preset: name,
                preset_sha256: sha256(recipe.as_bytes()),
                seed: batch.seed,
                count: batch.count,
                formats: Output::in_order(outputs(&preset)),
            };
            let count = run.count as usize;
            orders.push(Order { run, preset, recipe, start });
            start += count;
        }
        if start > MOST_MAPS as usize {
            let message =
                format!("`batch.count` totals {start} maps, and the limit is {MOST_MAPS}");
            return Err(Error::Refused(message));
        }
        Ok(Self { orders, shard: None })
    }

    /// Refuses names that cannot stand side by side in a pack, even where letter case is ignored.
    pub fn check_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<(), Error> {
        let mut seen = BTreeSet::new();
        for name in names {
            let folded = name.to_lowercase();
            let cause = if !is_plain_name(name) {
                "a name cannot start with a dot, or hold a slash or a control character".into()
            } else if name.len() > LONGEST_NAME_BYTES {
                format!("a name is at most {LONGEST_NAME_BYTES} bytes long")
            } else if [MANIFEST, INDEX].contains(&folded.as_str()) {
                "a pack has a file of that name".into()
            } else if !seen.insert(folded) {
                "two presets have that name, in one letter case or another".into()
            } else {
                continue;
            };
            return Err(Error::Refused(format!("rename the preset {name:?}: {cause}")));
        }
        Ok(())
    }

    /// Keeps one shard of the batch.
    pub fn shard(self, shard: impl Into<Option<Shard>>) -> Self {
        Self { shard: shard.into(), ..self }
    }

    /// How many maps it holds.
    pub fn count(&self) -> usize {
        self.orders.iter().map(|order| self.seeds(order).count()).sum()
    }

    pub(super) fn seeds(&self, order: &Order) -> impl Iterator<Item = u32> + Send {
        order.run.seeds().filter(|&seed| self.is_in_shard(order, seed))
    }

    pub(super) fn holds(&self, preset: &str, seed: u32) -> bool {
        let found = self.orders.binary_search_by(|order| order.run.preset.as_str().cmp(preset));
        found.is_ok_and(|index| {
            let order = &self.orders[index];
            order.preset.batch.seeds().contains(&seed) && self.is_in_shard(order, seed)
        })
    }

    fn is_in_shard(&self, order: &Order, seed: u32) -> bool {
        self.shard.is_none_or(|shard| shard.holds(order.start + (seed - order.run.seed) as usize))
    }
}
