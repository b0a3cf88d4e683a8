//! Cars, vans, lorries, buses and boats.

use super::dice::Dice;
use super::wall::Wall;
use super::{Finish, Prop, PropKind, Solid, Vector};
use crate::geom::{Frame, convex, ring};
use crate::map::{Paint, RoadClass};
use crate::preset::{DistrictKind, Material};

/// Half the length and half the width of a lorry or bus.
pub const LARGE_M: (f64, f64) = (4.8, 1.2);

pub fn car(dice: Dice) -> Prop {
    Prop::new(if dice.chance(20, 0.14) { PropKind::Van } else { PropKind::Car }, dice.below(21, 7))
}

pub fn lorry(dice: Dice) -> Prop {
    Prop::new(PropKind::Lorry, dice.below(21, 4))
}

/// A vehicle that suits a road.
pub fn any(dice: Dice, zone: Option<DistrictKind>, class: RoadClass) -> Prop {
    let is_freight = zone == Some(DistrictKind::Industry) || class == RoadClass::Highway;
    if is_freight && dice.chance(22, 0.4) {
        lorry(dice)
    } else if class == RoadClass::Main && dice.chance(22, 0.07) {
        Prop::new(PropKind::Bus, 2 * dice.below(21, 2))
    } else {
        car(dice)
    }
}

/// Models a vehicle that heads along the frame's x axis.
pub fn model(solid: &mut Solid, kind: PropKind, frame: Frame, variant: u8) {
    let body = Paint::new(Material::Car, variant);
    let section = |x: [f64; 2], half: f64| frame.rectangle(x, [-half, half]);
    let (length, half) = match kind {
        PropKind::Boat => return boat(solid, frame, variant),
        PropKind::Lorry | PropKind::Bus => LARGE_M,
        _ => (2.2, 0.92),
    };
    if solid.sight.dark {
        let beam = [(0.0, -half), (5.5, -2.0 * half), (5.5, 2.0 * half), (0.0, half)];
        solid.cap(Material::Glow, Finish::Decal, &beam.map(|(x, y)| frame.at(length + x, y)), 0.02);
    }
    solid.cap(
        Material::Shadow,
        Finish::Decal,
        &section([-length - 0.2, length + 0.3], half + 0.3),
        0.02,
    );
    let whole = section([-length, length], half);
    let roof = match kind {
        PropKind::Bus => 3.0,
        PropKind::Lorry => 1.1,
        _ => 0.95,
    };
    let chassis = match kind {
        PropKind::Bus => Paint::new(Material::Accent, variant),
        PropKind::Lorry => Material::Dark.into(),
        _ => body,
    };
    solid.prism(chassis, &whole, 0.25, roof);
    for (side, wall) in ring::edges(&whole).map(Wall::new).enumerate() {
        if side % 2 == 0 && solid.sight.shows(0.5) {
            let axles = [0.2, 0.8].map(|share| wall.length * share);
            wall.panes(solid, Material::Dark, axles.map(|s| ([s - 0.36, s + 0.36], [0.0, 0.55])));
        } else if side == 1 && solid.sight.dark {
            wall.panes(
                solid,
                Material::Lamp,
                [0.1, wall.length - 0.55].map(|s| ([s, s + 0.45], [0.5, 0.85])),
            );
        }
        if kind == PropKind::Bus {
            wall.panes(solid, Material::Window, [([0.25, wall.length - 0.25], [1.5, 2.5])]);
        }
    }
    match kind {
        PropKind::Bus => {
            solid.cap(Material::Trim, Finish::Decal, &convex::inset(&whole, 0.25), roof)
        }
        PropKind::Lorry => {
            let cab = section([2.9, length], half);
            solid.part(Vector::Z, frame.at(3.8, 0.0).extend(roof));
            solid.prism(Paint::new(Material::Accent, variant), &cab, roof, 2.8);
            for wall in ring::edges(&cab).take(3).map(Wall::new) {
                wall.panes(solid, Material::Window, [([0.25, wall.length - 0.25], [1.8, 2.55])]);
            }
            solid.part(Vector::Z, frame.at(-1.0, 0.0).extend(roof));
            solid.prism(Material::White, &section([-length, 2.6], half), roof, 3.6);
        }
        _ => {
            let (lower, upper, top) = if kind == PropKind::Van {
                ([-2.2, 1.6], [-2.15, 1.05], 1.85)
            } else {
                ([-1.65, 1.0], [-1.2, 0.4], 1.5)
            };
            let upper = section(upper, half - 0.16);
            solid.loft(Material::Window, (&section(lower, half - 0.04), roof), (&upper, top));
            solid.cap(body, Finish::Skin, &upper, top);
        }
    }
}

fn boat(solid: &mut Solid, frame: Frame, variant: u8) {
    let deck = [(-4.0, -1.3), (1.6, -1.4), (4.6, 0.0), (1.6, 1.4), (-4.0, 1.3)]
        .map(|(x, y)| frame.at(x, y));
    let hull = if variant.is_multiple_of(3) {
        Paint::new(Material::Accent, variant / 3)
    } else {
        Material::White.into()
    };
    solid.cap(
        Material::Foam,
        Finish::Decal,
        &convex::scaled(&deck, frame.at(1.5, 0.0), 1.15),
        0.02,
    );
    solid.loft(hull, (&convex::scaled(&deck, frame.origin, 0.86), 0.0), (&deck, 0.9));
    solid.cap(Material::Trim, Finish::Skin, &deck, 0.9);
    solid.cap(Material::Wood, Finish::Decal, &convex::scaled(&deck, frame.origin, 0.78), 0.9);
    if variant.is_multiple_of(2) {
        let cabin = frame.centred(2.8, 1.7);
        solid.loft(Material::Window, (&cabin, 0.9), (&cabin, 1.8));
        solid.prism(Material::White, &cabin, 1.8, 2.1);
    } else {
        solid.post(Material::Trim, frame.at(0.8, 0.0), 0.9, 9.5, 0.15);
        for (x, y) in [(-3.6, 0.7), (4.2, 0.2)] {
            let mut sail = [
                frame.at(0.8, 0.0).extend(1.7),
                frame.at(x, y).extend(1.7),
                frame.at(0.8, 0.0).extend(9.3),
            ];
            solid.skin(Material::White, &sail);
            sail.reverse();
            solid.skin(Material::White, &sail);
        }
    }
}
