//! The model as one glTF 2.0 binary: in metres with y up, with ids, the camera and the sun.

mod container;
mod mesh;
mod palette;
mod scene;
mod terrain;
mod triangles;

use std::io::Write;

use glam::{DMat3, DQuat};
use serde_json::json;

use crate::map::Map;
use crate::model::{self, Sight, Vector};
use crate::preset::{Preset, Theme};
use crate::render::{Camera, Error};
use container::{Container, Node};
use palette::Palette;
use scene::Scene;

/// The sun's strength in lux. Under π, a face that it meets squarely shows its own colour.
const SUN_LUX: f64 = 2.0;

/// Writes a map. Its camera and its level of detail are those of the picture that `camera` is of.
pub fn write(
    map: &Map,
    preset: &Preset,
    camera: &Camera,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let theme = Theme::of(&preset.render);
    let sight = camera.sight(&theme);
    let (palette, mut file) = (Palette::new(theme), Container::default());
    let all_round = Sight { eye: None, ..sight };
    let mut scene = Scene::new(map, all_round, &palette, &mut file);
    model::build(map, all_round, &mut scene);
    let mut roots = scene.finish()?;

    let (size, eye) = (camera.size().map(f64::from), camera.eye());
    let [right, up, _] = axes(eye);
    let from_origin = |axis: usize| size[axis] / 2.0 - camera.pixel(Vector::ZERO)[axis];
    let middle = (right * from_origin(0) - up * from_origin(1)) / camera.px_per_m();
    // Far enough back that the tallest tower on the nearest hill is still ahead.
    let (extent, span) = (map.terrain.extent(), (size[0] + size[1]) / camera.px_per_m());
    let distance = (extent / 2.0).extend(0.0).dot(eye) + span;
    let [xmag, ymag] = size.map(|side| side / 2.0 / camera.px_per_m());
    let lens = json!({"xmag": xmag, "ymag": ymag, "znear": 1.0, "zfar": 2.0 * span});
    roots.push(file.node(Node {
        camera: Some(0),
        rotation: Some(looking_from(eye)),
        ..Node::at("camera", middle + eye * distance)
    }));
    roots.push(file.node(Node {
        extensions: Some(json!({"KHR_lights_punctual": {"light": 0}})),
        rotation: Some(looking_from(sight.sun)),
        ..Node::at("sun", middle)
    }));

    let sun = json!({"name": "sun", "type": "directional", "intensity": SUN_LUX});
    let extras = json!({"format": super::json::FORMAT, "seed": map.seed});
    let head = json!({
        "asset": {"version": "2.0", "generator": crate::signature::GENERATOR},
        "extensionsUsed": ["KHR_lights_punctual", "KHR_materials_unlit"],
        "extensions": {"KHR_lights_punctual": {"lights": [sun]}},
        "cameras": [{"name": "isometric", "type": "orthographic", "orthographic": lens}],
        "scene": 0,
        "scenes": [{"nodes": roots, "extras": extras}],
    });
    Ok(file.write(&head, out)?)
}

/// From east, north and up to glTF's east, up and south.
fn y_up(vector: Vector) -> Vector {
    Vector::new(vector.x, vector.z, -vector.y)
}

/// Right, up and back, for something level that looks from this direction.
fn axes(back: Vector) -> [Vector; 3] {
    let right = Vector::Z.cross(back).normalize();
    [right, back.cross(right), back]
}

fn looking_from(back: Vector) -> [f32; 4] {
    let [right, up, back] = axes(back).map(y_up);
    DQuat::from_mat3(&DMat3::from_cols(right, up, back)).to_array().map(|part| part as f32)
}
