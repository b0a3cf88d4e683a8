//! `[render]`

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Colour, Material, Palette, Preset};
use crate::preset::Conflict;

const TILE_DIAGONAL_M: f64 = super::TILE_M * std::f64::consts::SQRT_2;

/// The longest side of a picture, in pixels.
pub const MAX_PICTURE_PX: u32 = 32_768;

/// How a map is drawn. None of these keys changes the layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RenderKeys {
    /// The width of a tile's diamond, in pixels. It replaces an inherited `width`.
    #[schemars(range(min = 1, max = 1024))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_px: Option<f64>,
    /// The exact width of the picture, in pixels. It replaces an inherited `tile_px`.
    #[schemars(range(min = 16, max = MAX_PICTURE_PX))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<u32>,
    /// What the picture shows.
    pub view: View,
    /// The colours and the light.
    pub theme: ThemeName,
    /// How far the map is turned clockwise: 0, 90, 180 or 270 degrees.
    #[schemars(range(min = 0, max = 270), extend("enum" = [0, 90, 180, 270]))]
    pub rotation: u32,
    /// Whether to write the names of cities and districts.
    pub labels: bool,
    /// The colour around the map, or "transparent". The theme has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub background: Option<Colour>,
    /// Colours that replace the theme's, by material.
    #[serde(default)]
    pub colors: BTreeMap<Material, Palette>,
}

impl RenderKeys {
    /// How many metres a picture of a map spans, with its margins.
    pub(crate) fn span_m(&self, tiles: [usize; 2]) -> f64 {
        let diagonal = (tiles[0] + tiles[1]) as f64 * TILE_DIAGONAL_M / 2.0;
        diagonal + 2.0 * (diagonal * 0.015).max(12.0)
    }

    pub(crate) fn width_px(&self, tiles: [usize; 2]) -> f64 {
        let from_tiles = self.span_m(tiles) / TILE_DIAGONAL_M * self.tile_px.unwrap_or_default();
        self.width.map_or(from_tiles.ceil(), f64::from)
    }

    pub(crate) fn conflicts(&self, preset: &Preset) -> Vec<Conflict> {
        let width = self.width_px(preset.map.size.map(|side| side as usize));
        let too_wide = (width > f64::from(MAX_PICTURE_PX)).then(|| Conflict {
            keys: vec!["render.tile_px".into(), "map.size".into()],
            message: format!(
                "the picture would be {width} px wide, and the limit is {MAX_PICTURE_PX} px: \
                 lower `render.tile_px`, or set `render.width`"
            ),
        });
        too_wide.into_iter().collect()
    }
}

/// What a picture shows.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    /// The city as it looks.
    Picture,
    /// Districts in colours, with a legend.
    Districts,
    /// A plan of the lots, with the odd ones marked.
    Lots,
}

impl View {
    /// Its name in presets.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A built-in theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    /// A summer afternoon.
    Day,
    /// A low sun, and the first lights.
    Dusk,
    /// Lit windows and street lamps.
    Night,
    /// Red woods and stubble.
    Autumn,
    /// Snow on roofs and ground.
    Winter,
    /// White lines on blue.
    Blueprint,
}
