//! Districts. Each block gets a first type, the types add their `local` streets, and then the
//! finished blocks are shared out: by `by_type`, or by the article's steps in `random`.

mod by_type;
mod flood;
mod random;
mod targets;

use super::names::Names;
use super::streets::blocks::{self, Patch};
use super::streets::local;
use super::streets::network::{FaceId, Network};
use super::towns::Town;
use crate::geom::Point;
use crate::map::{Block, City, CityId, District, DistrictId, Map, TILE_M};
use crate::preset::{DistrictKind, PerDistrict, Placement, Preset};
use crate::random::Stream;

/// A city whose site is farther than this from any block has its centre on the nearest.
const OFF_SITE_M: f64 = 120.0;
/// Steps by the golden ratio keep successive values far apart.
const GOLDEN: f64 = 0.618_034;

/// The type of each district, and the district of each block.
struct Zoning {
    kinds: Vec<DistrictKind>,
    of_patch: Vec<usize>,
}

/// Adds a city to the map, with its districts and blocks.
pub fn settle(map: &mut Map, net: &mut Network, town: Town, preset: &Preset, names: &mut Names) {
    let stream = |stage| Stream::new(map.seed, stage, town.id.0.into());
    let (character, target) = targets::of(map, &town, &preset.districts, &mut stream("character"));
    let tiles = town.area / (TILE_M * TILE_M);
    let count = (tiles / f64::from(preset.districts.tiles_per_district)).round().max(1.0) as usize;
    let counts = shares(count, target);

    let mut patches = town.fringe;
    let fringe = patches.len();
    patches.extend(town.faces.iter().filter_map(|face| blocks::of_face(net, *face)));
    let mut random = stream("districts");
    let placer = (preset.districts.placement == Placement::ByType)
        .then(|| by_type::Placer::new(map, net, town.site, &patches, target, &mut random));
    let mut zoning = match &placer {
        Some(placer) => placer.draft(net, &patches),
        None => random::place(net, &patches, counts, &mut random),
    };
    if preset.districts.local_streets {
        for (patch, zone) in patches.iter().zip(&zoning.of_patch).skip(fringe) {
            net[patch.face].zone = *zone;
        }
        let faces: Vec<FaceId> = patches.drain(fringe..).map(|patch| patch.face).collect();
        let kind = |zone: usize| zoning.kinds[zone];
        patches.extend(local::add(
            net,
            town.id,
            &faces,
            kind,
            preset,
            &mut stream("local streets"),
        ));
        zoning.of_patch.truncate(fringe);
        zoning.of_patch.extend(patches[fringe..].iter().map(|patch| net[patch.face].zone));
    }
    if let Some(placer) = &placer {
        zoning = placer.settle(net, &patches, &zoning, counts);
    }

    let nearest = patches.iter().map(|patch| patch.centre);
    let nearest = nearest
        .min_by(|a, b| a.distance(town.site.centre).total_cmp(&b.distance(town.site.centre)));
    let is_built_up = |at: &Point| at.distance(town.site.centre) < OFF_SITE_M;
    let centre = nearest.filter(|at| !is_built_up(at)).unwrap_or(town.site.centre);
    map.cities.push(City {
        name: names.city(),
        centre,
        tiles: tiles.round() as u32,
        streets: town.site.pattern,
        character,
        target,
        wall: None,
    });
    record(map, town.id, patches, &zoning, names, &mut random);
}

/// Shares a number of districts among the types, by the largest remainders.
fn shares(count: usize, percent: PerDistrict<f64>) -> PerDistrict<usize> {
    let exact = PerDistrict::from_fn(|kind| count as f64 * percent[kind] / 100.0);
    let mut shares = PerDistrict::from_fn(|kind| exact[kind] as usize);
    let given: usize = DistrictKind::ALL.iter().map(|kind| shares[*kind]).sum();
    let mut kinds = DistrictKind::ALL;
    kinds.sort_by(|a, b| exact[*b].fract().total_cmp(&exact[*a].fract()));
    kinds.into_iter().take(count.saturating_sub(given)).for_each(|kind| shares[kind] += 1);
    shares
}

/// Writes the blocks, and the districts that got any.
fn record(
    map: &mut Map,
    city: CityId,
    patches: Vec<Patch>,
    zoning: &Zoning,
    names: &mut Names,
    random: &mut Stream,
) {
    let mut members: Vec<Vec<Patch>> = zoning.kinds.iter().map(|_| Vec::new()).collect();
    patches.into_iter().zip(&zoning.of_patch).for_each(|(patch, zone)| members[*zone].push(patch));
    let mut palettes = PerDistrict::from_fn(|_| random.below(1000) as u32);
    for (patches, &kind) in members.into_iter().zip(&zoning.kinds) {
        let middle = patches.iter().map(|patch| patch.centre).sum::<Point>() / patches.len() as f64;
        let centres = patches.iter().map(|patch| patch.centre);
        let Some(centre) = centres.min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)))
        else {
            continue;
        };
        palettes[kind] += 1;
        let (district, palette) = (DistrictId::new(map.districts.len()), palettes[kind]);
        let height = 0.75 + 0.5 * (f64::from(palette) * GOLDEN).fract();
        map.districts.push(District {
            name: names.district(kind),
            city,
            kind,
            centre,
            palette,
            height,
        });
        map.blocks.extend(patches.into_iter().map(|patch| Block { land: patch.land, district }));
    }
}
