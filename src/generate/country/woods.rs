//! Where woods stand: on the slopes and away from the cities, in masses with clearings.

use crate::generate::noise::noise;
use crate::generate::sites::Site;
use crate::geom::field::{ease, level_above};
use crate::geom::{Bounds, Grid, Point};
use crate::map::{TILE_M, Terrain};
use crate::random::Stream;

/// No wood stands nearer to the water.
const BANK_M: f32 = 9.0;
/// Turns a promise above the level into `Terrain::forest`.
const CONTRAST: f32 = 4.0;

/// How much each corner of the tiles wants to be wooded.
pub struct Woods {
    promise: Grid<f32>,
    /// Fields keep off what is above this.
    level: f32,
    /// Which corners are dry land outside the cities.
    is_country: Vec<bool>,
    share: f64,
}

impl Woods {
    pub fn new(terrain: &Terrain, sites: &[Site], share: f64, seed: u32) -> Self {
        let mut promise = noise(terrain.tiles(), 720.0, 150.0, &mut Stream::new(seed, "woods", 0));
        let glades = noise(terrain.tiles(), 130.0, 130.0, &mut Stream::new(seed, "glades", 0));
        let heights = &terrain.heights;
        for (index, promise) in promise.values.iter_mut().enumerate() {
            let rise = |other: usize| {
                heights.values.get(other).map_or(0.0, |h| (h - heights.values[index]).abs())
            };
            let east = if (index + 1) % heights.columns == 0 { index } else { index + 1 };
            *promise += 2.2 * (rise(east) + rise(index + heights.columns)) / TILE_M as f32;
            *promise -= 1.2 * ease(0.42, 0.8, f64::from(glades.values[index])) as f32;
        }
        let mut is_country =
            Grid::from_fn(heights.columns, heights.rows, |x, y| terrain.shore[[x, y]] > BANK_M);
        for site in sites {
            let (centre, radius) = (site.centre / TILE_M, site.radius / TILE_M);
            let around = Bounds::of([centre]).grown(radius + 14.0);
            promise.each_in(around, |at, promise| {
                *promise -= 0.3 * ease(radius + 14.0, radius, at.distance(centre)) as f32;
            });
            is_country
                .each_in(around, |at, is_country| *is_country &= at.distance(centre) > radius);
        }
        let mut woods = Self { promise, level: 0.0, is_country: is_country.values, share };
        woods.level = woods.level_among(&woods.is_country);
        woods
    }

    /// The level above which the preset's share of the country lies, among some corners.
    fn level_among(&self, corners: &[bool]) -> f32 {
        let count = self.is_country.iter().filter(|is_country| **is_country).count();
        let promises = self.promise.values.iter().zip(corners).filter(|(_, among)| **among);
        let promises = promises.map(|(promise, _)| *promise).collect();
        if self.share == 0.0 {
            f32::MAX
        } else {
            level_above(promises, (count as f64 * self.share).ceil() as usize)
        }
    }

    pub fn covers(&self, at: Point) -> bool {
        self.promise.sample(at / TILE_M) > f64::from(self.level)
    }

    /// The final woods, which fill the preset's share from the corners that are still free.
    pub fn settled(self, terrain: &Terrain, is_free: impl Fn(Point) -> bool) -> Grid<f32> {
        let corners = terrain.shore.values.iter().enumerate();
        let free = corners
            .map(|(i, shore)| *shore > BANK_M && is_free(terrain.shore.position(i) * TILE_M));
        let free: Vec<bool> = free.collect();
        let level = self.level_among(&free);
        let mut forest = self.promise;
        for (value, free) in forest.values.iter_mut().zip(free) {
            *value = if free { (0.5 + (*value - level) * CONTRAST).clamp(0.0, 0.85) } else { 0.0 };
        }
        forest
    }
}
