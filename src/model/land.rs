//! Grass in the light of its hills, forest floors, and the slab that the map stands on.

use super::Vector;
use super::dice::Dice;
use super::stage::{Coat, Patch, Stage};
use crate::geom::{Bounds, Frame, Grid, Point, Segment, contour, ring};
use crate::map::{Map, Paint, TILE_M};
use crate::preset::Material;

/// The slopes, toward or away from the sun, at which the grass changes tone.
const SHADE_STEPS: [f64; 6] = [0.025, 0.06, 0.1, 0.15, 0.21, 0.29];
/// Slopes are lit as if they were this much steeper, or hills would hardly show.
const RELIEF_GAIN: f64 = 5.5;

/// How far the slab reaches below the sea.
pub fn slab_depth(map: &Map) -> f64 {
    (map.terrain.extent().element_sum() * 0.012).max(7.0)
}

pub fn lay(stage: &mut Stage) {
    let terrain = &stage.map.terrain;
    let whole = Frame::UPRIGHT.corners(Bounds { min: Point::ZERO, max: terrain.extent() });
    stage.lay(Coat::Land.patch(0, Material::Grass), &whole);

    let heights = &terrain.heights;
    for side in [1.0, -1.0] {
        let slopes = Grid::from_fn(heights.columns, heights.rows, |column, row| {
            (side * sunward_slope(stage, Point::new(column as f64, row as f64) * TILE_M)) as f32
        });
        for (rank, step) in (1..).zip(SHADE_STEPS) {
            let normal = tilted(stage, side * step);
            // After its own colour, grass has three for sunny slopes and three for shaded ones.
            let grass = Paint::new(
                Material::Grass,
                match rank / 2 {
                    0 => 0,
                    step if side > 0.0 => step,
                    step => 3 + step,
                },
            );
            for outline in contour::above(&slopes, step as f32) {
                stage.lay_contour(Patch { normal, ..Coat::Land.patch(rank, grass) }, outline);
            }
        }
    }
    for outline in contour::above(&terrain.forest, 0.5) {
        stage.lay_contour(Coat::Land.patch(u8::MAX, Material::ForestFloor), outline);
    }
    ring::edges(&whole).for_each(|side| cut_side(stage, side));
}

/// How steeply the ground falls toward the sun.
pub fn sunward_slope(stage: &Stage, at: Point) -> f64 {
    let step = stage.sight.sun.truncate().normalize() * TILE_M;
    (stage.height(at - step) - stage.height(at + step)) / (2.0 * TILE_M)
}

/// The normal that ground of this sunward slope is lit by.
pub fn tilted(stage: &Stage, slope: f64) -> Vector {
    (stage.sight.sun.truncate().normalize() * slope * RELIEF_GAIN).extend(1.0).normalize()
}

/// One side of the slab: turf, two soils and bedrock, with the water let into them.
fn cut_side(stage: &mut Stage, side: Segment) {
    let normal = (-side.direction().perp()).extend(0.0);
    if !stage.sight.faces(normal) {
        return;
    }
    let (terrain, depth) = (&stage.map.terrain, slab_depth(stage.map));
    let steps = (side.length() / 4.0) as usize;
    // Each layer starts a little high, to cover the soft edge of the ground.
    let lip = 1.8 / stage.sight.px_per_m;
    let surface: Vec<Vector> = (0..=steps)
        .rev()
        .map(|step| side.at(step as f64 / steps as f64))
        .map(|point| point.extend(terrain.height(point) + lip))
        .collect();
    let sounding = |point: Vector| {
        let offshore = (-terrain.shore_distance(point.truncate())).max(0.0);
        depth * 0.72 * offshore / (offshore + 18.0)
    };
    let floor = [side.from.extend(-depth), side.to.extend(-depth)];
    let layer = |stage: &mut Stage, rank: u8, paint: Paint, outline: Vec<Vector>| {
        stage.hang(Patch { normal, ..Coat::Slab.patch(rank, paint) }, &outline);
    };

    let strata = [
        (Paint::from(Material::Hedge), 0.0),
        (Paint::new(Material::Earth, 0), 0.07),
        (Paint::new(Material::Earth, 1), 0.45),
        (Paint::new(Material::Rock, 1), 0.76),
    ];
    for (rank, (paint, share)) in (0..).zip(strata) {
        let top = surface.iter().map(|point| {
            let wave = libm::sin((point.x + point.y) / (depth * 2.6) + share * 9.0) * share * 0.1;
            let sunk = if share < 0.1 { share * depth } else { (share + wave) * (point.z + depth) };
            *point - Vector::Z * sunk
        });
        // Only the bedrock reaches the floor, or the other layers would fringe it.
        let floor =
            floor.map(|corner| corner + Vector::Z * if rank < 3 { depth * 0.1 } else { 0.0 });
        layer(stage, rank, paint, floor.into_iter().chain(top).collect());
    }
    stones(stage, side, normal, depth);
    // Lighter than the sea in the sun, and darker in the shade.
    let water =
        if normal.dot(stage.sight.sun) > 0.0 { Material::Water } else { Material::DeepWater };
    for wet in
        surface.chunk_by(|a, b| sounding(*a) + sounding(*b) > 0.0).filter(|run| run.len() > 1)
    {
        for (rank, paint, reach, lap) in
            [(5, Material::Sand, 1.16, 0.0), (6, water, 1.0, 0.6 * lip)]
        {
            let bed = wet.iter().rev().map(|point| *point - Vector::Z * sounding(*point) * reach);
            let top = wet.iter().map(|point| *point + Vector::Z * lap);
            layer(stage, rank, paint.into(), bed.chain(top).collect());
        }
    }
}

/// Stones in the soil of the slab.
fn stones(stage: &mut Stage, side: Segment, normal: Vector, depth: f64) {
    let (dice, size) = (Dice::new(stage.map.seed, "stones"), depth * 0.05);
    let count = if stage.sight.shows(size / 2.0) { side.length() / size / 5.0 } else { 0.0 };
    for index in 1..count as usize {
        let dice = dice.with(index).with((side.from.x + 2.0 * side.from.y) as usize);
        let at = side.at((index as f64 + dice.between(0, -0.4, 0.4)) / count);
        let z = stage.height(at) - (stage.height(at) + depth) * dice.between(1, 0.2, 0.92);
        let radii = Point::new(1.5, 0.8) * size * dice.between(2, 0.4, 1.1);
        let outline =
            Frame::UPRIGHT.ellipse(radii, 7).map(|p| (at + side.direction() * p.x).extend(z + p.y));
        stage.hang(
            Patch { normal, ..Coat::Slab.patch(4, Material::Joint) },
            &outline.collect::<Vec<_>>(),
        );
    }
}
