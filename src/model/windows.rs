//! Where a wall's windows are, and the ways to draw them.
//!
//! A grid of n × m windows is drawn as n strips of glass under m strips of wall, unless the
//! picture is large enough to show each window's frame.

use super::building::{Shell, Side};
use super::wall::{Pane, Wall, around, grown};
use super::{Sight, Solid, fronts};
use crate::map::Paint;
use crate::preset::{Facade, Fitting, Material};

/// Window frames are this wide, and show from this size on.
const FRAME_M: f64 = 0.2;
pub const FRAME_GRAIN_M: f64 = 0.32;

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
pub struct Windows<'a> {
    shell: &'a Shell<'a>,
    wall: &'a Wall,
    glazing: Glazing,
    pub floors: std::ops::Range<u32>,
    /// How many bays there are, and how wide.
    pub bays: usize,
    pitch: f64,
    /// Where the first bay starts, and how wide its glass is.
    start: f64,
    glass: f64,
    /// The length of wall that one pixel spans.
    pixel: f64,
    /// The stretch of the ground floor that an entrance takes.
    pub entrance: Option<[f64; 2]>,
}

impl<'a> Windows<'a> {
    /// `None` if the wall has no windows, or none that can be seen.
    pub fn on(shell: &'a Shell, side: &'a Side, sight: Sight) -> Option<Self> {
        let (mass, wall, glazing) = (shell.mass, &side.wall, glazing(shell.mass.facade)?);
        // Bays and panes are whole pixels wide, so that they come out sharp and all alike.
        let pixel = sight.eye.map_or(0.01, |eye| {
            1.0 / (eye.truncate().normalize().dot(wall.normal.truncate()) * sight.px_per_m)
        });
        if pixel * sight.px_per_m > 6.0 {
            return None;
        }
        let (bays, pitch) = wall.bays(glazing.bay.max(1.8 / sight.px_per_m), glazing.margin);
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
        (!windows.floors.is_empty() && bays > 0).then_some(windows)
    }

    /// Where a bay starts along the wall.
    pub fn border(&self, bay: usize) -> f64 {
        self.start + bay as f64 * self.pitch
    }

    fn storey(&self) -> f64 {
        (self.shell.mass.top - self.shell.mass.base) / f64::from(self.shell.mass.floors)
    }

    pub fn level(&self, floor: u32) -> f64 {
        self.shell.mass.base + f64::from(floor) * self.storey()
    }

    fn column(&self, bay: usize) -> [f64; 2] {
        around(self.start + (bay as f64 + 0.5) * self.pitch, self.glass)
    }

    pub fn row(&self, floor: u32) -> [f64; 2] {
        [self.glazing.sill, self.glazing.head]
            .map(|share| self.level(floor) + share * self.storey())
    }

    /// From the lowest sill to the highest head.
    pub fn span(&self) -> [f64; 2] {
        [self.row(self.floors.start)[0], self.row(self.floors.end - 1)[1]]
    }

    pub fn all(&self) -> impl Iterator<Item = Pane> + Clone {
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
    pub fn whole(&self) -> Vec<Pane> {
        let has_wings = self.shell.building.masses.len() > 1;
        let is_cut =
            |(s, z): &Pane| s.iter().any(|s| self.shell.is_buried(self.wall.before(*s, 0.3), z[0]));
        self.all().filter(|pane| !has_wings || !is_cut(pane)).collect()
    }

    pub fn strips(&self, solid: &mut Solid, glass: impl Into<Paint>) {
        self.wall.panes(solid, glass, (0..self.bays).map(|bay| (self.column(bay), self.span())));
    }

    /// Covers the glass between floors.
    pub fn spandrels(&self, solid: &mut Solid, paint: impl Into<Paint>) {
        let across = [0.0, self.wall.length];
        let between = self
            .floors
            .clone()
            .skip(1)
            .map(|floor| (across, [self.row(floor - 1)[1], self.row(floor)[0]]));
        self.wall.panes(solid, paint, between);
    }

    /// A thin line at each floor.
    pub fn courses(&self, solid: &mut Solid, paint: impl Into<Paint>, height: f64) {
        let floors = self.floors.clone().filter(|floor| *floor > 0);
        self.wall.panes(
            solid,
            paint,
            floors.map(|floor| ([0.0, self.wall.length], around(self.level(floor), height))),
        );
    }

    /// Lights some windows. By day they are the ones with drawn blinds.
    pub fn light(&self, solid: &mut Solid, panes: impl Iterator<Item = Pane>) {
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

    /// Without frames, dark glass is lost on a dark wall.
    pub fn bare_glass(&self, sight: Sight) -> Material {
        let is_dark = matches!(
            self.shell.mass.wall.material,
            Material::Brick | Material::Panel | Material::Barn
        );
        if is_dark && !sight.dark { Material::ShopWindow } else { Material::Window }
    }

    /// Broad windows between piers, each with a shaded head and a sill where those show.
    pub fn grid(&self, solid: &mut Solid) {
        let (wall, paint, across) = (self.wall, self.shell.mass.wall, [0.0, self.wall.length]);
        let is_fine = solid.sight.shows(0.4) && self.pixel < 0.7;
        self.strips(solid, self.bare_glass(solid.sight));
        self.light(solid, self.all());
        if is_fine {
            let rows = self.floors.clone().map(|floor| self.row(floor));
            let glazed = [self.column(0)[0], self.column(self.bays - 1)[1]];
            wall.panes(
                solid,
                Material::Shadow,
                rows.map(|[_, head]| (glazed, [head - 0.45, head])),
            );
            if solid.sight.shows(FRAME_GRAIN_M) {
                let middles = (0..self.bays).map(|bay| self.border(bay) + self.pitch / 2.0);
                wall.panes(solid, Material::Trim, middles.map(|s| (around(s, 0.14), self.span())));
            }
            let piers = (1..self.bays).map(|bay| [self.column(bay - 1)[1], self.column(bay)[0]]);
            wall.panes(solid, paint, piers.map(|s| (s, self.span())));
        }
        self.spandrels(solid, paint);
        if is_fine {
            let sills = self.floors.clone().map(|floor| self.row(floor)[0]);
            let ledge =
                if paint.material == Material::Panel { Material::Steel } else { Material::Trim };
            wall.panes(solid, ledge, sills.map(|sill| (across, [sill - 0.28, sill])));
        }
    }

    /// Separate windows, with frames or shutters where those show.
    pub fn punch(&self, solid: &mut Solid, has_shutters: bool) {
        let is_framed = solid.sight.shows(FRAME_GRAIN_M) && self.pixel < 0.5;
        let glass = if is_framed { Material::Window } else { self.bare_glass(solid.sight) };
        if !is_framed && self.entrance.is_none() && self.floors.len() > 2 && self.bays > 2 {
            self.strips(solid, glass);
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
        self.wall.panes(solid, glass, panes.iter().copied());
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
