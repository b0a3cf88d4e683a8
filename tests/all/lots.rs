//! What each cut does with blocks whose right answer is known.

use isoburg::generate::lots::{self, Division};
use isoburg::geom::{Point, Polygon};
use isoburg::map::{Flaw, Parcel};
use isoburg::preset::{LotRules, Preset};

/// The general rules, with some keys changed.
pub fn rules(sets: &[&str]) -> LotRules {
    let sets: Vec<String> = sets.iter().map(|set| format!("lots.{set}")).collect();
    let sets: Vec<&str> = sets.iter().map(String::as_str).collect();
    Preset::load("town", &sets).unwrap().lots.general
}

fn block(corners: &[[i32; 2]]) -> Parcel {
    let outer = corners.iter().map(|&[x, y]| Point::new(x.into(), y.into())).collect();
    Parcel { outline: Polygon::new(outer), on_street: vec![true; corners.len()] }
}

fn rectangle(width: i32, depth: i32) -> Parcel {
    block(&[[0, 0], [width, 0], [width, depth], [0, depth]])
}

fn cut(land: &Parcel, sets: &[&str]) -> Division {
    lots::cut(land, &rules(sets), 1, 0)
}

fn sizes(division: &Division) -> Vec<[i32; 2]> {
    let size = |land: &Parcel| land.outline.bounds().size().round().as_ivec2().to_array();
    let mut sizes: Vec<_> = division.lots.iter().map(|(land, _)| size(land)).collect();
    sizes.sort();
    sizes
}

fn open_area(division: &Division) -> f64 {
    division.open.iter().map(|land| land.outline.area()).sum()
}

#[test]
fn soundness_names_each_flaw() {
    let flaw = |land: &Parcel| lots::flaw(land, &rules(&[]));
    assert_eq!(flaw(&rectangle(15, 25)), None);
    assert_eq!(flaw(&rectangle(10, 40)), None, "exactly on the aspect limit");
    assert_eq!(flaw(&rectangle(10, 12)), Some(Flaw::Size));
    assert_eq!(flaw(&rectangle(30, 30)), Some(Flaw::Size));
    assert_eq!(flaw(&block(&[[0, 0], [40, 0], [0, 15]])), Some(Flaw::Sharp));
    assert_eq!(flaw(&rectangle(5, 40)), Some(Flaw::Thin));
    assert_eq!(flaw(&rectangle(8, 40)), Some(Flaw::Long));
    let ell = block(&[[0, 0], [25, 0], [25, 10], [10, 10], [10, 25], [0, 25]]);
    assert_eq!(flaw(&ell), Some(Flaw::Irregular));
    let mut flag = block(&[[0, 0], [3, 0], [15, 0], [15, 25], [0, 25]]);
    flag.on_street = vec![true, false, false, false, false];
    assert_eq!(flaw(&flag), Some(Flaw::Frontage));
}

#[test]
fn soundness_catches_hourglasses_and_spikes() {
    let flaw = |land: &Parcel| lots::flaw(land, &rules(&["min_fill=0"]));
    let hourglass =
        |waist: i32| block(&[[0, 0], [20, 0], [10 + waist, 12], [20, 24], [0, 24], [10, 12]]);
    assert_eq!(flaw(&hourglass(5)), Some(Flaw::Thin));
    assert_eq!(flaw(&hourglass(7)), None);
    let spike = block(&[[0, 0], [30, 0], [30, 3], [20, 3], [20, 15], [0, 15]]);
    assert_eq!(flaw(&spike), Some(Flaw::Thin));
    let chamfered = block(&[[2, 0], [15, 0], [15, 25], [0, 25], [0, 2]]);
    assert_eq!(flaw(&chamfered), None, "a short edge alone is no spike");
}

#[test]
fn a_tiny_edge_does_not_hide_a_sharp_corner() {
    let mut land = block(&[[0, 0], [25, 0], [25, 0], [0, 23]]);
    land.outline.outer[2].y = 0.3;
    assert_eq!(lots::flaw(&land, &rules(&["min_fill=0"])), Some(Flaw::Sharp));
}

#[test]
fn best_lays_two_rows_back_to_back() {
    let division = cut(&rectangle(140, 52), &["jitter=0"]);
    assert_eq!(sizes(&division), [[14, 26]; 20]);
    assert!(division.open.is_empty());
    assert!(division.lots.iter().all(|(land, _)| land.outline.outer.len() == 4));
}

#[test]
fn best_leaves_the_middle_of_a_deep_block_as_one_plain_piece() {
    let division = cut(&rectangle(150, 130), &[]);
    let [middle] = &division.open[..] else { panic!("{:?}", division.open) };
    assert_eq!(middle.on_street, [false; 4]);
}

#[test]
fn best_faces_only_the_edges_that_are_streets() {
    let mut land = rectangle(140, 70);
    land.on_street = vec![true, false, false, false];
    let division = cut(&land, &["jitter=0"]);
    assert_eq!(sizes(&division), [[14, 27]; 10]);
    assert_eq!(division.open.len(), 1);
    for (lot, _) in &division.lots {
        assert!(lot.street_edges().map(|edge| [edge.from.y, edge.to.y]).eq([[0.0; 2]]));
    }
}

#[test]
fn best_trims_a_tip_rather_than_lose_the_lot() {
    let wedge = block(&[[0, 0], [50, 0], [0, 20]]);
    let division = cut(&wedge, &[]);
    assert!(!division.lots.is_empty() && division.lots.iter().all(|(_, flaw)| flaw.is_none()));
    assert!(open_area(&division) < 0.26 * wedge.outline.area());
}

#[test]
fn search_wins_back_land_that_rows_leave() {
    let star =
        block(&[[0, 0], [60, 22], [115, -5], [88, 48], [118, 105], [55, 80], [5, 110], [28, 52]]);
    assert!(open_area(&cut(&star, &[])) < 0.7 * open_area(&cut(&star, &["effort=0"])));
}

#[test]
fn jitter_varies_the_widths() {
    let widths = sizes(&cut(&rectangle(280, 52), &["jitter=0.8"]));
    assert!(widths[0][0] <= 10 && widths[widths.len() - 1][0] >= 18, "{widths:?}");
}

#[test]
fn one_number_for_the_area_is_met() {
    let division = cut(&rectangle(100, 48), &["area=320"]);
    assert_eq!(division.lots.len(), 14);
    assert!(division.lots.iter().all(|(land, _)| (land.outline.area() - 320.0).abs() < 1.0));
}

#[test]
fn longest_edge_cuts_from_the_middle_of_that_edge() {
    let land = block(&[[0, 0], [50, 0], [40, 20], [0, 20]]);
    assert_eq!(sizes(&cut(&land, &["cut=longest-edge", "jitter=0"])), [[25, 20]; 2]);
}

#[test]
fn centroid_cuts_from_interior_corners_first() {
    let ell = block(&[[0, 0], [40, 0], [40, 12], [15, 12], [15, 30], [0, 30]]);
    let at_corner = [[15, 30], [25, 12]];
    assert_eq!(sizes(&cut(&ell, &["cut=centroid"])), at_corner);
    for off in ["corners_first=false", "interior_angle=280"] {
        assert_ne!(sizes(&cut(&ell, &["cut=centroid", "jitter=0", off])), at_corner, "{off}");
    }
}

#[test]
fn centroid_cuts_from_the_nearest_edge_through_the_centroid() {
    let land = block(&[[0, 0], [50, 0], [50, 14], [0, 22]]);
    let division = cut(&land, &["cut=centroid", "jitter=0"]);
    let centroid = isoburg::geom::ring::centroid(&land.outline.outer);
    assert_eq!(division.lots.len(), 2);
    for (lot, _) in &division.lots {
        assert!(lot.outline.edges().any(|edge| edge.distance(centroid) < 1e-6));
    }
}

#[test]
fn centroid_filters_can_be_tuned_and_turned_off() {
    let kept = |land: &Parcel, set: &str| {
        cut(land, &["cut=centroid", set]).lots.iter().map(|lot| lot.1).collect::<Vec<_>>()
    };
    let (narrow, sharp) = (rectangle(5, 40), block(&[[0, 0], [40, 0], [0, 15]]));
    assert_eq!(kept(&narrow, "narrow_filter=true"), []);
    assert_eq!(kept(&narrow, "narrow_filter=false"), [Some(Flaw::Thin)]);
    assert_eq!(kept(&narrow, "narrow_length=4"), [Some(Flaw::Thin)]);
    let leaning = block(&[[0, 0], [5, 0], [15, 40], [10, 40]]);
    assert_eq!(kept(&leaning, "narrow_tolerance=20"), []);
    assert_eq!(kept(&leaning, "narrow_tolerance=5"), [Some(Flaw::Thin)]);
    assert_eq!(kept(&sharp, "sharp_filter=true"), []);
    assert_eq!(kept(&sharp, "sharp_filter=false"), [Some(Flaw::Sharp)]);
    assert_eq!(kept(&sharp, "sharp_angle=15"), [Some(Flaw::Sharp)]);
}

#[test]
fn oriented_box_turns_its_cut_to_keep_a_street() {
    let mut land = rectangle(24, 36);
    assert_eq!(sizes(&cut(&land, &["cut=oriented-box", "jitter=0"])), [[24, 18]; 2]);
    land.on_street = vec![true, false, false, false];
    assert_eq!(sizes(&cut(&land, &["cut=oriented-box", "jitter=0"])), [[12, 36]; 2]);
}

#[test]
fn limits_that_no_lot_could_meet_are_refused() {
    for set in ["lots.min_width=30", "lots.suburb.min_frontage=80"] {
        let message = Preset::load("town", &[set]).unwrap_err().to_string();
        assert!(message.contains("lot of at most"), "{message}");
    }
}

#[test]
fn a_map_counts_odd_lots_by_cause_and_best_has_none() {
    let stats = |cut: &str| {
        let preset = Preset::load("town", &[cut]).unwrap();
        let map = isoburg::generate::generate(&preset, 3).unwrap();
        assert!(map.lots.iter().all(|lot| lot.land.on_street.contains(&true)));
        let irregular = map.lots.iter().filter(|lot| lot.flaw == Some(Flaw::Irregular)).count();
        assert_eq!(map.stats().lots.odd_lots_by_cause.irregular as usize, irregular);
        map.stats().lots
    };
    let (best, old) = (stats("lots.cut=best"), stats("lots.cut=longest-edge"));
    assert_eq!(best.odd_lots, 0);
    assert!(old.odd_lots_by_cause.irregular > 0 && old.open_area > 0, "{old:?}");
}
