//! The figures that describe a map in manifests and comparisons.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Block, LotStats, Map, PlotKind};
use crate::geom::polyline;
use crate::preset::{DistrictKind, PerDistrict, StreetPattern};

/// A map's figures. Percentages are rounded to a tenth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    /// The number of buildings, in cities and in the country.
    pub buildings: u32,
    /// How many there are of each type that has any.
    pub building_types: BTreeMap<String, u32>,
    /// The number of blocks.
    pub blocks: u32,
    /// How well they were cut.
    #[serde(flatten)]
    pub lots: LotStats,
    /// The sizes of the lots.
    pub lot_area: Quantiles,
    /// Each type's percentage of the area of all blocks.
    pub district_percent: PerDistrict<f64>,
    /// The length of all roads, in whole metres.
    pub road_length: u32,
    /// The number of bridges.
    pub bridges: u32,
    /// The percentage of the map under sea, lakes and rivers.
    pub water_percent: f64,
    /// The number of fields.
    pub fields: u32,
    /// The number of farms.
    pub farms: u32,
    /// The number of quarries, mines and oil fields.
    pub deposits: u32,
    /// The number of trees, bushes and rocks.
    pub trees: u32,
    /// In the order of [`Map::cities`].
    pub cities: Vec<CityStats>,
}

/// The spread of some areas, in whole m².
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quantiles {
    /// A tenth are smaller.
    pub p10: u32,
    /// Half are smaller.
    pub median: u32,
    /// A tenth are larger.
    pub p90: u32,
}

/// One city's figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CityStats {
    /// Its name.
    pub name: String,
    /// How many tiles it covers.
    pub tiles: u32,
    /// The pattern of its streets.
    pub streets: StreetPattern,
    /// Its character, if it has one.
    pub character: Option<String>,
    /// The number of its districts.
    pub districts: u32,
    /// The percentages that it aimed at.
    pub target: PerDistrict<f64>,
    /// Each type's percentage of its blocks' area.
    pub result: PerDistrict<f64>,
}

impl Map {
    /// Counts and measures it.
    pub fn stats(&self) -> Stats {
        let mut areas: Vec<f64> = self.lots.iter().map(|lot| lot.land.outline.area()).collect();
        areas.sort_by(f64::total_cmp);
        let quantile = |tenths: usize| {
            areas.get(areas.len() * tenths / 10).map_or(0, |area| area.round() as u32)
        };
        let water: f64 = self.waters.iter().map(|water| water.outline.area()).sum();
        let farms = self.plots.iter().filter(|plot| plot.kind == PlotKind::Farm).count();
        let cities = self.cities.iter().enumerate().map(|(id, city)| CityStats {
            name: city.name.clone(),
            tiles: city.tiles,
            streets: city.streets,
            character: city.character.clone(),
            districts: self.districts.iter().filter(|own| own.city.index() == id).count() as u32,
            target: PerDistrict::from_fn(|kind| to_tenths(city.target[kind])),
            result: self.percentages(|block| self[block.district].city.index() == id),
        });
        let mut building_types = BTreeMap::new();
        for building in &self.buildings {
            *building_types.entry(building.kind.to_string()).or_default() += 1;
        }
        Stats {
            buildings: self.buildings.len() as u32,
            building_types,
            blocks: self.blocks.len() as u32,
            lots: LotStats::of(self),
            lot_area: Quantiles { p10: quantile(1), median: quantile(5), p90: quantile(9) },
            district_percent: self.percentages(|_| true),
            road_length: self.roads.iter().map(|road| polyline::length(&road.line)).sum::<f64>()
                as u32,
            bridges: self.roads.iter().filter(|road| road.bridge).count() as u32,
            water_percent: to_tenths(100.0 * water.abs() / self.terrain.extent().element_product()),
            fields: self.fields.len() as u32,
            farms: farms as u32,
            deposits: (self.plots.len() - farms) as u32,
            trees: self.trees.len() as u32,
            cities: cities.collect(),
        }
    }

    /// Each type's percentage of the area of some blocks.
    fn percentages(&self, counts: impl Fn(&Block) -> bool) -> PerDistrict<f64> {
        let mut areas = PerDistrict::<f64>::default();
        for block in self.blocks.iter().filter(|block| counts(block)) {
            areas[self[block.district].kind] += block.land.outline.area();
        }
        let total: f64 = DistrictKind::ALL.iter().map(|kind| areas[*kind]).sum();
        PerDistrict::from_fn(|kind| to_tenths(100.0 * areas[kind] / total.max(1.0)))
    }
}

fn to_tenths(percent: f64) -> f64 {
    (percent * 10.0).round() / 10.0
}
