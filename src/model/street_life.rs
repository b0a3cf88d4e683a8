//! Cars in their lanes, lamps, and people on the sidewalks.

use super::dice::Dice;
use super::stage::{Coat, Stage};
use super::streets::{Stretch, half_carriageway};
use super::{Owner, Prop, PropKind, vehicles};
use crate::geom::{Frame, Point};
use crate::map::{RoadClass, Zoning};
use crate::preset::{DistrictKind, Material};

/// The length of road that one vehicle may take.
const CAR_SLOT_M: f64 = 12.0;

pub fn add(stage: &mut Stage, stretches: &[Stretch], zoning: &Zoning) {
    let dice = Dice::new(stage.map.seed, "street life");
    for stretch in stretches {
        let (road, dice) = (&stage.map[stretch.road], dice.with(stretch.road.index()));
        let zone = zoning.at(road.along(stretch.from.midpoint(stretch.to)).origin);
        let spots = |gap: f64| {
            let count = ((stretch.to - stretch.from) / gap).floor();
            let share = move |index: usize| (index as f64 + 0.5) / count;
            (0..count as usize)
                .map(move |i| (i, stretch.from + (stretch.to - stretch.from) * share(i)))
        };
        let half = half_carriageway(road);
        let bustle = match zone {
            Some(DistrictKind::Downtown) => 1.0,
            Some(DistrictKind::Commerce) => 0.8,
            _ => 0.4,
        };
        let traffic = match road.class {
            RoadClass::Main => 0.2 + 0.25 * bustle,
            RoadClass::Street => 0.26 * bustle,
            RoadClass::Highway => 0.09,
            RoadClass::Lane => 0.05,
            RoadClass::Track => continue,
        };
        for (index, distance) in spots(CAR_SLOT_M) {
            for (side, way) in [1.0, -1.0].into_iter().enumerate() {
                let dice = dice.with(index * 2 + side);
                if dice.chance(0, traffic) {
                    let lane =
                        if half > 5.0 { [0.25, 0.75][usize::from(dice.below(1, 2))] } else { 0.5 };
                    let frame = road.along(distance + dice.between(2, -1.0, 1.0));
                    let vehicle = vehicles::any(dice, zone, road.class).heading(frame.axis * way);
                    stage.place(Owner::Scenery, vehicle, frame.at(0.0, -way * half * lane));
                }
            }
        }
        if road.class == RoadClass::Highway {
            continue;
        }
        let lamps = road.lamp_places().filter(|at| (stretch.from - 3.0..stretch.to).contains(at));
        for (index, frame) in lamps.map(|distance| road.along(distance)).enumerate() {
            let side = if (index + stretch.road.index()) % 2 == 0 { 1.0 } else { -1.0 };
            let at = frame.at(0.0, side * (half + 0.5));
            // The roads onto wharves leave by that kerb.
            if zoning.at(at) != Some(DistrictKind::Industry)
                || stage.map.terrain.shore_distance(at) > 13.0
            {
                lamp(stage, at, frame.axis.perp() * -side);
            }
        }
        signals(stage, stretch);
        if bustle > 0.5 && stage.sight.shows(Prop::new(PropKind::Person, 0).grain()) {
            for (index, distance) in
                spots(4.0).filter(|(index, _)| dice.with(*index).chance(9, 0.3 * bustle))
            {
                let dice = dice.with(index);
                let side = if dice.chance(10, 0.5) { 1.0 } else { -1.0 };
                let at = road.along(distance).at(0.0, side * half.midpoint(road.width / 2.0));
                people(stage, at, dice);
            }
        }
    }
}

/// One person, or two side by side.
pub fn people(stage: &mut Stage, at: Point, dice: Dice) {
    stage.place(Owner::Scenery, Prop::new(PropKind::Person, dice.below(11, 6)), at);
    if dice.chance(12, 0.35) {
        stage.place(
            Owner::Scenery,
            Prop::new(PropKind::Person, dice.below(13, 6)),
            at + Point::new(0.7, 0.2),
        );
    }
}

/// Traffic lights beside the lanes that run into a crossing of main streets.
fn signals(stage: &mut Stage, stretch: &Stretch) {
    let (map, road) = (stage.map, &stage.map[stretch.road]);
    for (end, distance, way) in [(0, stretch.from - 4.0, -1.0), (1, stretch.to + 4.0, 1.0)] {
        let roads = &map[road.ends[end]].roads;
        let mains = roads.iter().filter(|id| map[**id].class == RoadClass::Main).count();
        if half_carriageway(road) > 5.0 && mains > 1 && roads.len() > 3 {
            let frame = road.along(distance);
            let signal = Prop::new(PropKind::Signal, 0).heading(frame.axis.perp() * way);
            stage.place(
                Owner::Scenery,
                signal,
                frame.at(0.0, -way * (half_carriageway(road) + 0.5)),
            );
        }
    }
}

/// A street lamp that reaches out toward `heading`, and its pool of light.
pub fn lamp(stage: &mut Stage, at: Point, heading: Point) {
    stage.place(Owner::Scenery, Prop::new(PropKind::Lamp, 0).heading(heading), at);
    if stage.sight.dark {
        let under = Frame::new(at + heading * 1.6, Point::X);
        let sides = if stage.sight.shows(0.5) { 16 } else { 8 };
        for (rank, radius) in [(0, 8.0), (1, 5.8), (2, 3.6)] {
            stage.lay(Coat::Lights.patch(rank, Material::Glow), &under.circle(radius, sides));
        }
    }
}
