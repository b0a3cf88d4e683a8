//! A city's own percentages: the preset's, moved by its surroundings and its character.

use super::Town;
use crate::geom::direction;
use crate::geom::field::ease;
use crate::map::Map;
use crate::preset::{Character, DistrictKeys, DistrictKind, Need, PerDistrict};
use crate::random::Stream;

/// How far outside a city a deposit still counts.
const DEPOSIT_REACH_M: f64 = 450.0;
const PROBES: usize = 12;

/// The name of the city's character, if it has one, and its percentages.
pub(super) fn of(
    map: &Map,
    town: &Town,
    keys: &DistrictKeys,
    random: &mut Stream,
) -> (Option<String>, PerDistrict<f64>) {
    if keys.variation == 0.0 {
        return (None, keys.percent);
    }
    let (site, terrain) = (town.site, &map.terrain);
    let rim = (0..PROBES).map(|i| {
        site.centre + direction(std::f64::consts::TAU * i as f64 / PROBES as f64) * site.radius
    });
    let watery = rim.clone().map(|at| ease(120.0, 20.0, terrain.shore_distance(at))).sum::<f64>()
        / PROBES as f64;
    let hilly = rim.map(|at| ease(0.03, 0.2, terrain.slope(at))).sum::<f64>() / PROBES as f64;
    let has_deposit =
        map.deposits().any(|at| at.distance(site.centre) < site.radius + DEPOSIT_REACH_M);

    let weight = |character: &Character| {
        let is_met = match character.needs {
            Need::Nothing => true,
            Need::Water => watery > 0.1 || terrain.shore_distance(site.centre) < site.radius,
            Need::Deposit => has_deposit,
            Need::LargerCity => !town.is_largest,
        };
        character.weight * f64::from(is_met)
    };
    let chosen = random.weighted(keys.characters.values().map(weight));
    let chosen = chosen.and_then(|index| keys.characters.iter().nth(index));
    let surroundings = PerDistrict {
        suburb: 1.0 + 0.5 * hilly,
        downtown: 0.4 + 0.8 * ease(80.0, 500.0, site.radius),
        commerce: 1.0 + 0.4 * watery,
        industry: (1.0 + 0.6 * watery - 0.4 * hilly) * if has_deposit { 1.3 } else { 1.0 },
    };
    let moved = PerDistrict::from_fn(|kind| {
        let own = chosen
            .map_or(1.0, |(_, c)| [c.suburb, c.downtown, c.commerce, c.industry][kind as usize]);
        keys.percent[kind] * libm::pow(own * surroundings[kind], keys.variation)
    });
    let total: f64 = DistrictKind::ALL.iter().map(|kind| moved[*kind]).sum();
    (chosen.map(|(name, _)| name.clone()), PerDistrict::from_fn(|kind| 100.0 * moved[kind] / total))
}
