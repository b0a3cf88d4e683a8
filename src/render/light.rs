//! A face's colour, from its paint and its direction.

use crate::map::Paint;
use crate::model::Vector;
use crate::preset::{Colour, Material, Theme};

/// A face turned this far from the sun, as a cosine, is in full shade.
const FULL_SHADE: f64 = -0.52;

/// A theme under one sun.
pub struct Light {
    /// The colours that it lights.
    pub theme: Theme,
    sun: Vector,
    tints: [Colour; 2],
    snow: Colour,
}

impl Light {
    /// `sun` is the unit vector toward the sun.
    pub fn new(theme: Theme, sun: Vector) -> Self {
        let tints = [Material::Shade, Material::Sun].map(|material| theme.colour(material, 0));
        Self { snow: theme.colour(Material::Snow, 0), theme, sun, tints }
    }

    /// The colour of a face of the ground. Level ground takes the sun's tint exactly.
    pub fn on_ground(&self, paint: Paint, normal: Vector) -> Colour {
        self.lit(paint, self.theme.colour(paint.material, paint.variant), normal)
    }

    /// The colour of a face of something that stands.
    pub fn on_solid(&self, paint: Paint, normal: Vector) -> Colour {
        self.lit(paint, self.snowed(paint, normal), normal)
    }

    /// A paint's own colour, with the snow that settles on it.
    pub fn snowed(&self, paint: Paint, normal: Vector) -> Colour {
        let mut colour = self.theme.colour(paint.material, paint.variant);
        let is_cleared = matches!(
            paint.material,
            Material::Asphalt | Material::Car | Material::Window | Material::Dark
        );
        if self.snow.alpha() > 0 && paint.material.is_lit() && !is_cleared {
            let cover =
                ((normal.z - 0.3) * 2.6).clamp(0.0, 1.0) * f64::from(self.snow.alpha()) / 255.0;
            for channel in 0..3 {
                colour.0[channel] = mix(colour.0[channel], self.snow.0[channel], cover) as u8;
            }
        }
        colour
    }

    fn lit(&self, paint: Paint, mut colour: Colour, normal: Vector) -> Colour {
        if paint.material.is_lit() {
            let share = ((normal.dot(self.sun) - FULL_SHADE) / (self.sun.z - FULL_SHADE)).max(0.0);
            for channel in 0..3 {
                let tint = mix(self.tints[0].0[channel], self.tints[1].0[channel], share);
                colour.0[channel] = (f64::from(colour.0[channel]) * tint / 255.0 + 0.5) as u8;
            }
        }
        colour
    }
}

fn mix(from: u8, to: u8, share: f64) -> f64 {
    f64::from(from) + (f64::from(to) - f64::from(from)) * share
}
