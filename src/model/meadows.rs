//! What open grass shows from near: paler patches, tufts and wild flowers.

use super::dice::Dice;
use super::stage::{Coat, Stage};
use crate::geom::{Frame, Grid, Point, contour, convex, ring};
use crate::map::{Crop, Paint, TILE_M};
use crate::preset::Material;

/// Above the tones of the grass, and below the floor of the woods.
const RANK: u8 = 100;
/// A tuft's blades are this wide.
const BLADE_M: f64 = 0.4;

pub fn lay(stage: &mut Stage) {
    if !stage.sight.shows(BLADE_M * 1.5) {
        return;
    }
    let (map, dice) = (stage.map, Dice::new(stage.map.seed, "meadows"));
    let terrain = &map.terrain;
    let (columns, rows) = (terrain.heights.columns, terrain.heights.rows);
    let mut is_open = Grid::from_fn(columns, rows, |x, y| {
        terrain.shore[[x, y]] > 0.0 && terrain.forest[[x, y]] < 0.5
    });
    let blocks = map.blocks.iter().map(|block| &block.land.outline);
    for land in blocks.chain(map.fields.iter().map(|field| &field.outline)) {
        is_open.fill(&land.outer, Point::ZERO, TILE_M, false);
    }
    let chance = Grid::from_fn(columns, rows, |x, y| dice.unit(y * columns + x) as f32);
    let mut dryness = chance.blurred().blurred();
    for (index, dryness) in dryness.values.iter_mut().enumerate() {
        // A patch would blur the light on a hill.
        let slope = || terrain.slope(is_open.position(index) * TILE_M) as f32;
        *dryness = if is_open.values[index] {
            *dryness - 2.5 * (slope() - 0.03).max(0.0)
        } else {
            dryness.min(0.48)
        };
    }
    for outline in
        contour::above(&dryness, 0.53).into_iter().filter(|o| ring::signed_area(o).abs() > 1.5)
    {
        stage.lay_contour(Coat::Land.patch(RANK, Material::Meadow), outline);
    }
    for index in (0..is_open.values.len()).filter(|index| is_open.values[*index]) {
        let (dice, tile) = (dice.with(index), is_open.position(index));
        let at = (tile + Point::new(dice.unit(0), dice.unit(1)) - 0.5) * TILE_M;
        if terrain.to_rim(at).min(terrain.shore_distance(at)) > 7.0 {
            sprig(stage, Coat::Land, at, dice, dryness.values[index] > 0.55);
        }
    }
    for (index, field) in map.fields.iter().enumerate().filter(|(_, f)| f.crop == Crop::Pasture) {
        let (dice, bounds) = (dice.with(usize::MAX - index), field.outline.bounds());
        for dice in (0..(bounds.size().element_product() / 260.0) as usize).map(|n| dice.with(n)) {
            let at = bounds.min + bounds.size() * Point::new(dice.unit(0), dice.unit(1));
            if convex::holds(&field.outline.outer, at, 5.0) {
                sprig(stage, Coat::Fields, at, dice, dice.chance(9, 0.2));
            }
        }
    }
}

/// A drift of flowers, or a few tufts that stand up toward the top of the picture.
fn sprig(stage: &mut Stage, coat: Coat, at: Point, dice: Dice, may_bloom: bool) {
    let Some(eye) = stage.sight.eye.filter(|_| stage.sight.shows(BLADE_M)) else { return };
    let view = Frame::new(at, eye.truncate().normalize().perp());
    let near = |n: usize| {
        view.moved(dice.with(n).between(0, -3.0, 3.0), dice.with(n).between(1, -3.0, 3.0))
    };
    if may_bloom && dice.chance(2, 0.5) {
        let petals = [Material::Trim.into(), Paint::new(Material::Flowers, 1)]
            [usize::from(dice.below(3, 2))];
        for flower in (10..17).map(near) {
            stage.lay(coat.patch(RANK + 2, petals), &flower.centred(0.5, 0.9));
        }
    } else {
        for tuft in (10..10 + usize::from(dice.below(3, 3))).map(near) {
            let blades = [
                (-0.5, 0.0),
                (0.5, 0.0),
                (0.95, 1.7),
                (0.25, 0.8),
                (0.0, 2.4),
                (-0.25, 0.8),
                (-0.95, 1.7),
            ];
            stage.lay(
                coat.patch(RANK + 1, Material::ForestFloor),
                &blades.map(|(x, y)| tuft.at(x, y)),
            );
        }
    }
}
