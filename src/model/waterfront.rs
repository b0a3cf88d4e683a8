//! Where piers, boats, ships and a lighthouse go.

use std::f64::consts::TAU;

use super::dice::Dice;
use super::shore::{paces, shores};
use super::stage::{Coat, Stage};
use super::wall::Wall;
use super::{Finish, Owner, Prop, PropKind, Vector, ships, wharves};
use crate::geom::{Frame, Point, Segment, convex, direction, polyline, ring};
use crate::map::{RoadClass, Terrain, Zoning};
use crate::preset::{DistrictKind, Material};

/// The least distance between two piers, or a pier and a bridge.
const BERTH_M: f64 = 56.0;
/// A wharf needs a road this near.
const ROAD_M: f64 = 19.0;

/// The water, and the lines on it that are taken.
struct Waters<'a> {
    terrain: &'a Terrain,
    taken: Vec<Segment>,
}

impl Waters<'_> {
    fn is_afloat(&self, at: Point, room: f64) -> bool {
        self.terrain.shore_distance(at) < -room && self.terrain.to_rim(at) > room + 10.0
    }

    fn is_free(&self, at: Point, room: f64) -> bool {
        self.taken.iter().all(|other| other.distance(at) > room)
    }
}

pub fn add(stage: &mut Stage, zoning: &Zoning) {
    let (map, dice) = (stage.map, Dice::new(stage.map.seed, "waterfront"));
    let bridges = map.roads.iter().filter(|road| road.bridge);
    let taken = bridges.map(|road| Segment::new(road.line[0], road.line[1])).collect();
    let waters = &mut Waters { terrain: &map.terrain, taken };
    let banks: Vec<Frame> = shores(stage).iter().flat_map(|shore| paces(shore, 8.0)).collect();
    piers(stage, waters, &banks, zoning, dice.with(0));
    lighthouse(stage, waters, &banks, zoning);
    craft(stage, waters, dice.with(1));
}

fn piers(stage: &mut Stage, waters: &mut Waters, banks: &[Frame], zoning: &Zoning, dice: Dice) {
    let map = stage.map;
    let streets = map.roads.iter().filter(|road| road.class != RoadClass::Track && !road.bridge);
    let streets: Vec<Segment> = streets
        .flat_map(|road| polyline::segments(&road.line))
        .filter(|line| map.terrain.shore_distance(line.from) < ROAD_M)
        .collect();
    for (index, &bank) in banks.iter().enumerate() {
        let Some(zone) = zoning.at(bank.at(-12.0, 0.0)) else { continue };
        let is_works = zone == DistrictKind::Industry;
        let dice = dice.with(index);
        let (length, room) = if is_works {
            (dice.between(5, 52.0, 70.0), 30.0)
        } else {
            (dice.between(5, 18.0, 40.0), 19.0)
        };
        let head = bank.at(length, 0.0);
        // Water on both sides too, or the pier would stand in a river's mouth.
        let fits = waters.is_afloat(head, room)
            && waters.is_afloat(bank.at(length + room, 0.0), room)
            && [-room, room].iter().all(|y| waters.is_afloat(bank.at(length * 0.4, *y), 5.0))
            && [bank.origin, head].iter().all(|at| waters.is_free(*at, BERTH_M));
        if !fits {
            continue;
        }
        let inland = Segment::new(bank.at(0.0, 2.6), bank.at(-ROAD_M, 2.6));
        let street = streets.iter().find(|street| polyline::cross(**street, inland));
        let Some((share, _)) = street.and_then(|street| inland.meet(*street)) else { continue };
        waters.taken.push(Segment::new(bank.origin, head));
        if is_works {
            wharves::build(stage, bank, length, share * ROAD_M, dice);
        } else if dice.chance(0, 0.45) {
            jetty(stage, bank, length, share * ROAD_M, dice);
        }
    }
}

/// Boats and buoys, and a ship or two far out. Near a shore they head along it.
fn craft(stage: &mut Stage, waters: &mut Waters, dice: Dice) {
    let terrain = waters.terrain;
    let [columns, rows] = terrain.tiles();
    for dice in (0..(columns * rows / 45).min(1200)).map(|index| dice.with(index)) {
        let at = Point::new(dice.unit(0), dice.unit(1)) * terrain.extent();
        if !waters.is_afloat(at, 9.0) || !waters.is_free(at, 42.0) {
            continue;
        }
        let is_far = waters.is_afloat(at, 70.0);
        let along = terrain.toward_water(at).normalize_or(Point::X).perp()
            * if dice.chance(2, 0.5) { 1.0 } else { -1.0 };
        let frame = Frame::new(at, if is_far { direction(dice.unit(2) * TAU) } else { along });
        if is_far && dice.chance(3, 0.06) && waters.is_free(at, 80.0) {
            ships::wake(stage, frame.moved(-26.0, 0.0), 11.0);
            ships::ship(stage, frame, dice);
            waters.taken.push(Segment::new(frame.at(-50.0, 0.0), frame.at(30.0, 0.0)));
            continue;
        } else if is_far && dice.chance(4, 0.7) {
            continue;
        } else if waters.is_afloat(at, 25.0) && dice.chance(5, 0.25) {
            stage.place(Owner::Scenery, Prop::new(PropKind::Buoy, dice.below(6, 2)), at);
        } else {
            if stage.sight.shows(1.0) {
                ships::wake(stage, frame.moved(-3.5, 0.0), 2.8);
            }
            stage.place(
                Owner::Scenery,
                Prop::new(PropKind::Boat, dice.below(6, 8)).heading(frame.axis),
                at,
            );
        }
        waters.taken.push(Segment::new(at, at));
    }
}

/// On a rock off the headland that has the most open water around it.
fn lighthouse(stage: &mut Stage, waters: &mut Waters, banks: &[Frame], zoning: &Zoning) {
    let exposure = |bank: &Frame| {
        let around = bank.ellipse(Point::splat(90.0), 8);
        around.map(|at| (-waters.terrain.shore_distance(at)).clamp(-20.0, 60.0)).sum::<f64>()
    };
    let sites = banks.iter().filter(|bank| {
        waters.is_afloat(bank.at(150.0, 0.0), 110.0)
            && waters.is_afloat(bank.at(24.0, 0.0), 18.0)
            && zoning.at(bank.at(-12.0, 0.0)).is_none()
            && waters.is_free(bank.origin, BERTH_M)
    });
    let Some(&bank) = sites.max_by(|a, b| exposure(a).total_cmp(&exposure(b))) else { return };
    let rock = bank.moved(24.0, 0.0);
    waters.taken.push(Segment::new(bank.origin, rock.origin));
    stage.lay(Coat::Water.patch(9, Material::Foam), &rock.circle(11.5, 14));
    stage.lay(Coat::Banks.patch(2, Material::Rock), &bank.rectangle([-3.0, 24.0], [-3.0, 3.0]));
    stage.lay(Coat::Banks.patch(3, Material::Path), &bank.rectangle([-3.0, 24.0], [-1.2, 1.2]));
    if stage.sight.dark {
        let beam = [(0.0, 0.0), (100.0, -16.0), (100.0, 16.0)].map(|(x, y)| rock.at(x, y));
        stage.lay(Coat::Lights.patch(0, Material::Glow), &beam);
    }
    let (foot, shaft) = (rock.circle(9.5, 9), rock.circle(3.6, 12));
    stage.cast_prism(&rock.circle(2.8, 8), 26.0);
    stage.set_up(&foot, |solid, z| {
        let tier = |step: u8| {
            (
                convex::scaled(&shaft, rock.origin, 1.0 - 0.07 * f64::from(step)),
                z + 2.0 + 4.2 * f64::from(step),
            )
        };
        let top = convex::scaled(&foot, rock.origin, 0.72);
        solid.loft(Material::Rock, (&foot, z), (&top, z + 2.0));
        solid.cap(Material::Paving, Finish::Skin, &top, z + 2.0);
        for step in 0..5 {
            let (lower, upper) = (tier(step), tier(step + 1));
            let paint = if step % 2 == 0 { Material::White } else { Material::Warning };
            solid.loft(paint, (&lower.0, lower.1), (&upper.0, upper.1));
        }
        let (lantern, z) = (rock.circle(1.9, 8), tier(5).1);
        solid.prism(Material::Dark, &rock.circle(3.3, 12), z, z + 0.6);
        solid.loft(Material::Lamp, (&lantern, z + 0.6), (&lantern, z + 3.4));
        for wall in ring::edges(&lantern).map(Wall::new) {
            wall.panes(solid, Material::Dark, [([0.0, 0.25], [z + 0.6, z + 3.4])]);
        }
        solid.cone(
            Material::Warning,
            &rock.circle(2.5, 8),
            z + 3.4,
            rock.origin.extend(z) + Vector::Z * 5.6,
        );
    });
}

/// A wooden jetty with boats alongside.
fn jetty(stage: &mut Stage, frame: Frame, length: f64, to_road: f64, dice: Dice) {
    stage.lay(Coat::Shore.patch(5, Material::Path), &frame.rectangle([-to_road, 0.0], [-1.2, 1.2]));
    let deck = frame.rectangle([-1.5, length], [-1.4, 1.4]);
    stage.cast_prism(&deck, 1.5);
    stage.set_up(&deck, |solid, z| {
        for pile in 1..=(length / 4.2) as usize {
            for y in [-1.3, 1.3] {
                solid.post(Material::Trunk, frame.at(pile as f64 * 4.2, y), z - 1.2, z + 0.2, 0.35);
            }
        }
        solid.prism(Material::Wood, &deck, z, z + 0.35);
        for plank in 0..if solid.sight.shows(0.3) { (length / 1.2) as usize } else { 0 } {
            let joint = frame.moved(plank as f64 * 1.2, 0.0).centred(0.25, 2.8);
            solid.cap(Material::Joint, Finish::Decal, &joint, z + 0.35);
        }
    });
    for berth in 0..((length - 6.0) / 5.5) as usize {
        let x = 9.0 + 5.5 * berth as f64;
        for (side, way) in [-1.0, 1.0].into_iter().enumerate() {
            let dice = dice.with(berth * 2 + side);
            if dice.chance(0, 0.6) {
                let boat = Prop::new(PropKind::Boat, 2 * dice.below(1, 4))
                    .heading(frame.axis.perp() * way);
                stage.place(Owner::Scenery, boat, frame.at(x, way * 6.2));
            }
        }
    }
}
