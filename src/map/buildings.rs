//! Buildings and their yards.

use super::{BlockId, BuildingId, LotId, Map, Parcel};
use crate::geom::{Bounds, Frame, Point, Polygon};
use crate::preset::{Dressing, Facade, Fence, Fitting, MassShape, Material, RoofForm};

/// A material, and which of its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Paint {
    /// What the theme gives its colours to.
    pub material: Material,
    /// A position among those colours, which wraps around.
    pub variant: u8,
}

impl Paint {
    /// One of a material's colours.
    pub const fn new(material: Material, variant: u8) -> Self {
        Self { material, variant }
    }
}

impl From<Material> for Paint {
    fn from(material: Material) -> Self {
        Self::new(material, 0)
    }
}

/// One building, as a few convex masses.
#[derive(Clone, Debug, PartialEq)]
pub struct Building {
    /// The name of its type in the catalogue.
    pub kind: std::sync::Arc<str>,
    /// `None` in the country.
    pub lot: Option<LotId>,
    /// Its x axis runs along the street, and its y axis into the lot.
    pub frame: Frame,
    /// The height of its ground floor above the sea.
    pub level: f64,
    /// From one floor to the next.
    pub floor_height: f64,
    /// Which colour its doors, awnings and signs take.
    pub accent: u8,
    /// The first is the main one.
    pub masses: Vec<Mass>,
}

/// One convex solid of a building.
#[derive(Clone, Debug, PartialEq)]
pub struct Mass {
    /// Counter-clockwise. A box starts with its front wall.
    pub plan: Vec<Point>,
    /// What its plan was made as.
    pub shape: MassShape,
    /// What it stands on.
    pub footing: Footing,
    /// The height of its lowest floor above the sea.
    pub base: f64,
    /// The height of its eaves above the sea.
    pub top: f64,
    /// How many floors lie between those heights.
    pub floors: u32,
    /// The form of its roof.
    pub roof: RoofForm,
    /// How far its roof rises above its eaves.
    pub roof_height: f64,
    /// Whether its ridge runs along its first wall.
    pub ridge_along: bool,
    /// The pattern of its walls.
    pub facade: Facade,
    /// The paint of its walls.
    pub wall: Paint,
    /// The paint of its roof.
    pub cover: Paint,
    /// What is fixed to it.
    pub fittings: Fittings,
}

/// What a mass stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// The ground, as a part of the building's footprint.
    Joined,
    /// The ground, apart: a chimney, tank or outhouse.
    Apart,
    /// The roof of an earlier mass.
    On(usize),
}

/// A set of [`Fitting`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fittings(u32);

impl Fittings {
    /// Whether the set holds it.
    pub fn has(self, fitting: Fitting) -> bool {
        self.0 >> fitting as u32 & 1 == 1
    }

    /// Whether the ground floor is glazed along every street.
    pub fn has_shop_front(self) -> bool {
        self.has(Fitting::Shop) || self.has(Fitting::Lobby)
    }
}

impl FromIterator<Fitting> for Fittings {
    fn from_iter<I: IntoIterator<Item = Fitting>>(fittings: I) -> Self {
        Self(fittings.into_iter().fold(0, |set, fitting| set | 1 << fitting as u32))
    }
}

impl Building {
    /// From its ground floor to its highest ridge, without chimneys and the like.
    pub fn height(&self) -> f64 {
        let counted = self.masses.iter().filter(|mass| mass.footing != Footing::Apart);
        counted.map(|mass| mass.top + mass.roof_height - self.level).fold(0.0, f64::max)
    }

    /// The outline of its joined masses.
    pub fn footprint(&self) -> Polygon {
        let joined = || self.masses.iter().filter(|mass| mass.footing == Footing::Joined);
        if joined().count() == 1 {
            return Polygon::new(self.masses[0].plan.clone());
        }
        // Joined masses are boxes in the building's frame, where their walls meet exactly.
        let boxes: Vec<Bounds> = joined()
            .map(|mass| mass.plan.iter().map(|p| (self.frame.local(*p) * 1000.0).round() / 1000.0))
            .map(Bounds::of)
            .collect();
        let mut outline = crate::geom::boxes::union(&boxes);
        for point in outline.outer.iter_mut().chain(outline.holes.iter_mut().flatten()) {
            *point = self.frame.world(*point);
        }
        outline
    }
}

/// How a lot, a piece of open land or a plot is laid out.
#[derive(Clone, Debug, PartialEq)]
pub struct Yard {
    /// The land that it covers.
    pub site: Site,
    /// The building on it, if there is one.
    pub building: Option<BuildingId>,
    /// Its x axis runs along the street, and its y axis into the land.
    pub frame: Frame,
    /// What covers it.
    pub ground: Paint,
    /// What encloses it.
    pub fence: Fence,
    /// What lies or stands in it.
    pub features: Vec<Feature>,
}

/// The land of a yard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// A lot.
    Lot(LotId),
    /// A position in [`Map::open`].
    Open(usize),
    /// A position in [`Map::plots`].
    Plot(usize),
}

impl Site {
    /// `None` in the country.
    pub fn block(self, map: &Map) -> Option<BlockId> {
        match self {
            Self::Lot(lot) => Some(map[lot].block),
            Self::Open(index) => Some(map.open[index].block),
            Self::Plot(_) => None,
        }
    }

    /// Its outline and streets.
    pub fn land(self, map: &Map) -> &Parcel {
        match self {
            Self::Lot(lot) => &map[lot].land,
            Self::Open(index) => &map.open[index].land,
            Self::Plot(index) => &map.plots[index].land,
        }
    }
}

/// Something in a yard, and the box that it takes in the yard's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feature {
    /// What it is.
    pub kind: Dressing,
    /// The box, in the yard's frame.
    pub area: Bounds,
}
