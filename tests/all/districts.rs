//! Districts keep their percentages and their places.

use std::collections::BTreeSet;

use isoburg::geom::ring;
use isoburg::map::Map;
use isoburg::preset::DistrictKind::{self, Commerce, Downtown, Industry, Suburb};

use crate::seeds::checked;

/// By how many points each city's worst type misses its target.
fn misses(map: &Map) -> Vec<f64> {
    let cities = map.stats().cities.into_iter();
    let miss = cities
        .map(|city| DistrictKind::ALL.map(|kind| (city.result[kind] - city.target[kind]).abs()));
    miss.map(|points| points.into_iter().fold(0.0, f64::max)).collect()
}

#[test]
fn percentages_hold_by_area() {
    let mut points: Vec<f64> =
        (1..=100).flat_map(|seed| misses(&checked("town", &[], seed))).collect();
    points.sort_by(f64::total_cmp);
    println!("the worst type misses by {:.1} in the median, {:.1} at p95", points[50], points[95]);
    assert!(points[50] <= 2.0 && points[95] <= 4.0);
}

#[test]
fn zero_never_appears_and_a_hundred_fills_the_city() {
    for placement in ["districts.placement=by-type", "districts.placement=random"] {
        for kind in DistrictKind::ALL {
            let count = |percent: u32| {
                let set = format!("districts.percent.{}={percent}", kind.name());
                let map = checked("town", &[placement, "districts.variation=1", &set], 5);
                let own =
                    map.blocks.iter().filter(|block| map[block.district].kind == kind).count();
                [own, map.blocks.len() - own]
            };
            assert_eq!([count(0)[0], count(100)[1]], [0, 0], "{placement} {kind:?}");
        }
    }
}

#[test]
fn downtown_is_nearer_the_centre_than_suburb_and_industry() {
    for map in (1..=20).map(|seed| checked("town", &[], seed)) {
        let distance = |kind: DistrictKind| {
            let blocks = map.blocks.iter().filter(|block| map[block.district].kind == kind);
            let middles = blocks.map(|block| ring::centroid(&block.land.outline.outer));
            middles.clone().map(|at| at.distance(map.cities[0].centre)).sum::<f64>()
                / middles.count() as f64
        };
        assert!(
            1.5 * distance(Downtown) < distance(Suburb).min(distance(Industry)),
            "seed {}",
            map.seed
        );
        let [downtown, commerce, industry] = [Downtown, Commerce, Industry].map(distance);
        assert!(
            downtown < commerce && commerce < industry,
            "seed {}: {downtown}, {commerce}, {industry}",
            map.seed
        );
    }
}

#[test]
fn random_placement_shares_the_number_of_districts_by_largest_remainder() {
    let sets = [
        "districts.placement=random",
        "cities.size=1400",
        "districts.tiles_per_district=200",
        "districts.percent={suburb=40, downtown=30, commerce=12, industry=18}",
    ];
    // Of seven districts, 2.8, 2.1, 0.84 and 1.26. One that wins no block is dropped.
    let counts = (1..=8).map(|seed| {
        let map = checked("town", &sets, seed);
        DistrictKind::ALL
            .map(|kind| map.districts.iter().filter(|district| district.kind == kind).count())
    });
    assert_eq!(counts.reduce(|a, b| std::array::from_fn(|i| a[i].max(b[i]))), Some([3, 2, 1, 1]));
}

#[test]
fn variation_gives_each_city_a_character_and_a_target_of_its_own() {
    let plain = checked("town", &[], 1).stats().cities.remove(0);
    assert_eq!((plain.character, plain.target.suburb), (None, 50.0));

    let map = checked("region", &[], 1);
    let cities = map.stats().cities;
    let characters: BTreeSet<_> =
        cities.iter().map(|city| city.character.clone().unwrap()).collect();
    let targets: BTreeSet<_> = cities.iter().map(|city| city.target.industry.to_bits()).collect();
    assert!(characters.len() >= 2 && targets.len() >= 4);
    assert!(misses(&map)[0] < 2.0);
}

#[test]
fn a_preset_can_declare_a_character() {
    let spa = "districts.characters.spa={weight=1000, needs=\"water\", suburb=1, downtown=1, commerce=8, industry=0.05}";
    let city = checked("town", &["districts.variation=1", spa], 1).stats().cities.remove(0);
    assert_eq!(city.character.as_deref(), Some("spa"));
    assert!(city.result.commerce > 50.0 && city.result.industry < 2.0, "{city:?}");
}

#[test]
fn districts_of_one_type_differ_in_materials_and_heights() {
    let map = checked("city", &[], 1);
    let suburbs: Vec<_> = map.districts.iter().filter(|district| district.kind == Suburb).collect();
    assert!(suburbs.len() > 5);
    for two in suburbs.windows(2) {
        assert!(two[0].palette != two[1].palette && (two[0].height - two[1].height).abs() > 0.15);
    }
}
