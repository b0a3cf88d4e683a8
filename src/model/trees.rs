//! Trees, bushes and rocks.

use std::f64::consts::TAU;

use super::dice::Dice;
use super::land::sunward_slope;
use super::stage::Stage;
use super::{Ball, Finish, Owner, Prop, Solid, Vector};
use crate::geom::{Frame, Point, convex, direction};
use crate::map::{Paint, TILE_M, Tree, TreeId, TreeKind};
use crate::preset::Material;

const SIZES: u8 = 5;
/// Foliage has this many colours, from dark to light, and each colour this many shapes.
const TONES: u8 = 4;
const SHAPES: u8 = 3;

/// Stands every tree, and casts its shadow.
pub fn plant(stage: &mut Stage) {
    let (map, dice) = (stage.map, Dice::new(stage.map.seed, "trees"));
    for (index, tree) in map.trees.iter().enumerate() {
        let dice = dice.with(index);
        let is_in_wood = map.terrain.forest.sample(tree.at / TILE_M) > 0.5;
        // A wood takes the light of its hill, which would not show through it otherwise.
        let tone = if is_in_wood {
            dice.between(0, 0.7, 3.1) + (sunward_slope(stage, tree.at) * 9.0).clamp(-1.5, 1.5)
        } else {
            dice.between(0, 0.0, f64::from(TONES))
        };
        let variant = (tone as u8).min(TONES - 1) + TONES * dice.below(1, SHAPES);
        let size = ((tree.size * f32::from(SIZES)) as u8).min(SIZES - 1);
        stage.place(Owner::Tree(TreeId::new(index)), Prop::tree(tree.kind, variant, size), tree.at);
        // In a small picture, a wood's dark floor stands for its shadows.
        if !is_in_wood || stage.sight.shows(0.4) {
            cast(stage, tree, reach(tree.kind, size));
        }
    }
}

fn cast(stage: &mut Stage, tree: &Tree, (radius, height): (f64, f64)) {
    let centre = stage.shadow_of(tree.at.extend(height * 0.45));
    let radii = Point::new((radius * 0.95).max(height * 0.48), radius * 0.82);
    let is_inside = stage.map.terrain.to_rim(centre) > radii.x;
    if is_inside && stage.sight.shows(radius / 2.5) {
        let frame = Frame::new(centre, (centre - tree.at).normalize_or(Point::X));
        let sides = if stage.sight.shows(radius / 7.0) { 10 } else { 6 };
        let mut outline = [Point::ZERO; 10];
        outline.iter_mut().zip(frame.ellipse(radii, sides)).for_each(|(slot, point)| *slot = point);
        stage.lay_shadow(&outline[..sides]);
    }
}

/// Its radius and height.
pub fn reach(kind: TreeKind, size: u8) -> (f64, f64) {
    let scale = 0.55 + 0.45 * f64::from(size) / f64::from(SIZES - 1);
    let (radius, height) = match kind {
        TreeKind::Broadleaf => (4.4, 10.5),
        TreeKind::Blossom => (3.4, 7.5),
        TreeKind::Conifer => (3.5, 14.0),
        TreeKind::Poplar => (2.1, 14.0),
        TreeKind::Bush => (1.9, 2.4),
        TreeKind::Rock => (5.0 * scale, 5.0 * scale),
    };
    (radius * scale, height * scale)
}

pub fn model(solid: &mut Solid, kind: TreeKind, variant: u8, size: u8) {
    let (radius, height) = reach(kind, size);
    let dice = Dice::new(u32::from(variant), "tree").with(usize::from(size));
    let spin = Frame::new(Point::ZERO, direction(dice.unit(0) * TAU));
    let is_fine = solid.sight.shows(radius / 4.0);
    if is_fine && !matches!(kind, TreeKind::Bush | TreeKind::Rock) {
        solid.post(Material::Trunk, Point::ZERO, 0.0, height * 0.45, radius * 0.1 + 0.25);
    }
    let paint = |material: Material| Paint::new(material, variant);
    match kind {
        TreeKind::Conifer => {
            let tiers: &[[f64; 3]] = if is_fine {
                &[[1.0, 0.14, 0.62], [0.76, 0.38, 0.82], [0.5, 0.62, 1.0]]
            } else {
                &[[1.0, 0.1, 1.0]]
            };
            for [spread, bottom, top] in tiers {
                let skirt = spin.circle(radius * spread, if is_fine { 7 } else { 5 });
                solid.cone(
                    paint(Material::Needles),
                    &skirt,
                    height * bottom,
                    Vector::Z * height * top,
                );
            }
        }
        TreeKind::Rock => {
            for (index, (x, y, scale)) in
                [(-0.3, 0.0, 0.68), (0.66, 0.1, 0.32), (0.28, -0.64, 0.24)].into_iter().enumerate()
            {
                let (frame, dice) = (spin.moved(x * radius, y * radius), dice.with(index));
                boulder(
                    solid,
                    paint(Material::Rock),
                    frame,
                    Point::new(radius, height * 1.3) * scale,
                    dice,
                );
            }
        }
        TreeKind::Poplar => {
            let crown =
                Ball { centre: Vector::Z * height * 0.57, radius, half_height: height * 0.44 };
            solid.cluster(paint(Material::Leaves), [crown]);
        }
        TreeKind::Broadleaf | TreeKind::Blossom | TreeKind::Bush => {
            let foliage =
                paint(if kind == TreeKind::Blossom { Material::Blossom } else { Material::Leaves });
            let ball = |at: Point, z: f64, radius: f64| Ball {
                centre: at.extend(z),
                radius,
                half_height: radius * 0.94,
            };
            if !is_fine {
                return solid.cluster(foliage, [ball(Point::ZERO, height - radius, radius * 0.95)]);
            }
            let lobes = spin.ellipse(Point::splat(radius * 0.46), 4).enumerate().map(|(i, at)| {
                let z = height - radius * dice.between(i + 1, 1.0, 1.25);
                ball(at, z, radius * dice.between(i + 5, 0.52, 0.64))
            });
            solid.cluster(foliage, lobes);
            solid.cluster(
                foliage,
                [ball(spin.at(0.1 * radius, 0.0), height - radius * 0.62, radius * 0.62)],
            );
        }
    }
}

/// A faceted stone on level ground. `size` is its radius and its height.
fn boulder(solid: &mut Solid, paint: Paint, frame: Frame, size: Point, dice: Dice) {
    let corners = frame.ellipse(Point::new(size.x, size.x * 0.8), 6).enumerate();
    let foot: Vec<Point> =
        corners.map(|(i, at)| frame.origin.lerp(at, dice.between(i, 0.82, 1.0))).collect();
    let lean = frame.origin.lerp(foot[0], 0.3);
    let [waist, top] = [0.82, 0.4].map(|scale| convex::scaled(&foot, lean, scale));
    solid.part(Vector::Z, frame.origin.extend(0.0));
    solid.loft(paint, (&foot, 0.0), (&waist, size.y * 0.6));
    solid.loft(paint, (&waist, size.y * 0.6), (&top, size.y));
    solid.cap(paint, Finish::Skin, &top, size.y);
}
