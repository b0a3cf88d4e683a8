//! The grain of the land: at each place, the two square directions that a road would take.

use std::f64::consts::PI;

use crate::generate::noise::noise;
use crate::generate::sites::Site;
use crate::geom::field::ease;
use crate::geom::{Bounds, Grid, Point, Segment, direction};
use crate::map::{TILE_M, Terrain};
use crate::preset::StreetPattern;
use crate::random::Stream;

/// Roads lean toward the map's axes: a building turned 45° from them shows only one wall.
const UPRIGHT_PULL: f64 = 1.7;
const CELL_TILES: usize = 4;
const CELL_M: f64 = CELL_TILES as f64 * TILE_M;

/// Directions are stored with their angles times four, so that all four ways of a cross are one
/// vector, and crosses can be averaged.
pub struct Flow(Grid<Point>);

impl Flow {
    /// It follows shores and contours, points along `links`, and takes up the cities' patterns.
    pub fn new(terrain: &Terrain, sites: &[Site], links: &[[usize; 2]], seed: u32) -> Self {
        let [columns, rows] = terrain.tiles().map(|tiles| tiles / CELL_TILES + 2);
        let small = [columns - 1, rows - 1];
        let drift =
            noise(small, 1300.0 / CELL_TILES as f64, 1e3, &mut Stream::new(seed, "flow", 0));
        let mut crosses = Grid::from_fn(columns, rows, |x, y| {
            let at = Point::new(x as f64, y as f64) * CELL_M;
            let near_shore = ease(260.0, 20.0, terrain.shore_distance(at).abs());
            let uphill = terrain.heights.gradient(at / TILE_M, 5.0) / TILE_M;
            Point::X * UPRIGHT_PULL
                + cross(terrain.shore.gradient(at / TILE_M, 3.0)) * 1.6 * near_shore
                + cross(uphill) * (uphill.length() * 7.0).min(1.2)
                + direction(f64::from(drift[[x, y]]) * PI) * 0.4
                + Point::X * 0.8 * ease(120.0, 0.0, terrain.to_rim(at))
        });
        for link in links {
            let line = Segment::new(sites[link[0]].centre, sites[link[1]].centre);
            let around = Bounds::of([line.from / CELL_M, line.to / CELL_M]).grown(6.0);
            crosses.each_in(around, |at, sum| {
                *sum +=
                    cross(line.direction()) * 1.6 * ease(380.0, 60.0, line.distance(at * CELL_M));
            });
        }
        for site in sites.iter().filter(|site| site.pattern != StreetPattern::Organic) {
            let around = Bounds::of([site.centre / CELL_M]).grown(1.3 * site.radius / CELL_M);
            crosses.each_in(around, |at, sum| {
                let out = at * CELL_M - site.centre;
                let way = if site.pattern == StreetPattern::Grid { site.axis } else { out };
                *sum += cross(way) * 4.0 * ease(1.3, 0.9, out.length() / site.radius);
            });
        }
        Self(crosses)
    }

    /// Of the four directions at a place, the one nearest to `heading`.
    pub fn way(&self, at: Point, heading: Point) -> Point {
        let last = self.0.position(self.0.values.len() - 1) - 1e-6;
        let cell = (at / CELL_M).clamp(Point::ZERO, last);
        let ([x, y], share) =
            (cell.to_array().map(|cells| cells as usize), cell - cell.as_uvec2().as_dvec2());
        let across = |y: usize| self.0[[x, y]].lerp(self.0[[x + 1, y]], share.x);
        nearest_way(across(y).lerp(across(y + 1), share.y), heading)
    }
}

/// The unit vector at four times a vector's angle.
pub fn cross(way: Point) -> Point {
    let way = way.normalize_or_zero();
    let twice = way.rotate(way);
    twice.rotate(twice)
}

/// The way of a cross that is nearest to `heading`.
pub fn nearest_way(sum: Point, heading: Point) -> Point {
    let halved = |way: Point| (way.normalize_or(Point::X) + Point::X).normalize_or(Point::Y);
    let turn = sum.rotate(cross(heading) * Point::new(1.0, -1.0));
    heading.rotate(halved(halved(turn)))
}
