//! Names of cities and districts, no two alike on a map.

use std::collections::BTreeSet;

use crate::preset::{DistrictKind, NameKeys};
use crate::random::Stream;

/// Before a name is given a number instead.
const DRAWS: usize = 12;

pub struct Names<'a> {
    words: &'a NameKeys,
    taken: BTreeSet<String>,
    cities: Stream,
    districts: Stream,
}

impl<'a> Names<'a> {
    pub fn new(words: &'a NameKeys, seed: u32) -> Self {
        let [cities, districts] = [0, 1].map(|entity| Stream::new(seed, "names", entity));
        Self { words, taken: BTreeSet::new(), cities, districts }
    }

    pub fn city(&mut self) -> String {
        let NameKeys { city_starts, city_ends, .. } = self.words;
        fresh(&mut self.taken, || {
            format!("{}{}", self.cities.pick(city_starts), self.cities.pick(city_ends))
        })
    }

    pub fn district(&mut self, kind: DistrictKind) -> String {
        let (words, random) = (self.words, &mut self.districts);
        let ends = match kind {
            DistrictKind::Suburb => &words.suburb_ends,
            DistrictKind::Downtown => &words.downtown_ends,
            DistrictKind::Commerce => &words.commerce_ends,
            DistrictKind::Industry => &words.industry_ends,
        };
        fresh(&mut self.taken, || {
            format!("{} {}", random.pick(&words.district_starts), random.pick(ends))
        })
    }
}

fn fresh(taken: &mut BTreeSet<String>, mut draw: impl FnMut() -> String) -> String {
    let unused = (0..DRAWS).map(|_| draw()).find(|name| !taken.contains(name));
    let name = unused.unwrap_or_else(|| format!("{} {}", draw(), taken.len() + 1));
    taken.insert(name.clone());
    name
}
