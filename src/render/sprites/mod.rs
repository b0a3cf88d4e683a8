//! A picture taken apart for a game: the ground, and all that stands as sprites with depths.
//!
//! A depth is the picture's row at which a point would lie if it were at sea level, so a game can
//! work it out for its own characters.

mod strips;

use std::borrow::Cow;
use std::collections::HashMap;

use glam::{IVec2, UVec2};
use rayon::prelude::*;
use tiny_skia::{IntRect, Pixmap, PremultipliedColorU8};

use super::drawing::{Figure, Ink, Mark};
use super::outline::{Area, UNITS_PER_PX};
use super::{Error, Picture, raster};
use crate::model::{Owner, Vector};
use crate::preset::Colour;
use strips::{Column, Horizon, Strip};

/// A character that keeps this far from a footprint, across and along the view, sorts correctly.
const CLEARANCE_M: f64 = 0.75;
/// In a small picture, exact strips would be too narrow to be worth having.
const LEAST_CLEARANCE_PX: f64 = 1.5;
/// So many figures are rasterized together.
const BATCH: usize = 512;
const UNIT: i32 = UNITS_PER_PX as i32;

/// All that stands in a picture.
#[derive(Default)]
pub struct Sprites {
    /// The pictures that sprites show. Sprites that look alike share one.
    pub frames: Vec<Pixmap>,
    /// From back to front. Laid over the ground in this order, they give the picture.
    pub sprites: Vec<Sprite>,
}

/// An upright strip of something that stands.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    /// What it is a part of.
    pub owner: Owner,
    /// A position in [`Sprites::frames`].
    pub frame: usize,
    /// Its top left corner in the picture.
    pub corner: IVec2,
    /// Greater is nearer.
    pub depth: f64,
}

/// A figure's pixels, and what each of their columns asks of a depth.
struct Cutout<'a> {
    owner: Owner,
    /// The symbol that it shows, if it is nothing more.
    symbol: Option<usize>,
    pixels: Cow<'a, Pixmap>,
    corner: IVec2,
    columns: Vec<Column>,
}

impl Picture {
    /// Cuts all that stands into sprites of at most `most_px` a side.
    #[doc(hidden)]
    pub fn sprites(&self, most_px: u32) -> Result<Sprites, Error> {
        let (mut all, mut horizon) = (Sprites::default(), Horizon::new(self.size()[0]));
        let mut shared = HashMap::new();
        for batch in self.drawing.figures.chunks(BATCH) {
            let cutouts: Result<Vec<_>, _> = batch.par_iter().map(|f| self.cut_out(f)).collect();
            for cutout in cutouts? {
                for strip in horizon.cut(cutout.corner.x, &cutout.columns, most_px as usize) {
                    for part in strip.parts(&cutout.columns, cutout.corner.y, most_px) {
                        let mut add = || {
                            all.frames.extend(crop(&cutout.pixels, part, &strip));
                            all.frames.len() - 1
                        };
                        let frame = match cutout.symbol {
                            Some(symbol) => {
                                let key = (symbol, strip.own.clone(), strip.lapped.clone());
                                *shared.entry((key, part.y())).or_insert_with(add)
                            }
                            None => add(),
                        };
                        let corner = cutout.corner + IVec2::new(part.x(), part.y());
                        let depth = f64::from(strip.depth) / UNITS_PER_PX;
                        all.sprites.push(Sprite { owner: cutout.owner, frame, corner, depth });
                    }
                }
            }
        }
        all.sprites.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        Ok(all)
    }

    /// A part of the picture with only its background, ground and shadows.
    #[doc(hidden)]
    pub fn ground(&self, corner: UVec2, size: UVec2) -> Result<Pixmap, Error> {
        let (region, Colour([r, g, b, a])) = (self.region(corner, size), self.drawing.background);
        let mut pixmap = raster::blank(region)?;
        pixmap.fill(tiny_skia::Color::from_rgba8(r, g, b, a));
        raster::paint_ground(&self.drawing, region, &mut pixmap.as_mut())?;
        Ok(pixmap)
    }

    /// A part of the picture with only its labels and legend, if it has any.
    #[doc(hidden)]
    pub fn captions(&self, corner: UVec2, size: UVec2) -> Result<Option<Pixmap>, Error> {
        let region = self.region(corner, size);
        let marks = &self.drawing.sheet.marks[self.drawing.captions.clone()];
        let is_used = marks.iter().any(|mark| mark.area.overlaps(region));
        is_used.then(|| self.alone(marks, region)).transpose()
    }

    fn region(&self, corner: UVec2, size: UVec2) -> Area {
        let min = self.drawing.window.min + corner.as_ivec2() * UNIT;
        Area { min, max: min + size.as_ivec2() * UNIT }
    }

    fn alone(&self, marks: &[Mark], region: Area) -> Result<Pixmap, Error> {
        let mut pixmap = raster::blank(region)?;
        raster::paint_marks(&self.drawing, marks.iter(), region, &mut pixmap.as_mut())?;
        Ok(pixmap)
    }

    fn cut_out(&self, figure: &Figure) -> Result<Cutout<'_>, Error> {
        let drawing = &self.drawing;
        let (symbol, area, pixels) = match drawing.sheet.marks[figure.marks.clone()] {
            [Mark { area, ink: Ink::Stamp { symbol, .. } }] => {
                (Some(symbol), area, Cow::Borrowed(raster::pixels(&drawing.symbols[symbol])?))
            }
            ref marks => {
                let area = figure.area.in_whole_pixels();
                (None, area, Cow::Owned(self.alone(marks, area)?))
            }
        };
        let corner = (area.min - drawing.window.min) / UNIT;
        let columns = (0..pixels.width() as usize).map(|x| {
            let rows = || pixels.pixels()[x..].iter().step_by(pixels.width() as usize);
            let is_inked = |pixel: &PremultipliedColorU8| pixel.alpha() > 0;
            let top = rows().position(is_inked).unwrap_or(0);
            let bottom = top.max(rows().rposition(is_inked).map_or(0, |last| last + 1));
            let [least, best, most] = self.depths(figure, corner.x + x as i32);
            Column { rows: corner.y + top as i32..corner.y + bottom as i32, least, best, most }
        });
        Ok(Cutout { owner: figure.owner, symbol, columns: columns.collect(), corner, pixels })
    }

    /// The least, best and greatest depth for a figure in one column, in drawing units.
    fn depths(&self, figure: &Figure, column: i32) -> [i32; 3] {
        let (origin, px_per_m) = (self.camera.pixel(Vector::ZERO), self.camera.px_per_m());
        let x = (f64::from(column) + 0.5 - origin.x) / px_per_m;
        let clearance = CLEARANCE_M.max(LEAST_CLEARANCE_PX / px_per_m);
        // A strip may lap a pixel beyond its own columns.
        let aside = clearance - 1.0 / px_per_m;
        let [left, middle, right] = [x - aside, x, x + aside].map(|x| {
            let [far, near] = self.drawing.stances.depths_of(figure.stance, x);
            // Whoever crosses a bridge is within its footprint, and must be drawn over it.
            [far, if matches!(figure.owner, Owner::Bridge(_)) { far } else { near }]
        });
        let least = left[0].min(middle[0]).min(right[0]) - clearance;
        let most = left[1].max(middle[1]).max(right[1]) + clearance;
        [least, middle[0], most].map(|y| ((origin.y + y * px_per_m / 2.0) * UNITS_PER_PX) as i32)
    }
}

/// A part of a strip. Where it laps over a neighbour, only opaque pixels may be drawn twice.
fn crop(pixels: &Pixmap, part: IntRect, strip: &Strip) -> Option<Pixmap> {
    let mut frame = pixels.clone_rect(part)?;
    let width = frame.width() as usize;
    for x in [0, width - 1].into_iter().filter(|x| !strip.own.contains(&(strip.lapped.start + x))) {
        let column = frame.pixels_mut()[x..].iter_mut().step_by(width);
        column.filter(|p| !p.is_opaque()).for_each(|p| *p = PremultipliedColorU8::TRANSPARENT);
    }
    Some(frame)
}
