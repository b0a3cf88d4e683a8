//! What carries a bridge's deck: stone arches, or a girder under a bowstring, a truss or stays.

use std::f64::consts::PI;

use super::Deck;
use crate::geom::Point;
use crate::map::{Map, Paint, Road, RoadClass};
use crate::model::dice::Dice;
use crate::model::shore::QUAY_M;
use crate::model::{Finish, Prop, PropKind, Solid, Vector};
use crate::preset::Material;

const SPAN_M: f64 = 17.0;
const PIER_M: f64 = 2.8;
/// Shorter bridges are always of stone.
const STEEL_M: f64 = 44.0;
const RAIL_M: f64 = 1.0;

#[derive(Clone, Copy)]
pub enum Structure {
    Arches(Paint),
    Bowstring(Paint),
    Truss(Paint),
    Stays,
}

impl Structure {
    pub fn of(map: &Map, road: &Road, length: f64, dice: Dice) -> Self {
        let is_old =
            road.class == RoadClass::Track || map.cities.iter().any(|city| city.wall.is_some());
        let steel =
            [Material::Warning, Material::Copper, Material::White][usize::from(dice.below(1, 3))];
        match dice.unit(0) {
            luck if is_old || length < STEEL_M || luck < 0.45 => {
                Self::Arches(Paint::new(Material::Stone, dice.below(2, 4)))
            }
            ..0.65 => Self::Bowstring(steel.into()),
            _ if road.class == RoadClass::Main => Self::Stays,
            _ => Self::Truss(steel.into()),
        }
    }

    /// The piers and sides, which the deck will partly hide.
    pub(super) fn under(self, solid: &mut Solid, deck: &Deck, half: f64) {
        let (paint, piers) = match self {
            Self::Arches(stone) => (stone, piers(deck)),
            _ => (
                Material::Cement.into(),
                deck.opening.map(|bank| bank + (0.5 - bank) * 0.12).to_vec(),
            ),
        };
        for &share in &piers {
            let frame = deck.frame.moved(share * deck.length, 0.0);
            let plan = frame.centred(PIER_M, 2.0 * half);

            solid.loft(paint, (&plan, water(deck, share)), (&plan, deck.at(share, 0.0, -0.3).z));
        }
        for side in [&deck.reversed(), deck] {
            if solid.face(paint, -side.frame.axis.perp().extend(0.0), Finish::Skin) {
                let underside = match self {
                    Self::Arches(_) => arches(side, half),
                    _ => side.line(-half, -1.0).collect(),
                };
                solid.ring(underside.into_iter().chain(side.line(-half, 0.0).rev()));
            }
        }
    }

    /// What rises along both sides.
    pub(super) fn over(self, solid: &mut Solid, deck: &Deck, half: f64) {
        for side in [&deck.reversed(), deck] {
            let outward = -side.frame.axis.perp();
            solid.part(outward.extend(0.0), side.at(0.5, -half, 0.0));
            match self {
                Self::Arches(stone) => parapet(solid, side, half, stone),
                Self::Bowstring(steel) => bowstring(solid, side, half, steel),
                Self::Truss(steel) => truss(solid, side, half, steel),
                Self::Stays => stays(solid, side, half),
            }
            if let Self::Arches(stone) = self {
                let piers = piers(side);
                for &share in &piers[1..piers.len() - 1] {
                    cutwater(solid, side, share, half, stone);
                }
            } else {
                railing(solid, side, half);
            }
        }
    }
}

fn water(deck: &Deck, share: f64) -> f64 {
    deck.chord(share) - QUAY_M
}

/// The shares along a stone bridge at which its arches spring, from one bank to the other.
fn piers(deck: &Deck) -> Vec<f64> {
    let [from, to] = deck.opening;
    let spans = (deck.length * (to - from) / SPAN_M).round().max(1.0);
    (0..=spans as usize).map(|pier| from + (to - from) * pier as f64 / spans).collect()
}

/// The lower edge of the right-hand side.
fn arches(deck: &Deck, half: f64) -> Vec<Vector> {
    let piers = piers(deck);
    let bank = |share: f64, down: f64| deck.at(share, -half, 0.0).with_z(deck.chord(share) - down);
    let mut underside = vec![deck.at(0.0, -half, 0.0), bank(piers[0], 0.0), bank(piers[0], QUAY_M)];
    for pair in piers.windows(2) {
        let reach = (pair[1] - pair[0] - PIER_M / deck.length).max(0.0) / 2.0;
        underside.extend((0..=10).map(|step| {
            let (sin, cos) = libm::sincos(PI * f64::from(step) / 10.0);
            let share = pair[0].midpoint(pair[1]) - cos * reach;
            let (soffit, water) = (deck.at(share, -half, -0.45), water(deck, share));
            soffit.with_z(water + (soffit.z - water) * sin)
        }));
    }
    underside.extend([QUAY_M, 0.0].map(|down| bank(deck.opening[1], down)));
    underside
}

/// A pier's pointed end, with a lamp on it.
fn cutwater(solid: &mut Solid, deck: &Deck, share: f64, half: f64, stone: Paint) {
    let (frame, top) =
        (deck.frame.moved(share * deck.length, -half), deck.at(share, -half, RAIL_M));
    let plan =
        [(-0.5, 0.0), (0.0, -0.6), (0.5, 0.0)].map(|(x, y)| frame.world(Point::new(x, y) * PIER_M));
    let outward = -frame.axis.perp().extend(0.0);
    // On the near side it goes over the parapet, and on the far side under it.
    let centre = deck.at(0.5, -half, 0.0) + outward * deck.length;
    solid.part(outward, centre);
    solid.loft(stone, (&plan, water(deck, share)), (&plan, top.z));
    solid.cap(Material::Trim, Finish::Skin, &plan, top.z);
    solid.carry(
        outward,
        top + outward * 0.5,
        Prop::new(PropKind::Lamp, 0).heading(frame.axis.perp()),
    );
}

fn parapet(solid: &mut Solid, deck: &Deck, half: f64, stone: Paint) {
    let (outer, inner, inward) = (-half, 0.55 - half, deck.frame.axis.perp().extend(0.0));
    if solid.face(stone, -inward, Finish::Skin) {
        solid.ring(deck.line(outer, -0.1).chain(deck.line(outer, RAIL_M).rev()));
        solid.face(Material::Joint, -inward, Finish::Decal);
        solid.ring(deck.line(outer, -0.25).chain(deck.line(outer, 0.1).rev()));
    }
    if solid.face(stone, inward, Finish::Skin) {
        solid.ring(deck.line(inner, RAIL_M).chain(deck.line(inner, -0.1).rev()));
    }
    solid.face(Material::Trim, Vector::Z, Finish::Skin);
    solid.ring(deck.line(outer, RAIL_M).chain(deck.line(inner, RAIL_M).rev()));
}

fn railing(solid: &mut Solid, deck: &Deck, half: f64) {
    let posts = (deck.length / 2.5).round();
    let at = |post: usize, up: f64| deck.at(post as f64 / posts, 0.15 - half, up);
    for post in 0..=posts as usize {
        if solid.sight.shows(0.5) {
            solid.rod(Material::Dark, at(post, 0.0), at(post, RAIL_M), 0.14);
        }
        if post > 0 {
            solid.rod(Material::Dark, at(post - 1, RAIL_M), at(post, RAIL_M), 0.16);
        }
    }
}

fn bowstring(solid: &mut Solid, deck: &Deck, half: f64, steel: Paint) {
    const PANELS: u32 = 14;
    let rise = (deck.length * 0.19).min(20.0);
    let joint = |panel: u32, lifted: f64| {
        let t = f64::from(panel) / f64::from(PANELS);
        deck.at(0.06 + 0.88 * t, 0.3 - half, lifted * rise * 4.0 * t * (1.0 - t))
    };
    for panel in 0..PANELS {
        solid.rod(steel, joint(panel, 0.0), joint(panel, 1.0), 0.2);
        let (from, to) = (joint(panel, 1.0), joint(panel + 1, 1.0));
        solid.rod(steel, from, from.lerp(to, 1.04), 1.0);
    }
}

fn truss(solid: &mut Solid, deck: &Deck, half: f64, steel: Paint) {
    let (panels, from, to) = ((deck.length / 8.0).round(), 0.08, 0.92);
    let joint = |panel: f64, up: f64| deck.at(from + (to - from) * panel / panels, 0.3 - half, up);
    for panel in (0..panels as usize).map(|panel| panel as f64) {
        let head = joint(panel + 0.5, 5.5);
        solid.rod(steel, joint(panel, 0.0), head, 0.45);
        solid.rod(steel, head, joint(panel + 1.0, 0.0), 0.45);
        solid.rod(steel, joint(panel, 0.0), joint(panel + 1.0, 0.0), 0.6);
        if panel > 0.0 {
            solid.rod(steel, joint(panel - 0.5, 5.5), head, 0.6);
        }
    }
}

/// A mast in midstream, with a fan of cables to either side.
fn stays(solid: &mut Solid, deck: &Deck, half: f64) {
    let (foot, height) = (deck.at(0.5, -half, 0.0), (deck.length * 0.36).min(34.0));
    for step in [-5.0, -4.0, -3.0, -2.0, -1.0, 1.0, 2.0, 3.0, 4.0, 5.0_f64] {
        let head = foot + Vector::Z * height * (0.55 + 0.08 * step.abs());
        solid.rod(Material::White, deck.at(0.5 + 0.085 * step, -half, 0.3), head, 0.2);
    }
    let frame = deck.frame.moved(deck.length / 2.0, -half - 0.7);
    let [lower, upper] =
        [(2.6, 1.6), (1.1, 0.9)].map(|(length, width)| frame.centred(length, width));
    solid.loft(Material::White, (&lower, water(deck, 0.5)), (&upper, foot.z + height));
    solid.cap(Material::Warning, Finish::Skin, &upper, foot.z + height);
}
