//! What the yards of shops and works hold.

use super::stage::{Coat, Stage};
use super::wall::{Wall, around};
use super::yards::Spot;
use super::{Finish, Owner, Prop, PropKind, Vector, street_life, vehicles};
use crate::geom::{Point, convex, ring};
use crate::map::Paint;
use crate::preset::Material;

const BAY_M: Point = Point::new(2.7, 5.0);

/// Rows of bays on both sides of each aisle.
pub fn parking(stage: &mut Stage, spot: Spot) {
    let spot = spot.lengthwise();
    spot.paint(stage, 0, Material::Parking, 0.0);
    let (inner, fullness) =
        (Spot { size: spot.size - 0.8, ..spot }, spot.dice.between(0, 0.35, 0.75));
    for aisle in inner.cells(Point::new(9999.0, 14.5)) {
        let sides: &[f64] = if aisle.size.y > 13.0 { &[-1.0, 1.0] } else { &[1.0] };
        for (index, side) in sides.iter().enumerate() {
            let frame = aisle.frame.moved(0.0, side * (aisle.size.y - BAY_M.y).max(0.0) / 2.0);
            let row =
                Spot { frame, size: aisle.size.with_y(BAY_M.y), dice: aisle.dice.with(index) };
            for bay in row.cells(BAY_M) {
                if stage.sight.shows(0.5) {
                    let line = bay.frame.moved(bay.size.x / 2.0, 0.0).centred(0.2, BAY_M.y - 0.3);
                    stage.lay(Coat::Yards.patch(7, Material::Marking), &line);
                }
                if bay.dice.chance(0, fullness) {
                    bay.place(stage, vehicles::car(bay.dice).heading(frame.axis.perp() * *side));
                }
            }
        }
        if aisle.size.x > 20.0 && sides.len() == 2 {
            street_life::lamp(stage, aisle.frame.origin, aisle.frame.axis);
        }
    }
}

pub fn lorries(stage: &mut Stage, spot: Spot) {
    let spot = if spot.size.y < 10.0 {
        Spot { frame: spot.frame.turned(), size: Point::new(spot.size.y, spot.size.x), ..spot }
    } else {
        spot
    };
    spot.paint(stage, 0, Material::Parking, 0.0);
    for bay in spot.cells(Point::new(4.2, 12.0)).filter(|bay| bay.dice.chance(0, 0.5)) {
        bay.place(stage, vehicles::lorry(bay.dice).heading(-spot.frame.axis.perp()));
    }
}

pub fn containers(stage: &mut Stage, spot: Spot) {
    const HEIGHT_M: f64 = 2.5;
    let spot = spot.lengthwise();
    let length = if spot.size.x > 26.0 { 12.0 } else { 6.0 };
    for stack in spot.cells(Point::new(length + 0.8, 2.9)).filter(|stack| stack.dice.chance(0, 0.8))
    {
        let (plan, tiers) = (stack.frame.centred(length, 2.4), 1 + stack.dice.below(1, 3));
        stage.cast_prism(&plan, HEIGHT_M * f64::from(tiers));
        stage.set_up(&plan, |solid, ground| {
            for tier in 0..tiers {
                let z = ground + HEIGHT_M * f64::from(tier);
                let paint =
                    Paint::new(Material::Container, stack.dice.below(2 + usize::from(tier), 6));
                solid.loft(paint, (&plan, z), (&plan, z + HEIGHT_M));
                if solid.sight.shows(0.28) {
                    for wall in ring::edges(&plan).step_by(2).map(Wall::new) {
                        wall.panes(
                            solid,
                            Material::Joint,
                            wall.bays(0.9, 0.2).0.map(|s| (around(s, 0.35), [z + 0.2, z + 2.3])),
                        );
                    }
                }
                if tier + 1 == tiers {
                    solid.cap(paint, Finish::Skin, &plan, z + HEIGHT_M);
                }
            }
        });
    }
}

pub fn tanks(stage: &mut Stage, spot: Spot) {
    spot.paint(stage, 0, Material::Gravel, 0.0);
    let side = spot.size.min_element().min(spot.dice.between(0, 9.0, 22.0));
    let (height, band) =
        (spot.dice.between(1, 5.0, 10.0), Paint::new(Material::Accent, spot.dice.below(2, 6)));
    for cell in spot.cells(Point::splat(side)) {
        let (height, girth) =
            if cell.dice.chance(0, 0.3) { (height * 1.5, 0.28) } else { (height, 0.4) };
        let plan = cell.frame.circle(side * girth, if stage.sight.shows(0.5) { 16 } else { 10 });
        stage.cast_prism(&plan, height);
        stage.set_up(&plan, |solid, z| {
            solid.loft(Material::White, (&plan, z), (&plan, z + height));
            if solid.sight.shows(0.5) {
                ring::edges(&plan).map(Wall::new).for_each(|wall| {
                    wall.panes(solid, band, [([0.0, wall.length], around(z + height * 0.72, 0.7))])
                });
            }
            solid.cap(Material::Trim, Finish::Skin, &plan, z + height);
            solid.cap(
                Material::Steel,
                Finish::Decal,
                &convex::scaled(&plan, cell.frame.origin, 0.88),
                z + height,
            );
            solid.cap(Material::Kerb, Finish::Decal, &cell.frame.circle(0.7, 6), z + height);
        });
    }
}

/// Low boxes of about this size, each with its own height.
fn stacks(stage: &mut Stage, spot: Spot, cell: Point, paint: impl Fn(Spot) -> Paint) {
    for stack in spot.lengthwise().cells(cell + 0.9).filter(|stack| stack.dice.chance(0, 0.7)) {
        let (plan, height) = (stack.frame.centred(cell.x, cell.y), stack.dice.between(1, 1.0, 2.4));
        stage.cast_prism(&plan, height);
        stage.set_up(&plan, |solid, z| solid.prism(paint(stack), &plan, z, z + height));
    }
}

pub fn crates(stage: &mut Stage, spot: Spot) {
    if stage.sight.shows(0.5) {
        let paint = |stack: Spot| {
            Paint::new(
                if stack.dice.chance(2, 0.7) { Material::Wood } else { Material::Container },
                1,
            )
        };
        stacks(stage, spot, Point::splat(2.0), paint);
    }
}

pub fn logs(stage: &mut Stage, spot: Spot) {
    stacks(stage, spot, Point::new(6.5, 2.2), |stack| {
        if stack.dice.chance(2, 0.6) { Material::Wood } else { Material::Trunk }.into()
    });
}

pub fn transformers(stage: &mut Stage, spot: Spot) {
    spot.paint(stage, 0, Material::Gravel, 0.0);
    for cell in spot.cells(Point::splat(6.0)) {
        let plan = cell.frame.centred(3.2, 2.2);
        stage.cast_prism(&plan, 2.4);
        stage.set_up(&plan, |solid, z| {
            solid.prism(Paint::new(Material::Metal, 3), &plan, z, z + 2.4);
            for x in [-1.0, 0.0, 1.0] {
                solid.post(Material::Trim, cell.frame.at(x, 0.0), z + 2.4, z + 4.0, 0.3);
            }
        });
    }
}

/// A rack of pipes on trestles.
pub fn pipes(stage: &mut Stage, spot: Spot) {
    let spot = spot.lengthwise();
    let plan = spot.corners(0.2);
    stage.cast(plan.map(|corner| corner.extend(3.0)));
    stage.set_up(&plan, |solid, z| {
        for trestle in spot.cells(Point::new(5.0, 99.0)) {
            let [left, right] = [-1.2, 1.2].map(|y| trestle.frame.at(0.0, y).extend(z + 2.8));
            for (from, to) in [(left.with_z(z), left), (right.with_z(z), right), (left, right)] {
                solid.rod(Material::Dark, from, to, 0.25);
            }
        }
        for (y, material) in
            [(-0.9, Material::White), (0.0, Material::Hazard), (0.9, Material::Steel)]
        {
            let [from, to] = [-0.5, 0.5].map(|x| spot.frame.at(x * spot.size.x, y).extend(z + 3.1));
            solid.part(Vector::Z, from.midpoint(to));
            for (from, to) in [(from.with_z(z), from), (to.with_z(z), to), (from, to)] {
                solid.rod(material, from, to, 0.5);
            }
        }
    });
}

/// Heaps of what is `mined` here, or else of anything.
pub fn heaps(stage: &mut Stage, spot: Spot, mined: Option<Material>) {
    let side = spot.size.min_element().min(13.0);
    for heap in spot.cells(Point::splat(side)) {
        let material = [Material::Rock, Material::Sand, Material::Ore, Material::Coal]
            [usize::from(heap.dice.below(0, 4))];
        pile(stage, heap, side / 2.0, mined.unwrap_or(material));
    }
}

pub fn pile(stage: &mut Stage, spot: Spot, radius: f64, material: Material) {
    let rim = spot.frame.ellipse(Point::splat(radius), 9).enumerate();
    let foot: Vec<Point> = rim
        .map(|(i, point)| spot.frame.origin.lerp(point, spot.dice.between(i + 1, 0.86, 1.0)))
        .collect();
    stage.cast_prism(&foot, radius * 0.25);
    stage.set_up(&foot, |solid, z| {
        solid.cone(material, &foot, z, spot.frame.origin.extend(z + radius * 0.8))
    });
}

pub fn bales(stage: &mut Stage, spot: Spot) {
    for bale in spot.cells(Point::splat(2.4)).filter(|bale| bale.dice.chance(0, 0.7)) {
        bale.place(stage, Prop::new(PropKind::Bale, 0));
    }
}

/// Petrol pumps under their canopy.
pub fn pumps(stage: &mut Stage, spot: Spot) {
    const CLEAR_M: f64 = 4.6;
    spot.paint(stage, 0, Material::Parking, 0.0);
    let (canopy, colour) = (spot.corners(0.8), Paint::new(Material::Accent, spot.dice.below(0, 6)));
    stage.cast(canopy.map(|corner| corner.extend(CLEAR_M)));
    if stage.sight.dark {
        stage.lay(Coat::Lights.patch(1, Material::Glow), &spot.corners(0.0));
    }
    stage.set_up(&canopy, |solid, z| {
        for island in spot.cells(Point::new(5.5, 99.0)) {
            solid.prism(colour, &island.frame.centred(0.9, 2.2), z, z + 1.7);
            for y in [-0.3, 0.3] {
                solid.post(
                    Material::White,
                    island.frame.at(0.0, y * spot.size.y),
                    z,
                    z + CLEAR_M,
                    0.4,
                );
            }
        }
        solid.prism(colour, &canopy, z + CLEAR_M, z + CLEAR_M + 0.9);
        solid.cap(Material::White, Finish::Decal, &spot.corners(1.4), z + CLEAR_M + 0.9);
    });
    if spot.dice.chance(1, 0.7) {
        stage.place(
            Owner::Scenery,
            vehicles::car(spot.dice).heading(spot.frame.axis),
            spot.frame.at(0.0, -spot.size.y / 2.0 - 0.4),
        );
    }
}

/// A sign on a tall pole.
pub fn pylon(stage: &mut Stage, spot: Spot) {
    let board = spot.frame.turned().centred(3.0, 0.5);
    stage.set_up(&board, |solid, z| {
        solid.rod(
            Material::Steel,
            spot.frame.origin.extend(z),
            spot.frame.origin.extend(z) + Vector::Z * 7.0,
            0.4,
        );
        solid.prism(Paint::new(Material::Accent, spot.dice.below(0, 6)), &board, z + 7.0, z + 9.6);
        for wall in ring::edges(&board).step_by(2).map(Wall::new) {
            wall.panes(
                solid,
                Material::Lamp,
                [([0.5, 2.5], [z + 8.3, z + 9.1]), ([0.5, 1.9], [z + 7.5, z + 7.9])],
            );
        }
    });
}
