//! A stadium: its pitch, stands, crowd and floodlights.

use crate::geom::{Frame, Point, convex, ring};
use crate::map::{Mass, Paint};
use crate::model::building::Shell;
use crate::model::dice::Dice;
use crate::model::parks::pitch_lines;
use crate::model::wall::{Wall, around};
use crate::model::{Finish, Solid, Vector};
use crate::preset::Material;

const ROWS: u32 = 9;

pub fn floodlights(solid: &mut Solid, mass: &Mass) {
    let (centre, step) = (ring::centroid(&mass.plan), mass.plan.len().div_ceil(4));
    for at in mass.plan.iter().skip(step / 2).step_by(step) {
        let (head, inward) = (at.extend(mass.top + 13.0), (centre - *at).normalize_or_zero());
        solid.part(Vector::Z, head);
        solid.rod(Material::Steel, head.with_z(mass.top), head, 0.55);
        let panel = Frame::new(*at, inward.perp()).centred(5.0, 0.7);
        solid.prism(Material::Dark, &panel, head.z, head.z + 2.8);
        Wall::new(ring::edge(&panel, 0)).panes(
            solid,
            Material::Lamp,
            [0.3, 2.6].map(|s| ([s, s + 2.1], [head.z + 0.3, head.z + 2.5])),
        );
    }
}

pub fn canopy_width(mass: &Mass) -> f64 {
    ring::signed_area(&mass.plan).sqrt() * 0.06
}

/// A pitch and its stands, down inside the walls.
pub fn stands(solid: &mut Solid, shell: &Shell) {
    const FLOOR_SCALE: f64 = 0.6;
    let (mass, centre) = (shell.mass, ring::centroid(&shell.mass.plan));
    // The floor is raised, or the near wall would hide it.
    let z = mass.base + (mass.top - mass.base) * 0.3;
    let floor = convex::scaled(&mass.plan, centre, FLOOR_SCALE);
    solid.cap(Material::Clay, Finish::Skin, &floor, z);
    let frame = Frame::new(centre, shell.building.frame.axis);
    let size = frame.bounds(floor.iter().copied()).size();
    let (frame, size) =
        if size.x < size.y { (frame.turned(), Point::new(size.y, size.x)) } else { (frame, size) };
    solid.cap(Material::Pitch, Finish::Decal, &convex::scaled(&floor, centre, 0.88), z);
    for line in pitch_lines(frame, size * 0.6) {
        solid.cap(Material::Marking, Finish::Decal, &line, z);
    }
    let tier = |share: f64| {
        let mut plan =
            convex::scaled(&mass.plan, centre, FLOOR_SCALE + (0.93 - FLOOR_SCALE) * share);
        plan.reverse();
        (plan, z + (mass.top - z) * share)
    };
    // The last accent is green, like the pitch.
    let seats = Paint::new(Material::Accent, shell.building.accent % 5);
    for row in 0..ROWS {
        let (lower, upper) =
            (tier(f64::from(row) / f64::from(ROWS)), tier(f64::from(row + 1) / f64::from(ROWS)));
        solid.loft(
            if row == ROWS / 2 { Material::Cement.into() } else { seats },
            (&lower.0, lower.1),
            (&upper.0, upper.1),
        );
        for edge in ring::edges(&lower.0).filter(|_| solid.sight.shows(0.5)).collect::<Vec<_>>() {
            solid.rod(Material::Joint, edge.from.extend(lower.1), edge.to.extend(lower.1), 0.35);
        }
    }
    for row in (0..ROWS).filter(|row| *row != ROWS / 2) {
        let (seats, z) = tier((f64::from(row) + 0.5) / f64::from(ROWS));
        crowd(solid, &seats, z, shell.dice.with(row as usize));
    }
    let (lowest, highest) = (tier(0.0), tier(1.0));
    for (from, to) in lowest.0.iter().zip(&highest.0) {
        solid.rod(Material::Cement, from.extend(lowest.1), to.extend(highest.1), 0.5);
    }
}

fn crowd(solid: &mut Solid, seats: &[Point], z: f64, dice: Dice) {
    if !solid.sight.shows(0.4) {
        return;
    }
    for (index, wall) in ring::edges(seats).map(Wall::new).enumerate() {
        for (shirt, paint) in [Material::Trim, Material::Dark].into_iter().enumerate() {
            let places = wall.bays(0.9, 0.5).0.enumerate();
            let taken =
                places.filter(|(seat, _)| usize::from(dice.with(index).below(*seat, 5)) == shirt);
            wall.panes(solid, paint, taken.map(|(_, s)| (around(s, 0.55), [z, z + 0.6])));
        }
    }
}
