//! The patterns painted on walls.
//!
//! A grid of n × m windows is drawn as n strips of glass under m strips of wall, unless the
//! picture is large enough to show each window's frame.

use super::building::{Shell, Side};
use super::roofs::Ridged;
use super::wall::{Pane, Wall, around, grown};
use super::{Solid, fronts};
use crate::map::Paint;
use crate::preset::{Facade, Fitting, Material, RoofForm};

/// Window frames are this wide, and show from this size on.
const FRAME_M: f64 = 0.2;
const FRAME_GRAIN_M: f64 = 0.28;

/// The proportions of a wall's windows.
#[derive(Clone, Copy)]
struct Glazing {
    /// About how wide a bay is, and what share of that is glass.
    bay: f64,
    share: f64,
    /// The shares of a floor's height at which the glass starts and ends.
    sill: f64,
    head: f64,
    margin: f64,
}

/// The windows of one wall.
struct Windows<'a> {
    shell: &'a Shell<'a>,
    wall: &'a Wall,
    glazing: Glazing,
    floors: std::ops::Range<u32>,
    /// How many bays there are, and how wide.
    bays: usize,
    pitch: f64,
    /// Where the first bay starts, and how wide its glass is.
    start: f64,
    glass: f64,
    /// The length of wall that one pixel spans.
    pixel: f64,
    /// The stretch of the ground floor that an entrance takes.
    entrance: Option<[f64; 2]>,
}

impl Windows<'_> {
    fn storey(&self) -> f64 {
        (self.shell.mass.top - self.shell.mass.base) / f64::from(self.shell.mass.floors)
    }

    fn level(&self, floor: u32) -> f64 {
        self.shell.mass.base + f64::from(floor) * self.storey()
    }

    fn column(&self, bay: usize) -> [f64; 2] {
        around(self.start + (bay as f64 + 0.5) * self.pitch, self.glass)
    }

    fn row(&self, floor: u32) -> [f64; 2] {
        [self.glazing.sill, self.glazing.head]
            .map(|share| self.level(floor) + share * self.storey())
    }

    /// From the lowest sill to the highest head.
    fn span(&self) -> [f64; 2] {
        [self.row(self.floors.start)[0], self.row(self.floors.end - 1)[1]]
    }

    fn all(&self) -> impl Iterator<Item = Pane> + Clone {
        let panes =
            self.floors.clone().flat_map(|floor| (0..self.bays).map(move |bay| (floor, bay)));
        panes.filter_map(|(floor, bay)| {
            let ([from, to], z) = (self.column(bay), self.row(floor));
            let is_door =
                floor == 0 && self.entrance.is_some_and(|[a, b]| a < to + 0.3 && from - 0.3 < b);
            (!is_door).then_some(([from, to], z))
        })
    }

    /// Those that no wing of the building cuts into.
    fn whole(&self) -> Vec<Pane> {
        let is_cut =
            |(s, z): &Pane| s.iter().any(|s| self.shell.is_buried(self.wall.before(*s, 0.3), z[0]));
        self.all().filter(|pane| !is_cut(pane)).collect()
    }

    fn strips(&self, solid: &mut Solid, glass: impl Into<Paint>) {
        self.wall.panes(solid, glass, (0..self.bays).map(|bay| (self.column(bay), self.span())));
    }

    /// Covers the glass between floors.
    fn spandrels(&self, solid: &mut Solid, paint: impl Into<Paint>) {
        let across = [0.0, self.wall.length];
        let between = self
            .floors
            .clone()
            .skip(1)
            .map(|floor| (across, [self.row(floor - 1)[1], self.row(floor)[0]]));
        self.wall.panes(solid, paint, between);
    }

    /// A thin line at each floor.
    fn courses(&self, solid: &mut Solid, paint: impl Into<Paint>, height: f64) {
        let floors = self.floors.clone().filter(|floor| *floor > 0);
        self.wall.panes(
            solid,
            paint,
            floors.map(|floor| ([0.0, self.wall.length], around(self.level(floor), height))),
        );
    }

    /// Lights some windows. By day they are the ones with drawn blinds.
    fn light(&self, solid: &mut Solid, panes: impl Iterator<Item = Pane>) {
        if solid.sight.dark || (solid.sight.shows(0.4) && self.floors.len() > 2) {
            let dice = self
                .shell
                .dice
                .with((self.wall.normal.x * 50.0 + self.wall.normal.y * 9.0 + 99.0) as usize);
            let share =
                if solid.sight.dark { self.shell.dice.between(40, 0.25, 0.6) } else { 0.17 };
            // Keyed by place, so that a window is lit whichever others are left out.
            let place = |(s, z): &Pane| {
                (s[0] / self.pitch) as usize * 256
                    + ((z[0] - self.level(0)) / self.storey()) as usize
            };
            let lit = panes.filter(|pane| dice.chance(place(pane), share));
            let paint = Paint::new(Material::WindowLit, self.shell.dice.below(41, 12));
            self.wall.panes(solid, paint, lit);
        }
    }

    /// Separate windows, with frames or shutters where those show.
    fn punch(&self, solid: &mut Solid, has_shutters: bool) {
        let is_framed = solid.sight.shows(FRAME_GRAIN_M) && self.pixel < 0.45;
        if !is_framed && self.entrance.is_none() && self.floors.len() > 2 && self.bays > 2 {
            self.strips(solid, Material::Window);
            self.spandrels(solid, self.shell.mass.wall);
            return self.light(solid, self.all());
        }
        let (panes, whole) =
            (self.whole(), |width: f64| (width / self.pixel).round().max(1.0) * self.pixel);
        if is_framed && has_shutters {
            let leaves =
                panes.iter().map(|([from, to], z)| ([from - whole(0.5), to + whole(0.5)], *z));
            self.wall.panes(solid, Paint::new(Material::Door, self.shell.building.accent), leaves);
        } else if is_framed {
            self.wall.panes(
                solid,
                Material::Trim,
                panes.iter().map(|pane| (grown(*pane, whole(FRAME_M)).0, grown(*pane, FRAME_M).1)),
            );
        }
        self.wall.panes(solid, Material::Window, panes.iter().copied());
        if is_framed {
            // The glass is set back, so the head of the opening shades it.
            self.wall.panes(
                solid,
                Material::Dark,
                panes.iter().map(|(s, [_, top])| (*s, [top - 0.3, *top])),
            );
        }
        self.light(solid, panes.iter().copied());
        if solid.sight.shows(0.17) {
            let bars = panes.iter().map(|([from, to], z)| (around(from.midpoint(*to), 0.12), *z));
            self.wall.panes(solid, Material::Trim, bars);
        }
    }
}

fn glazing(facade: Facade) -> Option<Glazing> {
    let of = |bay, share, sill, head, margin| Some(Glazing { bay, share, sill, head, margin });
    match facade {
        Facade::Blank | Facade::Posts | Facade::Stripes | Facade::Cladding => None,
        Facade::House => of(3.0, 0.42, 0.3, 0.74, 0.35),
        Facade::Shutters => of(3.1, 0.32, 0.28, 0.76, 0.3),
        Facade::Timber => of(2.3, 0.42, 0.34, 0.72, 0.15),
        Facade::Sash | Facade::Banded => of(3.2, 0.44, 0.25, 0.78, 0.45),
        Facade::Grid => of(3.4, 0.72, 0.24, 0.84, 0.35),
        Facade::Ribbon => of(2.6, 0.94, 0.34, 0.8, 0.0),
        Facade::Piers => of(2.6, 0.55, 0.16, 0.92, 0.7),
        Facade::Curtain => of(2.8, 0.92, 0.06, 0.94, 0.0),
        Facade::Arches => of(4.2, 0.38, 0.24, 0.82, 0.5),
        Facade::Factory => of(4.6, 0.64, 0.4, 0.82, 0.6),
        Facade::Decks => of(6.0, 0.92, 0.38, 0.92, 0.0),
    }
}

pub fn paint(solid: &mut Solid, shell: &Shell, side: &Side) {
    let (mass, wall) = (shell.mass, &side.wall);
    let Some(glazing) = glazing(mass.facade) else { return sheeting(solid, shell, wall) };
    // Bays and panes are whole pixels wide, so that they come out sharp and all alike.
    let pixel = solid.sight.eye.map_or(0.01, |eye| {
        1.0 / (eye.truncate().normalize().dot(wall.normal.truncate()) * solid.sight.px_per_m)
    });
    if pixel * solid.sight.px_per_m > 6.0 {
        return;
    }
    let (bays, pitch) = wall.bays(glazing.bay.max(1.8 / solid.sight.px_per_m), glazing.margin);
    let pixels = (pitch / pixel).round().max(2.0);
    let glass = (pixels * glazing.share).round().clamp(1.0, pixels - 1.0) * pixel;
    let pitch = pixels * pixel;
    let bays = bays.count().min(((wall.length - glazing.margin) / pitch + 0.25) as usize);
    let start = (wall.length - pitch * bays as f64) / 2.0;
    let storey = (mass.top - mass.base) / f64::from(mass.floors);
    let entrance = fronts::entrance(shell, side);
    let takes_floor = entrance.is_some_and(|[from, to]| to - from >= wall.length);
    let hidden_floors = ((side.hidden - mass.base) / storey + 1.0 - glazing.head) as u32;
    // A clock takes the top floor.
    let top_floor =
        mass.floors - u32::from(mass.fittings.has(Fitting::Clock) && wall.length < 12.0);
    let floors = hidden_floors.max(u32::from(takes_floor))..top_floor;
    let entrance = entrance.filter(|_| floors.start == 0);
    let windows =
        Windows { shell, wall, glazing, floors, bays, pitch, start, glass, pixel, entrance };
    if windows.floors.is_empty() || windows.bays == 0 {
        return;
    }
    let (is_fine, across) = (solid.sight.shows(0.5), [0.0, wall.length]);
    let glass = Paint::new(Material::Glass, mass.wall.variant);
    let mullions = |width: f64, z: [f64; 2]| {
        (1..windows.bays).map(move |bay| (around(start + bay as f64 * pitch, width), z))
    };
    match mass.facade {
        Facade::Ribbon | Facade::Decks => {
            let is_decks = mass.facade == Facade::Decks;
            let strips = windows.floors.clone().map(|floor| (across, windows.row(floor)));
            wall.panes(solid, if is_decks { Material::Dark.into() } else { glass }, strips);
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
            windows.light(solid, windows.all());
            windows.courses(solid, Material::Window, 0.55);
            if solid.sight.shows(0.9) {
                wall.panes(solid, Material::Steel, mullions(0.2, windows.span()));
            }
        }
        Facade::Piers => {
            windows.strips(
                solid,
                if is_fine { Material::Window.into() } else { Paint::new(Material::Glass, 4) },
            );
            windows.light(solid, windows.all());
            if is_fine {
                windows.spandrels(solid, mass.wall);
            }
        }
        Facade::Grid if windows.entrance.is_none() => {
            windows.strips(
                solid,
                if mass.wall.material == Material::Panel { glass } else { Material::Window.into() },
            );
            windows.spandrels(solid, mass.wall);
            windows.light(solid, windows.all());
        }
        Facade::Arches => {
            let panes = windows.whole();
            if is_fine {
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
                        around((start + bay as f64 * pitch).clamp(0.15, wall.length - 0.15), 0.28),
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

/// What gives a wall a base and a top: a plinth down to `foot`, and a cornice or the shadow of
/// the eaves.
pub fn relief(solid: &mut Solid, shell: &Shell, side: &Side, foot: [f64; 2]) {
    let (mass, wall, across) = (shell.mass, &side.wall, [0.0, side.wall.length]);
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
        solid.ring([
            wall.at(0.0, foot[0]),
            wall.at(wall.length, foot[1]),
            wall.at(wall.length, mass.base + 0.45),
            wall.at(0.0, mass.base + 0.45),
        ]);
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
