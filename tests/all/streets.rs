//! Cities have their size and their pattern, and roads join them.

use std::collections::BTreeSet;

use isoburg::generate::generate;
use isoburg::geom::{Point, Segment, polyline};
use isoburg::map::{Map, Road, RoadClass, WallSpan};
use isoburg::preset::Preset;

use crate::seeds::checked;

const PLAIN: [&str; 4] =
    ["terrain.water=0", "terrain.rivers=0", "cities.avenues=0", "districts.local_streets=false"];

/// The share of the streets' length that runs along or across a direction, within 6°.
fn share_along(map: &Map, way_at: impl Fn(Point) -> Point) -> f64 {
    let streets = map.roads.iter().filter(|road| road.city.is_some());
    let lines = streets.flat_map(|road| polyline::segments(&road.line));
    let is_along = |line: &Segment| {
        let way = way_at(line.at(0.5));
        line.direction().dot(way).abs().min(line.direction().perp_dot(way).abs()) < 0.1
    };
    lines.clone().filter(is_along).map(Segment::length).sum::<f64>()
        / lines.map(Segment::length).sum::<f64>()
}

#[test]
fn the_three_patterns_differ() {
    for seed in 1..=4 {
        let shares = ["grid", "radial", "organic"].map(|pattern| {
            let pattern = format!("cities.streets={pattern}");
            let map = checked("town", &[&PLAIN[..], &[&pattern]].concat(), seed);
            let from_centre = |at: Point| (at - map.cities[0].centre).normalize_or(Point::X);
            [share_along(&map, |_| Point::X), share_along(&map, from_centre)]
                .map(|share| share > 0.7)
        });
        assert_eq!(shares, [[true, false], [false, true], [false, false]], "seed {seed}");
    }
}

#[test]
fn a_grid_turns_its_outer_quarters_unless_told_not_to() {
    let upright = |shift: &str| {
        share_along(&checked("city", &[&PLAIN[..], &[shift]].concat(), 2), |_| Point::X)
    };
    assert!(upright("cities.shift=0") > 0.9);
    assert!(upright("cities.shift=22") < 0.85);
}

#[test]
fn districts_add_their_own_streets() {
    let map = checked("city", &[], 1);
    let widths =
        |class| map.roads.iter().filter(move |road| road.class == class).map(|road| road.width);
    assert!(widths(RoadClass::Main).all(|width| width == 18.0));
    assert!(widths(RoadClass::Street).all(|width| width == 12.0));
    let is_crescent = |road: &&Road| road.class == RoadClass::Lane && road.line.len() > 8;
    assert!(map.roads.iter().filter(is_crescent).count() >= 3);
    assert!(
        map.junctions.iter().filter(|junction| junction.turning_circle.is_some()).count() >= 10
    );

    let mean_area = |kind: &str| {
        let blocks = map.blocks.iter().filter(|block| map[block.district].kind.name() == kind);
        blocks.clone().map(|block| block.land.outline.area()).sum::<f64>() / blocks.count() as f64
    };
    assert!(
        1.5 * mean_area("downtown") < mean_area("suburb")
            && mean_area("suburb") < mean_area("industry")
    );
    let plain = checked("city", &["districts.local_streets=false"], 1);
    assert!(plain.roads.iter().all(|road| road.class != RoadClass::Lane));
}

#[test]
fn listed_cities_have_their_sizes_and_names_of_their_own() {
    for seed in 1..=6 {
        let map =
            checked("town", &["map.size=[100, 100]", "cities.sizes=[1500, 400, 90, 24]"], seed);
        assert_eq!(map.cities.len(), 4);
        for (city, wanted) in map.cities.iter().zip([1500, 400, 90, 24]) {
            assert!(city.tiles.abs_diff(wanted) <= 5 + wanted / 30, "{} for {wanted}", city.tiles);
        }
        let cities = map.cities.iter().map(|city| &city.name);
        let names: BTreeSet<_> =
            cities.chain(map.districts.iter().map(|district| &district.name)).collect();
        assert_eq!(names.len(), map.cities.len() + map.districts.len());
    }
}

#[test]
fn a_hamlet_has_about_ten_buildings() {
    let preset = Preset::load("village", &["cities.size=22", "country.farms=0"]).unwrap();
    for seed in 1..=6 {
        let buildings = generate(&preset, seed).unwrap().buildings.len();
        assert!((6..=16).contains(&buildings), "seed {seed}: {buildings}");
    }
}

#[test]
fn roads_leave_the_map_squarely() {
    let exits = |map: &Map| {
        let ends = map.roads.iter().flat_map(|road| polyline::segments(&road.line));
        let on_edge = |at: Point| at.min(map.terrain.extent() - at).min_element() == 0.0;
        ends.filter(|line| on_edge(line.from) || on_edge(line.to)).collect::<Vec<_>>()
    };
    for seed in 1..=6 {
        let lines = exits(&checked("village", &[], seed));
        assert!(lines.len() >= 3, "seed {seed}");
        assert!(lines.iter().all(|line| line.direction().abs().max_element() > 0.999));
    }
    assert!(exits(&checked("village", &["roads.exits=0"], 1)).is_empty());
}

#[test]
fn a_long_detour_gets_a_road_of_its_own() {
    let length = |detour: &str| -> u32 {
        let sets =
            ["map.size=[120, 120]", "cities.count=7", "cities.size=80", "country.farms=0", detour];
        (1..=3).map(|seed| checked("village", &sets, seed).stats().road_length).sum()
    };
    assert!(length("roads.detour=1.4") > length("roads.detour=10") + 500);
}

#[test]
fn a_wall_has_gates_and_all_the_blocks_inside() {
    for map in (1..=6).map(|seed| checked("old-town", &["terrain.rivers=0"], seed)) {
        let towers = &map.cities[0].wall.as_ref().unwrap().towers;
        assert!(towers.iter().filter(|tower| tower.1 == WallSpan::Gate).count() >= 2);
        let wall = isoburg::geom::Polygon::new(towers.iter().map(|tower| tower.0).collect());
        assert!(
            map.blocks
                .iter()
                .flat_map(|block| &block.land.outline.outer)
                .all(|at| wall.contains(*at))
        );
    }
}

#[test]
fn a_street_ends_by_the_last_land_that_it_serves() {
    let mut ends = 0;
    for seed in 1..=6 {
        let map = checked("village", &[], seed);
        let lands = map
            .blocks
            .iter()
            .map(|block| &block.land)
            .chain(map.plots.iter().map(|plot| &plot.land));
        let fronts: Vec<Segment> = lands.flat_map(|land| land.street_edges()).collect();
        for end in map.junctions.iter().filter(|end| end.roads.len() == 1) {
            let is_exit = end.at.min(map.terrain.extent() - end.at).min_element() < 1.0;
            if !is_exit && map[end.roads[0]].class != RoadClass::Track {
                assert!(
                    fronts.iter().any(|front| front.distance(end.at) < 25.0),
                    "seed {seed}, {}",
                    end.at
                );
                ends += 1;
            }
        }
    }
    assert!(ends > 5);
}
