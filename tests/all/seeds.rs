//! Every seed of every valid preset gives a sound map.

use isoburg::generate::{Error, generate, landscape};
use isoburg::map::Map;
use isoburg::preset::{Origin, Preset};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rayon::prelude::*;

/// The landscape of a built-in preset with some settings. It has passed its own check.
pub fn checked(name: &str, sets: &[&str], seed: u32) -> Map {
    let place = format!("{name} {sets:?}, seed {seed}");
    let preset = Preset::load(name, sets).unwrap_or_else(|error| panic!("{place}: {error}"));
    let map = landscape(&preset, seed).unwrap_or_else(|error| panic!("{place}: {error}"));
    map.check().unwrap_or_else(|fault| panic!("{place}: {fault}"));
    map
}

/// What goes wrong on the first seeds of each built-in preset, buildings and all.
fn failures(seeds_of: impl Fn(&str) -> u32) -> Vec<String> {
    let mut failures = Vec::new();
    for origin in Origin::built_in() {
        let (name, preset) = (origin.to_string(), origin.load(&[]).unwrap());
        failures.par_extend((1..=seeds_of(&name)).into_par_iter().filter_map(|seed| {
            let fault = match generate(&preset, seed) {
                Err(error) => error.to_string(),
                Ok(map) if name == "city" && map.buildings.len() < 3000 => "few buildings".into(),
                Ok(map) => map.check().err()?.to_string(),
            };
            Some(format!("{name} {seed}: {fault}"))
        }));
    }
    failures
}

#[test]
fn built_in_presets_are_sound() {
    let seeds = |name: &str| if matches!(name, "metropolis" | "region") { 1 } else { 4 };
    assert_eq!(failures(seeds), [""; 0]);
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_seeds() {
    let seeds = |name: &str| match name {
        "metropolis" => 50,
        "region" => 250,
        "city" => 500,
        _ => 1150,
    };
    assert_eq!(failures(seeds), [""; 0]);
}

/// Pieces that meet at a corner, a stray street on a spit, a field with a narrow neck, and dead
/// ends just short of a corner and past a bend.
#[test]
fn seeds_with_rare_shapes_are_sound() {
    for (name, seed) in [
        ("old-town", 775),
        ("region", 182),
        ("village", 554),
        ("harbour", 502_633),
        ("village", 501_026),
    ] {
        let map = generate(&Preset::load(name, &[]).unwrap(), seed).unwrap();
        assert_eq!(map.check(), Ok(()), "{name} {seed}");
    }
}

#[test]
fn odd_maps_are_sound() {
    let maps: [&[&str]; 8] = [
        &["map.size=[150, 20]", "cities.size=900"],
        &["map.size=[8, 8]", "cities.size=20", "terrain.water=0", "terrain.rivers=0"],
        &["map.size=[18, 18]", "cities.size=60"],
        &["terrain.relief=0"],
        &["terrain.relief=1"],
        &["terrain.water=0", "terrain.rivers=0"],
        &["terrain.water=0.8", "cities.size=250"],
        &["terrain.rivers=6", "cities.size=700"],
    ];
    for (sets, seed) in maps.into_iter().flat_map(|sets| (1..=6).map(move |seed| (sets, seed))) {
        assert!(!checked("town", sets, seed).blocks.is_empty());
    }
}

#[test]
fn a_seed_gives_one_map_whatever_the_lots_and_the_picture() {
    let map = checked("town", &[], 7);
    assert!(map == checked("town", &["lots.area=300", "render.width=500"], 7));
    assert!(map.roads != checked("town", &[], 8).roads);
}

#[test]
fn the_check_notices_a_broken_map() {
    let map = checked("town", &[], 1);
    let broken = |damage: &dyn Fn(&mut Map)| {
        let mut map = map.clone();
        damage(&mut map);
        map.check().unwrap_err().rule
    };
    assert_eq!(
        broken(&|map| map.terrain.heights[[9, 9]] += 60.0),
        "ground is steeper than the view"
    );
    assert_eq!(
        broken(&|map| map.roads.iter_mut().for_each(|road| road.width += 4.0)),
        "a road runs over land"
    );
    assert_eq!(broken(&|map| map.blocks.push(map.blocks[0].clone())), "two pieces of land overlap");
    assert_eq!(
        broken(&|map| map.junctions.iter_mut().for_each(|at| at.roads.truncate(1))),
        "a road is cut off"
    );
}

/// Settings from all over the keys' ranges. `fill` is the share of the dry land asked for.
fn settings() -> impl Strategy<Value = Vec<String>> {
    let land = ([8..72_u32, 8..72], 0.0..0.9, 1..5_u32, 0.0..0.7).prop_map(
        |([x, y], water, count, fill)| {
            let size = 12.0 + f64::from(x * y) * (1.0 - water) * fill / f64::from(count);
            let keys = format!("map.size=[{x},{y}] terrain.water={water} cities.count={count}");
            format!("{keys} cities.size={size:.0}")
        },
    );
    let number = |key: &'static str, least: f64, most: f64| {
        (least..=most).prop_map(move |value| format!("{key}={value}")).boxed()
    };
    let one_of = |key: &'static str, values: &'static [&'static str]| {
        prop::sample::select(values).prop_map(move |value| format!("{key}={value}")).boxed()
    };
    let others = vec![
        one_of("terrain.shape", &["coast", "island", "lake", "inland"]),
        one_of("terrain.rivers", &["0", "0", "1", "1", "2", "5"]),
        one_of("cities.streets", &["grid", "organic", "radial"]),
        one_of("cities.walls", &["false", "false", "true"]),
        one_of("cities.waterfront", &["true", "true", "false"]),
        one_of("cities.avenues", &["0", "1", "4"]),
        one_of("roads.exits", &["0", "2", "9"]),
        one_of("districts.placement", &["by-type", "random"]),
        one_of("country.deposits.ore", &["0", "0", "2"]),
        number("terrain.relief", 0.0, 1.0),
        number("terrain.forest", 0.0, 1.0),
        number("country.farms", 0.0, 0.3),
        number("cities.block_depth", 30.0, 120.0),
        number("cities.block_length", 40.0, 240.0),
        number("cities.shift", 0.0, 45.0),
        number("cities.crookedness", 0.0, 1.0),
        number("cities.sprawl", 0.0, 1.0),
        number("roads.street_width", 8.0, 16.0),
        number("districts.variation", 0.0, 1.0),
        number("districts.percent.industry", 0.0, 100.0),
    ];
    (land, others)
        .prop_map(|(land, others)| land.split(' ').map(String::from).chain(others).collect())
}

fn load(sets: &[String]) -> Option<Preset> {
    Preset::load("town", &sets.iter().map(String::as_str).collect::<Vec<_>>()).ok()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_valid_presets_are_sound(sets in settings().prop_filter("refused", |sets| load(sets).is_some()), seed: u32) {
        let preset = load(&sets).unwrap();
        match landscape(&preset, seed) {
            Ok(map) => prop_assert_eq!(map.check(), Ok(())),
            // Only a cramped map may run out of room, and it must say so.
            Err(error) => {
                let narrow = f64::from(preset.map.size[0].min(preset.map.size[1]));
                let is_cramped = narrow * (1.0 - preset.terrain.water).sqrt() < 32.0;
                prop_assert!(is_cramped && error != Error::CutOff, "{error}");
            }
        }
    }
}
