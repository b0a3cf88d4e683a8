//! Sprites give the picture back, and a character sorts among them.

use glam::UVec2;
use isoburg::generate::generate;
use isoburg::geom::{Point, Segment, convex, ring};
use isoburg::map::{BuildingId, Footing, Map, RoadId};
use isoburg::model::{self, Owner, Vector};
use isoburg::preset::Preset;
use isoburg::render::{Picture, Sprite, Sprites};
use tiny_skia::{PixmapPaint, Transform};

/// How far a character keeps from walls.
const CLEARANCE_M: f64 = 1.2;
/// How far a roof may reach past its walls.
const EAVES_M: f64 = 1.0;

fn town(seed: u32, settings: &[&str]) -> (Map, Picture) {
    let small = ["map.size=[36,32]", "cities.size=450", "terrain.relief=0.6"];
    let preset = Preset::load("town", &[&small, settings].concat()).unwrap();
    let map = generate(&preset, seed).unwrap();
    let picture = Picture::whole(&map, &preset).unwrap();
    (map, picture)
}

#[test]
fn sprites_in_depth_order_give_the_picture_however_small_they_are_cut() {
    let (_, picture) = town(3, &["render.tile_px=48", "render.rotation=180"]);
    let expected = picture.pixmap().unwrap();
    for most_px in [2048, 16] {
        let Sprites { frames, sprites } = picture.sprites(most_px).unwrap();
        assert!(frames.iter().all(|frame| frame.width().max(frame.height()) <= most_px));
        assert!(frames.len() < sprites.len(), "trees share their frames");
        assert!(sprites.is_sorted_by_key(|sprite| sprite.depth));

        let mut found = picture.ground(UVec2::ZERO, picture.size().into()).unwrap();
        for Sprite { frame, corner, .. } in sprites {
            let (frame, paint) = (frames[frame].as_ref(), PixmapPaint::default());
            found.draw_pixmap(corner.x, corner.y, frame, &paint, Transform::identity(), None);
        }
        let off = found.data().iter().zip(expected.data()).filter(|(a, b)| a.abs_diff(**b) > 16);
        assert!(off.count() < expected.data().len() / 10_000);
    }
}

/// For each of an owner's sprites that meets a character at `foot`, whether it is drawn over it.
fn covers(picture: &Picture, all: &Sprites, owner: Owner, foot: Vector) -> Vec<bool> {
    let [pixel, head, sea] =
        [foot, foot + Vector::Z * 1.8, foot.with_z(0.0)].map(|at| picture.camera().pixel(at));
    let meets = |sprite: &&Sprite| {
        let (frame, x) = (&all.frames[sprite.frame], (pixel.x as i32 - sprite.corner.x) as u32);
        let rows = (head.y as i32..pixel.y as i32).map(|y| (y - sprite.corner.y) as u32);
        let mut rows = rows.filter(|y| x < frame.width() && *y < frame.height());
        rows.any(|y| frame.pixel(x, y).unwrap().alpha() > 128)
    };
    let own = all.sprites.iter().filter(|sprite| sprite.owner == owner);
    own.filter(meets).map(|sprite| sprite.depth > sea.y).collect()
}

#[test]
fn a_character_passes_behind_and_before_buildings() {
    let (mut tried, mut wrong) = ([0; 2], 0);
    for (seed, turn) in (1..).zip([0, 90, 270]) {
        let (map, picture) = town(seed, &[&format!("render.rotation={turn}")]);
        let all = picture.sprites(2048).unwrap();
        let ahead = picture.camera().eye().truncate();
        for (id, building) in map.buildings.iter().enumerate() {
            let grounded = building.masses.iter().filter(|m| !matches!(m.footing, Footing::On(_)));
            let plans: Vec<&[Point]> = grounded.map(|mass| &mass.plan[..]).collect();
            let walls = || plans.iter().flat_map(|plan| ring::edges(plan));
            let stops = walls().flat_map(|wall| {
                let out = -wall.direction().perp() * (CLEARANCE_M + 0.01);
                [0.05, 0.3, 0.5, 0.7, 0.95].map(|share| wall.at(share) + out)
            });
            for at in stops.filter(|at| walls().all(|wall| wall.distance(*at) >= CLEARANCE_M)) {
                let sight_line = Segment::new(at, at + ahead);
                let chords = || plans.iter().filter_map(|plan| convex::chord(plan, sight_line));
                let is_behind = chords().any(|[_, near]| near > 0.0);
                let aside = |wall: Segment| (wall.from - at).perp_dot(ahead.normalize()).abs();
                let is_by_eaves = plans.len() > 1 && walls().any(|wall| aside(wall) < EAVES_M);
                // Within a mass, between two, or past another's eaves, plans give no answer.
                if is_by_eaves || is_behind == chords().any(|[far, _]| far < 0.0) {
                    continue;
                }
                let owner = Owner::Building(BuildingId::new(id));
                let covers = covers(&picture, &all, owner, at.extend(map.terrain.height(at)));
                if !covers.is_empty() {
                    tried[usize::from(is_behind)] += 1;
                    wrong += usize::from(covers.contains(&true) != is_behind);
                }
            }
        }
    }
    println!("{wrong} wrong of {tried:?} before and behind");
    assert!(tried.iter().all(|count| *count > 1000));
    // A strip is moved forward where the picture paints it over something nearer.
    assert!(wrong * 1000 < tried[0] + tried[1]);
}

#[test]
fn a_character_on_a_bridge_is_drawn_over_it() {
    let mut tried = 0;
    for seed in 1..4 {
        let (map, picture) = town(seed, &["render.tile_px=64"]);
        let all = picture.sprites(2048).unwrap();
        for (id, road) in map.roads.iter().enumerate().filter(|(_, road)| road.bridge) {
            let (owner, deck) = (Owner::Bridge(RoadId::new(id)), model::deck_line(&map, road));
            for foot in &deck[1..deck.len() - 1] {
                let covers = covers(&picture, &all, owner, *foot);
                assert!(!covers.contains(&true), "seed {seed}, road {id}, at {foot}");
                tried += covers.len();
            }
        }
    }
    assert!(tried > 10);
}
