//! The patterns painted on walls.

use super::building::{Shell, Side};
use super::roofs::Ridged;
use super::wall::{Wall, around, grown};
use super::windows::{FRAME_GRAIN_M, Windows};
use super::{Finish, Solid};
use crate::geom::{Frame, Point, convex};
use crate::map::Paint;
use crate::preset::{Facade, Material, RoofForm};

pub fn paint(solid: &mut Solid, shell: &Shell, side: &Side) {
    let (mass, wall) = (shell.mass, &side.wall);
    if solid.sight.shows(0.26) && side.hidden < mass.base {
        boards(solid, shell, wall);
    }
    let Some(windows) = &Windows::on(shell, side, solid.sight) else {
        return sheeting(solid, shell, wall);
    };
    let (is_fine, across) = (solid.sight.shows(0.5), [0.0, wall.length]);
    let glass = Paint::new(Material::Glass, mass.wall.variant);
    let mullions = |width: f64, z: [f64; 2]| {
        (1..windows.bays).map(move |bay| (around(windows.border(bay), width), z))
    };
    match mass.facade {
        Facade::Ribbon | Facade::Decks => {
            let is_decks = mass.facade == Facade::Decks;
            let strips = windows.floors.clone().map(|floor| (across, windows.row(floor)));
            let paint = match (is_decks, mass.wall.material) {
                (true, _) => Material::Dark.into(),
                (false, Material::Glass) => Material::Window.into(),
                (false, _) => glass,
            };
            wall.panes(solid, paint, strips);
            if !is_decks {
                windows.light(solid, windows.all());
            }
            if is_fine {
                wall.panes(
                    solid,
                    mass.wall,
                    mullions(if is_decks { 0.6 } else { 0.18 }, windows.span()),
                );
            }
        }
        Facade::Curtain => {
            if mass.wall.material != Material::Glass {
                wall.panes(solid, glass, [(across, windows.span())]);
            }
            if solid.sight.dark {
                windows.light(solid, windows.all());
            } else {
                sheen(solid, shell, wall, windows.span());
            }
            windows.courses(solid, Material::Window, 0.55);
            if solid.sight.shows(0.9) {
                wall.panes(solid, Material::Steel, mullions(0.2, windows.span()));
            }
        }
        Facade::Piers => {
            windows.strips(
                solid,
                if is_fine {
                    windows.bare_glass(solid.sight).into()
                } else {
                    Paint::new(Material::Glass, 4)
                },
            );
            windows.light(solid, windows.all());
            if is_fine {
                windows.spandrels(solid, mass.wall);
            }
        }
        Facade::Grid if windows.entrance.is_none() => windows.grid(solid),
        Facade::Arches => {
            let panes = windows.whole();
            if is_fine {
                // Pilasters, each with its shade beside it, and a course at every floor.
                let height = [mass.base, mass.top - 0.4];
                wall.panes(solid, Material::Joint, mullions(1.0, height));
                wall.panes(solid, mass.wall, mullions(0.5, height));
                windows.courses(solid, Material::Trim, 0.4);
                wall.arches(solid, Material::Trim, panes.iter().map(|pane| grown(*pane, 0.28)));
            }
            wall.arches(
                solid,
                if solid.sight.dark { Material::WindowLit } else { Material::Window },
                panes,
            );
        }
        Facade::Timber => {
            if is_fine {
                let posts = (0..=windows.bays).map(|bay| {
                    (
                        around(windows.border(bay).clamp(0.15, wall.length - 0.15), 0.28),
                        [windows.level(windows.floors.start), mass.top],
                    )
                });
                wall.panes(solid, Material::Door, posts);
                windows.courses(solid, Material::Door, 0.32);
            }
            let panes = windows.whole();
            wall.panes(solid, Material::Window, panes.iter().copied());
            windows.light(solid, panes.into_iter());
        }
        _ => {
            windows.punch(solid, mass.facade == Facade::Shutters);
            if mass.facade == Facade::Banded && solid.sight.shows(0.9) {
                windows.courses(solid, Material::Trim, 0.34);
            }
        }
    }
}

/// The lines of weatherboards, or of a barn's planks.
fn boards(solid: &mut Solid, shell: &Shell, wall: &Wall) {
    let mass = shell.mass;
    if mass.wall.material == Material::Siding {
        let levels =
            (1..((mass.top - mass.base) / 0.75) as usize).map(|row| mass.base + row as f64 * 0.75);
        wall.panes(solid, Material::Joint, levels.map(|z| ([0.0, wall.length], around(z, 0.16))));
    } else if matches!(mass.wall.material, Material::Barn | Material::Wood) {
        let planks = wall.bays(0.95, 0.0).0.map(|s| (around(s, 0.2), [mass.base, mass.top]));
        wall.panes(solid, Material::Joint, planks);
    }
}

/// The sky in a wall of glass, as slanting bands.
fn sheen(solid: &mut Solid, shell: &Shell, wall: &Wall, [low, high]: [f64; 2]) {
    let (mass, sight) = (shell.mass, solid.sight);
    if sight.eye.is_none() || !sight.shows(0.5) || mass.plan.len() > 8 {
        return;
    }
    let (glazed, height) =
        (Frame::UPRIGHT.rectangle([0.0, wall.length], [low, high]), mass.top - mass.base);
    let start = mass.base + height * shell.dice.between(42, 0.4, 0.65);
    solid.face(Material::Sheen, wall.normal, Finish::Decal);
    for [from, to] in [[0.0, 0.06], [0.1, 2.0]].map(|band| band.map(|share| start + share * height))
    {
        let (run, rise) = (wall.length, wall.length * 0.9);
        let band = [(0.0, from - rise), (run, from), (run, to), (0.0, to - rise)].map(Point::from);
        let band = convex::shared(&band, &glazed);
        if band.len() > 2 {
            solid.ring(band.iter().map(|point| wall.at(point.x, point.y)));
        }
    }
}

/// What gives a wall a base and a top: a plinth down to `foot`, and a cornice or the shadow of
/// the eaves.
pub fn relief(solid: &mut Solid, shell: &Shell, side: &Side, foot: [f64; 2]) {
    let (mass, wall, across) = (shell.mass, &side.wall, [0.0, side.wall.length]);
    let footing = |top: f64| {
        [
            wall.at(0.0, foot[0]),
            wall.at(wall.length, foot[1]),
            wall.at(wall.length, top),
            wall.at(0.0, top),
        ]
    };
    // On a slope, the ground floor stands on a stone base.
    if foot[0].min(foot[1]) < mass.base - 1.0 {
        solid.polygon(Material::Quay, Finish::Decal, &footing(mass.base));
    }
    if !solid.sight.shows(FRAME_GRAIN_M) || mass.plan.len() > 8 || side.hidden > mass.top {
        return;
    }
    let is_masonry = matches!(
        mass.wall.material,
        Material::Brick | Material::Stone | Material::Stucco | Material::Plaster
    );
    let has_cornice = is_masonry && matches!(mass.roof, RoofForm::Flat | RoofForm::Mansard);
    let has_eaves = matches!(mass.roof, RoofForm::Gable | RoofForm::Hip | RoofForm::Pyramid)
        && Ridged::of(mass).is_none_or(|roof| roof.apex_over(wall).is_none());
    if has_cornice {
        wall.panes(solid, Material::Trim, [(across, [mass.top - 0.35, mass.top + 0.15])]);
    }
    let drop = if has_eaves { 1.15 } else { 0.7 };
    wall.panes(
        solid,
        Material::Joint,
        (has_cornice || has_eaves).then_some((across, [mass.top - drop, mass.top - 0.35])),
    );
    if side.hidden < mass.base {
        solid.ring(footing(mass.base + 0.45));
    }
}

/// The patterns that have no windows.
fn sheeting(solid: &mut Solid, shell: &Shell, wall: &Wall) {
    let (mass, across) = (shell.mass, [0.0, wall.length]);
    let height = mass.top - mass.base;
    match mass.facade {
        Facade::Stripes => {
            let rings =
                [0.3, 0.7].map(|share| (across, around(mass.base + height * share, height * 0.2)));
            wall.panes(solid, Material::Warning, rings);
        }
        Facade::Cladding => {
            if solid.sight.shows(0.4) {
                let ribs = wall
                    .bays(1.8, 0.0)
                    .0
                    .map(|s| (around(s, 0.22), [mass.base + 0.6, mass.top - 1.3]));
                wall.panes(solid, Material::Joint, ribs);
            }
            wall.panes(solid, shell.accent(), [(across, [mass.top - 1.5, mass.top - 0.6])]);
        }
        _ => {}
    }
}
