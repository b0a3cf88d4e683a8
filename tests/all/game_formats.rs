//! The `json`, `tiled` and `glb` formats agree with the map and with each other.
//! tests/browser/engines loads them in the programs that they are for.

use glam::{DVec2, DVec3};
use isoburg::geom::Grid;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::support::Sandbox;

const MAP: &str = "out/oblong/oblong-1";

fn built(formats: &str, settings: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let oblong = "batch.count = 1\nmap.size = [40, 30]\ncities.size = 420\nterrain.relief = 0.7";
    sandbox.write("oblong.toml", format!("{oblong}\n{settings}"));
    sandbox.run(&format!("build oblong.toml --formats {formats}"), 0);
    sandbox
}

fn json(sandbox: &Sandbox, ending: &str) -> Value {
    serde_json::from_str(&sandbox.text(&format!("{MAP}{ending}"))).unwrap()
}

fn get<T: DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn named<'a>(items: &'a Value, name: &str) -> &'a Value {
    list(items).iter().find(|item| item["name"] == name).unwrap()
}

fn project(map: &Value, world: [f64; 3]) -> DVec2 {
    DVec2::from(["x", "y"].map(|axis| {
        let [x, y, z, one]: [f64; 4] = get(&map["transform"][axis]);
        DVec3::new(x, y, z).dot(world.into()) + one
    }))
}

#[test]
fn every_entity_has_its_id_and_the_pixel_that_the_transform_gives() {
    let map = json(&built("json", "render.rotation = 270\nrender.width = 1777"), ".json");
    assert_eq!([&map["format"], &map["picture_px"][0]], [1, 1777]);
    for name in ["cities", "districts", "junctions", "blocks", "lots", "buildings", "trees"] {
        assert!(!list(&map[name]).is_empty(), "{name}");
        for (id, entity) in list(&map[name]).iter().enumerate() {
            assert_eq!(entity["id"], id);
            let pixel = DVec2::from_array(get(&entity["pixel"]));
            assert!(project(&map, get(&entity["world"])).distance(pixel) < 0.05, "{entity}");
        }
    }
    for building in list(&map["buildings"]).iter().filter(|building| !building["lot"].is_null()) {
        assert_eq!(map["lots"][get::<usize>(&building["lot"])]["building"], building["id"]);
    }
}

#[test]
fn roads_join_their_junctions_over_walkable_tiles() {
    let map = json(&built("json", "render.width = 500"), ".json");
    let rows: Vec<Vec<u8>> = get(&map["walkable"]);
    let walkable = Grid { columns: 40, rows: 30, values: rows.concat() };
    assert_eq!((rows.len(), rows[0].len()), (30, 40));
    assert!(walkable.values.contains(&0));
    let parts = walkable.parts(|value| *value == 1);
    let part = |world: &Value| {
        let tile = walkable.nearest(DVec3::from_array(get(world)).truncate() / 16.0 - 0.5);
        parts.iter().position(|part| part.contains(&tile)).unwrap()
    };
    assert!(list(&map["roads"]).iter().any(|road| road["bridge"] == true));
    for road in list(&map["roads"]) {
        let [from, to] = ["from", "to"].map(|end| &map["junctions"][get::<usize>(&road[end])]);
        let line = list(&road["world"]);
        assert_eq!([&line[0], &line[line.len() - 1]], [&from["world"], &to["world"]]);
        assert!([from, to].iter().all(|end| list(&end["roads"]).contains(&road["id"])));
        assert_eq!(part(&from["world"]), part(&to["world"]));
    }
}

#[test]
fn tileds_cells_lie_under_the_maps_tiles_at_every_rotation() {
    for rotation in [0, 90, 180, 270] {
        let sandbox =
            built("json,tiled", &format!("render = {{ tile_px = 16, rotation = {rotation} }}"));
        let (map, tiled) = (json(&sandbox, ".json"), json(&sandbox, ".tmj"));
        let [width, height] = ["width", "height"].map(|side| get::<usize>(&tiled[side]));
        let [left, top] = ["grid_left", "grid_top"]
            .map(|name| get::<f64>(&named(&tiled["properties"], name)["value"]));
        let swatches = named(&tiled["tilesets"], "data");
        let value = |layer: &str, cell: usize| {
            let gid: usize = get(&named(&tiled["layers"], layer)["data"][cell]);
            &swatches["tiles"][gid - get::<usize>(&swatches["firstgid"])]["properties"][0]["value"]
        };
        for (column, row) in (0..30).flat_map(|row| (0..40).map(move |column| (column, row))) {
            let middle = [column as f64 * 16.0 + 8.0, row as f64 * 16.0 + 8.0, 0.0];
            let at = project(&map, middle) - DVec2::new(left + 8.0 * height as f64, top);
            let [x, y] = [at.y + at.x / 2.0, at.y - at.x / 2.0].map(|along| (along / 8.0) as usize);
            let land_use = &map["land_uses"][get::<usize>(&map["land_use"][row][column])];
            assert_eq!(value("land_use", y * width + x), land_use);
            let [coarse, fine] =
                [value("height", y * width + x), &map["height"][row][column]].map(get::<f64>);
            assert!((coarse - fine).abs() <= 0.51);
        }
    }
}

#[test]
fn textures_are_small_and_frames_are_padded() {
    let sandbox = built("json,tiled", "render.tile_px = 128");
    let files = sandbox.files(MAP);
    for (name, png) in files.iter().filter(|(name, _)| name.ends_with(".png")) {
        let side = |at: usize| u32::from_be_bytes(png[at..at + 4].try_into().unwrap());
        assert!(side(16).max(side(20)) <= 2048, "{name}");
    }
    let scene = json(&sandbox, "/scene.json");
    assert!(list(&scene["ground"]).len() > 2);
    let mut atlases = Vec::new();
    for name in get::<Vec<String>>(&scene["atlases"]) {
        let atlas = json(&sandbox, &format!("/{name}.json"));
        let page = tiny_skia::Pixmap::decode_png(&files[&format!("{name}.png")]).unwrap();
        for frame in atlas["frames"].as_object().unwrap().values() {
            let [x, y, w, h] = ["x", "y", "w", "h"].map(|key| get::<u32>(&frame["frame"][key]));
            let sides = (y - 2..y + h + 2).flat_map(|y| [x - 2, x + w + 1].map(|x| (x, y)));
            let ends = (x..x + w).flat_map(|x| [y - 2, y + h + 1].map(|y| (x, y)));
            assert!(sides.chain(ends).all(|(x, y)| page.pixel(x, y).unwrap().alpha() == 0));
        }
        atlases.push(atlas);
    }
    let sprites = list(&scene["sprites"]);
    for sprite in sprites {
        let frames = &atlases[get::<usize>(&sprite["atlas"])]["frames"];
        assert!(frames[get::<String>(&sprite["frame"])].is_object());
    }
    for building in list(&json(&sandbox, ".json")["buildings"]) {
        let shows = |s: &&Value| s["kind"] == "building" && s["id"] == building["id"];
        assert_eq!(sprites.iter().find(shows).unwrap()["type"], building["type"]);
    }
}

#[test]
fn the_glb_stands_each_tree_and_building_in_its_place() {
    let sandbox = built("json,glb", "render.tile_px = 32");
    let (map, file) = (json(&sandbox, ".json"), &sandbox.files("out/oblong")["oblong-1.glb"]);
    let word = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize;
    assert_eq!((&file[..4], word(8)), (&b"glTF"[..], file.len()));
    let gltf: Value = serde_json::from_slice(&file[20..20 + word(12)]).unwrap();
    for (group, reach) in [("trees", 0.02), ("buildings", 60.0)] {
        let children: Vec<usize> = get(&named(&gltf["nodes"], group)["children"]);
        assert_eq!(children.len(), list(&map[group]).len());
        for node in children.iter().map(|child| &gltf["nodes"][child]) {
            let entity = &map[group][get::<usize>(&node["extras"]["id"])];
            let [east, up, south] = get(&node["translation"]);
            let gap = DVec3::from_array(get(&entity["world"])) - DVec3::new(east, -south, up);
            assert!(node["mesh"].is_u64() && gap.length() < reach, "{node}");
            assert_eq!(node["extras"]["type"], entity["type"]);
        }
    }
}

#[test]
fn threads_change_no_byte_and_a_rebuild_leaves_no_stale_atlas() {
    let sandbox = Sandbox::new();
    let build = "build tiny.toml --formats json,tiled,glb";
    sandbox.run(&format!("{build} --jobs 1 --out a"), 0);
    sandbox.run(&format!("{build} --set render.width=2500 --out b"), 0);
    assert!(sandbox.has("b/tiny/tiny-1/ground-1-0.png"));
    sandbox.run(&format!("{build} --jobs 3 --out b"), 0);
    sandbox.assert_alike("a", "b");
    sandbox.run("verify b", 0);
}
