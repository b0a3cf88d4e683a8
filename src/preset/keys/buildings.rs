//! `[architecture]`, and the catalogue in `[buildings]`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Dressing, Era, Facade, Fence, Fitting, MassShape, Material, Place, Ridge, Role, RoofForm,
};
use crate::preset::{Conflict, Range};

/// What holds for all buildings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ArchitectureKeys {
    /// Scales the skyline, whose peak grows with the city. At 0, few buildings pass four floors.
    #[schemars(range(min = 0, max = 4))]
    pub height: f64,
    /// From 0, no historic types, to 1, no modern ones. Districts differ around this value.
    #[schemars(range(min = 0, max = 1))]
    pub historic: f64,
    /// Scales the number of landmarks, which grows with the city.
    #[schemars(range(min = 0, max = 4))]
    pub landmarks: f64,
}

/// Building types by name.
pub type Catalogue = BTreeMap<String, BuildingType>;

/// A type of building, with its yard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct BuildingType {
    /// Where it may stand.
    pub places: Vec<Place>,
    /// The land that it takes.
    pub role: Role,
    /// Its chance among the types that suit a lot. 0 drops it.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub weight: f64,
    /// For a landmark, the most that one city has.
    #[schemars(range(min = 1, max = 1000))]
    pub most: u32,
    /// Which districts favour it.
    pub era: Era,
    /// The lots that it suits, in m².
    #[schemars(range(min = 0, max = 1_000_000))]
    pub lot_area: Range<f64>,
    /// Its width along the street, in m. The lot must have room for the least.
    #[schemars(range(min = 3.2, max = 500))]
    pub width: Range<f64>,
    /// Its depth away from the street, in m. The lot must have room for the least.
    #[schemars(range(min = 3.2, max = 500))]
    pub depth: Range<f64>,
    /// The room left in front, at each side and behind, in m.
    #[schemars(inner(range(min = 0, max = 200)))]
    pub margins: [f64; 3],
    /// How many floors it has. Above four, the skyline decides where it stands and how tall.
    #[schemars(range(min = 1, max = 200))]
    pub floors: Range<u32>,
    /// The height of a floor, in m. No building may be able to pass 1,000 m.
    #[schemars(range(min = 2, max = 30))]
    pub floor_height: f64,
    /// Its walls are of one of these.
    #[schemars(length(min = 1))]
    pub walls: Vec<Material>,
    /// Its pitched roofs are of one of these. Flat ones are felt.
    #[schemars(length(min = 1))]
    pub roofs: Vec<Material>,
    /// Its walls have one of these patterns.
    #[schemars(length(min = 1))]
    pub facades: Vec<Facade>,
    /// Its solids, in a box that fits the lot and may be mirrored. The first is the main one.
    #[schemars(length(max = 32))]
    pub masses: Vec<MassType>,
    /// What covers its yard.
    pub ground: Material,
    /// One of these encloses its yard.
    pub fences: Vec<Fence>,
    /// What its yard holds, where there is room, in this order.
    pub yard: Vec<Dressing>,
    /// Its yard also holds one of these, two times in three.
    pub extras: Vec<Dressing>,
    /// What takes the room that is then left, in this order.
    pub fill: Vec<Dressing>,
    /// Trees for each 100 m² of its yard.
    #[schemars(range(min = 0, max = 5))]
    pub trees: f64,
}

const MOST_HEIGHT_M: f64 = 1000.0;

impl BuildingType {
    /// The highest that a mass's eaves can be.
    fn height_m(&self, index: usize) -> f64 {
        let mass = &self.masses[index];
        let under = mass.on.map(|under| under as usize).filter(|under| *under < index);
        let floors =
            mass.floors.map_or((f64::from(self.floors.max) * mass.rise).max(1.0), f64::from);
        under.map_or(0.0, |under| self.height_m(under)) + floors * self.floor_height
    }

    pub(crate) fn conflicts(&self, name: &str) -> Vec<Conflict> {
        let conflict = |keys: &[&str], message: String| Conflict {
            keys: keys.iter().map(|key| format!("buildings.{name}.{key}")).collect(),
            message,
        };
        let misplaced = (0..self.masses.len()).filter_map(|index| {
            let fault = self.misplacement(index)?;
            Some(conflict(
                &["masses"],
                format!("mass {index} (counted from 0) of `{name}` {fault}"),
            ))
        });
        let highest = (0..self.masses.len()).map(|index| self.height_m(index)).fold(0.0, f64::max);
        let too_high = (highest > MOST_HEIGHT_M).then(|| {
            let remedy = "lower `floors`, `floor_height` or a mass's `rise`";
            let message = format!(
                "`{name}` may reach {highest:.0} m, and the limit is {MOST_HEIGHT_M} m: {remedy}"
            );
            conflict(&["floors", "floor_height", "masses"], message)
        });
        misplaced.chain(too_high).collect()
    }

    fn misplacement(&self, index: usize) -> Option<String> {
        let mass = &self.masses[index];
        let is_outside = mass.x.min.min(mass.y.min) < 0.0 || mass.x.max.max(mass.y.max) > 1.0;
        if mass.x.min == mass.x.max || mass.y.min == mass.y.max {
            return Some("has no size: give `x` and `y` as [from, to]".into());
        } else if mass.on.is_some_and(|under| under as usize >= index) {
            return Some("must stand `on` an earlier mass".into());
        } else if mass.on.is_none() && is_outside {
            return Some("stands on the ground, so its `x` and `y` must be from 0 to 1".into());
        }
        let overlap = |a: Range<f64>, b: Range<f64>| a.min < b.max && b.min < a.max;
        let mut earlier = self.masses[..index].iter();
        let other = earlier
            .position(|m| m.on == mass.on && overlap(m.x, mass.x) && overlap(m.y, mass.y))?;
        Some(format!(
            "overlaps mass {other}: move it aside, or stand it on top with `on = {other}`"
        ))
    }
}

impl Default for BuildingType {
    fn default() -> Self {
        Self {
            places: vec![Place::Suburb, Place::Downtown, Place::Commerce, Place::Industry],
            role: Role::Lot,
            weight: 10.0,
            most: 1,
            era: Era::Any,
            lot_area: Range::new(0.0, 1_000_000.0),
            width: Range::new(6.0, 40.0),
            depth: Range::new(6.0, 40.0),
            margins: [2.0, 1.0, 1.0],
            floors: Range::new(1, 1),
            floor_height: 3.2,
            walls: vec![Material::Plaster],
            roofs: vec![Material::Tile],
            facades: vec![Facade::Sash],
            masses: vec![MassType::default()],
            ground: Material::Paving,
            fences: Vec::new(),
            yard: Vec::new(),
            extras: Vec::new(),
            fill: Vec::new(),
            trees: 0.0,
        }
    }
}

/// One solid of a building.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct MassType {
    /// Its extent along the street, as shares of the building's width. Only a mass that stands
    /// on another may pass 0 or 1.
    #[schemars(range(min = -1, max = 2))]
    pub x: Range<f64>,
    /// Its extent from front to back, as shares of the building's depth.
    #[schemars(range(min = -1, max = 2))]
    pub y: Range<f64>,
    /// The earlier mass that it stands on, counted from 0. Then `x` and `y` are shares of that.
    #[schemars(range(min = 0, max = 31))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on: Option<u32>,
    /// Its plan.
    pub shape: MassShape,
    /// Its share of the building's floors.
    #[schemars(range(min = 0, max = 20))]
    pub rise: f64,
    /// A fixed number of floors, in place of `rise`.
    #[schemars(range(min = 1, max = 200))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floors: Option<u32>,
    /// The form of its roof.
    pub roof: RoofForm,
    /// Which way its ridge runs.
    pub ridge: Ridge,
    /// Its own pattern, in place of the building's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facade: Option<Facade>,
    /// Its own wall material.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wall: Option<Material>,
    /// Its own roof material.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cover: Option<Material>,
    /// What it always has.
    pub with: Vec<Fitting>,
    /// What it has two times in five, each.
    pub maybe: Vec<Fitting>,
}

impl Default for MassType {
    fn default() -> Self {
        Self {
            x: Range::new(0.0, 1.0),
            y: Range::new(0.0, 1.0),
            on: None,
            shape: MassShape::Box,
            rise: 1.0,
            floors: None,
            roof: RoofForm::Flat,
            ridge: Ridge::Long,
            facade: None,
            wall: None,
            cover: None,
            with: Vec::new(),
            maybe: Vec::new(),
        }
    }
}
