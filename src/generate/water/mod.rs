//! Sea, lakes and rivers. They come before the hills, which then keep out of their way.

mod rivers;
mod standing;

use crate::geom::{Bounds, Grid, Point, Polygon, Segment, contour, polyline, ring, to_rim};
use crate::map::{TILE_M, Water};
use crate::preset::Preset;
use crate::random::Stream;

/// Distances to the shore stop here, so a dry map has them too.
const FAR_M: f32 = 4000.0;
/// Within this distance of a shore, distances are measured and not estimated.
const EXACT_M: f64 = 56.0;
const OUTLINE_TOLERANCE_M: f64 = 0.15;

/// Values at the corners of the tiles.
pub struct Waters {
    /// The distance to the nearest shore: positive on land, negative on water.
    pub shore: Grid<f32>,
    /// The top of the water, and the floor of the valleys around it.
    pub level: Grid<f32>,
    /// Like `shore`, but for the sea and lakes alone.
    pub coast: Grid<f32>,
}

pub fn flood(preset: &Preset, seed: u32) -> Waters {
    let mut random = Stream::new(seed, "water", 0);
    let tiles = preset.map.size.map(|tiles| tiles as usize);
    let shape = random.choose(&preset.terrain.shape);
    let shore = shore_distances(&standing::depths(tiles, shape, preset.terrain.water, &mut random));
    rivers::add(shore, shape, &preset.terrain, seed)
}

/// Signed distances to where `depths` passes 0.
fn shore_distances(depths: &Grid<f32>) -> Grid<f32> {
    let mut distances = Grid::filled(depths.columns, depths.rows, FAR_M);
    let last = depths.position(depths.values.len() - 1);
    for outline in contour::above(depths, 0.0) {
        let outline = polyline::simplified_ring(&outline, 0.02);
        for edge in ring::edges(&outline).filter(|edge| !is_on_rim(*edge, last)) {
            let near = Bounds::of([edge.from, edge.to]).grown(EXACT_M / TILE_M);
            distances.each_in(near, |at, distance| {
                *distance = distance.min((edge.distance(at) * TILE_M) as f32);
            });
        }
    }
    distances.limit_rise(TILE_M as f32);
    for (distance, depth) in distances.values.iter_mut().zip(&depths.values) {
        *distance = if *depth > 0.0 { -distance.max(0.01) } else { *distance };
    }
    distances
}

fn is_on_rim(edge: Segment, last: Point) -> bool {
    let middle = edge.at(0.5);
    to_rim(middle, last) < 1e-6
}

/// The smooth outlines of all water.
pub fn outlines(shore: &Grid<f32>) -> Vec<Water> {
    let depths = Grid { values: shore.values.iter().map(|distance| -distance).collect(), ..*shore };
    let last = shore.position(shore.values.len() - 1);
    let rings = contour::above(&depths, 0.0).into_iter().map(|outline| {
        let smooth = rounded(&rounded(&outline, last), last);
        let metres: Vec<Point> = smooth.into_iter().map(|at| at * TILE_M).collect();
        polyline::simplified_ring(&metres, OUTLINE_TOLERANCE_M)
    });
    Polygon::nest(rings.collect()).into_iter().map(|outline| Water { outline }).collect()
}

/// Cuts every corner once, but those on the map's rim.
fn rounded(outline: &[Point], last: Point) -> Vec<Point> {
    let is_pinned = |at: Point| is_on_rim(Segment::new(at, at), last);
    let cut = ring::edges(outline).flat_map(|edge| {
        let start = if is_pinned(edge.from) { edge.from } else { edge.at(0.25) };
        std::iter::once(start).chain((!is_pinned(edge.to)).then(|| edge.at(0.75)))
    });
    cut.collect()
}
