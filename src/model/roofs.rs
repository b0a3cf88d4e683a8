//! Roofs that are flat or rise to the middle. Those with a ridge are in [`ridged`].

mod ridged;

pub use ridged::Ridged;

use super::building::Shell;
use super::gardens::pitch_lines;
use super::wall::{Wall, around};
use super::{Finish, Prop, PropKind, Solid, Vector};
use crate::geom::{Frame, Point, convex, ring};
use crate::map::{Mass, Paint};
use crate::preset::{Material, RoofForm};

pub const PARAPET_M: f64 = 0.7;
const COPING_M: f64 = 0.5;
/// How far a mansard leans in.
const MANSARD_LEAN_M: f64 = 1.3;
const MANSARD_CROWN_M: f64 = 1.7;

/// The highest points of a roof, in plan.
pub fn crest(mass: &Mass) -> impl Iterator<Item = Point> {
    let points = match (Ridged::of(mass), mass.roof) {
        (Some(roof), _) => Some(roof.crest()),
        (_, RoofForm::Pyramid | RoofForm::Spire | RoofForm::Dome) => {
            Some([ring::centroid(&mass.plan); 2])
        }
        _ => None,
    };
    points.into_iter().flatten()
}

fn is_recessed(solid: &Solid, mass: &Mass) -> bool {
    mass.roof == RoofForm::Flat && solid.sight.shows(COPING_M)
}

/// Adds what the walls will partly hide, and returns the height that they must reach.
pub fn before_walls(solid: &mut Solid, shell: &Shell) -> f64 {
    let mass = shell.mass;
    if mass.roof == RoofForm::Bowl {
        bowl(solid, shell);
    } else if is_recessed(solid, mass) {
        let mut well = convex::inset(&mass.plan, COPING_M);
        solid.cap(mass.cover, Finish::Skin, &well, mass.top);
        well.reverse();
        solid.loft(Material::Kerb, (&well, mass.top), (&well, mass.top + PARAPET_M));
    }
    mass.top + if mass.roof == RoofForm::Flat { PARAPET_M } else { 0.0 }
}

pub fn after_walls(solid: &mut Solid, shell: &Shell) {
    let mass = shell.mass;
    if let Some(roof) = Ridged::of(mass) {
        return roof.cover(solid, shell);
    }
    let (plan, z, peak) = (&mass.plan, mass.top, mass.top + mass.roof_height);
    match mass.roof {
        RoofForm::Flat if is_recessed(solid, mass) => {
            rim(solid, coping(mass), plan, COPING_M, z + PARAPET_M)
        }
        RoofForm::Flat if solid.sight.shows(1.2) => {
            solid.cap(coping(mass), Finish::Skin, plan, z + PARAPET_M);
            solid.cap(mass.cover, Finish::Decal, &convex::inset(plan, 0.75), z + PARAPET_M);
        }
        RoofForm::Flat => solid.cap(mass.cover, Finish::Skin, plan, z + PARAPET_M),
        RoofForm::Mansard => mansard(solid, mass),
        RoofForm::Pyramid | RoofForm::Spire => {
            let apex = ring::centroid(plan).extend(peak);
            for eaves in ring::edges(&convex::inset(plan, -0.3)) {
                slope(
                    solid,
                    mass.cover,
                    [eaves.from.extend(z - 0.1), eaves.to.extend(z - 0.1), apex, apex],
                );
            }
        }
        RoofForm::Dome => {
            let (centre, mut lower) = (ring::centroid(plan), (plan.clone(), z));
            for [scale, share] in [[0.92, 0.39], [0.7, 0.72], [0.38, 0.93]] {
                let upper = (convex::scaled(plan, centre, scale), z + mass.roof_height * share);
                solid.loft(mass.cover, (&lower.0, lower.1), (&upper.0, upper.1));
                lower = upper;
            }
            solid.cone(mass.cover, &lower.0, lower.1, centre.extend(peak));
        }
        RoofForm::Bowl => {
            rim(solid, Material::White.into(), plan, canopy_width(mass), z);
            floodlights(solid, mass);
        }
        RoofForm::Flue => flue(solid, mass.wall, plan, z),
        _ => solid.cap(mass.cover, Finish::Skin, plan, z),
    }
}

fn coping(mass: &Mass) -> Paint {
    let is_modern =
        matches!(mass.wall.material, Material::Glass | Material::Panel | Material::Metal);
    if is_modern { Material::Steel } else { Material::Trim }.into()
}

/// A level band inside the edge of a plan.
fn rim(solid: &mut Solid, paint: Paint, plan: &[Point], width: f64, z: f64) {
    solid.cap(paint, Finish::Skin, plan, z);
    solid.ring(convex::inset(plan, width).iter().rev().map(|point| point.extend(z)));
}

/// The mouth of a chimney, and its smoke.
pub fn flue(solid: &mut Solid, wall: Paint, mouth: &[Point], z: f64) {
    let centre = ring::centroid(mouth);
    solid.cap(wall, Finish::Skin, mouth, z);
    solid.cap(Material::Dark, Finish::Decal, &convex::scaled(mouth, centre, 0.8), z);
    solid.carry(
        Vector::Z,
        centre.extend(z),
        Prop::new(PropKind::Smoke, (centre.distance(mouth[0]) / 2.0).min(3.0) as u8),
    );
}

fn mansard(solid: &mut Solid, mass: &Mass) {
    let (top, peak) = (convex::inset(&mass.plan, MANSARD_LEAN_M), mass.top + mass.roof_height);
    for (below, above) in ring::edges(&mass.plan).zip(ring::edges(&top)) {
        let (eaves, rise) = (
            below.from.extend(mass.top),
            (below.direction().perp() * MANSARD_LEAN_M).extend(mass.roof_height),
        );
        solid.skin(
            mass.cover,
            &[eaves, below.to.extend(mass.top), above.to.extend(peak), above.from.extend(peak)],
        );
        let along = below.direction().extend(0.0);
        let normal = along.cross(rise).normalize();
        for (paint, half, grain) in [(Material::Trim, 0.75, 0.4), (Material::Window, 0.48, 0.4)] {
            if solid.sight.shows(grain) && solid.face(paint, normal, Finish::Decal) {
                let (low, high) = (rise * (0.46 - half * 0.38), rise * (0.46 + half * 0.38));
                for s in Wall::new(below).bays(3.2, 1.5).0 {
                    let (left, right) = (eaves + along * (s - half), eaves + along * (s + half));
                    solid.ring([left + low, right + low, right + high, left + high]);
                }
            }
        }
    }
    solid.cone(mass.cover, &top, peak, ring::centroid(&top).extend(peak + MANSARD_CROWN_M));
    if solid.sight.shows(0.4) {
        for edge in ring::edges(&top) {
            solid.rod(Material::Steel, edge.from.extend(peak), edge.to.extend(peak), 0.22);
        }
        for edge in ring::edges(&top).skip(1).step_by(2).filter(|edge| edge.length() > 5.0) {
            let stack =
                Frame::new(edge.at(0.5), edge.direction()).rectangle([-1.2, 1.2], [0.3, 1.1]);
            solid.part(Vector::Z, stack[0].extend(peak));
            solid.loft(Material::Brick, (&stack, peak), (&stack, peak + 2.0));
            solid.cap(Material::Dark, Finish::Skin, &stack, peak + 2.0);
        }
    }
}

fn floodlights(solid: &mut Solid, mass: &Mass) {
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

fn canopy_width(mass: &Mass) -> f64 {
    ring::signed_area(&mass.plan).sqrt() * 0.06
}

/// A pitch and its stands, down inside the walls.
fn bowl(solid: &mut Solid, shell: &Shell) {
    const FLOOR_SCALE: f64 = 0.6;
    let (mass, centre) = (shell.mass, ring::centroid(&shell.mass.plan));
    // The floor is raised, or the near wall would hide it.
    let z = mass.base + (mass.top - mass.base) * 0.3;
    let floor = convex::scaled(&mass.plan, centre, FLOOR_SCALE);
    solid.cap(Material::Clay, Finish::Skin, &floor, z);
    let frame = Frame::new(centre, shell.building.frame.axis);
    let size = crate::geom::Bounds::of(floor.iter().map(|point| frame.local(*point))).size();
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
    const ROWS: u32 = 9;
    for row in 0..ROWS {
        let (lower, upper) =
            (tier(f64::from(row) / f64::from(ROWS)), tier(f64::from(row + 1) / f64::from(ROWS)));
        solid.loft(
            if row == ROWS / 2 { Material::Cement.into() } else { shell.accent() },
            (&lower.0, lower.1),
            (&upper.0, upper.1),
        );
        for edge in ring::edges(&lower.0).filter(|_| solid.sight.shows(0.5)).collect::<Vec<_>>() {
            solid.rod(Material::Joint, edge.from.extend(lower.1), edge.to.extend(lower.1), 0.35);
        }
    }
    let (lowest, highest) = (tier(0.0), tier(1.0));
    for (from, to) in lowest.0.iter().zip(&highest.0) {
        solid.rod(Material::Cement, from.extend(lowest.1), to.extend(highest.1), 0.5);
    }
}

/// One plane of the roof, from its eaves up, with its courses of tiles or its sheets.
fn slope(solid: &mut Solid, cover: Paint, [a, b, c, d]: [Vector; 4]) {
    solid.skin(cover, &[a, b, c, d]);
    let is_sheeted = cover.material == Material::Tin;
    let (grain, gap, edges) =
        if is_sheeted { (0.4, 3.0, [(a, b), (d, c)]) } else { (0.28, 1.15, [(b, c), (a, d)]) };
    let [(from, to), (other_from, other_to)] = edges;
    let count = (from.distance(to) / gap).round();
    if solid.sight.shows(grain)
        && solid.face(Material::Joint, (b - a).cross(d - a).normalize_or(Vector::Z), Finish::Decal)
    {
        for joint in 1..count as usize {
            let [near, far] = around(joint as f64 / count, 0.2 / from.distance(to));
            solid.ring([
                from.lerp(to, near),
                from.lerp(to, far),
                other_from.lerp(other_to, far),
                other_from.lerp(other_to, near),
            ]);
        }
    }
}
