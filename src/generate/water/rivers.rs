//! Rivers. Each swings about its way to the mouth, as real ones do: its heading follows a sine.

use std::f64::consts::TAU;

use super::{EXACT_M, FAR_M, Waters};
use crate::geom::field::ease;
use crate::geom::{Bounds, Grid, Point, Segment, direction, to_rim};
use crate::map::TILE_M;
use crate::preset::{LandShape, TerrainKeys};
use crate::random::Stream;

const STEP_M: f64 = 14.0;
/// Any narrower, and a river would slip between the corners of the tiles.
const SOURCE_HALF_WIDTH_M: f64 = 13.0;
const WIDEST_HALF_WIDTH_M: f64 = 31.0;
/// How much a river's banks come and go.
const SWELL_M: f64 = 2.2;
/// How far the corners where two waters meet are rounded.
const FLARE_M: f32 = 26.0;
/// The fall of a river, and the rise of its valley's floor, at a relief of 1.
const RIVER_GRADE: f64 = 0.008;
const VALLEY_GRADE: f64 = 0.025;
const SOURCES_TRIED: usize = 16;

/// Adds the preset's rivers to the standing water.
pub fn add(mut shore: Grid<f32>, shape: LandShape, keys: &TerrainKeys, seed: u32) -> Waters {
    let coast = shore.clone();
    let valley = (VALLEY_GRADE * keys.relief) as f32;
    let floors = shore.values.iter().map(|distance| distance.max(0.0) * valley);
    let mut level = Grid { values: floors.collect(), ..shore };
    let extent = shore.position(shore.values.len() - 1) * TILE_M;
    let widest = SOURCE_HALF_WIDTH_M + extent.element_product().sqrt() / 105.0;
    for number in 0..keys.rivers {
        let mut random = Stream::new(seed, "river", number.into());
        let land = Land { shore: &shore, extent };
        let course = land.course(shape, number == 0, &mut random);
        let widening = (widest.min(WIDEST_HALF_WIDTH_M) - SOURCE_HALF_WIDTH_M)
            * if number == 0 { 1.0 } else { 0.4 };
        let surface = surface(&course, &level, &shore, RIVER_GRADE * keys.relief);
        carve(&course, widening, &surface, &mut shore, &mut level);
        level.limit_rise(valley * TILE_M as f32);
    }
    if shore.values.iter().all(|distance| *distance >= FAR_M) {
        level.values.fill(0.0);
    }
    Waters { shore, level, coast }
}

struct Land<'a> {
    shore: &'a Grid<f32>,
    extent: Point,
}

impl Land<'_> {
    fn to_water(&self, at: Point) -> f64 {
        self.shore.sample(at / TILE_M)
    }

    fn is_strip(&self) -> bool {
        self.extent.max_element() > 2.0 * self.extent.min_element()
    }

    fn corners(&self, holds: impl Fn(f32) -> bool) -> impl Iterator<Item = Point> {
        let indices = (0..self.shore.values.len()).filter(move |i| holds(self.shore.values[*i]));
        indices.map(|index| self.shore.position(index) * TILE_M)
    }

    /// The points of a river, a step apart, from its source to its mouth.
    fn course(&self, shape: LandShape, is_first: bool, random: &mut Stream) -> Vec<Point> {
        let dry = self.corners(|distance| distance > 0.0);
        let (sum, count) =
            dry.fold((Point::ZERO, 1e-9), |(sum, count), at| (sum + at, count + 1.0));
        let size = self.extent.min_element();
        let middle = sum / count + direction(random.between(0.0, TAU)) * size * 0.1;
        let source = self.source(shape, middle, random);
        // A long map is crossed the short way.
        let is_strip = self.is_strip() && shape != LandShape::Island;
        let short_way = Point::AXES[self.extent.min_position()];
        let middle =
            if is_strip { source + short_way * short_way.dot(middle - source) } else { middle };
        let onward = (middle - source).normalize_or(Point::X);
        let runs_through = is_first && shape == LandShape::Inland;
        let aim = if is_first { middle + onward * size * 0.3 } else { source.lerp(middle, 0.6) };
        let wet = self.corners(|distance| distance < -4.0 && !runs_through);
        let mouth = wet.min_by(|a, b| a.distance_squared(aim).total_cmp(&b.distance_squared(aim)));
        let mouth = mouth.filter(|mouth| !is_strip || mouth.distance(middle) < size);
        let mouth = mouth.unwrap_or(middle + onward * self.extent.length() * 1.5);

        let swing = random.between(0.75, 1.05);
        let mut wavelength = random.between(480.0, 640.0) * (size / 900.0).clamp(0.85, 1.5);
        let (mut phase, mut strength) = (random.between(0.0, TAU), 1.0);
        let (mut at, mut heading, mut course) = (source, onward, vec![source]);
        let mut past_middle = !is_first || shape == LandShape::Island;
        let map = Bounds { min: Point::ZERO, max: self.extent };
        for step in 0..(4.0 * self.extent.element_sum() / STEP_M) as usize {
            past_middle |= (middle - at).dot(onward) < size * 0.12;
            let target = if past_middle { mouth } else { middle };
            heading = (heading + (target - at).normalize_or_zero() * 0.14).normalize_or(onward);
            phase += TAU * STEP_M / wavelength;
            if phase > TAU {
                phase -= TAU;
                wavelength = (wavelength * random.between(0.75, 1.35)).clamp(430.0, 1200.0);
                strength = random.between(0.6, 1.15);
            }
            // It runs straight where it enters the map and where it ends.
            let inside = to_rim(at, self.extent);
            let calm = ease(20.0, 170.0, at.distance(mouth)) * ease(-30.0, 110.0, inside);
            at += heading.rotate(direction(swing * strength * calm * libm::sin(phase))) * STEP_M;
            course.push(at);
            let has_left = step > 8 && !map.grown(3.0 * STEP_M).contains(at);
            if has_left || !runs_through && map.contains(at) && self.to_water(at) < -4.0 {
                break;
            }
        }
        course
    }

    /// A place far from other water: just off the map, or on an island a spring.
    fn source(&self, shape: LandShape, middle: Point, random: &mut Stream) -> Point {
        let candidates = (0..SOURCES_TRIED).map(|side| {
            let along = random.between(0.2, 0.8);
            let at = if shape == LandShape::Island {
                middle + direction(random.between(0.0, TAU)) * self.extent * 0.2 * along
            } else {
                let side =
                    if self.is_strip() { side % 2 + 2 * self.extent.max_position() } else { side };
                let rim = [[along, 0.0], [along, 1.0], [0.0, along], [1.0, along]][side % 4];
                let at = Point::from_array(rim) * self.extent;
                at + [Point::NEG_Y, Point::Y, Point::NEG_X, Point::X][side % 4] * 2.0 * STEP_M
            };
            (at, self.to_water(at) * random.between(0.7, 1.0))
        });
        candidates.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(middle, |best| best.0)
    }
}

/// The height of each point of a course. It never rises, and ends level with what it flows into.
fn surface(course: &[Point], level: &Grid<f32>, shore: &Grid<f32>, grade: f64) -> Vec<f32> {
    let mouth = course[course.len() - 1] / TILE_M;
    let lowest = if shore.sample(mouth) < 0.0 { level.sample(mouth) } else { 0.0 };
    let mut height = f64::INFINITY;
    let heights = course.iter().enumerate().map(|(step, at)| {
        let above_mouth = (course.len() - 1 - step) as f64 * STEP_M * grade;
        height = height.min(lowest + above_mouth).min(level.sample(*at / TILE_M)).max(lowest);
        height as f32
    });
    heights.collect()
}

fn carve(
    course: &[Point],
    widening: f64,
    surface: &[f32],
    shore: &mut Grid<f32>,
    level: &mut Grid<f32>,
) {
    let mut banks = Grid::filled(shore.columns, shore.rows, FAR_M);
    for (step, pair) in course.windows(2).enumerate() {
        let reach = Segment::new(pair[0], pair[1]);
        let along = step as f64 * STEP_M;
        let swell = 1.0 + libm::sin(along / 47.0) * libm::sin(along / 113.0 + surface.len() as f64);
        let widening = widening * step as f64 / course.len() as f64;
        let half_width = SOURCE_HALF_WIDTH_M + widening * (0.8 + 0.4 * swell) + SWELL_M * swell;
        let cells = Bounds::of([reach.from / TILE_M, reach.to / TILE_M]);
        banks.each_in(cells.grown((half_width + EXACT_M) / TILE_M), |at, bank| {
            *bank = bank.min((reach.distance(at * TILE_M) - half_width) as f32);
        });
        level.each_in(cells.grown(half_width / TILE_M), |_, height| {
            *height = height.min(surface[step]);
        });
    }
    banks.limit_rise(TILE_M as f32);
    for (distance, bank) in shore.values.iter_mut().zip(banks.values) {
        let blend = (1.0 - (*distance - bank).abs() / FLARE_M).max(0.0);
        *distance = distance.min(bank) - blend * blend * FLARE_M / 4.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_river_winds_and_never_runs_uphill() {
        let sea = Grid::from_fn(90, 90, |x, _| (x as f32 - 12.0) * TILE_M as f32);
        let level =
            Grid { values: sea.values.iter().map(|to| to.max(0.0) * 0.02).collect(), ..sea };
        let land = Land { shore: &sea, extent: Point::splat(89.0 * TILE_M) };
        for seed in 0..50 {
            let course = land.course(LandShape::Coast, true, &mut Stream::new(seed, "test", 0));
            let mouth = course[course.len() - 1];
            assert!(land.to_water(mouth) < 0.0, "seed {seed}");
            assert!(course.len() as f64 * STEP_M > 1.05 * course[0].distance(mouth), "seed {seed}");
            let heights = surface(&course, &level, &sea, RIVER_GRADE);
            assert!(heights.is_sorted_by(|a, b| a >= b) && heights[0] > 5.0);
        }
    }
}
