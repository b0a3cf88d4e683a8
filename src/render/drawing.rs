//! A picture as pieces of SVG text in painting order, each with its box.
//!
//! The text is written once. The SVG file and each region given to resvg only copy from it.

use std::ops::Range;
use std::sync::OnceLock;

use glam::IVec2;

use super::order::Stances;
use super::outline::{self, Area, CLOSE_PATH};
use crate::model::{Coat, Owner};
use crate::preset::Colour;

pub struct Drawing {
    pub window: Area,
    pub background: Colour,
    pub washes: Vec<Wash>,
    /// What stands, from back to front.
    pub figures: Vec<Figure>,
    pub stances: Stances,
    /// The marks of labels and legends.
    pub captions: Range<usize>,
    pub sheet: Sheet,
    pub symbols: Vec<Symbol>,
}

/// One path of the ground: all the rings of one colour at one level.
pub struct Wash {
    pub coat: Coat,
    pub colour: Colour,
    /// The path data, and for each ring its box and where its text ends.
    pub data: Vec<u8>,
    pub rings: Vec<(Area, usize)>,
}

/// One solid or prop.
#[derive(Clone)]
pub struct Figure {
    pub owner: Owner,
    /// Its position among the stances.
    pub stance: usize,
    pub area: Area,
    pub marks: Range<usize>,
}

/// Marks, with the text of those that are paths.
#[derive(Default)]
pub struct Sheet {
    pub marks: Vec<Mark>,
    pub text: Vec<u8>,
    /// The fill and stroke of the last mark, while later faces may still join it.
    pub joinable: Option<[Colour; 2]>,
}

impl Sheet {
    /// Adds a path, or joins its data to the last one if that looks the same.
    pub fn path(
        &mut self,
        fill: Colour,
        stroke: Colour,
        data: impl FnOnce(&mut Vec<u8>) -> Option<Area>,
    ) {
        if fill.alpha() == 0 {
            return;
        }
        let Self { text, marks, .. } = self;
        let (start, joins) =
            (text.len(), self.joinable == Some([fill, stroke]) && stroke.alpha() == 0);
        if joins {
            text.truncate(start - CLOSE_PATH.len());
        } else {
            outline::open_path(text, fill, stroke);
        }
        let area = data(text).map(|area| if stroke.alpha() > 0 { area.grown(4) } else { area });
        text.extend_from_slice(CLOSE_PATH);
        match (area, marks.last_mut()) {
            (_, Some(Mark { area: whole, ink: Ink::Path { end, .. } })) if joins => {
                (*whole, *end) = (whole.with(area.unwrap_or(Area::EMPTY)), text.len());
            }
            (Some(area), _) => {
                marks.push(Mark { area, ink: Ink::Path { start, end: text.len() } });
                self.joinable = Some([fill, stroke]);
            }
            (None, _) => text.truncate(start),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Mark {
    pub area: Area,
    pub ink: Ink,
}

#[derive(Clone, Copy)]
pub enum Ink {
    /// One element, as a stretch of its sheet's text.
    Path { start: usize, end: usize },
    /// A symbol at a whole pixel, where it rasterizes the same every time.
    Stamp { symbol: usize, at: IVec2 },
}

/// A prop, drawn around the origin.
pub struct Symbol {
    /// Its box, in whole pixels.
    pub area: Area,
    pub text: Vec<u8>,
    pub pixels: OnceLock<tiny_skia::Pixmap>,
}
