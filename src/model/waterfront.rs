//! Piers, cranes, ships and boats, where a city meets open water.

use super::dice::Dice;
use super::mines::lattice;
use super::shore::{QUAY_M, shores};
use super::stage::Stage;
use super::wall::Wall;
use super::yards::Spot;
use super::zoning::Zoning;
use super::{Finish, Owner, Prop, PropKind, Solid, Vector, works};
use crate::geom::{Frame, Point, Segment, convex, ring};
use crate::map::Paint;
use crate::preset::{DistrictKind, Material};

/// The least distance between two piers, or a pier and a bridge.
const BERTH_M: f64 = 62.0;

pub fn add(stage: &mut Stage, zoning: &Zoning) {
    let (map, dice) = (stage.map, Dice::new(stage.map.seed, "waterfront"));
    let bridges = map.roads.iter().filter(|road| road.bridge);
    let mut taken: Vec<Segment> =
        bridges.map(|road| Segment::new(road.line[0], road.line[road.line.len() - 1])).collect();
    let is_afloat = |at: Point, room: f64| {
        map.terrain.shore_distance(at) < -room
            && at.min_element().min((map.terrain.extent() - at).min_element()) > room + 10.0
    };
    for (index, bank) in shores(stage).concat().into_iter().enumerate() {
        let Some(zone) = zoning.at(bank.at - bank.seaward * 12.0) else { continue };
        let (frame, dice) =
            (Frame::new(bank.at, bank.seaward.normalize_or(Point::X)), dice.with(index));
        let (length, room) =
            if zone == DistrictKind::Industry { (58.0, 30.0) } else { (26.0, 19.0) };
        let head = frame.at(length, 0.0);
        let is_free = |other: &Segment| other.distance(bank.at).min(other.distance(head)) > BERTH_M;
        if !is_afloat(head, room)
            || !is_afloat(frame.at(length + room, 0.0), room)
            || !taken.iter().all(is_free)
        {
            continue;
        }
        // Water on both sides too, or the pier would stand in a river's mouth.
        if [-room, room].iter().any(|y| !is_afloat(frame.at(length * 0.4, *y), 5.0)) {
            continue;
        }
        taken.push(Segment::new(bank.at, head));
        if zone == DistrictKind::Industry {
            wharf(stage, frame, length, dice);
        } else if dice.chance(0, 0.6) {
            jetty(stage, frame, length, dice);
        }
    }
    let [columns, rows] = map.terrain.tiles();
    for index in 0..(columns * rows / 160).min(400) {
        let dice = dice.with(usize::MAX - index);
        let at = Point::new(dice.unit(0), dice.unit(1)) * map.terrain.extent();
        if is_afloat(at, 15.0) && taken.iter().all(|other| other.distance(at) > 36.0) {
            let heading = crate::geom::direction(dice.between(2, 0.0, std::f64::consts::TAU));
            stage.place(
                Owner::Scenery,
                Prop::new(PropKind::Boat, dice.below(3, 8)).heading(heading),
                at,
            );
        }
    }
}

/// A wooden jetty with boats alongside.
fn jetty(stage: &mut Stage, frame: Frame, length: f64, dice: Dice) {
    let deck = frame.rectangle([-1.5, length], [-1.4, 1.4]);
    stage.cast_prism(&deck, 1.5);
    stage.set_up(&deck, |solid, z| {
        for pile in 1..=(length / 4.2) as usize {
            for y in [-1.3, 1.3] {
                solid.post(Material::Trunk, frame.at(pile as f64 * 4.2, y), z - 1.2, z + 0.2, 0.35);
            }
        }
        solid.prism(Material::Wood, &deck, z, z + 0.35);
    });
    for (berth, x) in [9.0, 15.0, 21.0].into_iter().enumerate() {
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

/// A concrete pier with a crane, and a ship under it.
fn wharf(stage: &mut Stage, frame: Frame, length: f64, dice: Dice) {
    const HALF_M: f64 = 8.0;
    let deck = frame.rectangle([-3.0, length], [-HALF_M, HALF_M]);
    // The deck is level with the water's outline, so it is ground for what stands on it.
    let (terrain, coat) = (&stage.map.terrain, super::Coat::Banks);
    stage.lay(coat.patch(3, Material::Concrete), &deck);
    for wall in ring::edges(&deck).take(3).map(Wall::new) {
        if stage.sight.faces(wall.normal) {
            let [a, b] =
                [0.0, wall.length].map(|s| wall.at(s, terrain.height(wall.before(s, 0.0))));
            let patch = super::Patch { normal: wall.normal, ..coat.patch(2, Material::Quay) };
            stage.hang(patch, &[a - Vector::Z * QUAY_M, b - Vector::Z * QUAY_M, b, a]);
        }
    }
    works::containers(
        stage,
        Spot { frame: frame.moved(14.0, 0.0), size: Point::new(22.0, 12.0), dice },
    );
    let mast = frame.moved(length - 18.0, 0.0);
    stage.cast(
        mast.centred(4.4, 7.0).iter().flat_map(|corner| [15.0, 18.4].map(|z| corner.extend(z))),
    );
    for leg in mast.centred(9.0, 10.0) {
        let top = stage.shadow_of(mast.origin.lerp(leg, 0.4).extend(15.0));
        stage.lay_strip(super::Coat::Shadows.patch(0, Material::Shadow), leg, top, 0.6);
    }
    let steel = if dice.chance(1, 0.5) { Material::Hazard } else { Material::Warning };
    // Its footprint takes in its jib, which swings over the ship.
    let under_jib = mast.rectangle([-4.5, 4.5], [-6.0, 22.0]);
    let ground = stage.height(mast.origin);
    stage
        .stand(Owner::Scenery, &under_jib, ground + 8.0, |solid| crane(solid, mast, ground, steel));
    if dice.chance(2, 0.8) {
        ship(stage, frame.moved(length - 12.0, HALF_M + 7.5), dice);
    }
}

fn crane(solid: &mut Solid, frame: Frame, z: f64, steel: Material) {
    lattice(solid, steel, (frame.centred(9.0, 10.0), z), (frame.centred(3.6, 3.6), z + 15.0), 3);
    let cab = frame.rectangle([-2.2, 2.2], [-4.5, 2.6]);
    solid.prism(steel, &cab, z + 15.0, z + 18.4);
    for wall in ring::edges(&cab).map(Wall::new) {
        wall.panes(solid, Material::Window, [([0.6, wall.length - 0.6], [z + 16.6, z + 17.7])]);
    }
    let (peak, tip) = (frame.at(0.0, -1.5).extend(z + 25.0), frame.at(0.0, 18.0).extend(z + 29.0));
    solid.rod(steel, frame.at(0.0, 2.0).extend(z + 18.0), tip, 1.0);
    solid.rod(steel, frame.at(0.0, -1.5).extend(z + 18.4), peak, 0.6);
    solid.rod(Material::Dark, peak, tip, 0.18);
    solid.rod(Material::Dark, tip, tip - Vector::Z * 13.0, 0.18);
}

fn ship(stage: &mut Stage, frame: Frame, dice: Dice) {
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
