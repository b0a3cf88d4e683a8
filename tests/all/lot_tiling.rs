//! Whatever the block and the cut, the pieces tile it and know their streets.

use isoburg::generate::lots;
use isoburg::geom::{Point, Polygon, Segment, direction, ring};
use isoburg::map::Parcel;
use isoburg::preset::{Cut, LotRules, Range};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn star(centre: Point, radii: &[f64]) -> Vec<Point> {
    let step = std::f64::consts::TAU / radii.len() as f64;
    radii.iter().enumerate().map(|(i, &r)| centre + direction(i as f64 * step) * r).collect()
}

/// A jagged outline with up to two holes.
fn jagged() -> impl Strategy<Value = Polygon> {
    (vec(45.0..130.0, 6..24), vec(vec(5.0..14.0, 3..7), 0..3)).prop_map(|(outer, holes)| {
        let centres = [Point::new(-18.0, 0.0), Point::new(18.0, 0.0)];
        let holes = holes.iter().zip(centres).map(|(radii, centre)| star(centre, radii));
        Polygon { outer: star(Point::ZERO, &outer), holes: holes.collect() }
    })
}

/// Steps on a 13 m grid, where cuts run exactly into corners and along edges.
fn stepped() -> impl Strategy<Value = Polygon> {
    vec(1..8u8, 2..10).prop_map(|heights| {
        let mut outer = vec![Point::ZERO, Point::X * 13.0 * heights.len() as f64];
        for (column, &height) in heights.iter().enumerate().rev() {
            outer.extend([column + 1, column].map(|x| Point::new(x as f64, height.into()) * 13.0));
        }
        Polygon::new(outer)
    })
}

/// Gives a ring a repeated point and a nearly straight corner, and maybe the other winding.
fn roughen(ring: &mut Vec<Point>, bulge: f64, reverse: bool) {
    let edge = ring::edge(ring, 0);
    ring.insert(1, edge.at(0.4) + edge.direction().perp() * bulge);
    ring.insert(0, ring[0]);
    if reverse {
        ring.reverse();
    }
}

fn blocks() -> impl Strategy<Value = Parcel> {
    let bulge = prop_oneof![Just(0.0), Just(1e-7), -0.05..0.05];
    let streets = vec(prop::bool::weighted(0.8), 64);
    (prop_oneof![jagged(), stepped()], bulge, any::<[bool; 3]>(), streets).prop_map(
        |(mut outline, bulge, reversed, mut on_street)| {
            for (ring, reverse) in
                [&mut outline.outer].into_iter().chain(&mut outline.holes).zip(reversed)
            {
                roughen(ring, bulge, reverse);
            }
            on_street.truncate(outline.edges().count());
            Parcel { outline, on_street }
        },
    )
}

fn rules() -> impl Strategy<Value = LotRules> {
    let base = super::lots::rules(&[]);
    let cuts = vec![Cut::Best, Cut::Best, Cut::LongestEdge, Cut::Centroid, Cut::OrientedBox];
    (prop::sample::select(cuts), 80.0..900.0, 1.0..5.0, 0.0..1.0).prop_map(
        move |(cut, least, spread, jitter)| LotRules {
            cut,
            area: Range::new(least, least * spread),
            jitter,
            effort: 1,
            ..base.clone()
        },
    )
}

fn crosses_itself(points: &[Point]) -> bool {
    let inside = |share: f64| (1e-6..1.0 - 1e-6).contains(&share);
    let crosses = |a: Segment, b: Segment| {
        a.direction().perp_dot(b.direction()).abs() > 1e-9
            && a.meet(b).is_some_and(|(own, theirs)| inside(own) && inside(theirs))
    };
    ring::edges(points).any(|a| ring::edges(points).any(|b| crosses(a, b)))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn pieces_tile_the_block(block in blocks(), rules in rules(), seed: u32) {
        let division = lots::cut(&block, &rules, seed, 0);
        let pieces: Vec<&Parcel> = division.lots.iter().map(|lot| &lot.0).chain(&division.open).collect();
        for piece in &pieces {
            prop_assert!(piece.outline.area() > 0.0 && !crosses_itself(&piece.outline.outer));
            prop_assert_eq!(piece.on_street.len(), piece.outline.outer.len());
        }

        let areas: Vec<f64> = block.outline.rings().map(|ring| ring::signed_area(ring).abs()).collect();
        let area = areas[0] - areas[1..].iter().sum::<f64>();
        prop_assert!((pieces.iter().map(|p| p.outline.area()).sum::<f64>() - area).abs() < 0.01);
        let bounds = block.outline.bounds();
        for step in 1..300 {
            let share = (Point::new(0.754_877_666, 0.569_840_291) * f64::from(step)).fract();
            let point = bounds.min + bounds.size() * share;
            let covers = pieces.iter().filter(|piece| piece.outline.contains(point)).count();
            prop_assert_eq!(covers, usize::from(block.outline.contains(point)), "at {}", point);
        }
    }

    #[test]
    fn street_flags_are_exact(block in blocks(), rules in rules(), seed: u32) {
        let division = lots::cut(&block, &rules, seed, 0);
        let pieces = division.lots.iter().map(|lot| &lot.0).chain(&division.open);
        let mut length = 0.0;
        for edge in pieces.flat_map(Parcel::street_edges) {
            prop_assert!(block.street_edges().any(|street| street.distance(edge.at(0.5)) < 1e-4));
            length += edge.length();
        }
        prop_assert!((length - block.street_edges().map(Segment::length).sum::<f64>()).abs() < 1e-3);
        for (lot, flaw) in &division.lots {
            prop_assert!(lot.on_street.contains(&true));
            prop_assert_eq!(*flaw, lots::flaw(lot, &rules));
            prop_assert!(flaw.is_none() || rules.cut != Cut::Best);
        }
    }
}
