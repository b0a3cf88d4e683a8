//! A picture as pieces of SVG text in painting order, each with its box.
//!
//! The text is written once. The SVG file and each region given to resvg only copy from it.

use std::ops::Range;
use std::sync::OnceLock;

use glam::IVec2;

use super::order::Stances;
use super::outline::Area;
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
