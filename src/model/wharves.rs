//! A concrete pier with its road, its crane and a ship alongside.

use super::dice::Dice;
use super::mines::{cast_lattice, lattice};
use super::shore::QUAY_M;
use super::stage::{Coat, Patch, Stage};
use super::wall::{Wall, around};
use super::yards::Spot;
use super::{Owner, Solid, Vector, ships, vehicles, works};
use crate::geom::{Frame, Point, ring};
use crate::preset::Material;

const HALF_M: f64 = 10.0;
const LEGS_M: f64 = 15.0;

/// `frame` stands on the shore and points to the sea. A road's middle lies `to_road` behind it.
pub fn build(stage: &mut Stage, frame: Frame, length: f64, to_road: f64, dice: Dice) {
    deck(stage, frame, length, to_road);
    works::containers(
        stage,
        Spot { frame: frame.moved(18.0, -5.2), size: Point::new(28.0, 6.2), dice },
    );
    let lorry = vehicles::lorry(dice).heading(frame.axis);
    stage.place(Owner::Scenery, lorry, frame.at(dice.between(4, 8.0, 22.0), 2.6));
    crane(stage, frame.moved(length - 14.0, 2.5), dice);
    if dice.chance(2, 0.7) {
        ships::ship(stage, frame.moved(length - 14.0, HALF_M + 7.5), dice);
    }
}

/// It is level with the water's outline, so it is ground for what stands on it.
fn deck(stage: &mut Stage, frame: Frame, length: f64, to_road: f64) {
    let (terrain, coat) = (&stage.map.terrain, Coat::Banks);
    stage.lay(
        coat.patch(4, Material::Concrete),
        &frame.rectangle([-to_road, length], [-HALF_M, HALF_M]),
    );
    let lane = frame.rectangle([-to_road, length - 4.0], [0.0, 5.2]);
    stage.lay(Coat::Streets.patch(u8::MAX, Material::Asphalt), &lane);
    for edge in ring::edges(&frame.rectangle([0.0, length], [-HALF_M, HALF_M])).take(3) {
        let (wall, inward) = (Wall::new(edge), edge.direction().perp() * 0.6);
        stage.lay_strip(coat.patch(5, Material::Hazard), edge.from + inward, edge.to + inward, 0.5);
        let mut hang = |rank: u8, material: Material, s: [f64; 2], drop: f64| {
            let [a, b] = s.map(|s| wall.at(s, terrain.height(wall.before(s, 0.0))));
            let patch = Patch { normal: wall.normal, ..coat.patch(rank, material) };
            if stage.sight.faces(wall.normal) {
                stage.hang(patch, &[a - Vector::Z * drop, b - Vector::Z * drop, b, a]);
            }
        };
        hang(2, Material::Quay, [0.0, wall.length], QUAY_M * 1.3);
        wall.bays(6.0, 1.0).0.for_each(|s| hang(3, Material::Dark, around(s, 0.9), QUAY_M));
    }
}

fn crane(stage: &mut Stage, frame: Frame, dice: Dice) {
    let (foot, cab) = (frame.centred(9.0, 10.0), frame.rectangle([-2.2, 2.2], [-4.5, 2.6]));
    let head = frame.centred(3.6, 3.6);
    cast_lattice(stage, foot, head, LEGS_M);
    let steel = if dice.chance(1, 0.5) { Material::Hazard } else { Material::Warning };
    let ground = stage.height(frame.origin);
    stage.stand(Owner::Scenery, &foot, ground, |solid| {
        lattice(solid, steel, (foot, ground), (head, ground + LEGS_M), 3);
    });
    // The jib is a solid of its own, because it swings over the ship.
    let (under_jib, z) = (frame.rectangle([-2.2, 2.2], [-4.5, 16.0]), ground + LEGS_M);
    stage.stand(Owner::Scenery, &under_jib, z, |solid| jib(solid, frame, cab, z, steel));
}

fn jib(solid: &mut Solid, frame: Frame, cab: [Point; 4], z: f64, steel: Material) {
    solid.prism(steel, &cab, z, z + 3.4);
    for wall in ring::edges(&cab).map(Wall::new) {
        wall.panes(solid, Material::Window, [([0.6, wall.length - 0.6], [z + 1.6, z + 2.7])]);
    }
    let (peak, tip) = (frame.at(0.0, -1.5).extend(z + 10.0), frame.at(0.0, 15.0).extend(z + 14.0));
    solid.rod(steel, frame.at(0.0, 2.0).extend(z + 3.4), tip, 1.0);
    solid.rod(steel, peak.with_z(z + 3.4), peak, 0.6);
    solid.rod(Material::Dark, peak, tip, 0.18);
    solid.rod(Material::Dark, tip, tip - Vector::Z * 13.0, 0.18);
}
