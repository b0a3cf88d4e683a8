//! Container ships.

use super::dice::Dice;
use super::shore::QUAY_M;
use super::stage::{Coat, Stage};
use super::wall::Wall;
use super::yards::Spot;
use super::{Finish, Vector};
use crate::geom::{Frame, Point, convex, ring};
use crate::map::Paint;
use crate::preset::Material;

/// The foam that spreads behind something that heads along the frame's x axis.
pub fn wake(stage: &mut Stage, stern: Frame, beam: f64) {
    for side in [-0.5, 0.5] {
        let mut streak = [(0.6, 1.0), (0.0, 0.45), (-3.6, 2.0)]
            .map(|(x, y)| stern.at(x * beam, y * side * beam));
        if side > 0.0 {
            streak.reverse();
        }
        stage.lay(Coat::Water.patch(9, Material::Foam), &streak);
    }
}

/// A ship about 57 m long, that heads along the frame's x axis.
pub fn ship(stage: &mut Stage, frame: Frame, dice: Dice) {
    const DECK_M: f64 = 3.0;
    let deck = [
        (-26.0, -4.2),
        (-23.0, -5.5),
        (19.0, -5.5),
        (26.0, -3.2),
        (31.0, 0.0),
        (26.0, 3.2),
        (19.0, 5.5),
        (-23.0, 5.5),
        (-26.0, 4.2),
    ]
    .map(|(x, y)| frame.at(x, y));
    stage.cast_prism(&deck, 5.0);
    stage.set_up(&deck, |solid, water| {
        let (z, waterline) = (water + DECK_M, convex::scaled(&deck, frame.origin, 0.95));
        solid.loft(Material::Warning, (&waterline, water - QUAY_M), (&waterline, water - 0.8));
        solid.loft(
            Paint::new(Material::Door, 1 + dice.below(3, 3)),
            (&waterline, water - 0.8),
            (&deck, z),
        );
        solid.cap(Material::Trim, Finish::Skin, &deck, z);
        solid.cap(Material::Felt, Finish::Decal, &convex::inset(&deck, 0.5), z);
        let house = frame.moved(-19.5, 0.0).centred(6.0, 9.0);
        solid.part(Vector::Z, frame.at(-19.5, 0.0).extend(z));
        solid.prism(Material::White, &house, z, z + 8.0);
        for wall in ring::edges(&house).map(Wall::new) {
            wall.panes(
                solid,
                Material::Window,
                [3.8, 6.2].map(|up| ([0.5, wall.length - 0.5], [z + up, z + up + 1.0])),
            );
        }
        solid.prism(
            Material::Warning,
            &frame.moved(-21.0, 0.0).centred(2.0, 2.4),
            z + 8.0,
            z + 10.5,
        );
        for stack in (Spot { frame: frame.moved(2.5, 0.0), size: Point::new(33.0, 8.4), dice })
            .cells(Point::new(6.5, 2.7))
        {
            solid.part(Vector::Z, stack.frame.origin.extend(z));
            let top = z + 2.5 * f64::from(1 + stack.dice.below(0, 2));
            solid.prism(
                Paint::new(Material::Container, stack.dice.below(1, 6)),
                &stack.frame.centred(6.0, 2.5),
                z,
                top,
            );
        }
    });
}
