//! Roofs that are flat or rise to the middle. Those with a ridge are in [`ridged`].

mod bowl;
mod ridged;

pub use ridged::Ridged;

use super::building::Shell;
use super::wall::{Wall, around};
use super::{Finish, Prop, PropKind, Solid, Vector};
use crate::geom::{Frame, Point, convex, ring};
use crate::map::{Mass, Paint};
use crate::preset::{Material, RoofForm};

pub const PARAPET_M: f64 = 0.7;
const SHEETS_GRAIN_M: f64 = 0.4;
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
        bowl::stands(solid, shell);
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
        RoofForm::Mansard => mansard(solid, shell),
        RoofForm::Pyramid | RoofForm::Spire => {
            let apex = ring::centroid(plan).extend(peak);
            let eaves = convex::inset(plan, -0.3);
            let faces = ring::edges(&eaves)
                .map(|edge| [edge.from.extend(z - 0.1), edge.to.extend(z - 0.1), apex, apex]);
            slopes(solid, shell, mass.cover, faces);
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
            rim(solid, Material::White.into(), plan, bowl::canopy_width(mass), z);
            bowl::floodlights(solid, mass);
        }
        RoofForm::Flue => flue(solid, mass.wall, plan, z),
        _ => solid.cap(mass.cover, Finish::Skin, plan, z),
    }
    match mass.roof {
        RoofForm::Flat => shell.shade_deck(solid, plan, z + PARAPET_M),
        RoofForm::Plain => shell.shade_deck(solid, plan, z),
        _ => {}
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

fn mansard(solid: &mut Solid, shell: &Shell) {
    let mass = shell.mass;
    let (top, peak) = (convex::inset(&mass.plan, MANSARD_LEAN_M), mass.top + mass.roof_height);
    for (below, above) in ring::edges(&mass.plan).zip(ring::edges(&top)) {
        let (eaves, rise) = (
            below.from.extend(mass.top),
            (below.direction().perp() * MANSARD_LEAN_M).extend(mass.roof_height),
        );
        let face =
            [eaves, below.to.extend(mass.top), above.to.extend(peak), above.from.extend(peak)];
        solid.skin(mass.cover, &face);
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
        shell.shade_roof(solid, &face, normal);
    }
    solid.cone(mass.cover, &top, peak, ring::centroid(&top).extend(peak + MANSARD_CROWN_M));
    shell.shade_deck(solid, &top, peak);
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

/// The planes of a roof, and then the shadows on them, which join into one shape without seams.
fn slopes(
    solid: &mut Solid,
    shell: &Shell,
    cover: Paint,
    faces: impl Iterator<Item = [Vector; 4]> + Clone,
) {
    faces.clone().for_each(|face| slope(solid, cover, face));
    for face @ [a, b, _, d] in faces.filter(|_| shell.shade.may_fall()) {
        shell.shade_roof(solid, &face, (b - a).cross(d - a).normalize_or(Vector::Z));
    }
}

/// One plane of a roof, from its eaves up, with its courses of tiles or its sheets.
fn slope(solid: &mut Solid, cover: Paint, face @ [a, b, c, d]: [Vector; 4]) {
    solid.skin(cover, &face);
    if !solid.sight.shows(SHEETS_GRAIN_M) {
        return;
    }
    let across = (b - a).cross(d - a);
    let normal = across.normalize_or(Vector::Z);
    // Courses are counted straight up the slope, so that they run on round hips and valleys.
    let (grain, gap, run, [(from, to), (other_from, other_to)]) = if cover.material == Material::Tin
    {
        (SHEETS_GRAIN_M, 3.0, a.distance(b), [(a, b), (d, c)])
    } else {
        (0.28, 1.15, across.length() / a.distance(b), [(b, c), (a, d)])
    };
    let count = (run / gap).round();
    if solid.sight.shows(grain) && solid.face(Material::Joint, normal, Finish::Decal) {
        for joint in 1..count as usize {
            let [near, far] = around(joint as f64 / count, 0.2 / run);
            solid.ring([
                from.lerp(to, near),
                from.lerp(to, far),
                other_from.lerp(other_to, far),
                other_from.lerp(other_to, near),
            ]);
        }
    }
}
