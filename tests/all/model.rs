//! What the model puts where.

use isoburg::generate::generate;
use isoburg::geom::{Point, direction, ring};
use isoburg::map::{Map, RoadClass, TreeKind};
use isoburg::model::{self, Finish, Owner, Patch, Prop, PropKind, Sink, Solid, Vector};
use isoburg::preset::{Material, Preset, Theme};
use isoburg::render::Picture;

#[derive(Default)]
struct Recorder {
    ground: Vec<(Material, Vec<Point>)>,
    solids: Vec<Solid>,
    props: Vec<(PropKind, Point)>,
}

impl Sink for Recorder {
    fn ground(&mut self, patch: Patch, ring: &[Vector]) {
        self.ground.push((patch.paint.material, ring.iter().map(|at| at.truncate()).collect()));
    }
    fn prop(&mut self, _: Owner, prop: Prop, at: Vector) {
        self.props.push((prop.kind, at.truncate()));
    }
    fn solid(&mut self, solid: &Solid) {
        self.solids.push(solid.clone());
    }
}

fn modelled(name: &str, seed: u32) -> (Map, Recorder) {
    let preset = Preset::load(name, &[]).unwrap();
    let (map, mut recorder) = (generate(&preset, seed).unwrap(), Recorder::default());
    let sight = Picture::new(&map, &preset).unwrap().camera().sight(&Theme::of(&preset.render));
    model::build(&map, sight, &mut recorder);
    (map, recorder)
}

#[test]
fn no_fence_stands_in_a_turning_circle() {
    let (map, model) = modelled("suburbia", 705);
    let circles: Vec<_> =
        map.junctions.iter().filter_map(|end| Some((end.at, end.turning_circle?))).collect();
    assert!(circles.len() > 3);
    for (centre, radius) in circles {
        let corners = model.solids.iter().flat_map(|solid| &solid.footprint);
        assert!(corners.map(|at| at.distance(centre)).all(|gap| gap > radius - 1.0));
    }
}

#[test]
fn a_bend_in_a_street_has_no_bite_out_of_it() {
    let (map, model) = modelled("village", 91_008);
    let paving: Vec<_> = model.ground.iter().filter(|ring| ring.0 == Material::Sidewalk).collect();
    let mut bends = 0;
    for junction in map.junctions.iter().filter(|junction| junction.roads.len() == 2) {
        let roads = [0, 1].map(|arm| &map[junction.roads[arm]]);
        if roads.iter().any(|road| matches!(road.class, RoadClass::Highway | RoadClass::Track)) {
            continue;
        }
        let reach = 0.4 * roads[0].width.min(roads[1].width);
        for at in (0..24).map(|step| junction.at + direction(f64::from(step) * 0.26) * reach) {
            assert!(paving.iter().any(|(_, outline)| ring::contains(outline, at)), "{at}");
        }
        bends += 1;
    }
    assert!(bends > 0);
}

#[test]
fn no_flower_grows_in_water() {
    let (map, model) = modelled("town", 91_001);
    let flowers: Vec<_> = model.ground.iter().filter(|ring| ring.0 == Material::Flowers).collect();
    assert!(flowers.len() > 50);
    assert!(flowers.iter().all(|(_, outline)| map.terrain.shore_distance(outline[0]) > 0.0));
}

#[test]
fn no_street_lamp_stands_in_a_tree() {
    let (map, model) = modelled("town", 3);
    let lamps: Vec<Point> =
        model.props.iter().filter(|prop| prop.0 == PropKind::Lamp).map(|prop| prop.1).collect();
    assert!(lamps.len() > 100);
    for tree in map.trees.iter().filter(|tree| tree.kind != TreeKind::Bush) {
        assert!(lamps.iter().all(|lamp| lamp.distance(tree.at) > 2.0), "{}", tree.at);
    }
}

/// Marches from each shadow on a wall toward the sun, and must pass through a mass or its roof.
#[test]
fn a_shadow_on_a_building_has_a_mass_between_it_and_the_sun() {
    let (map, model) = modelled("town", 4);
    let masses: Vec<_> = map.buildings.iter().flat_map(|building| &building.masses).collect();
    let mut shadows = 0;
    for solid in &model.solids {
        let faces = solid.faces(&solid.parts[0]).iter().filter(|face| face.finish == Finish::Decal);
        for face in faces.filter(|face| face.paint == isoburg::map::Paint::new(Material::Shadow, 1))
        {
            for ring in solid.rings(face) {
                let middle = ring.iter().sum::<Vector>() / ring.len() as f64;
                let ray = (1..3000).map(|step| middle + solid.sight.sun * f64::from(step) * 0.1);
                let near: Vec<_> =
                    masses.iter().filter(|mass| mass.top + mass.roof_height > middle.z).collect();
                let is_inside = |at: Vector| {
                    near.iter().any(|mass| {
                        (mass.base..mass.top + mass.roof_height).contains(&at.z)
                            && ring::contains(&mass.plan, at.truncate())
                    })
                };
                assert!(ray.into_iter().any(is_inside), "{middle}");
                shadows += 1;
            }
        }
    }
    assert!(shadows > 100, "{shadows}");
}
