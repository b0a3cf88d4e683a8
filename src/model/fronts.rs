//! Entrances and all else that is fixed to a wall: doors, shops, awnings, porches, balconies.

use super::building::{Shell, Side};
use super::wall::{Wall, around, grown};
use super::{Finish, Solid};
use crate::geom::{Point, ring};
use crate::map::Paint;
use crate::preset::{Facade, Fitting, MassShape, Material};

const SHOP_HEAD_M: f64 = 2.7;

/// The stretch of a wall's ground floor that is not for ordinary windows.
pub fn entrance(shell: &Shell, side: &Side) -> Option<[f64; 2]> {
    let (has, length) = (|fitting: Fitting| shell.mass.fittings.has(fitting), side.wall.length);
    let is_glazed = side.on_street && shell.mass.fittings.has_shop_front();
    if is_glazed || (side.is_front && (has(Fitting::Docks) || has(Fitting::GarageDoor))) {
        Some([-1.0, length + 1.0])
    } else {
        let has_door = [Fitting::Door, Fitting::Porch, Fitting::Portico].into_iter().any(has);
        let width = if shell.mass.facade == Facade::Arches { 4.4 } else { 1.1 };
        (side.is_front && has_door).then(|| around(length / 2.0, width))
    }
}

/// Paints what lies flat on a wall that can be seen.
pub fn paint(solid: &mut Solid, shell: &Shell, side: &Side) {
    let (wall, mass, z) = (&side.wall, shell.mass, shell.mass.base);
    let has = |fitting: Fitting| mass.fittings.has(fitting);
    let (middle, headroom, is_fine) =
        (wall.length / 2.0, mass.top - z - 0.3, solid.sight.shows(0.4));
    if has(Fitting::Clock) && (2.5..12.0).contains(&wall.length) {
        clock(solid, wall, mass.top);
    }
    if entrance(shell, side).is_none() || wall.length < 2.0 || side.hidden > z + 4.5 {
        return;
    }
    if mass.fittings.has_shop_front() {
        let glass = if solid.sight.dark { Material::WindowLit } else { Material::ShopWindow };
        let (bays, pitch) = wall.bays(3.4, 0.3);
        let head = z + SHOP_HEAD_M.min(headroom);
        if has(Fitting::Shop) {
            let fascia = if has(Fitting::Awning) { Material::Trim.into() } else { shell.accent() };
            wall.panes(
                solid,
                fascia,
                [([0.0, wall.length], [z, z + (SHOP_HEAD_M + 0.8).min(headroom)])],
            );
        } else {
            wall.panes(solid, Material::Dark, [([0.0, wall.length], [z, head + 0.25])]);
        }
        wall.panes(solid, glass, bays.map(|s| (around(s, pitch - 0.45), [z + 0.4, head])));
        if side.is_front && is_fine {
            wall.panes(solid, Material::Dark, [(around(middle, 1.3), [z, z + 2.3])]);
        }
    } else if has(Fitting::Docks) || has(Fitting::GarageDoor) {
        let (bay, width, height) =
            if has(Fitting::Docks) { (6.0, 3.6, 3.9) } else { (4.0, 2.7, 2.25) };
        let (bays, pitch) = wall.bays(bay, 0.2);
        let doors =
            bays.map(|s| (around(s, f64::min(width, pitch - 0.5)), [z, z + headroom.min(height)]));
        if has(Fitting::Docks) || is_fine {
            wall.panes(
                solid,
                if has(Fitting::Docks) { Material::Dark } else { Material::Trim },
                doors.clone().map(|(s, z)| ([s[0] - 0.25, s[1] + 0.25], [z[0], z[1] + 0.25])),
            );
        }
        wall.panes(
            solid,
            if has(Fitting::Docks) {
                Material::Panel.into()
            } else {
                Paint::new(Material::Door, shell.building.accent)
            },
            doors.clone(),
        );
        if solid.sight.shows(0.28) {
            let slats = doors.flat_map(|(s, [low, high])| {
                [0.25, 0.5, 0.75].map(|t| (s, around(low + (high - low) * t, 0.12)))
            });
            wall.panes(solid, Material::Joint, slats);
        }
    } else if mass.facade == Facade::Arches && solid.sight.shows(1.0) {
        let width = (wall.length * 0.4).min(3.4);
        let portal = (around(middle, width), [z, z + headroom.min(width * 1.7)]);
        for (paint, margin) in
            [(Material::Trim, 0.7), (Material::Kerb, 0.35), (Material::Door, 0.0)]
        {
            let (s, [_, top]) = grown(portal, margin);
            wall.arches(solid, paint, [(s, [z, top])]);
        }
    } else if solid.sight.shows(1.0) {
        let scale = (shell.building.floor_height / 3.2).clamp(1.0, 1.7);
        let door = (around(middle, 1.1 * scale), [z, z + headroom.min(2.15 * scale)]);
        if is_fine {
            let (frame, [_, top]) = grown(door, 0.2);
            wall.panes(solid, Material::Trim, [(frame, [z, top])]);
        }
        wall.panes(solid, Paint::new(Material::Door, shell.building.accent), [door]);
    }
}

fn clock(solid: &mut Solid, wall: &Wall, top: f64) {
    let radius = (wall.length * 0.28).min(1.8);
    let (s, z) = (wall.length / 2.0, top - radius - 0.7);
    for (paint, radius) in [(Material::Dark, radius * 1.15), (Material::Lamp, radius)] {
        wall.disc(solid, paint, Point::new(s, z), radius);
    }
    wall.panes(
        solid,
        Material::Dark,
        [(around(s, 0.2), [z, z + radius * 0.8]), ([s, s + radius * 0.6], around(z, 0.2))],
    );
}

/// Adds what juts out from a wall.
pub fn attach(solid: &mut Solid, shell: &Shell, side: &Side) {
    let (wall, has) = (&side.wall, |fitting: Fitting| shell.mass.fittings.has(fitting));
    if wall.length < 4.0 {
        return;
    }
    if side.is_front && has(Fitting::Porch) && solid.sight.shows(0.5) {
        porch(solid, shell, side);
    } else if side.is_front && has(Fitting::Door) && solid.sight.shows(0.5) {
        steps(solid, shell, side);
    }
    if side.is_front && has(Fitting::Portico) {
        portico(solid, shell, side);
    }
    if !solid.sight.faces(wall.normal) {
        return;
    }
    let z = shell.mass.base;
    if side.on_street && has(Fitting::Awning) && side.hidden < z + 6.0 {
        awning(solid, shell, wall);
    }
    if side.is_front && (has(Fitting::Lobby) || has(Fitting::Docks)) && solid.sight.shows(0.5) {
        let (width, height) = if has(Fitting::Docks) {
            (wall.length - 0.6, 4.4)
        } else {
            (wall.length.min(12.0) * 0.5, 3.0)
        };
        wall.attach(solid, wall.length / 2.0, z);
        if has(Fitting::Docks) {
            let platform = wall.jutting(around(wall.length / 2.0, width), 1.2);
            solid.prism(Material::Cement, &platform, side.doorstep.min(z), z + 1.0);
            let edge = Wall::new(ring::edge(&platform, 0));
            edge.panes(solid, Material::Hazard, [([0.0, width], [z + 0.65, z + 1.0])]);
        }
        if z + height < shell.mass.top {
            solid.prism(
                Material::Trim,
                &wall.jutting(around(wall.length / 2.0, width), 1.4),
                z + height,
                z + height + 0.3,
            );
        }
    }
    if has(Fitting::Balconies) && wall.length > 7.0 && solid.sight.shows(0.9) {
        balconies(solid, shell, side);
    }
    if has(Fitting::FireEscape) && side.on_street && wall.length > 9.0 && solid.sight.shows(0.4) {
        fire_escape(solid, shell, side);
    }
}

fn awning(solid: &mut Solid, shell: &Shell, wall: &Wall) {
    const REACH_M: f64 = 1.5;
    let high = (shell.mass.base + SHOP_HEAD_M + 0.6).min(shell.mass.top);
    let low = high - 0.75;
    let cloth = |[from, to]: [f64; 2]| {
        [
            wall.before(from, REACH_M).extend(low),
            wall.before(to, REACH_M).extend(low),
            wall.at(to, high),
            wall.at(from, high),
        ]
    };
    let whole = cloth([0.4, wall.length - 0.4]);
    wall.attach(solid, wall.length / 2.0, high);
    solid.skin(shell.accent(), &whole);
    if solid.sight.shows(0.4) {
        let [left, right, ..] = whole;
        solid.skin(shell.accent(), &[left.with_z(low - 0.3), right.with_z(low - 0.3), right, left]);
        if shell.dice.chance(30, 0.6)
            && solid.face(
                Material::Trim,
                (wall.normal * 0.5).with_z(1.0).normalize(),
                Finish::Decal,
            )
        {
            let (stripes, pitch) = wall.bays(1.7, 0.4);
            stripes.for_each(|s| solid.ring(cloth(around(s, pitch * 0.45))));
        }
    }
}

/// From a door down to the ground.
fn steps(solid: &mut Solid, shell: &Shell, side: &Side) {
    let (wall, z) = (&side.wall, shell.mass.base + 0.1);
    let count = ((z - side.doorstep) / 0.45).ceil().clamp(1.0, 4.0);
    for step in (0..count as usize).map(|step| step as f64) {
        let plan = wall
            .frame
            .rectangle(around(wall.length / 2.0, 1.8), [-0.6 * (step + 1.0), -0.6 * step]);
        solid.part(wall.normal, plan[0].extend(z));
        solid.prism(
            Material::Sidewalk,
            &plan,
            side.doorstep.min(z - 0.2),
            z - (z - side.doorstep) * step / count,
        );
    }
}

fn porch(solid: &mut Solid, shell: &Shell, side: &Side) {
    const REACH_M: f64 = 1.7;
    let wall = &side.wall;
    let (z, middle) = (shell.mass.base, wall.length / 2.0);
    let [from, to] =
        around(middle, if shell.dice.chance(31, 0.4) { wall.length - 0.6 } else { 2.8 });
    let high = (z + 3.1).min(shell.mass.top - 0.1);
    wall.attach(solid, middle, z);
    solid.prism(
        Material::Wood,
        &wall.jutting([from, to], REACH_M),
        side.doorstep.min(z) - 0.15,
        z + 0.15,
    );
    for s in [from + 0.2, to - 0.2] {
        solid.post(Material::Trim, wall.before(s, REACH_M - 0.2), z, high - 0.55, 0.22);
    }
    let [left, right] = [from, to].map(|s| wall.before(s, REACH_M).extend(high - 0.55));
    solid.skin(
        Material::Trim,
        &[left.with_z(left.z - 0.22), right.with_z(right.z - 0.22), right, left],
    );
    solid.skin(shell.mass.cover, &[left, right, wall.at(to, high), wall.at(from, high)]);
}

/// Columns under a pediment.
fn portico(solid: &mut Solid, shell: &Shell, side: &Side) {
    const REACH_M: f64 = 3.0;
    let wall = &side.wall;
    let (z, middle) = (shell.mass.base, wall.length / 2.0);
    let width = (wall.length * 0.7).min(15.0);
    let ([from, to], rise) = (around(middle, width), width * 0.17);
    let eaves = (shell.mass.top - rise - 0.3).clamp(z + 3.0, z + 10.0);
    let plan = wall.jutting([from, to], REACH_M);
    wall.attach(solid, middle, z);
    // The wall behind lies in the portico's shade.
    wall.panes(solid, shell.mass.wall, [([from - 0.4, to + 0.4], [z, eaves + rise])]);
    wall.panes(solid, Material::Shadow, [([from, to], [z, eaves])]);
    wall.arches(solid, Material::Door, [(around(middle, 2.2), [z, z + 3.6])]);
    solid.prism(
        Material::Kerb,
        &wall.jutting([from - 0.6, to + 0.6], REACH_M + 1.2),
        side.doorstep.min(z) - 0.3,
        z + 0.1,
    );
    solid.prism(Material::Trim, &plan, z + 0.1, z + 0.4);
    let gaps = ((width / 5.0).round() * 2.0 - 1.0).max(1.0);
    for column in 0..=gaps as usize {
        let at = wall.before(from + 0.6 + (width - 1.2) * column as f64 / gaps, REACH_M - 0.6);
        solid.post(Material::White, at, z + 0.4, eaves, 0.8);
    }
    solid.loft(Material::Trim, (&plan, eaves - 0.8), (&plan, eaves));
    let [a, b, c, d] = plan.map(|corner| corner.extend(eaves));
    let [front, back] = [a.midpoint(b), c.midpoint(d)].map(|point| point.with_z(eaves + rise));
    solid.skin(Material::Trim, &[a, b, front]);
    let centre = (a + b + front) / 3.0;
    solid.polygon(
        Material::Shadow,
        Finish::Decal,
        &[a, b, front].map(|corner| centre.lerp(corner, 0.68)),
    );
    solid.skin(shell.mass.cover, &[b, c, back, front]);
    solid.skin(shell.mass.cover, &[d, a, front, back]);
}

fn balconies(solid: &mut Solid, shell: &Shell, side: &Side) {
    const REACH_M: f64 = 1.2;
    let (mass, wall) = (shell.mass, &side.wall);
    // A wall on the lot's edge may only have them over the street.
    if mass.shape == MassShape::Lot && !side.on_street {
        return;
    }
    let storey = (mass.top - mass.base) / f64::from(mass.floors);
    let (columns, pitch) = wall.bays(8.5, 0.4);
    let plans: Vec<[Point; 4]> = columns
        .filter(|s| !shell.is_buried(wall.before(*s, 0.5), mass.base + storey))
        .map(|s| wall.jutting(around(s, pitch * 0.42), REACH_M))
        .collect();
    let levels = (1..mass.floors)
        .map(|floor| mass.base + f64::from(floor) * storey)
        .filter(|z| z + storey > side.hidden);
    let rail = if shell.dice.chance(32, 0.3) { shell.accent() } else { Material::Trim.into() };
    wall.attach(solid, wall.length / 2.0, mass.base);
    // All floors go in one face, then all fronts, and so on: no balcony covers another.
    solid.face(Material::Felt, super::Vector::Z, Finish::Decal);
    for (plan, z) in plans.iter().flat_map(|plan| levels.clone().map(move |z| (plan, z))) {
        solid.ring(plan.map(|corner| corner.extend(z + 0.85)));
    }
    for (edge, normal) in
        [(0, wall.normal), (1, wall.frame.axis.extend(0.0)), (3, -wall.frame.axis.extend(0.0))]
    {
        if solid.face(rail, normal, Finish::Decal) {
            for (plan, z) in plans.iter().flat_map(|plan| levels.clone().map(move |z| (plan, z))) {
                let (a, b) = (plan[edge], plan[(edge + 1) % 4]);
                solid.ring([
                    a.extend(z - 0.1),
                    b.extend(z - 0.1),
                    b.extend(z + 0.9),
                    a.extend(z + 0.9),
                ]);
            }
        }
    }
}

/// Iron landings, and the flights between them.
fn fire_escape(solid: &mut Solid, shell: &Shell, side: &Side) {
    const REACH_M: f64 = 1.1;
    let (mass, wall) = (shell.mass, &side.wall);
    let storey = (mass.top - mass.base) / f64::from(mass.floors);
    let middle = wall.length * if shell.dice.chance(33, 0.5) { 0.3 } else { 0.7 };
    let [from, to] = around(middle, 4.4);
    let landing = wall.jutting([from, to], REACH_M);
    wall.attach(solid, middle, mass.base + storey);
    for floor in 1..mass.floors {
        let z = mass.base + (f64::from(floor) + 0.2) * storey;
        if z + storey < side.hidden {
            continue;
        }
        solid.cap(Material::Dark, Finish::Decal, &landing, z);
        solid.rod(Material::Dark, landing[0].extend(z + 1.0), landing[1].extend(z + 1.0), 0.14);
        if floor + 1 < mass.floors {
            let [low, high] = [from + 0.5, to - 0.5].map(|s| wall.before(s, REACH_M / 2.0));
            solid.rod(Material::Dark, low.extend(z), high.extend(z + storey), 0.32);
        }
    }
}
