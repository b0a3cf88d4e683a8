//! The works on a deposit: a quarry pit, a mine's headframe, and oil pumps.

use super::stage::{Coat, Patch, Stage};
use super::wall::Wall;
use super::yards::Spot;
use super::{Finish, Owner, Solid, Vector, works};
use crate::geom::{Frame, Point, Segment, convex, ring};
use crate::map::Paint;
use crate::preset::Material;

/// Benches that step down into the rock. They are gentler than the view, so no rim hides them.
pub fn pit(stage: &mut Stage, spot: Spot) {
    let rim = spot.frame.ellipse(spot.size / 2.0, 11).enumerate();
    let rim: Vec<Point> = rim
        .map(|(i, point)| spot.frame.origin.lerp(point, spot.dice.between(i, 0.9, 1.08)))
        .collect();
    let (terrain, step) = (&stage.map.terrain, spot.size.min_element() * 0.05);
    for bench in 0..4 {
        let outline = convex::scaled(&rim, spot.frame.origin, 1.0 - 0.21 * f64::from(bench));
        let sunk = |point: Point, benches: u8| {
            point.extend(terrain.height(point) - step * f64::from(benches))
        };
        let floor: Vec<Vector> = outline.iter().map(|point| sunk(*point, bench)).collect();
        let paint = Paint::new(Material::Rock, if bench % 2 == 0 { 0 } else { 2 });
        stage.hang(Coat::Yards.patch(12 + 2 * bench, paint), &floor);
        for edge in ring::edges(&outline) {
            let normal = edge.direction().perp().extend(0.0);
            if stage.sight.faces(normal) {
                let lap = edge.direction() * (0.5 / stage.sight.px_per_m);
                let (from, to) = (edge.from - lap, edge.to + lap);
                let face = [
                    sunk(to, bench + 1),
                    sunk(from, bench + 1),
                    sunk(from, bench),
                    sunk(to, bench),
                ];
                let patch = Coat::Yards.patch(13 + 2 * bench, Paint::new(Material::Rock, 1));
                stage.hang(Patch { normal, ..patch }, &face);
            }
        }
    }
    digger(stage, spot.frame, 3.0 * step);
}

/// An excavator that stands `sunk` metres below the ground.
fn digger(stage: &mut Stage, frame: Frame, sunk: f64) {
    // A mesh has no pit to stand it in.
    let sunk = if stage.sight.eye.is_some() { sunk } else { 0.0 };
    stage.set_up(&frame.centred(4.4, 3.0), |solid, ground| {
        let (z, cab) = (ground - sunk, frame.centred(3.4, 2.4));
        solid.prism(Material::Dark, &frame.centred(4.4, 3.0), z, z + 0.9);
        solid.prism(Material::Hazard, &cab, z + 0.9, z + 2.9);
        for wall in ring::edges(&cab).map(Wall::new) {
            wall.panes(solid, Material::Window, [([0.4, 1.8], [z + 1.8, z + 2.6])]);
        }
        let [shoulder, elbow, bucket] =
            [(1.7, 2.0), (4.4, 5.2), (6.6, 1.2)].map(|(x, up)| frame.at(x, 0.0).extend(z + up));
        solid.part(frame.axis.extend(0.0), elbow);
        solid.rod(Material::Hazard, shoulder, elbow, 0.6);
        solid.rod(Material::Hazard, elbow, bucket, 0.45);
        solid.rod(Material::Dark, bucket, bucket.with_z(z), 1.2);
    });
}

/// Four braced legs, from a plan on the ground to a smaller one aloft.
pub fn lattice(
    solid: &mut Solid,
    steel: Material,
    foot: ([Point; 4], f64),
    head: ([Point; 4], f64),
    stages: u32,
) {
    let joint = |leg: usize, stage: u32| {
        foot.0[leg % 4]
            .extend(foot.1)
            .lerp(head.0[leg % 4].extend(head.1), f64::from(stage) / f64::from(stages))
    };
    for leg in 0..4 {
        solid.rod(steel, joint(leg, 0), joint(leg, stages), 0.55);
        for stage in 0..stages {
            solid.rod(steel, joint(leg, stage), joint(leg + 1, stage + 1), 0.25);
            solid.rod(steel, joint(leg, stage + 1), joint(leg + 1, stage + 1), 0.3);
        }
    }
}

/// The shadows of a lattice's legs, and of the cabin on them.
pub fn cast_lattice(stage: &mut Stage, foot: [Point; 4], head: [Point; 4], height: f64) {
    stage.cast(head.iter().flat_map(|corner| [height, height + 3.0].map(|z| corner.extend(z))));
    for (foot, head) in foot.into_iter().zip(head) {
        let top = stage.shadow_of(head.extend(height));
        stage.lay_strip(Coat::Shadows.patch(0, Material::Shadow), foot, top, 0.6);
    }
}

pub fn headframe(stage: &mut Stage, spot: Spot, mined: Material) {
    const HEIGHT_M: f64 = 22.0;
    let spot = spot.lengthwise();
    let (frame, radius) =
        (spot.frame.moved(-spot.size.x * 0.32, 0.0), (spot.size.x * 0.27).min(spot.size.y / 2.0));
    let heap = spot.frame.moved(spot.size.x * 0.22, 0.0);
    works::pile(stage, Spot { frame: heap, ..spot }, radius, mined);
    conveyor(stage, frame.at(4.2, 0.0), heap.origin, radius * 0.8 + 2.0);
    let (foot, head) = (frame.centred(8.0, 8.0), frame.centred(4.0, 4.0));
    cast_lattice(stage, foot, head, HEIGHT_M);
    stage.set_up(&foot, |solid, z| {
        solid.prism(Material::Brick, &frame.centred(5.0, 5.0), z, z + 4.0);
        lattice(solid, Material::Warning, (foot, z), (head, z + HEIGHT_M), 4);
        solid.prism(Material::Dark, &frame.centred(5.4, 5.0), z + HEIGHT_M, z + HEIGHT_M + 0.5);
        let wheel = Frame::UPRIGHT.circle(2.4, 10);
        let on_wheel = |point: Point| frame.at(point.x, 0.0).extend(z + HEIGHT_M + 2.9 + point.y);
        for edge in ring::edges(&wheel) {
            solid.rod(Material::Dark, on_wheel(edge.from), on_wheel(edge.to), 0.45);
            solid.rod(Material::Dark, on_wheel(Point::ZERO), on_wheel(edge.to), 0.15);
        }
    });
}

/// A belt that climbs from the ground to `height` over a heap.
fn conveyor(stage: &mut Stage, from: Point, to: Point, height: f64) {
    let (line, z) = (Segment::new(from, to), stage.height(to));
    let plan = Frame::new(line.at(0.5), line.direction()).centred(line.length(), 1.6);
    let at = |share: f64| line.at(share).extend(z + 2.0 + (height - 2.0) * share);
    stage.stand(Owner::Scenery, &plan, z + 2.0, |solid| {
        for share in [0.05, 0.35] {
            solid.rod(Material::Dark, at(share).with_z(z), at(share), 0.35);
        }
        solid.rod(Material::Hazard, at(0.0), at(1.0), 1.2);
        solid.rod(Material::Dark, at(0.0) + Vector::Z * 0.4, at(1.0) + Vector::Z * 0.4, 0.5);
    });
}

pub fn pumpjacks(stage: &mut Stage, spot: Spot) {
    for well in spot.lengthwise().cells(Point::new(17.0, 13.0)) {
        let (frame, nod) = (well.frame, well.dice.between(0, -1.2, 1.2));
        let pad = frame.centred(11.0, 3.0);
        well.paint(stage, 0, Material::Concrete, well.size.min_element() * 0.2);
        stage.cast_prism(&frame.centred(8.0, 0.8), 4.0);
        stage.set_up(&pad, |solid, z| {
            let at = |x: f64, y: f64, up: f64| frame.at(x, y).extend(z + up);
            solid.cap(Material::Dark, Finish::Skin, &frame.centred(11.0, 2.0), z + 0.2);
            solid.prism(
                Material::Warning,
                &frame.moved(-3.6, 0.0).centred(2.2, 1.6),
                z + 0.2,
                z + 2.2,
            );
            for (x, y) in [(-1.4, -1.0), (1.4, -1.0), (-1.4, 1.0), (1.4, 1.0)] {
                solid.rod(Material::Dark, at(x, y, 0.0), at(0.0, 0.0, 6.0), 0.35);
            }
            solid.rod(Material::Dark, at(-3.8, 0.0, 2.0), at(-3.8, 0.0, 6.0 - nod), 0.3);
            solid.rod(Material::Dark, at(4.8, 0.0, 0.0), at(4.8, 0.0, 6.0 + nod), 0.15);
            solid.rod(Material::Hazard, at(-4.2, 0.0, 6.0 - nod), at(4.4, 0.0, 6.0 + nod), 0.7);
            solid.rod(Material::Warning, at(4.6, 0.0, 4.6 + nod), at(4.4, 0.0, 7.2 + nod), 1.1);
        });
    }
}
