//! The model, a theme and a view become ordered 2D shapes, then SVG, then pixels through resvg.

mod camera;
mod captions;
#[doc(hidden)]
pub mod contact;
mod drawing;
mod easel;
mod error;
mod lettering;
mod light;
mod order;
mod outline;
mod overhead;
mod plans;
pub(crate) mod png;
mod raster;
mod sprites;
mod svg;

use std::io::{self, Write};

pub use camera::Camera;
pub use error::Error;
#[doc(hidden)]
pub use light::Light;
pub(crate) use overhead::Overhead;
#[doc(hidden)]
pub use sprites::{Sprite, Sprites};
pub(crate) use svg::xml_text;

use crate::map::Map;
use crate::model;
use crate::preset::{MAX_PICTURE_PX, Preset, Theme, View};
use drawing::Drawing;
use easel::Easel;

/// A map drawn as a preset's `[render]` keys ask, ready to be written at that size.
pub struct Picture {
    camera: Camera,
    drawing: Drawing,
}

impl Picture {
    /// Draws a map. It fails only if the picture would be too large.
    pub fn new(map: &Map, preset: &Preset) -> Result<Self, Error> {
        Self::draw(map, preset, preset.render.view == View::Picture)
    }

    /// The same picture, with what stands hidden behind tall buildings too, for sprites.
    #[doc(hidden)]
    pub fn whole(map: &Map, preset: &Preset) -> Result<Self, Error> {
        Self::draw(map, preset, false)
    }

    fn draw(map: &Map, preset: &Preset, drops_hidden: bool) -> Result<Self, Error> {
        let (keys, theme) = (&preset.render, Theme::of(&preset.render));
        let mut camera = Camera::new(map, keys);
        let sight = model::Sight { drops_hidden, ..camera.sight(&theme) };
        let mut easel = Easel::new(camera, Light::new(theme, sight.sun), sight);
        if keys.view == View::Picture {
            model::build(map, sight, &mut easel);
        } else {
            model::build_ground(map, sight, &mut easel);
            plans::paint(map, keys.view, &mut easel);
        }
        camera.make_room(easel.top());
        if camera.size().iter().any(|side| *side > MAX_PICTURE_PX) {
            return Err(Error::TooLarge { size: camera.size() });
        }
        captions::write(map, keys, &camera, &mut easel);
        Ok(Self { camera, drawing: easel.finish(camera.window()) })
    }

    /// Width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.camera.size()
    }

    /// Where the world falls in the picture.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Writes it as SVG, with named layers.
    pub fn write_svg(&self, out: &mut dyn Write) -> io::Result<()> {
        svg::write(&self.drawing, out)
    }

    /// Rasterizes the picture a band at a time, on rayon's current pool.
    pub fn write_png(&self, out: &mut dyn Write) -> Result<(), Error> {
        self.write_png_with(out, &mut |_| {})
    }

    /// As [`Self::write_png`], and shows each row to `each_row`: straight RGB, or RGBA if the
    /// background is not opaque.
    pub(crate) fn write_png_with(
        &self,
        out: &mut dyn Write,
        each_row: &mut dyn FnMut(&[u8]),
    ) -> Result<(), Error> {
        png::write(&self.drawing, out, each_row)
    }

    /// The whole picture in memory, at 4 bytes a pixel.
    pub fn pixmap(&self) -> Result<tiny_skia::Pixmap, Error> {
        raster::whole(&self.drawing)
    }
}
