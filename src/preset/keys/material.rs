//! The names that themes give colours to.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a surface is made of. docs/themes.md says where each is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, JsonSchema, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "the page on themes describes them")]
#[rustfmt::skip]
pub enum Material {
    // Country
    Grass, Meadow, ForestFloor, Sand, Shallows, Water, DeepWater, Foam, Earth, Rock, Coal, Ore,
    Wheat, Rapeseed, Greens, Ploughed, Pasture, Furrow,
    // Streets and yards
    Asphalt, Sidewalk, Kerb, Marking, CentreLine, Parking, Lawn, Paving, Plaza, Concrete, Gravel,
    Dirt, Path, Pool, Pitch, Clay, Flowers, Quay,
    // Walls
    Plaster, Siding, Brick, Stone, Stucco, Cement, Panel, Metal, Glass, Barn, White,
    // Roofs
    Tile, Slate, Shingle, Copper, Tin, Felt,
    // Fittings
    Trim, Window, ShopWindow, Door, Accent, Steel, Dark, Solar, Hazard, Warning, Container, Car,
    Wood, Joint,
    // Plants
    Hedge, Leaves, Needles, Blossom, Trunk,
    // These shine, so the sun does not shade them.
    WindowLit, Sheen, Lamp, Glow, Smoke,
    // Light
    Sun, Shade, Shadow, Snow, Outline, Background, Label, LabelHalo,
    // Plans
    Suburb, Downtown, Commerce, Industry, SoundLot, OddLot, OpenLand, PlanLine,
}

impl Material {
    /// Its name in presets and exports.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether light and snow change its colour.
    pub fn is_lit(self) -> bool {
        self < Self::WindowLit
    }
}
