//! A preset and a seed become a [`Map`], a stage a file.

#[doc(hidden)]
pub mod buildings;
mod country;
mod districts;
mod fringe;
#[doc(hidden)]
pub mod lots;
mod names;
mod noise;
mod sites;
mod streets;
mod terrain;
mod towns;
mod wall;
mod water;

use crate::geom::Point;
use crate::map::{CityId, Map, TILE_M};
use crate::preset::Preset;
use country::fields::Farmland;
use country::plots::Surveyor;
use country::woods::Woods;

/// A city that gets less than this share of its size is a failure, and not another map.
const LEAST_SHARE: f64 = 0.7;
/// A hamlet may fall short by this much more, since it grows by whole strips.
const SLACK_M2: f64 = 1500.0;

/// Why a seed's land cannot hold what the preset asks for. Presets that no seed could meet are
/// refused when they are loaded, so these are left for maps filled to the brim.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("no dry land is left: lower `terrain.water` or `terrain.rivers`, or raise `map.size`")]
    NoLand,
    #[error("water cuts the cities off from each other: lower `terrain.water` or `terrain.rivers`")]
    CutOff,
    #[error(
        "a city of {wanted} tiles finds room for {found}: raise `map.size`, or lower \
         `cities.size`, `cities.count`, `cities.block_depth`, `cities.block_length` or `terrain.water`"
    )]
    NoRoomForCity { wanted: u32, found: u32 },
    #[error(
        "no open land is left for a deposit: lower `country.deposits` or `cities.size`, or raise `map.size`"
    )]
    NoRoomForDeposit,
}

/// Generates one map. The same preset and seed always give the same one.
pub fn generate(preset: &Preset, seed: u32) -> Result<Map, Error> {
    let mut map = landscape(preset, seed)?;
    let landmarks = buildings::reserve_landmarks(&mut map, preset);
    lots::divide(&mut map, preset);
    buildings::build(&mut map, preset, &landmarks);
    Ok(map)
}

/// The first half of [`generate`]: ground, water, roads, districts, blocks and the country.
#[doc(hidden)]
pub fn landscape(preset: &Preset, seed: u32) -> Result<Map, Error> {
    let hills = terrain::raise(preset, seed, water::flood(preset, seed));
    let sites = sites::choose(preset, seed, &hills);
    let terrain = hills.levelled(sites.iter().map(|site| (site.centre, site.radius)));
    let mut net = streets::plan(preset, seed, &terrain, &sites)?;
    let mut map = Map { seed, waters: water::outlines(&terrain.shore), terrain, ..Map::default() };

    let mut towns = towns::gather(&net, &sites);
    let walled = towns.iter().filter(|_| preset.cities.walls);
    let walls: Vec<Vec<Point>> = walled.map(|town| wall::line(&net, &town.faces)).collect();
    let woods = Woods::new(&map.terrain, &sites, preset.terrain.forest, seed);
    let mut surveyor =
        Surveyor { net: &mut net, sites: &sites, walls: &walls, plots: Default::default() };
    surveyor.place_deposits(&mut map, preset)?;
    let is_taken = |face| preset.cities.walls || surveyor.plots.contains_key(&face);
    let rest = fringe::line_roads(surveyor.net, &map.terrain, &mut towns, preset, is_taken);
    surveyor.place_farms(&mut map, preset, &woods, &rest);
    let plots = surveyor.plots;

    let mut names = names::Names::new(&preset.names, seed);
    for town in towns {
        if town.area == 0.0 || town.area < LEAST_SHARE * town.site.area - SLACK_M2 {
            let [wanted, found] =
                [town.site.area, town.area].map(|area| (area / (TILE_M * TILE_M)) as u32);
            return Err(Error::NoRoomForCity { wanted, found });
        }
        districts::settle(&mut map, &mut net, town, preset, &mut names);
    }
    streets::dead_ends::trim(&mut net, &map);
    streets::output::write(&net, &mut map);
    for (city, line) in walls.iter().enumerate() {
        map.cities[city].wall = wall::raise(&map, CityId::new(city), line);
    }

    let farmland = Farmland {
        net: &net,
        sites: &sites,
        walls: &walls,
        woods: &woods,
        rest: &rest,
        plots: &plots,
    };
    map.fields = farmland.sow(&map, preset);
    country::nature::plant(&mut map, &net, woods);
    Ok(map)
}
