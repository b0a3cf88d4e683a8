//! A theme's colours as glTF takes them.

use serde_json::{Value, json};

use crate::map::Paint;
use crate::model::Vector;
use crate::preset::{Colour, Material, Theme};
use crate::render::Light;

/// The materials of all but the terrain, in the file's order. Colours are in the vertices.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Matte,
    Glowing,
    Translucent,
}

impl Surface {
    pub const ALL: [Self; 3] = [Self::Matte, Self::Glowing, Self::Translucent];

    pub fn material(self) -> Value {
        let pbr = json!({"metallicFactor": 0});
        // The model has sheets, such as awnings and fences, that are seen from both sides.
        let mut material =
            json!({"name": "matte", "pbrMetallicRoughness": pbr, "doubleSided": true});
        if self == Self::Glowing {
            material["name"] = "glowing".into();
            material["extensions"] = json!({"KHR_materials_unlit": {}});
        } else if self == Self::Translucent {
            material["name"] = "translucent".into();
            material["alphaMode"] = "BLEND".into();
        }
        material
    }
}

#[derive(Clone, Copy)]
pub struct Tone {
    pub surface: Surface,
    /// Linear red, green, blue and opacity.
    pub colour: [u16; 4],
}

/// Colours carry the theme's sunlight but no shading, so night stays night in any viewer.
pub struct Palette {
    light: Light,
    /// Each sRGB value in linear light.
    linear: [u16; 256],
}

impl Palette {
    pub fn new(theme: Theme) -> Self {
        let linear = std::array::from_fn(|value| {
            let value = value as f64 / 255.0;
            let curved = libm::pow((value + 0.055) / 1.055, 2.4);
            (f64::from(u16::MAX) * if value <= 0.04045 { value / 12.92 } else { curved }) as u16
        });
        Self { light: Light::new(theme, Vector::Z), linear }
    }

    pub fn ground(&self, paint: Paint) -> Colour {
        self.light.on_ground(paint, Vector::Z)
    }

    /// `None` if the theme makes it invisible.
    pub fn tone(&self, paint: Paint, normal: Vector) -> Option<Tone> {
        let (Colour(own), is_lit) = (self.light.snowed(paint, normal), paint.material.is_lit());
        let sun = if is_lit { self.light.theme.colour(Material::Sun, 0).0 } else { [255; 4] };
        let tinted = |channel: usize| usize::from(own[channel]) * usize::from(sun[channel]) / 255;
        let [red, green, blue] = [0, 1, 2].map(|channel| self.linear[tinted(channel)]);
        let surface = match own[3] {
            0 => return None,
            u8::MAX if is_lit => Surface::Matte,
            u8::MAX => Surface::Glowing,
            _ => Surface::Translucent,
        };
        Some(Tone { surface, colour: [red, green, blue, u16::from(own[3]) * 257] })
    }
}
