//! Reserves whole blocks for landmarks, before the others are cut into lots.

use super::character::{fashion, place_of};
use super::room::Room;
use super::{Entry, catalogue};
use crate::geom::Point;
use crate::map::{BlockId, Lot, Map};
use crate::preset::{Preset, Role};
use crate::random::Stream;

/// A city has one landmark for this many blocks at first, and fewer as it grows.
const BLOCKS_PER_LANDMARK: f64 = 8.0;
/// How many blocks are looked at for each landmark.
const CANDIDATES: usize = 24;
/// Between two landmarks of one type.
const TWIN_GAP_M: f64 = 450.0;
/// A landmark's box must take this share of its block.
const LEAST_FILL: f64 = 0.55;

/// Adds a lot for each landmark, and returns their types.
pub fn reserve_landmarks<'a>(map: &mut Map, preset: &'a Preset) -> Vec<Entry<'a>> {
    let mut types = catalogue(preset);
    types.retain(|entry| entry.kind.role == Role::Landmark);
    let mut blocks_of = vec![Vec::new(); map.cities.len()];
    for (index, block) in map.blocks.iter().enumerate() {
        blocks_of[map[block.district].city.index()].push(BlockId::new(index));
    }
    let mut reserved = Vec::new();
    for (city, mut blocks) in blocks_of.into_iter().enumerate() {
        let random = &mut Stream::new(map.seed, "landmarks", city as u64);
        let shares = blocks.len() as f64 / BLOCKS_PER_LANDMARK;
        let mut wanted =
            (shares.min(2.4 * shares.sqrt()) * preset.architecture.landmarks).round() as usize;
        let mut weights: Vec<f64> = types
            .iter()
            .map(|entry| entry.kind.weight * fashion(entry.kind.era, preset.architecture.historic))
            .collect();
        let (mut turns, mut placed) = (vec![0; types.len()], Vec::new());
        for _ in 0..wanted * 2 + types.len() {
            let Some(choice) = random.weighted(weights.iter().copied()).filter(|_| wanted > 0)
            else {
                break;
            };
            // Each type has its turn before any has a second.
            let kind = types[choice].kind;
            turns[choice] += 1;
            weights[choice] *= if turns[choice] < kind.most { 0.02 } else { 0.0 };
            let start = random.below(blocks.len());
            let is_in_place = |slot: &usize| {
                let block = &map[blocks[*slot]];
                let is_twin = |(other, at): &(usize, Point)| {
                    *other == choice && at.distance(block.land.outline.outer[0]) < TWIN_GAP_M
                };
                kind.places.contains(&place_of(map[block.district].kind))
                    && !placed.iter().any(is_twin)
            };
            let found =
                (start..blocks.len()).chain(0..start).filter(is_in_place).take(CANDIDATES).find(
                    |slot| {
                        let room = Room::of(&map[blocks[*slot]].land);
                        // Turned near 45°, a building shows only one wall.
                        let shows_two_walls = kind.masses.is_empty()
                            || room.frame.axis.element_product().abs() < 0.46;
                        room.land.outline.holes.is_empty()
                            && shows_two_walls
                            && room.suits(kind)
                            && room.free.size().element_product() > room.area * LEAST_FILL
                    },
                );
            if let Some(block) = found.map(|slot| blocks.swap_remove(slot)) {
                map.lots.push(Lot { land: map[block].land.clone(), block, flaw: None });
                placed.push((choice, map[block].land.outline.outer[0]));
                reserved.push(types[choice].clone());
                wanted -= 1;
            }
        }
    }
    reserved
}
