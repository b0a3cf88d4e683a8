//! The colours of a preset: `day`, then its theme, then its own.

use std::collections::BTreeMap;

use super::{Colour, Material, Palette, RenderKeys, ThemeName};

/// The colours of every material.
#[derive(Clone, Debug, PartialEq)]
pub struct Theme(Vec<Palette>);

impl Theme {
    /// The colours that a preset's `[render]` keys give.
    pub fn of(keys: &RenderKeys) -> Self {
        let mut palettes = built_in(ThemeName::Day);
        if keys.theme != ThemeName::Day {
            palettes.extend(built_in(keys.theme));
        }
        palettes.extend(keys.colors.clone());
        palettes.extend(keys.background.map(|colour| (Material::Background, Palette::One(colour))));
        Self(palettes.into_values().collect())
    }

    /// A material's colour. `variant` wraps around its list.
    pub fn colour(&self, material: Material, variant: u8) -> Colour {
        let colours = self.0[material as usize].colours();
        colours[usize::from(variant) % colours.len()]
    }

    /// How many colours a material has.
    pub fn variants(&self, material: Material) -> usize {
        self.0[material as usize].colours().len()
    }

    /// Whether snow lies.
    pub fn is_snowy(&self) -> bool {
        self.colour(Material::Snow, 0).alpha() > 0
    }

    /// Whether lamps and windows are lit.
    pub fn is_dark(&self) -> bool {
        self.colour(Material::Glow, 0).alpha() > 0
    }
}

fn built_in(name: ThemeName) -> BTreeMap<Material, Palette> {
    let text = match name {
        ThemeName::Day => include_str!("../../presets/themes/day.toml"),
        ThemeName::Dusk => include_str!("../../presets/themes/dusk.toml"),
        ThemeName::Night => include_str!("../../presets/themes/night.toml"),
        ThemeName::Autumn => include_str!("../../presets/themes/autumn.toml"),
        ThemeName::Winter => include_str!("../../presets/themes/winter.toml"),
        ThemeName::Blueprint => include_str!("../../presets/themes/blueprint.toml"),
    };
    toml::from_str(text).expect("the built-in themes are tested")
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn day_names_every_material() {
        assert!(built_in(ThemeName::Day).keys().eq(Material::VARIANTS));
    }
}
