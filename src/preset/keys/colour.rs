//! Colours as presets write them.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// Wholly transparent.
    pub const CLEAR: Self = Self([0; 4]);

    /// Its opacity, from 0 to 255.
    pub fn alpha(self) -> u8 {
        self.0[3]
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("transparent") {
            return Ok(Self::CLEAR);
        }
        let digits: Option<Vec<u8>> = text
            .strip_prefix('#')
            .and_then(|hex| hex.chars().map(|c| c.to_digit(16).map(|d| d as u8)).collect());
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r * 17, g * 17, b * 17, 255])),
            Some(all) if matches!(all.len(), 6 | 8) => Ok(Self(std::array::from_fn(|i| {
                all.get(2 * i..2 * i + 2).map_or(255, |pair| pair[0] * 16 + pair[1])
            }))),
            _ => Err("a colour is \"#rgb\", \"#rrggbb\", \"#rrggbbaa\" or \"transparent\"".into()),
        }
    }
}

impl From<Colour> for String {
    fn from(Colour([r, g, b, a]): Colour) -> Self {
        let opaque = format!("#{r:02x}{g:02x}{b:02x}");
        if a == 255 { opaque } else { format!("{opaque}{a:02x}") }
    }
}

impl JsonSchema for Colour {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Colour".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": "string",
            "pattern": "^(#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|transparent)$"
        })
    }
}

/// One colour, or a list that things of the material choose from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Palette {
    One(Colour),
    Many(#[schemars(length(min = 1, max = 64))] Vec<Colour>),
}

impl Palette {
    /// Never empty.
    pub fn colours(&self) -> &[Colour] {
        match self {
            Self::One(colour) => std::slice::from_ref(colour),
            Self::Many(colours) => colours,
        }
    }
}
