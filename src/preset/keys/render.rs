//! `[render]`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a map is drawn. None of these keys changes the layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RenderKeys {
    /// The width of a tile's diamond, in pixels. It replaces an inherited `width`.
    #[schemars(range(min = 1, max = 1024))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_px: Option<f64>,
    /// The exact width of the picture, in pixels. It replaces an inherited `tile_px`.
    #[schemars(range(min = 16, max = 32_768))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<u32>,
    /// What the picture shows.
    pub view: View,
}

/// What a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    /// The city as it looks.
    Picture,
    /// Districts in colours, with a legend.
    Districts,
    /// A plan of the lots, with the odd ones marked.
    Lots,
}
