//! Sea and lakes: a shape, roughened by noise and flooded up to the share asked for.

use std::f64::consts::{PI, TAU};

use crate::generate::noise::noise;
use crate::geom::field::{ease, level_above};
use crate::geom::{Grid, Point, direction, to_rim};
use crate::map::TILE_M;
use crate::preset::LandShape;
use crate::random::Stream;

/// Smaller ponds and islets, in tiles, look like faults.
const LEAST_PART: usize = 14;
const TILES_PER_LAKE: usize = 7000;
/// A lake is this many times as long as it is wide.
const LAKE_ASPECT: f64 = 1.6;
const MOST_LAKES: usize = 14;

/// Above 0 under water, at each corner of the tiles.
pub fn depths(tiles: [usize; 2], shape: LandShape, share: f64, random: &mut Stream) -> Grid<f32> {
    if share == 0.0 {
        return Grid::filled(tiles[0] + 1, tiles[1] + 1, -1.0);
    }
    let half = Point::from_array(tiles.map(|tiles| tiles as f64 / 2.0));
    let side_m = 2.0 * half.element_product().sqrt() * TILE_M;
    let lakes = if shape == LandShape::Inland { lake_count(tiles) } else { 1 };
    let lake_m = side_m * (share / lakes as f64 / PI).sqrt();
    // A lake's bays and points go by its own size, and the sea's by the map's.
    let is_sea = matches!(shape, LandShape::Coast | LandShape::Island);
    let largest_m = if is_sea { 0.65 * side_m } else { 2.9 * lake_m }.max(330.0);
    let [rough, warp] = [(); 2].map(|()| noise(tiles, largest_m, 150.0, random));
    let warp_by = 0.68 * lake_m.min(0.25 * side_m) / (half.max_element() * TILE_M);
    // On a long map the water keeps to one end, and leaves the land its full width.
    let reach = half / half.max_element();
    let seaward =
        (direction(random.between(0.0, TAU)) * reach * reach * reach).normalize_or(Point::X);
    let bay = seaward * (0.65 - share).max(-0.3) + seaward.perp() * random.between(-0.3, 0.3);
    let lakes = scatter(lakes, reach, random);
    // Lakes that could part the land are gathered to one side of it.
    let gathered = ease(0.13, 0.3, share / reach.min_element());

    let mut depths = Grid::from_fn(tiles[0] + 1, tiles[1] + 1, |x, y| {
        let corner = Point::new(x as f64, y as f64);
        let (across, rough) = (corner / half - 1.0, f64::from(rough[[x, y]]));
        let at = across * reach;
        let warped = at + Point::new(rough, warp[[x, y]].into()) * warp_by;
        let (coast, rough) = (at.dot(seaward), rough * reach.min_element());
        let depth = match shape {
            LandShape::Coast => {
                let cove =
                    (0.35 + 0.55 * ease(0.15, 0.4, share)) * ease(0.6, 0.0, at.distance(bay));
                coast + cove * reach.min_element() + 0.3 * rough
            }
            LandShape::Island => {
                let to_rim = to_rim(corner, half * 2.0);
                let cove = 0.45 * ease(0.5, 0.0, across.distance(seaward * 0.7));
                let inland = 1.0 - 0.8 * ease(0.65, 1.0, across.length());
                across.length() + (cove + 0.3 * rough) * inland + ease(2.5, 0.5, to_rim)
            }
            LandShape::Lake => -Lake {
                centre: seaward * (0.55 + 0.45 * gathered),
                axis: seaward.perp(),
                size: 1.0,
            }
            .distance(warped),
            LandShape::Inland => {
                let nearest = lakes.iter().map(|lake| lake.distance(warped)).fold(9.0, f64::min);
                1.5 * gathered * coast - nearest
            }
        };
        depth as f32
    });
    let wet = (share * depths.values.len() as f64).ceil() as usize;
    let level = level_above(depths.values.clone(), wet);
    depths.values.iter_mut().for_each(|depth| *depth -= level);
    for under_water in [true, false] {
        drop_small_parts(&mut depths, under_water);
    }
    depths
}

/// The shape of a lake before it is warped, on a map that reaches from -1 to 1.
struct Lake {
    centre: Point,
    axis: Point,
    size: f64,
}

impl Lake {
    fn distance(&self, at: Point) -> f64 {
        let offset = at - self.centre;
        Point::new(offset.dot(self.axis) / LAKE_ASPECT, offset.perp_dot(self.axis)).length()
            / self.size
    }
}

fn lake_count(tiles: [usize; 2]) -> usize {
    (2 + tiles[0] * tiles[1] / TILES_PER_LAKE).min(MOST_LAKES)
}

/// Lakes all around the middle of the map.
fn scatter(count: usize, reach: Point, random: &mut Stream) -> Vec<Lake> {
    let start = random.between(0.0, TAU);
    let lake = |lake: usize| {
        let turn = (lake as f64 + random.between(-0.25, 0.25)) / count as f64;
        Lake {
            centre: direction(start + TAU * turn) * random.between(0.45, 0.9) * reach,
            axis: direction(random.between(0.0, TAU)),
            size: random.between(0.65, 1.3),
        }
    };
    (0..count).map(lake).collect()
}

/// Fills ponds, or sinks islets. The largest part stays, however small.
fn drop_small_parts(depths: &mut Grid<f32>, under_water: bool) {
    let mut parts = depths.parts(|depth| (*depth > 0.0) == under_water);
    parts.sort_by_key(Vec::len);
    parts.pop();
    for index in parts.into_iter().filter(|part| part.len() < LEAST_PART).flatten() {
        depths.values[index] = if under_water { -0.01 } else { 0.01 };
    }
}
