//! What stands on roofs: chimneys, dormers, plant, tanks, signs and gardens.

use super::building::Shell;
use super::roofs::Ridged;
use super::wall::{Wall, around, grown};
use super::{Ball, Finish, Prop, PropKind, Solid, Vector, vehicles};
use crate::geom::{Bounds, Frame, Point, Segment, boxes, convex, ring};
use crate::map::Paint;
use crate::preset::{Fitting, MassShape, Material, RoofForm};

pub fn attach(solid: &mut Solid, shell: &Shell) {
    let (mass, has) = (shell.mass, |fitting: Fitting| shell.mass.fittings.has(fitting));
    if has(Fitting::Antenna) {
        let foot = ring::centroid(&mass.plan).extend(mass.top + mass.roof_height);
        let height = ((mass.top - shell.building.level) * 0.13).clamp(2.5, 22.0);
        solid.part(Vector::Z, foot);
        solid.rod(Material::Steel, foot, foot + Vector::Z * height * 0.5, 0.2 + height * 0.035);
        solid.rod(Material::Steel, foot, foot + Vector::Z * height, 0.25);
    }
    match (mass.roof, Ridged::of(mass)) {
        (RoofForm::Gable | RoofForm::Hip, Some(roof)) => {
            let back = roof.opposite();
            if has(Fitting::Chimney) && solid.sight.shows(0.6) {
                chimney(solid, shell, &back);
            }
            for slope in [&roof, &back] {
                let has_wing = [0.25, 0.5, 0.75]
                    .iter()
                    .any(|s| shell.is_buried(slope.plan(*s, -0.1), mass.top - 0.1));
                // On a slope that is seen edge on, a panel would be a dark line.
                let is_seen = solid.sight.eye.is_none_or(|eye| eye.dot(slope.slope_normal()) > 0.2);
                if has_wing || !is_seen || !solid.sight.shows(1.0) {
                    continue;
                }
                if has(Fitting::Dormers) && mass.roof_height > 2.7 && solid.sight.shows(0.5) {
                    dormers(solid, shell, slope);
                } else if has(Fitting::Skylights)
                    || (has(Fitting::Solar) && slope.slope_normal().y < 0.1)
                {
                    panels(
                        solid,
                        slope,
                        if has(Fitting::Solar) { Material::Solar } else { Material::ShopWindow },
                    );
                }
            }
        }
        (RoofForm::Flat | RoofForm::Plain, _) if !shell.carries => furnish(solid, shell),
        _ => {}
    }
}

fn chimney(solid: &mut Solid, shell: &Shell, roof: &Ridged) {
    let end = (roof.hip() + 0.7 / roof.length).clamp(0.16, 0.5);
    let s = if shell.dice.chance(50, 0.5) { end } else { 1.0 - end };
    let ([left, right], [low, high]) =
        (around(s, 0.95 / roof.length), [1.15, 0.35].map(|m| 0.5 - m / roof.width));
    let foot =
        [(left, low), (right, low), (right, high), (left, high)].map(|(s, t)| roof.on_slope(s, t));
    let top = shell.mass.top + shell.mass.roof_height + 0.8;
    solid.part(roof.slope_normal(), foot[0].with_z(top));
    for (a, b) in (0..4).map(|i| (foot[i], foot[(i + 1) % 4])) {
        solid.skin(Material::Brick, &[a, b, b.with_z(top), a.with_z(top)]);
    }
    solid.cap(Material::Dark, Finish::Skin, &foot.map(Vector::truncate), top);
}

fn dormers(solid: &mut Solid, shell: &Shell, roof: &Ridged) {
    const WIDTH_M: f64 = 1.7;
    let (mass, room) = (shell.mass, 1.0 - 1.5 * roof.hip());
    let count = (roof.length * room / 4.2).floor();
    let [sill, eaves, ridge] = [0.55, 1.75, 2.35].map(|metres| metres / mass.roof_height);
    for index in 0..count as usize {
        let middle = 0.5 + room * ((index as f64 + 0.5) / count - 0.5);
        let [left, right] = around(middle, WIDTH_M / roof.length);
        let front = |s: f64, rise: f64| roof.at(s, sill / 2.0, rise);
        let back = |s: f64, rise: f64| roof.at(s, rise / 2.0, rise);
        solid.part(roof.slope_normal(), front(middle, sill));
        solid.skin(mass.wall, &[front(left, sill), front(left, eaves), back(left, eaves)]);
        solid.skin(mass.wall, &[front(right, sill), back(right, eaves), front(right, eaves)]);
        solid.skin(
            Material::Trim,
            &[
                front(left, sill),
                front(right, sill),
                front(right, eaves),
                front(middle, ridge),
                front(left, eaves),
            ],
        );
        let wall =
            Wall::new(Segment::new(front(left, 0.0).truncate(), front(right, 0.0).truncate()));
        wall.panes(
            solid,
            Material::Window,
            [grown(([0.0, wall.length], [mass.top + 0.5, mass.top + 2.0]), -0.3)],
        );
        solid.skin(
            mass.cover,
            &[front(left, eaves), front(middle, ridge), back(middle, ridge), back(left, eaves)],
        );
        solid.skin(
            mass.cover,
            &[front(middle, ridge), front(right, eaves), back(right, eaves), back(middle, ridge)],
        );
    }
}

/// A row of panels that lie on a slope.
fn panels(solid: &mut Solid, roof: &Ridged, material: Material) {
    let (gap, width) = if material == Material::Solar { (1.5, 1.3) } else { (6.0, 1.6) };
    let room = 0.82 - 1.4 * roof.hip();
    let count = (roof.length * room / gap).floor();
    solid.part(roof.slope_normal(), roof.at(0.5, 0.25, 0.0));
    solid.face(material, roof.slope_normal(), Finish::Decal);
    for index in 0..count as usize {
        let [left, right] =
            around(0.5 + room * ((index as f64 + 0.5) / count - 0.5), width / roof.length);
        solid.ring(
            [(left, 0.1), (right, 0.1), (right, 0.33), (left, 0.33)]
                .map(|(s, t)| roof.on_slope(s, t)),
        );
    }
}

/// Divides a flat roof into cells, and gives each at most one thing.
fn furnish(solid: &mut Solid, shell: &Shell) {
    const CELL_M: f64 = 4.4;
    let (mass, dice, has) =
        (shell.mass, shell.dice, |fitting: Fitting| shell.mass.fittings.has(fitting));
    let Some((frame, size)) = deck(shell) else { return };
    let z = mass.top + mass.roof_height;
    if has(Fitting::Helipad)
        && size.min_element() > 8.0
        && (!has(Fitting::Plant) || dice.chance(62, 0.3))
    {
        return helipad(solid, frame, size.min_element().min(15.0) / 2.0, z);
    }
    let signs = has(Fitting::Sign) || has(Fitting::Billboard);
    if signs && solid.sight.shows(1.0) {
        let height = if has(Fitting::Billboard) { 3.6 } else { 1.9 };
        sign(
            solid,
            shell,
            frame.moved(0.0, -size.y / 2.0),
            (size.x * 0.7).min(height * 4.5),
            height,
            z,
        );
    }
    let cell = if has(Fitting::Cars) {
        Point::new(2.9, 7.5)
    } else {
        Point::splat(CELL_M.max(size.max_element() / 7.0))
    };
    let cells = (size / cell).floor().max(Point::ONE);
    let count = cells.element_product() as usize;
    let (hut, tank) = (dice.below(60, count.min(255) as u8), dice.below(61, count.min(255) as u8));
    if has(Fitting::Garden) {
        solid.part(Vector::Z, frame.origin.extend(-1e6));
        let lawn = frame.centred(size.x, size.y);
        solid.cap(Material::Lawn, Finish::Decal, &lawn, z + 0.1);
        shell.shade_deck(solid, &lawn, z + 0.1);
    }
    for index in 0..count {
        let place =
            Point::new((index % cells.x as usize) as f64, (index / cells.x as usize) as f64);
        let spot = Frame::new(frame.world(((place + 0.5) / cells - 0.5) * size), frame.axis);
        let (dice, centre) = (dice.with(index + 70), spot.origin.extend(z));
        if signs && place.y == 0.0 {
        } else if has(Fitting::Cars) {
            if dice.chance(0, 0.6) {
                solid.carry(Vector::Z, centre, vehicles::car(dice).heading(frame.axis.perp()));
            }
        } else if has(Fitting::Plant)
            && index == usize::from(hut)
            && mass.floors > 2
            && size.min_element() > 3.0
        {
            let plan = spot.centred(dice.between(0, 3.0, 4.2), dice.between(1, 2.6, 3.6));
            stair_head(solid, shell, plan, z);
        } else if has(Fitting::WaterTank)
            && index == usize::from(tank)
            && size.min_element() > 4.0
            && solid.sight.shows(0.6)
        {
            water_tank(solid, centre);
        } else if has(Fitting::Garden) && dice.chance(2, 0.45) && solid.sight.shows(0.6) {
            solid.part(Vector::Z, centre);
            let radius = dice.between(3, 0.9, 1.6);
            let bush = Ball { centre: centre + Vector::Z * radius, radius, half_height: radius };
            solid.cluster(Paint::new(Material::Leaves, dice.below(4, 4)), [bush]);
        } else if (has(Fitting::Skylights) || has(Fitting::Solar))
            && (place.y as usize) % 2 == usize::from(hut % 2)
        {
            // Whatever stands beside a panel goes over it.
            solid.part(Vector::Z, centre.with_z(-1e5));
            let (material, plan) = if has(Fitting::Solar) {
                (Material::Solar, cell * 0.8)
            } else {
                (Material::ShopWindow, Point::new(2.0, 3.2))
            };
            let plan = spot.centred(plan.x.min(size.x), plan.y.min(size.y));
            if solid.sight.shows(0.4) {
                solid.prism(Material::Steel, &plan, z, z + 0.4);
                solid.cap(material, Finish::Decal, &convex::inset(&plan, 0.25), z + 0.4);
            } else {
                solid.cap(material, Finish::Decal, &plan, z + 0.4);
            }
        } else if has(Fitting::Plant)
            && dice.chance(5, (2.5 / count as f64).clamp(0.14, 0.55))
            && size.min_element() > 2.0
        {
            solid.carry(
                Vector::Z,
                centre,
                Prop::new(PropKind::RoofUnit, dice.below(6, 2)).heading(frame.axis),
            );
        }
    }
}

/// The middle and size of the free part of a flat roof.
fn deck(shell: &Shell) -> Option<(Frame, Point)> {
    let (mass, frame) =
        (shell.mass, Frame::new(ring::centroid(&shell.mass.plan), shell.building.frame.axis));
    let corners = mass.plan.iter().map(|corner| frame.local(*corner));
    let room = match mass.shape {
        MassShape::Box => Bounds::of(corners),
        MassShape::Lot => {
            boxes::inscribed(&ring::edges(&corners.collect::<Vec<_>>()).collect::<Vec<_>>(), 0.0)?
        }
        _ => Bounds::of(corners.map(|corner| corner * 0.76)),
    };
    let size = room.size() - 2.8;
    (size.min_element() > 1.0).then(|| (Frame::new(frame.world(room.centre()), frame.axis), size))
}

fn stair_head(solid: &mut Solid, shell: &Shell, plan: [Point; 4], z: f64) {
    const HEIGHT_M: f64 = 2.7;
    let own = shell.mass.wall;
    let paint = if own.material == Material::Glass { Material::Cement.into() } else { own };
    solid.part(Vector::Z, ring::centroid(&plan).extend(z));
    solid.shade(&plan, z, 1.6);
    solid.loft(paint, (&plan, z), (&plan, z + HEIGHT_M));
    solid.cap(Material::Trim, Finish::Skin, &plan, z + HEIGHT_M);
    if solid.sight.shows(0.4) {
        solid.cap(shell.mass.cover, Finish::Decal, &convex::inset(&plan, 0.35), z + HEIGHT_M);
        for wall in ring::edges(&plan).step_by(2).map(Wall::new) {
            wall.panes(solid, Material::Dark, [(around(wall.length / 2.0, 0.9), [z, z + 2.0])]);
        }
    }
}

fn helipad(solid: &mut Solid, frame: Frame, radius: f64, z: f64) {
    let (pad, z) = (frame.circle(radius, 16), z + 0.8);
    solid.part(Vector::Z, frame.origin.extend(z));
    solid.prism(Material::Hazard, &pad, z - 0.8, z);
    solid.cap(Material::Asphalt, Finish::Decal, &convex::scaled(&pad, frame.origin, 0.88), z);
    for (x, length, width) in [(-0.3, 0.16, 0.9), (0.3, 0.16, 0.9), (0.0, 0.6, 0.16)] {
        solid.cap(
            Material::Marking,
            Finish::Decal,
            &frame.moved(x * radius, 0.0).centred(length * radius, width * radius),
            z,
        );
    }
}

fn water_tank(solid: &mut Solid, foot: Vector) {
    let barrel = solid.disc(foot.truncate(), 1.45);
    solid.part(Vector::Z, foot);
    solid.shade(&barrel, foot.z, 1.8);
    for leg in Frame::new(foot.truncate(), Point::X).centred(1.7, 1.7) {
        solid.post(Material::Dark, leg, foot.z, foot.z + 1.8, 0.2);
    }
    solid.loft(Material::Wood, (&barrel, foot.z + 1.6), (&barrel, foot.z + 4.2));
    solid.cone(Material::Shingle, &barrel, foot.z + 4.2, foot + Vector::Z * 5.2);
}

/// A board on legs, with a mark and strokes that stand for lettering.
pub fn sign(solid: &mut Solid, shell: &Shell, frame: Frame, width: f64, height: f64, z: f64) {
    let (board, bottom) = (frame.centred(width, 0.35), z + 1.1);
    solid.part(Vector::Z, frame.origin.extend(z));
    for x in [-0.35, 0.35] {
        solid.post(Material::Dark, frame.at(x * width, 0.0), z, bottom, 0.22);
    }
    solid.prism(shell.accent(), &board, bottom, bottom + height);
    for wall in [0, 2].map(|side| Wall::new(ring::edge(&board, side))) {
        let (letters, pitch) = wall.bays(height * 0.55, height * 0.3);
        let strokes = letters.enumerate().map(|(index, s)| {
            let tall = if index == 0 || shell.dice.chance(index + 90, 0.25) { 0.78 } else { 0.62 };
            (around(s, pitch * 0.7), [bottom + height * 0.26, bottom + height * tall])
        });
        wall.panes(solid, Material::Lamp, strokes);
    }
}
