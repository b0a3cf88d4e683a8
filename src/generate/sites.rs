//! How many cities there are, how large, and where: on flat ground, near water, and apart.

use std::f64::consts::{PI, TAU};

use super::terrain::Hills;
use crate::geom::field::{ease, level_above};
use crate::geom::{Bounds, Grid, Point, direction};
use crate::map::{TILE_M, Terrain};
use crate::preset::{CityKeys, Preset, StreetPattern};
use crate::random::Stream;

const CANDIDATES: usize = 96;
const PROBES: usize = 24;
/// The turn between probes that spreads them evenly over a disc.
const GOLDEN_ANGLE: f64 = 2.399_963;
/// Water no farther than this from a shore can be bridged.
const BRIDGEABLE_M: f32 = 36.0;
/// Nearer the shore than this, nothing is built.
const BUILDABLE_M: f32 = 14.0;

/// Where a city will grow.
pub struct Site {
    pub centre: Point,
    /// The land that it should cover, in m².
    pub area: f64,
    /// The radius that holds that much land.
    pub radius: f64,
    pub pattern: StreetPattern,
    /// The direction of its first main street.
    pub axis: Point,
}

pub fn choose(preset: &Preset, seed: u32, hills: &Hills) -> Vec<Site> {
    let terrain = &hills.terrain;
    let sizes = sizes(&preset.cities, &mut Stream::new(seed, "city sizes", 0));
    let mut free = mainland(terrain);
    let dry: Vec<usize> = (0..free.values.len()).filter(|index| free.values[*index]).collect();
    let places = dry.iter().map(|index| free.position(*index) * TILE_M);
    let middle = places.sum::<Point>() / dry.len().max(1) as f64;
    let spread = (dry.len().max(1) as f64 / PI).sqrt() * TILE_M;
    let probes: Vec<Point> = (0..PROBES)
        .map(|i| direction(GOLDEN_ANGLE * i as f64) * ((i as f64 + 0.5) / PROBES as f64).sqrt())
        .collect();
    let map = Bounds { min: Point::ZERO, max: terrain.extent() };

    let mut sites: Vec<Site> = Vec::new();
    for (number, tiles) in sizes.iter().enumerate() {
        let mut random = Stream::new(seed, "site", number as u64);
        let area = tiles * TILE_M * TILE_M;
        let radius = (area / PI).sqrt();
        let merit = |at: Point| {
            let probed = probes.iter().map(|probe| at + *probe * (radius * 1.15 + 30.0));
            let room =
                probed.filter(|at| map.contains(*at) && free.values[free.nearest(*at / TILE_M)]);
            let to_water = terrain.shore_distance(at);
            let water =
                ease(40.0, 100.0, to_water) * 2.0 - ease(100.0, 260.0 + radius / 2.0, to_water);
            let gaps = sites.iter().map(|other| other.centre.distance(at) - other.radius - radius);
            let apart = gaps.fold(spread, f64::min) / (spread / (sizes.len() as f64).sqrt());
            let central = if number == 0 { 1.0 + 2.2 / sizes.len() as f64 } else { 0.9 };
            // The wetter the map, the more its first city is a port.
            let port = f64::from(number == 0) * 3.0 * ease(0.15, 0.4, preset.terrain.water);
            let inland = ease(0.3 * radius, 1.2 * radius, hills.coast.sample(at / TILE_M) - 40.0);
            let hates_rim = if preset.cities.walls { 4.0 } else { f64::from(number > 0) };
            let to_rim = terrain.to_rim(at);
            3.0 * room.count() as f64 / PROBES as f64 + 0.7 * water + 2.0 * apart.min(1.0)
                - 2.5 * terrain.slope(at)
                - port * inland
                - ease(radius + 0.15 * spread, radius, to_rim) * hates_rim
                - central * at.distance(middle) / spread
        };
        let candidates = (0..CANDIDATES).filter(|_| !dry.is_empty()).map(|attempt| {
            let at = free.position(*random.pick(&dry)) * TILE_M;
            let inward = at.lerp(middle, 0.6);
            let is_dry = free.values[free.nearest(inward / TILE_M)];
            let at = if attempt % 2 == 0 && is_dry { inward } else { at };
            (at, merit(at))
        });
        let centre =
            candidates.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(map.centre(), |best| best.0);
        let pattern = random.choose(&preset.cities.streets);
        // A grid far off the axes would show its buildings face on.
        let turn = match pattern {
            StreetPattern::Grid if number == 0 => 0.0,
            StreetPattern::Grid => preset.cities.shift.to_radians() * random.between(-0.7, 0.7),
            _ => random.between(-0.03, 0.03) * TAU,
        };
        let axis = direction(turn).rotate(*random.pick(&[Point::X, Point::Y]));
        let radius = reserve(&mut free, centre, *tiles);
        sites.push(Site { centre, area, radius, pattern, axis });
    }
    sites
}

/// How far a place lies outside the nearest city. Inside one, it is negative.
pub fn distance_outside(sites: &[Site], at: Point) -> f64 {
    sites.iter().map(|site| site.centre.distance(at) - site.radius).fold(f64::MAX, f64::min)
}

/// Each city's size in tiles.
fn sizes(keys: &CityKeys, random: &mut Stream) -> Vec<f64> {
    let count = random.whole(keys.count) as usize;
    let drawn = (keys.sizes.len()..count)
        .map(|rank| keys.size_at(random.within(CityKeys::size_band(rank, count))).round());
    keys.sizes.iter().map(|&size| f64::from(size)).chain(drawn).collect()
}

/// The dry corners of the largest stretch of land that bridges can join.
fn mainland(terrain: &Terrain) -> Grid<bool> {
    let shore = &terrain.shore;
    let mut mainland = Grid::filled(shore.columns, shore.rows, false);
    let mut parts = shore.parts(|distance| *distance > -BRIDGEABLE_M);
    parts.iter_mut().for_each(|part| part.retain(|index| shore.values[*index] > BUILDABLE_M));
    for index in parts.into_iter().max_by_key(Vec::len).unwrap_or_default() {
        mainland.values[index] = true;
    }
    mainland
}

/// Takes the nearest free corners, one for each tile, and returns how far they reach.
fn reserve(free: &mut Grid<bool>, centre: Point, tiles: f64) -> f64 {
    let centre = centre / TILE_M;
    let farthest = 2.0 * (tiles / PI).sqrt() + 2.0;
    let around = Bounds::of([centre]).grown(farthest);
    let mut distances = Vec::new();
    free.each_in(around, |at, free| distances.extend(free.then(|| -at.distance(centre) as f32)));
    let radius = f64::from(-level_above(distances, tiles as usize));
    let radius = radius.clamp((tiles / PI).sqrt(), farthest);
    free.each_in(around, |at, free| *free &= at.distance(centre) > radius);
    radius * TILE_M
}
