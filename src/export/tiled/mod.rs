//! A Tiled map, as XML and as JSON, with a folder of the pictures and atlases that it shows.

mod atlas;
mod data;
mod document;
mod lattice;
mod layers;
mod scene;
mod tmx;

use std::io;

use glam::UVec2;
use rayon::prelude::*;
use serde::Serialize;

use super::json;
use super::textures::{self, MOST_TEXTURE_PX};
use crate::map::Map;
use crate::preset::{Preset, Theme};
use crate::render::{Camera, Error, Picture, Sprites, png};
use crate::signature::GENERATOR;
use atlas::Atlas;
use document::{Document, Typed};
use lattice::Lattice;
use layers::Layers;

/// One file of the map.
pub struct File {
    /// What follows the map's name in its path: `.tmx`, or `/scene.json` within its folder.
    pub ending: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

/// A map's files, with the TMX first. They refer to each other by `name`, such as `town-1`.
pub fn files(map: &Map, preset: &Preset, name: &str) -> Result<Vec<File>, Error> {
    let picture = Picture::whole(map, preset)?;
    let standing = picture.sprites(atlas::MOST_FRAME_PX)?;
    let atlases = atlas::pack(&standing.frames);
    let mut slots = vec![Slot::default(); standing.frames.len()];
    for (index, atlas) in atlases.iter().enumerate() {
        (0..)
            .zip(&atlas.frames)
            .for_each(|(cell, frame)| slots[*frame] = Slot { atlas: index, cell });
    }
    let mut files = Vec::new();
    let ground =
        patches(&picture, "ground", &mut files, |at, size| picture.ground(at, size).map(Some))?;
    let labels = patches(&picture, "labels", &mut files, |at, size| picture.captions(at, size))?;
    let camera = picture.camera();
    let parts = Parts { folder: name, map, camera, ground, labels, standing, atlases, slots };

    let pages = parts.atlases.par_iter().enumerate().map(|(index, atlas)| {
        let (frames, page) = (&parts.standing.frames, atlas_name(index));
        let hash = atlas.hash(frames, name, &format!("{page}.png"));
        let hash = File::written(format!("/{page}.json"), |out| json_line(&hash, out))?;
        Ok([File::picture(&page, atlas.paint(frames)?)?, hash])
    });
    files.extend(pages.collect::<Result<Vec<_>, Error>>()?.into_iter().flatten());
    files.push(File::written("/scene.json".into(), |out| scene::write(&parts, out))?);
    Ok(tiled_map(&parts, preset)?.into_iter().chain(files).collect())
}

/// The picture, taken apart.
struct Parts<'a> {
    folder: &'a str,
    map: &'a Map,
    camera: &'a Camera,
    ground: Vec<Patch>,
    labels: Vec<Patch>,
    standing: Sprites,
    atlases: Vec<Atlas>,
    /// Where each frame is.
    slots: Vec<Slot>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    atlas: usize,
    cell: u32,
}

/// A part of a layer that is as large as the whole picture.
struct Patch {
    name: String,
    corner: UVec2,
    size: UVec2,
}

impl File {
    fn written(
        ending: String,
        write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>,
    ) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        write(&mut bytes)?;
        Ok(Self { ending, bytes })
    }

    fn picture(name: &str, pixmap: tiny_skia::Pixmap) -> Result<Self, Error> {
        Ok(Self { ending: format!("/{name}.png"), bytes: png::of_pixmap(&pixmap)? })
    }
}

fn atlas_name(index: usize) -> String {
    format!("atlas-{index}")
}

fn json_line(value: &impl Serialize, out: &mut Vec<u8>) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.push(b'\n');
    Ok(())
}

/// Paints a layer in pieces that fit a texture, and keeps those that are not empty.
fn patches(
    picture: &Picture,
    layer: &str,
    files: &mut Vec<File>,
    paint: impl Fn(UVec2, UVec2) -> Result<Option<tiny_skia::Pixmap>, Error> + Sync,
) -> Result<Vec<Patch>, Error> {
    let painted = textures::pieces(picture.size().into()).into_par_iter().map(|(corner, size)| {
        let UVec2 { x: column, y: row } = corner / MOST_TEXTURE_PX;
        let patch = Patch { name: format!("{layer}-{column}-{row}"), corner, size };
        paint(corner, size)?
            .map(|pixmap| Ok((File::picture(&patch.name, pixmap)?, patch)))
            .transpose()
    });
    let painted: Vec<_> = painted.collect::<Result<_, Error>>()?;
    let (pictures, patches): (Vec<_>, _) = painted.into_iter().flatten().unzip();
    files.extend(pictures);
    Ok(patches)
}

fn tiled_map<'a>(parts: &'a Parts<'a>, preset: &Preset) -> Result<[File; 3], Error> {
    let Parts { folder, map, camera, .. } = *parts;
    let lattice = &Lattice::new(map, camera);
    let document = &mut Document::new(lattice.tiles, lattice.tile_height);
    document.properties = vec![
        Typed::Int(json::FORMAT).named("format"),
        Typed::String(GENERATOR.into()).named("generator"),
        Typed::Float(lattice.corner.x.into()).named("grid_left"),
        Typed::Float(lattice.corner.y.into()).named("grid_top"),
        // Tiled's integers are signed, and a seed may not fit.
        Typed::String(map.seed.to_string().into()).named("seed"),
    ];
    let mut layers = Layers { document, parts, lattice };
    layers.frame();
    layers.pictures("ground", &parts.ground);
    layers.sprites();
    layers.pictures("labels", &parts.labels);
    layers.places();
    let swatches = data::add(document, folder, map, &Theme::of(&preset.render), lattice)?;
    Ok([
        File::written(".tmx".into(), |out| tmx::write(document, out))?,
        File::written(".tmj".into(), |out| json_line(document, out))?,
        File::picture(data::NAME, swatches)?,
    ])
}
