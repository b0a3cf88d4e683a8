//! `scene.json`: the pictures and sprites at their pixels, for an engine that reads no Tiled map.

use std::io::{self, Write};

use serde::Serialize;

use super::{Parts, Patch, atlas};
use crate::export::json;
use crate::export::listing::Listing;
use crate::export::subject::Subject;

#[derive(Serialize)]
struct Picture {
    image: String,
    x: u32,
    y: u32,
}

#[derive(Serialize)]
struct Sprite<'a> {
    atlas: usize,
    frame: String,
    x: i32,
    y: i32,
    depth: f64,
    #[serde(flatten)]
    subject: Subject<'a>,
}

pub fn write(parts: &Parts, out: &mut dyn Write) -> io::Result<()> {
    let picture = |patch: &Patch| Picture {
        image: format!("{}.png", patch.name),
        x: patch.corner.x,
        y: patch.corner.y,
    };
    let mut file = Listing::open(out, json::FORMAT)?;
    file.field("picture_px", parts.camera.size())?;
    file.field("transform", json::transform(parts.camera))?;
    file.list("ground", parts.ground.iter().map(picture))?;
    file.list("labels", parts.labels.iter().map(picture))?;
    file.list("atlases", (0..parts.atlases.len()).map(super::atlas_name))?;
    let sprites = parts.standing.sprites.iter().map(|sprite| Sprite {
        atlas: parts.slots[sprite.frame].atlas,
        frame: atlas::frame_name(parts.folder, sprite.frame),
        x: sprite.corner.x,
        y: sprite.corner.y,
        depth: sprite.depth,
        subject: Subject::of(parts.map, sprite.owner),
    });
    file.list("sprites", sprites)?;
    file.close()
}
