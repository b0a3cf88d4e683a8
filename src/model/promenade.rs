//! Lamps, benches and people along a city's quays, parasols on its beaches, and reeds elsewhere.

use std::collections::BTreeSet;

use super::dice::Dice;
use super::shore::{openness, paces, runs, shores, swell};
use super::stage::{Coat, Stage};
use super::{Owner, Prop, PropKind, street_life};
use crate::geom::{Frame, Point, Segment};
use crate::map::{Paint, Zoning};
use crate::preset::{DistrictKind, Material};

const PACE_M: f64 = 5.0;
/// A lamp keeps at least this far from a trunk.
const CROWN_M: f64 = 3.0;

pub fn furnish(stage: &mut Stage, zoning: &Zoning) {
    if !stage.sight.shows(0.5) && !stage.sight.dark {
        return;
    }
    let (map, dice) = (stage.map, Dice::new(stage.map.seed, "promenade"));
    let cell = |at: Point| (at / CROWN_M).as_ivec2();
    let trees = map.trees.iter().filter(|tree| map.terrain.shore_distance(tree.at) < 12.0);
    let trees: BTreeSet<[i32; 2]> = trees.map(|tree| cell(tree.at).to_array()).collect();
    let is_under_tree = |at: Point| {
        (0..9).any(|n| trees.contains(&[cell(at).x + n % 3 - 1, cell(at).y + n / 3 - 1]))
    };
    let bridges: Vec<_> = map.roads.iter().filter(|road| road.bridge).collect();
    let is_free = |at: Point| {
        map.terrain.to_rim(at) > 10.0
            && bridges.iter().all(|road| {
                Segment::new(road.line[0], road.line[1]).distance(at) > road.width / 2.0 + 4.0
            })
    };
    for shore in shores(stage) {
        for (run, is_quay) in runs(&shore, zoning) {
            for (index, pace) in paces(run, PACE_M).into_iter().enumerate() {
                let zone = zoning.at(pace.at(-10.0, 0.0));
                if zone == Some(DistrictKind::Industry) || !is_free(pace.origin) {
                    continue;
                }
                let dice = dice.with((pace.origin.x * 7919.0 + pace.origin.y) as usize);
                let openness = openness(&map.terrain, pace.origin, pace.axis);
                if !is_quay && openness < 0.3 {
                    reeds(stage, pace, dice);
                } else if !is_quay {
                    if zone.is_some() && openness > 0.9 {
                        bathe(stage, pace, dice);
                    }
                } else if index % 4 == 0 && !is_under_tree(pace.at(-1.2, 0.0)) {
                    street_life::lamp(stage, pace.at(-1.2, 0.0), -pace.axis);
                } else if index % 4 == 2 {
                    stage.place(
                        Owner::Scenery,
                        Prop::new(PropKind::Bench, 0).heading(pace.axis),
                        pace.at(-2.8, 0.0),
                    );
                } else if dice.chance(0, 0.55) {
                    street_life::people(stage, pace.at(-dice.between(1, 1.8, 3.6), 0.0), dice);
                }
            }
        }
    }
}

/// Now and then a parasol and a towel, where the sand is broad.
fn bathe(stage: &mut Stage, pace: Frame, dice: Dice) {
    let is_broad = swell(pace.origin * 0.8) > -0.3;
    if is_broad && !stage.sight.dark && !stage.sight.snowy && dice.chance(0, 0.3) {
        let spot = pace.moved(-dice.between(1, 2.4, 4.0), 0.0);
        stage.place(Owner::Scenery, Prop::new(PropKind::Parasol, dice.below(2, 6)), spot.origin);
        let towel = Paint::new(Material::Accent, dice.below(3, 6));
        stage.lay(Coat::Shore.patch(4, towel), &spot.moved(0.4, 2.2).centred(2.1, 1.0));
    }
}

/// Clumps along a river's bank, where it has no sand.
fn reeds(stage: &mut Stage, pace: Frame, dice: Dice) {
    for clump in (0..2).map(|n| dice.with(n)).filter(|_| swell(pace.origin * 1.3) < -0.3) {
        let at = pace.at(clump.between(0, -0.6, 1.2), clump.between(1, -2.5, 2.5));
        stage.place(Owner::Scenery, Prop::new(PropKind::Reeds, clump.below(2, 4)), at);
    }
}
