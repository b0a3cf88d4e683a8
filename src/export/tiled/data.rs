//! The tile layers, and the small tileset whose properties say what they mean.

use glam::UVec2;
use strum::VariantArray;
use tiny_skia::{ColorU8, Pixmap};

use super::atlas::{Atlas, PADDING_PX};
use super::document::{Document, Offset, Property, Tile, Typed};
use super::lattice::Lattice;
use crate::export::tiles::{LandUse, Tiles};
use crate::map::{DistrictId, Map};
use crate::preset::{Colour, DistrictKind, Material, Theme};
use crate::render::Error;

pub const NAME: &str = "data";
const SWATCH_PX: UVec2 = UVec2::new(32, 16);
const SWATCH_COLUMNS: u32 = 16;
/// Heights are whole metres, or multiples of that if there would be more tiles than this.
const MOST_HEIGHTS: f64 = 1024.0;

#[derive(Default)]
struct Swatches<'a> {
    tiles: Vec<Tile<'a>>,
    colours: Vec<Colour>,
}

impl<'a> Swatches<'a> {
    /// Returns the id of the first.
    fn add(&mut self, swatches: impl IntoIterator<Item = (Colour, Property<'a>)>) -> u32 {
        let first = self.tiles.len() as u32;
        for (id, (colour, property)) in (first..).zip(swatches) {
            self.tiles.push(Tile { id, properties: vec![property] });
            self.colours.push(colour);
        }
        first
    }
}

/// Adds the tileset and its layers, and returns its picture.
pub fn add(
    document: &mut Document,
    folder: &str,
    map: &Map,
    theme: &Theme,
    lattice: &Lattice,
) -> Result<Pixmap, Error> {
    let (tiles, mut swatches) = (Tiles::of(map), Swatches::default());
    let colour = |material: Material| theme.colour(material, 0);
    let word = |name: &'static str, word: &'static str| Typed::String(word.into()).named(name);
    let uses = LandUse::VARIANTS.iter();
    let uses = swatches.add(uses.map(|u| (colour(material(*u)), word("land_use", u.name()))));
    let walks = [(Material::OddLot, false), (Material::SoundLot, true)];
    let walks = swatches.add(walks.map(|(m, is)| (colour(m), Typed::Bool(is).named("walkable"))));
    let kinds = [Material::Suburb, Material::Downtown, Material::Commerce, Material::Industry];
    let kinds = kinds.into_iter().zip(DistrictKind::ALL);
    let kinds = swatches.add(kinds.map(|(m, kind)| (colour(m), word("district", kind.name()))));

    let highest = tiles.height.values.iter().copied().fold(1.0, f64::max);
    let step = (highest / MOST_HEIGHTS).ceil();
    let level = |height: f64| (height / step).round() as u32;
    let heights = swatches.add((0..=level(highest)).map(|each| {
        let grey = (255 * each / level(highest)) as u8;
        (Colour([grey, grey, grey, 255]), Typed::Int(each * step as u32).named("height"))
    }));

    let count = swatches.tiles.len();
    let cells = UVec2::new(SWATCH_COLUMNS, (count as u32).div_ceil(SWATCH_COLUMNS));
    let tileset = document.add_tileset([folder, NAME], SWATCH_PX, cells, PADDING_PX);
    // Tiled stands a tile in its cell's bottom left corner. This moves it to the middle.
    let spare = lattice.tile_height as i32 - SWATCH_PX.y as i32;
    (tileset.tileoffset, tileset.tiles) = (Offset { x: spare, y: -spare / 2 }, swatches.tiles);
    let first = tileset.firstgid;

    let land_use = |land_use: LandUse| first + uses + land_use as u32;
    let walkable = |land_use: LandUse| first + walks + u32::from(land_use.is_walkable());
    let district = |id: Option<DistrictId>| id.map_or(0, |id| first + kinds + map[id].kind as u32);
    document.add_tiles("height", lattice.arrange(&tiles.height, |h| first + heights + level(h)));
    document.add_tiles("land_use", lattice.arrange(&tiles.land_use, land_use));
    document.add_tiles("district", lattice.arrange(&tiles.district, district));
    document.add_tiles("walkable", lattice.arrange(&tiles.land_use, walkable));

    let diamonds: Vec<Pixmap> = swatches.colours.into_iter().filter_map(diamond).collect();
    Atlas { cell: SWATCH_PX, cells, frames: (0..count).collect() }.paint(&diamonds)
}

fn material(land_use: LandUse) -> Material {
    match land_use {
        LandUse::Grass => Material::Grass,
        LandUse::Forest => Material::Needles,
        LandUse::Water => Material::DeepWater,
        LandUse::Field => Material::Wheat,
        LandUse::Plot => Material::Dirt,
        LandUse::Lot => Material::SoundLot,
        LandUse::Open => Material::OpenLand,
        LandUse::Building => Material::Brick,
        LandUse::Wall => Material::Stone,
        LandUse::Road => Material::Asphalt,
        LandUse::Bridge => Material::Wood,
    }
}

fn diamond(Colour([red, green, blue, _]): Colour) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(SWATCH_PX.x, SWATCH_PX.y)?;
    for (index, pixel) in (0..).zip(pixmap.pixels_mut()) {
        let at = UVec2::new(index % SWATCH_PX.x, index / SWATCH_PX.x).as_dvec2() + 0.5;
        if (at / SWATCH_PX.as_dvec2() - 0.5).abs().element_sum() < 0.5 {
            *pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
        }
    }
    Some(pixmap)
}
