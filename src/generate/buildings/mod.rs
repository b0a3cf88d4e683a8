//! A building and a yard for each lot, piece of open land and plot.
//!
//! 1. Face the street, and find the largest box that the land has room for.
//! 2. Choose among the district's types that suit the land and the skyline.
//! 3. Fit the type's masses into the box.
//! 4. Lay out the yard in what is left, and plant its trees.

mod character;
mod landmarks;
mod massing;
mod planting;
mod room;
mod yard;

pub use landmarks::reserve_landmarks;

use std::sync::Arc;

use crate::map::{BuildingId, LotId, Map, Paint, PlotKind, Site, Yard};
use crate::preset::{BuildingType, Fence, Place, Preset, Role};
use crate::random::Stream;
use character::{Character, is_tower};
use room::Room;

/// A type in the catalogue.
#[derive(Clone)]
pub struct Entry<'a> {
    name: Arc<str>,
    kind: &'a BuildingType,
}

fn catalogue(preset: &Preset) -> Vec<Entry<'_>> {
    let wanted = preset.buildings.iter().filter(|(_, kind)| kind.weight > 0.0);
    wanted.map(|(name, kind)| Entry { name: name.as_str().into(), kind }).collect()
}

/// Builds on every site. `landmarks` are the types of the map's first lots.
pub fn build(map: &mut Map, preset: &Preset, landmarks: &[Entry]) {
    let catalogue = catalogue(preset);
    let mut districts: Vec<Character> = (0..map.districts.len())
        .map(|index| Character::of_district(map, preset, index, &catalogue))
        .collect();
    let lots = (0..map.lots.len()).map(|index| Site::Lot(LotId::new(index)));
    let sites =
        lots.chain((0..map.open.len()).map(Site::Open)).chain((0..map.plots.len()).map(Site::Plot));
    let (mut buildings, mut yards, mut trees) =
        (Vec::with_capacity(map.lots.len()), Vec::new(), Vec::new());
    let mut has_peak = vec![false; map.cities.len()];
    for site in sites {
        let (stage, index) = match site {
            Site::Lot(lot) => ("buildings", lot.index()),
            Site::Open(index) => ("open land", index),
            Site::Plot(index) => ("plots", index),
        };
        let random = &mut Stream::new(map.seed, stage, index as u64);
        let mut countryside;
        let character = if let Some(block) = site.block(map) {
            &mut districts[map[block].district.index()]
        } else {
            countryside =
                Character::of_country(place_of(map.plots[index].kind), &catalogue, random);
            &mut countryside
        };
        let room = Room::of(site.land(map));
        let ceiling = character.skyline(room.frame.origin);
        let chosen = match site {
            Site::Lot(_) if index < landmarks.len() => Some(&landmarks[index]),
            Site::Open(_) => None,
            _ => character.choose(Role::Lot, &room, ceiling, random),
        };
        let Some(entry) = chosen.or_else(|| character.choose(Role::Open, &room, ceiling, random))
        else {
            continue;
        };
        let lot = if let Site::Lot(lot) = site { Some(lot) } else { None };
        let mut floors = massing::floors(entry.kind, ceiling, random);
        // One tower near each city's centre rises above the rest.
        if let Some(block) = site.block(map).filter(|_| character.is_at_peak(room.frame.origin))
            && is_tower(entry.kind)
            && f64::from(entry.kind.floors.max) >= character.peak_floors()
            && !std::mem::replace(&mut has_peak[map[map[block].district].city.index()], true)
        {
            floors = floors.max(character.peak_floors().floor());
        }
        let building = massing::fit(entry, &room, lot, character, floors, &map.terrain, random);
        let fence = if entry.kind.fences.is_empty() {
            Fence::None
        } else {
            *character.favour(&entry.kind.fences, random)
        };
        let yard = Yard {
            site,
            building: building.is_some().then(|| BuildingId::new(buildings.len())),
            frame: room.frame,
            ground: Paint::new(entry.kind.ground, random.below(12) as u8),
            fence,
            features: yard::lay_out(entry.kind, &room, building.as_ref(), random),
        };
        planting::garden(
            entry.kind.trees,
            &room,
            building.as_ref(),
            &yard.features,
            random,
            &mut trees,
        );
        buildings.extend(building);
        yards.push(yard);
    }
    planting::avenues(map, &mut trees);
    (map.buildings, map.yards) = (buildings, yards);
    map.trees.append(&mut trees);
}

fn place_of(kind: PlotKind) -> Place {
    match kind {
        PlotKind::Farm => Place::Farm,
        PlotKind::Stone => Place::Stone,
        PlotKind::Coal => Place::Coal,
        PlotKind::Ore => Place::Ore,
        PlotKind::Oil => Place::Oil,
    }
}
