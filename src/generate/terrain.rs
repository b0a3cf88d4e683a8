//! Hills. They rise from the water's edge, and ease off where cities will stand.

use super::noise::noise;
use super::water::Waters;
use crate::geom::field::ease;
use crate::geom::{Bounds, Grid, Point};
use crate::map::{TILE_M, Terrain};
use crate::preset::Preset;
use crate::random::Stream;

/// The height of the hills at a relief of 1.
const HILLS_M: f64 = 135.0;
/// Between neighbouring corners. Across a tile's diagonal this stays under the view's 30°.
const STEEPEST: f32 = 0.36;
/// The share of the hills' height that is left under a city.
const UNDER_CITY: f64 = 0.2;

/// The ground before any city has levelled it.
pub struct Hills {
    floor: Grid<f32>,
    pub coast: Grid<f32>,
    pub terrain: Terrain,
}

pub fn raise(preset: &Preset, seed: u32, waters: Waters) -> Hills {
    let Waters { shore, level, coast } = waters;
    let tiles = [shore.columns - 1, shore.rows - 1];
    let mut heights = noise(tiles, 760.0, 170.0, &mut Stream::new(seed, "hills", 0));
    let highest = HILLS_M * preset.terrain.relief;
    let inland = shore.blurred();
    for (index, height) in heights.values.iter_mut().enumerate() {
        let hill = ease(-0.9, 1.0, f64::from(*height));
        let from_water = f64::from(inland.values[index].min(shore.values[index] * 1.5));
        *height = level.values[index] + (highest * hill * ease(14.0, 230.0, from_water)) as f32;
    }
    let forest = Grid::filled(shore.columns, shore.rows, 0.0);
    Hills { floor: level, coast, terrain: Terrain { heights, shore, forest } }
}

impl Hills {
    /// Leaves room for the cities, each given as its centre and radius.
    pub fn levelled(self, cities: impl Iterator<Item = (Point, f64)>) -> Terrain {
        let Self { floor, mut terrain, .. } = self;
        let mut kept = Grid::filled(floor.columns, floor.rows, 1.0_f32);
        for (centre, radius) in cities {
            let (inner, outer) = (radius * 0.8, radius * 1.15 + 170.0);
            kept.each_in(Bounds::of([centre / TILE_M]).grown(outer / TILE_M), |at, kept| {
                let outside = ease(inner, outer, centre.distance(at * TILE_M));
                *kept = kept.min((UNDER_CITY + (1.0 - UNDER_CITY) * outside) as f32);
            });
        }
        let heights = &mut terrain.heights;
        for ((height, floor), kept) in heights.values.iter_mut().zip(floor.values).zip(kept.values)
        {
            *height = floor + (*height - floor) * kept;
        }
        heights.limit_rise(STEEPEST * TILE_M as f32);
        // Limiting leaves creases. Blurring keeps the limit, but would lift the water.
        let soft = heights.blurred();
        for ((height, soft), shore) in
            heights.values.iter_mut().zip(soft.values).zip(&terrain.shore.values)
        {
            *height += (soft - *height) * ease(16.0, 48.0, f64::from(*shore)) as f32;
        }
        heights.limit_rise(STEEPEST * TILE_M as f32);
        terrain
    }
}
