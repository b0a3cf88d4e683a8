//! Packs frames into atlases. Tiled 1.8 reads a picture only as a grid of equal cells, so each
//! atlas holds frames of about one size.
//!
//! 1. Group the frames by their rounded sizes.
//! 2. Join the two groups that waste least, while that costs less than another atlas would.
//! 3. Lay each group out on as many pages as it needs.

use std::collections::BTreeMap;

use glam::UVec2;
use serde_json::{Map, Value, json};
use tiny_skia::Pixmap;

use crate::export::textures::MOST_TEXTURE_PX;
use crate::render::Error;
use crate::signature::GENERATOR;

/// The clear pixels around every cell.
pub const PADDING_PX: u32 = 2;
pub const MOST_FRAME_PX: u32 = MOST_TEXTURE_PX - 2 * PADDING_PX;
/// One atlas fewer is worth this many wasted pixels.
const ATLAS_COST_PX: u64 = 400_000;

pub struct Atlas {
    pub cell: UVec2,
    /// Columns and rows.
    pub cells: UVec2,
    /// The frame in each cell, in reading order.
    pub frames: Vec<usize>,
}

#[derive(Default)]
struct Group {
    cell: UVec2,
    frames: Vec<usize>,
}

pub fn size_of(frame: &Pixmap) -> UVec2 {
    UVec2::new(frame.width(), frame.height())
}

pub fn pack(frames: &[Pixmap]) -> Vec<Atlas> {
    let mut groups = BTreeMap::<_, Group>::new();
    for (index, size) in frames.iter().map(size_of).enumerate() {
        // Two classes for each doubling.
        let group = groups.entry(size.to_array().map(|side| (side * side).ilog2())).or_default();
        group.cell = group.cell.max(size);
        group.frames.push(index);
    }
    let mut groups: Vec<Group> = groups.into_values().collect();
    while let Some([kept, joined]) = cheapest_join(&groups) {
        let joined = groups.remove(joined);
        groups[kept].cell = groups[kept].cell.max(joined.cell);
        groups[kept].frames.extend(joined.frames);
    }
    groups.iter().flat_map(pages).collect()
}

fn cheapest_join(groups: &[Group]) -> Option<[usize; 2]> {
    let area = |cell: UVec2| (cell + PADDING_PX).as_u64vec2().element_product();
    let waste = |pair: [usize; 2]| -> u64 {
        let [a, b] = pair.map(|index| &groups[index]);
        let joint = area(a.cell.max(b.cell));
        [a, b].iter().map(|group| (joint - area(group.cell)) * group.frames.len() as u64).sum()
    };
    let pairs = (0..groups.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
    pairs.min_by_key(|pair| waste(*pair)).filter(|pair| waste(*pair) < ATLAS_COST_PX)
}

fn pages(group: &Group) -> impl Iterator<Item = Atlas> {
    let (cell, pitch) = (group.cell, group.cell + PADDING_PX);
    let most = (MOST_TEXTURE_PX - PADDING_PX) / pitch;
    group.frames.chunks(most.element_product() as usize).map(move |frames| {
        let count = frames.len() as u32;
        let rows = count.div_ceil(most.x);
        Atlas { cell, cells: UVec2::new(count.div_ceil(rows), rows), frames: frames.to_vec() }
    })
}

impl Atlas {
    pub fn size(&self) -> UVec2 {
        self.cells * (self.cell + PADDING_PX) + PADDING_PX
    }

    /// Where a frame starts in its cell. It stands on the cell's floor, by which Tiled places it.
    pub fn inset(&self, frame: &Pixmap) -> UVec2 {
        UVec2::new((self.cell.x - frame.width()) / 2, self.cell.y - frame.height())
    }

    /// Each frame's number, pixels and top left corner.
    fn placed<'a>(&self, frames: &'a [Pixmap]) -> impl Iterator<Item = (usize, &'a Pixmap, UVec2)> {
        (0..).zip(&self.frames).map(move |(slot, &index)| {
            let cell = UVec2::new(slot % self.cells.x, slot / self.cells.x);
            let corner = cell * (self.cell + PADDING_PX) + PADDING_PX + self.inset(&frames[index]);
            (index, &frames[index], corner)
        })
    }

    pub fn paint(&self, frames: &[Pixmap]) -> Result<Pixmap, Error> {
        let size = self.size();
        let mut page = Pixmap::new(size.x, size.y).ok_or(Error::TooLarge { size: size.into() })?;
        for (_, frame, corner) in self.placed(frames) {
            let start = (corner.y * size.x + corner.x) as usize;
            let rows = page.pixels_mut()[start..].chunks_mut(size.x as usize);
            for (row, pixels) in rows.zip(frame.pixels().chunks(frame.width() as usize)) {
                row[..pixels.len()].copy_from_slice(pixels);
            }
        }
        Ok(page)
    }

    /// TexturePacker's "JSON hash", which Phaser and Pixi read. A frame's name is `prefix` and
    /// its number, because Pixi keeps the frames of all atlases in one cache.
    pub fn hash(&self, frames: &[Pixmap], prefix: &str, image: &str) -> Value {
        let placed = self.placed(frames).map(|(index, frame, UVec2 { x, y })| {
            let area = json!({"x": x, "y": y, "w": frame.width(), "h": frame.height()});
            (frame_name(prefix, index), json!({"frame": area}))
        });
        let size = json!({"w": self.size().x, "h": self.size().y});
        let meta = json!({"app": GENERATOR, "image": image, "format": "RGBA8888", "size": size, "scale": 1});
        Value::from_iter([("frames", Value::Object(Map::from_iter(placed))), ("meta", meta)])
    }
}

pub fn frame_name(prefix: &str, frame: usize) -> String {
    format!("{prefix}/{frame}")
}
