//! `[batch]`

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::preset::Conflict;

/// The most maps that one run builds.
pub const MOST_MAPS: u32 = 1_000_000;

/// Which maps to build, and in which formats.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Batch {
    /// The first seed. Maps take seed, seed + 1, and so on.
    pub seed: u32,
    /// How many maps to build.
    #[schemars(range(min = 1, max = MOST_MAPS))]
    pub count: u32,
    /// The files to write for each map.
    #[schemars(length(min = 1))]
    pub formats: Vec<Format>,
}

impl Batch {
    /// The seed of each map.
    pub fn seeds(&self) -> RangeInclusive<u32> {
        self.seed..=self.seed.saturating_add(self.count.saturating_sub(1))
    }

    pub(crate) fn conflicts(&self) -> Vec<Conflict> {
        let last = u64::from(self.seed) + u64::from(self.count) - 1;
        let conflict = (last > u64::from(u32::MAX)).then(|| Conflict {
            keys: vec!["batch.seed".into(), "batch.count".into()],
            message: format!("the last seed would be {last}, and the largest is {}", u32::MAX),
        });
        conflict.into_iter().collect()
    }
}

/// A kind of output. `pack/formats.rs` writes each.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// The picture as vectors.
    Svg,
    /// The picture as pixels.
    Png,
    /// Roads, blocks, lots and buildings, for GIS programs.
    Geojson,
    /// Tile layers, the road graph and everything with an id, for a game to play on.
    Json,
    /// A Tiled map with its ground and sprite atlases, which Phaser and Pixi read too.
    Tiled,
    /// The model in 3D, as a glTF binary.
    Glb,
}

impl Format {
    /// Its name in presets and manifests.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
