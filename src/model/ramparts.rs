//! A city's wall, with its towers and gates.

use super::stage::Stage;
use super::wall::{Wall, around};
use super::{Finish, Solid, Vector};
use crate::geom::{Frame, Point, Segment, convex, ring};
use crate::map::{Paint, Terrain, WallSpan};
use crate::preset::Material;

const MASONRY: Paint = Paint::new(Material::Stone, 3);
const WALL_HEIGHT_M: f64 = 7.0;
const WALL_WIDTH_M: f64 = 2.6;
const TOWER_RADIUS_M: f64 = 3.4;
const TOWER_GAP_M: f64 = 9.0;

pub fn raise(stage: &mut Stage) {
    let terrain = &stage.map.terrain;
    for towers in stage.map.cities.iter().filter_map(|city| Some(&city.wall.as_ref()?.towers)) {
        let around = |index: usize| {
            [towers.len() - 1, 0, 1].map(|step| towers[(index + step) % towers.len()])
        };
        // At a bend that is too near another, the wall turns without a tower.
        let has_tower = |index: usize| {
            let [before, (at, span), next] = around(index);
            let is_bend = [before.1, span] == [WallSpan::Curtain; 2];
            let follows_end = around(index + towers.len() - 1)[0].1 != WallSpan::Curtain;
            let is_crowded = at.distance(next.0) < TOWER_GAP_M
                || follows_end && at.distance(before.0) < TOWER_GAP_M;
            !(is_bend && is_crowded)
        };
        for index in 0..towers.len() {
            let [before, (at, span), next] = around(index);
            if has_tower(index) {
                tower(
                    stage,
                    at,
                    if [span, before.1].contains(&WallSpan::Gate) { 14.0 } else { 11.0 },
                );
            }
            let [from, to] = [index, index + 1]
                .map(|end| if has_tower(end) { 0.85 * TOWER_RADIUS_M } else { -0.3 });
            let line = Segment::new(at, next.0);
            if span != WallSpan::Gap && line.length() > from + to + 0.5 {
                let half = WALL_WIDTH_M / 2.0;
                let plan = Frame::new(at, line.direction())
                    .rectangle([from, line.length() - to], [-half, half]);
                stage.cast_prism(&plan, WALL_HEIGHT_M);
                stage.set_up(&plan, |solid, _| {
                    curtain(solid, terrain, plan, span == WallSpan::Gate)
                });
            }
        }
    }
}

fn tower(stage: &mut Stage, at: Point, height: f64) {
    let plan = Frame::new(at, Point::X).circle(TOWER_RADIUS_M, 10);
    stage.cast_prism(&plan, height + 2.0);
    stage.set_up(&plan, |solid, z| {
        solid.loft(MASONRY, (&plan, z - 0.4), (&plan, z + height));
        for wall in ring::edges(&plan).step_by(2).map(Wall::new) {
            wall.panes(
                solid,
                Material::Dark,
                [(around(wall.length / 2.0, 0.6), [z + height - 3.0, z + height - 1.5])],
            );
        }
        solid.cone(
            Material::Tile,
            &convex::inset(&plan, -0.5),
            z + height,
            at.extend(z + height + 6.0),
        );
    });
}

fn curtain(solid: &mut Solid, terrain: &Terrain, plan: [Point; 4], is_gate: bool) {
    let height = WALL_HEIGHT_M + if is_gate { 2.5 } else { 0.0 };
    let lifted = |at: Point, up: f64| at.extend(terrain.height(at) + up);
    let faces = [0, 2].map(|side| Wall::new(ring::edge(&plan, side)));
    let merlons = |solid: &mut Solid, wall: &Wall| {
        for s in wall.bays(2.4, 0.0).0 {
            let plan = wall.frame.rectangle(around(s, 1.3), [0.0, 0.7]);
            let foot = lifted(plan[0], height);
            solid.part(Vector::Z, foot);
            solid.prism(MASONRY, &plan, foot.z - 0.1, foot.z + 1.1);
        }
    };
    solid.face(Material::Plaza, Vector::Z, Finish::Skin);
    solid.ring(plan.map(|corner| lifted(corner, height)));

    for wall in &faces {
        if solid.face(MASONRY, wall.normal, Finish::Skin) {
            let arch = (0..=10).map(|step| {
                let way = crate::geom::direction(std::f64::consts::PI * f64::from(step) / 10.0);
                lifted(
                    wall.before(wall.length * (0.5 - 0.44 * way.x), 0.0),
                    6.5 * way.y.max(0.0).sqrt(),
                )
            });
            let (left, right) = (wall.before(0.0, 0.0), wall.before(wall.length, 0.0));
            let foot = [lifted(left, 0.0)].into_iter().chain(arch.filter(|_| is_gate));
            solid.ring(foot.chain([
                lifted(right, 0.0),
                lifted(right, height),
                lifted(left, height),
            ]));
        }
    }
    if solid.sight.shows(0.7) {
        faces.iter().for_each(|wall| merlons(solid, wall));
    }
}
