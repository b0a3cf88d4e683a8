//! The catalogue, and how buildings fit their lots.

use std::collections::BTreeSet;

use isoburg::generate::generate;
use isoburg::map::Footing;
use isoburg::preset::Preset;
use isoburg::preset::{Place, Role};

#[test]
fn every_district_has_eight_types_and_a_city_shows_thirty() {
    let preset = Preset::load("city", &[]).unwrap();
    for place in [Place::Suburb, Place::Downtown, Place::Commerce, Place::Industry] {
        let types = preset
            .buildings
            .values()
            .filter(|kind| kind.role == Role::Lot && kind.places == [place]);
        assert!(types.count() >= 8, "{place:?}");
    }
    let map = generate(&preset, 21).unwrap();
    assert!(
        map.buildings.iter().map(|building| &building.kind).collect::<BTreeSet<_>>().len() >= 30
    );
}

#[test]
fn buildings_keep_to_their_lots_and_are_never_thin_under_any_cut() {
    for (seed, cut) in (1..).zip(["best", "longest-edge", "centroid", "oriented-box"]) {
        let preset =
            Preset::load("town", &[&format!("lots.cut={cut}"), "cities.streets=organic"]).unwrap();
        let map = generate(&preset, seed).unwrap();
        for building in map.buildings.iter().filter(|building| building.lot.is_some()) {
            let (lot, footprint) = (&map[building.lot.unwrap()].land.outline, building.footprint());
            for corner in &footprint.outer {
                assert!(
                    lot.contains(*corner) || lot.edges().any(|edge| edge.distance(*corner) < 0.05),
                    "{cut}: {}",
                    building.kind
                );
            }
            let joined = || building.masses.iter().filter(|mass| mass.footing == Footing::Joined);
            let area: f64 = joined().map(|mass| isoburg::geom::ring::signed_area(&mass.plan)).sum();
            assert!((footprint.area() - area).abs() < 0.1, "{} is in pieces", building.kind);
            for mass in joined() {
                for edge in isoburg::geom::ring::edges(&mass.plan) {
                    assert!(
                        mass.plan
                            .iter()
                            .any(|corner| edge.direction().perp_dot(*corner - edge.from) >= 3.0),
                        "{}",
                        building.kind
                    );
                }
            }
        }
    }
}

#[test]
fn a_preset_adds_changes_and_drops_types() {
    let preset = Preset::from_toml(
        r#"
        [buildings.yurt]
        places = ["suburb"]
        weight = 100
        width = 8
        depth = 8
        masses = [{ shape = "round", roof = "pyramid" }]

        [buildings.gable-house]
        weight = 0

        [buildings.hipped-house]
        floors = 3
        "#,
    )
    .unwrap();
    let map = generate(&preset, 1).unwrap();
    let of =
        |name: &'static str| map.buildings.iter().filter(move |building| &*building.kind == name);
    assert!(of("yurt").count() > 20);
    assert_eq!(of("gable-house").count(), 0);
    assert!(
        of("hipped-house").count() > 0
            && of("hipped-house").all(|house| house.masses[0].floors == 3)
    );
}

#[test]
fn masses_that_overlap_are_refused() {
    let error = Preset::from_toml("[buildings.odd]\nmasses = [{ x = [0, 0.6] }, { x = [0.5, 1] }]")
        .unwrap_err();
    assert!(error.to_string().contains("overlaps mass 0"), "{error}");
}

#[test]
fn the_skyline_falls_away_from_the_centre() {
    let map = generate(&Preset::load("city", &[]).unwrap(), 22).unwrap();
    let tallest = |from: f64, to: f64| {
        let ring = map
            .buildings
            .iter()
            .filter(|b| (from..to).contains(&b.frame.origin.distance(map.cities[0].centre)));
        ring.map(|building| building.height()).fold(0.0, f64::max)
    };
    assert!(tallest(0.0, 200.0) > 2.0 * tallest(500.0, 9000.0));
}

#[test]
fn stacked_masses_are_bounded_in_width_and_height() {
    let stack = |floors: u32| {
        let upper = (0..10)
            .map(|on| format!("{{ on = {on}, x = [-1, 2], y = [-1, 2], floors = {floors} }}"));
        let masses = upper.collect::<Vec<_>>().join(", ");
        Preset::from_toml(&format!("[buildings.stack]\nweight = 99\nmasses = [{{}}, {masses}]"))
    };
    let map = generate(&stack(1).unwrap(), 1).unwrap();
    let stacks: Vec<_> =
        map.buildings.iter().filter(|building| &*building.kind == "stack").collect();
    assert!(!stacks.is_empty());
    for building in stacks {
        let lot = map[building.lot.unwrap()].land.outline.bounds().grown(0.1);
        assert!(
            building.masses.iter().flat_map(|mass| &mass.plan).all(|corner| lot.contains(*corner))
        );
    }
    assert!(stack(200).unwrap_err().to_string().contains("the limit is 1000 m"));
}

#[test]
fn on_a_slope_every_mass_stands_just_clear_of_its_own_ground() {
    let preset = Preset::load("island", &["terrain.relief=1", "country.farms=0.3"]).unwrap();
    let mut outhouses = 0;
    for map in (1..5).map(|seed| generate(&preset, seed).unwrap()) {
        for building in &map.buildings {
            let highest = |plan: &[isoburg::geom::Point]| {
                plan.iter().map(|at| map.terrain.height(*at)).fold(0.0, f64::max)
            };
            for mass in building.masses.iter().filter(|mass| mass.footing == Footing::Apart) {
                assert!((mass.base - highest(&mass.plan)).abs() < 1e-9, "{}", building.kind);
                outhouses += 1;
            }
            let joined = building.masses.iter().filter(|mass| mass.footing == Footing::Joined);
            assert_eq!(joined.map(|mass| highest(&mass.plan)).fold(0.0, f64::max), building.level);
        }
    }
    assert!(outhouses > 10);
}
