//! Water, hills and the country are what the preset asks for.

use isoburg::geom::{Point, Segment, polyline};
use isoburg::map::{Map, PlotKind, TILE_M};
use isoburg::preset::Preset;

use crate::seeds::checked;

fn rim_points(map: &Map) -> impl Iterator<Item = Point> {
    let (shore, extent) = (&map.terrain.shore, map.terrain.extent());
    let corners = (0..shore.values.len()).map(|index| shore.position(index) * TILE_M);
    corners.filter(move |at| at.min(extent - *at).min_element() == 0.0)
}

#[test]
fn each_shape_has_its_share_of_water() {
    for (shape, percent) in [("coast", 30.0), ("island", 50.0), ("lake", 15.0), ("inland", 8.0)] {
        let (shape, water) =
            (format!("terrain.shape={shape}"), format!("terrain.water={}", percent / 100.0));
        for seed in 1..=5 {
            let map =
                checked("town", &[&shape, &water, "terrain.rivers=0", "cities.size=400"], seed);
            assert!((map.stats().water_percent - percent).abs() < 2.5, "{shape} {seed}");
        }
    }
    assert!(checked("town", &["terrain.water=0", "terrain.rivers=0"], 1).waters.is_empty());
}

#[test]
fn an_island_has_sea_all_around() {
    for map in (1..=5).map(|seed| checked("island", &[], seed)) {
        assert!(rim_points(&map).all(|at| map.terrain.shore_distance(at) < 0.0));
        assert!(!map.waters.iter().all(|water| water.outline.holes.is_empty()));
    }
}

#[test]
fn a_river_crosses_a_dry_map_and_falls_as_it_widens() {
    for seed in 1..=10 {
        let map = checked("town", &["terrain.water=0", "terrain.relief=0.8"], seed);
        let terrain = &map.terrain;
        assert_eq!(map.waters.len(), 1);
        let wet: Vec<Point> =
            rim_points(&map).filter(|at| terrain.shore_distance(*at) < 0.0).collect();
        let by_height =
            |a: &&Point, b: &&Point| terrain.height(**a).total_cmp(&terrain.height(**b));
        let (source, mouth) =
            (*wet.iter().max_by(by_height).unwrap(), *wet.iter().min_by(by_height).unwrap());
        assert!(
            source.distance(mouth) > 600.0 && terrain.height(source) > terrain.height(mouth) + 3.0
        );
        let half_width = |end: Point| {
            let near =
                (0..terrain.shore.values.len()).map(|index| terrain.shore.position(index) * TILE_M);
            near.filter(|at| at.distance(end) < 200.0)
                .map(|at| -terrain.shore_distance(at))
                .fold(0.0, f64::max)
        };
        assert!(half_width(mouth) > half_width(source), "seed {seed}");
        assert!(map.stats().bridges >= 1);
    }
}

#[test]
fn every_river_adds_water_that_leads_somewhere() {
    for seed in 1..=4 {
        let with = |rivers: u32| {
            checked("town", &[&format!("terrain.rivers={rivers}"), "cities.size=500"], seed)
        };
        let maps = [0, 1, 2, 3].map(with);
        assert!(
            maps.windows(2).all(|two| two[1].stats().water_percent > two[0].stats().water_percent)
        );
        assert!(maps[3].waters.len() <= maps[0].waters.len(), "a river ends nowhere, seed {seed}");
    }
}

#[test]
fn relief_and_forest_go_from_nothing_up() {
    let bare = checked("town", &["terrain.relief=0", "terrain.forest=0"], 3);
    assert!(bare.terrain.heights.values.iter().all(|height| *height == 0.0));
    assert!(bare.terrain.forest.values.iter().all(|forest| *forest < 0.5));
    let wild = checked("town", &["terrain.relief=1", "terrain.forest=0.9"], 3);
    assert!(wild.terrain.heights.values.iter().any(|height| *height > 30.0));
    assert!(wild.trees.len() > 2 * bare.trees.len());
}

#[test]
fn every_deposit_is_there_with_a_road_to_it() {
    for map in (1..=8).map(|seed| checked("industrial", &[], seed)) {
        let count = |kind| map.plots.iter().filter(|plot| plot.kind == kind).count();
        assert_eq!(
            [PlotKind::Stone, PlotKind::Coal, PlotKind::Ore, PlotKind::Oil].map(count),
            [1, 3, 1, 2]
        );
        for gate in map.plots.iter().flat_map(|plot| plot.land.street_edges()) {
            let mut roads = map.roads.iter().flat_map(|road| polyline::segments(&road.line));
            assert!(roads.any(|road: Segment| polyline::gap(road, gate) < 16.0));
        }
    }
}

#[test]
fn a_village_has_fields_and_farms_unless_told_otherwise() {
    for stats in (1..=5).map(|seed| checked("village", &[], seed).stats()) {
        assert!(stats.fields > 20 && stats.farms >= 2, "{stats:?}");
    }
    let stats = checked("village", &["country.fields=0", "country.farms=0"], 1).stats();
    assert_eq!((stats.fields, stats.farms), (0, 0));
}

#[test]
fn what_no_seed_could_meet_is_refused_with_its_keys() {
    let refusal = |sets: &[&str]| Preset::load("town", sets).unwrap_err().to_string();
    let crowded = refusal(&["cities.size=5000"]);
    assert!(["cities.size", "map.size", "terrain.water"].iter().all(|key| crowded.contains(key)));
    assert!(refusal(&["terrain.shape=island"]).contains("`terrain.water` of at least 0.3"));
    assert!(refusal(&["cities.streets={grid=0}"]).contains("needs a weight above 0"));
    assert!(refusal(&["country.deposits.oil=100"]).contains("country.deposits"));
}
