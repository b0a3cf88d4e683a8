//! Random streams, one for each seed, stage and entity, so that no stage disturbs another.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::preset::{Mix, Range};

pub struct Stream(ChaCha8Rng);

impl Stream {
    /// `stage` is a name of at most 20 bytes, and `entity` usually an id.
    pub fn new(seed: u32, stage: &'static str, entity: u64) -> Self {
        let mut key = [0; 32];
        key[..4].copy_from_slice(&seed.to_le_bytes());
        key[4..12].copy_from_slice(&entity.to_le_bytes());
        key[12..12 + stage.len()].copy_from_slice(stage.as_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn bits(&mut self) -> u32 {
        self.0.random()
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        f64::from(self.bits()) / 4_294_967_296.0
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// In radians.
    pub fn angle(&mut self) -> f64 {
        self.between(0.0, std::f64::consts::TAU)
    }

    pub fn within(&mut self, range: Range<f64>) -> f64 {
        self.between(range.min, range.max)
    }

    /// A whole number in the range, both ends included.
    pub fn whole(&mut self, range: Range<u32>) -> u32 {
        range.min + self.below((range.max - range.min) as usize + 1) as u32
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.unit() * count as f64) as usize
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// One of `items`, which must not be empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// One of a mix's options. A valid preset leaves at least one.
    pub fn choose<T: Copy + Ord>(&mut self, mix: &Mix<T>) -> T {
        let options = mix.options();
        options[self.weighted(options.iter().map(|option| option.1)).unwrap_or(0)].0
    }

    /// The index of one weight, in proportion. `None` if none is above 0.
    pub fn weighted(&mut self, weights: impl Iterator<Item = f64> + Clone) -> Option<usize> {
        let mut left = self.unit() * weights.clone().sum::<f64>();
        let mut chosen = None;
        for (index, weight) in weights.enumerate().filter(|(_, weight)| *weight > 0.0) {
            chosen = Some(index);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }
}
