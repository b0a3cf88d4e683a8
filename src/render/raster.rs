//! Pixels for one region of a drawing.
//!
//! resvg gets a small SVG of only the paths that touch the region. Symbols are rasterized by
//! resvg once, and copied in between those paths.

use resvg::usvg;
use tiny_skia::{Pixmap, PixmapMut, Transform};

use super::Error;
use super::drawing::{Drawing, Ink, Mark, Symbol, Wash};
use super::outline::{self, Area, CLOSE_PATH, UNITS_PER_PX};
use crate::preset::Colour;

const OPEN_SVG: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">"#;

/// The whole drawing as one pixmap.
pub fn whole(drawing: &Drawing) -> Result<Pixmap, Error> {
    let mut pixmap = blank(drawing.window)?;
    paint_all(drawing, drawing.window, &mut pixmap.as_mut())?;
    Ok(pixmap)
}

pub fn blank(region: Area) -> Result<Pixmap, Error> {
    let size = region.size_px();
    Pixmap::new(size[0], size[1]).ok_or(Error::TooLarge { size })
}

/// Paints everything in a region of whole pixels over whatever `target` held.
pub fn paint_all(drawing: &Drawing, region: Area, target: &mut PixmapMut) -> Result<(), Error> {
    let Colour([r, g, b, a]) = drawing.background;
    target.fill(tiny_skia::Color::from_rgba8(r, g, b, a));
    let figures = drawing.figures.iter().filter(|figure| figure.area.overlaps(region));
    let marks = figures.map(|figure| figure.marks.clone()).chain([drawing.captions.clone()]);
    paint_ground(drawing, region, target)?;
    paint_marks(drawing, marks.flat_map(|marks| &drawing.sheet.marks[marks]), region, target)
}

pub fn paint_ground(drawing: &Drawing, region: Area, target: &mut PixmapMut) -> Result<(), Error> {
    paint_washes(&drawing.washes, region, target)
}

pub fn paint_washes<'a>(
    washes: impl IntoIterator<Item = &'a Wash>,
    region: Area,
    target: &mut PixmapMut,
) -> Result<(), Error> {
    let mut svg = OPEN_SVG.to_vec();
    for wash in washes {
        let unopened = svg.len();
        outline::open_path(&mut svg, wash.colour, Colour::CLEAR);
        let (opened, mut start) = (svg.len(), 0);
        for &(area, end) in &wash.rings {
            if area.overlaps(region) {
                svg.extend_from_slice(&wash.data[start..end]);
            }
            start = end;
        }
        if svg.len() == opened { svg.truncate(unopened) } else { svg.extend_from_slice(CLOSE_PATH) }
    }
    resvg::render(&parse(&mut svg)?, view(region), target);
    Ok(())
}

pub fn paint_marks<'a>(
    drawing: &Drawing,
    marks: impl Iterator<Item = &'a Mark>,
    region: Area,
    target: &mut PixmapMut,
) -> Result<(), Error> {
    /// So many marks are parsed at a time: their tree stays in the cache, and far below the
    /// number of nodes that usvg refuses.
    const BATCH: usize = 256;
    let marks: Vec<&Mark> = marks.filter(|mark| mark.area.overlaps(region)).collect();
    let mut svg = Vec::new();
    for batch in marks.chunks(BATCH) {
        OPEN_SVG.clone_into(&mut svg);
        for mark in batch {
            if let Ink::Path { start, end } = mark.ink {
                svg.extend_from_slice(&drawing.sheet.text[start..end]);
            }
        }
        let tree = parse(&mut svg)?;
        let mut nodes = tree.root().children().iter();
        for mark in batch {
            if let Ink::Stamp { symbol, .. } = mark.ink {
                copy_over(pixels(&drawing.symbols[symbol])?, mark.area, region, target);
            } else {
                let node = nodes.next().ok_or(Error::ShapeDropped)?;
                // `render_node` moves a node to the origin, which this undoes.
                let corner = node.abs_layer_bounding_box().ok_or(Error::ShapeDropped)?;
                resvg::render_node(
                    node,
                    view(region).pre_translate(corner.x(), corner.y()),
                    target,
                );
            }
        }
    }
    Ok(())
}

/// A symbol's pixels, rasterized on first use.
pub fn pixels(symbol: &Symbol) -> Result<&Pixmap, Error> {
    if let Some(pixmap) = symbol.pixels.get() {
        return Ok(pixmap);
    }
    let mut pixmap = blank(symbol.area)?;
    resvg::render(&tree(&symbol.text)?, view(symbol.area), &mut pixmap.as_mut());
    Ok(symbol.pixels.get_or_init(|| pixmap))
}

/// Parses some SVG elements.
pub fn tree(elements: &[u8]) -> Result<usvg::Tree, Error> {
    parse(&mut [OPEN_SVG, elements].concat())
}

/// Closes an SVG that starts with [`OPEN_SVG`], and parses it.
fn parse(svg: &mut Vec<u8>) -> Result<usvg::Tree, Error> {
    svg.extend_from_slice(b"</svg>");
    Ok(usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default())?)
}

/// From drawing units to a region's pixels.
fn view(region: Area) -> Transform {
    let scale = 1.0 / UNITS_PER_PX as f32;
    Transform::from_scale(scale, scale).pre_translate(-region.min.x as f32, -region.min.y as f32)
}

/// Lays premultiplied pixels over the target. `draw_pixmap` would sample them as a pattern.
fn copy_over(source: &Pixmap, area: Area, region: Area, target: &mut PixmapMut) {
    let shared = Area { min: area.min.max(region.min), max: area.max.min(region.max) };
    let [width, height] = shared.size_px().map(|side| side as usize);
    let start = |whole: Area, stride: usize| {
        let [x, y] = Area { min: whole.min, max: shared.min }.size_px();
        y as usize * stride + x as usize
    };
    let (source_stride, target_stride) = (source.width() as usize, target.width() as usize);
    let over = source.data().as_chunks::<4>().0[start(area, source_stride)..].chunks(source_stride);
    let under = target.data_mut().as_chunks_mut::<4>().0[start(region, target_stride)..]
        .chunks_mut(target_stride);
    for (over, under) in over.zip(under).take(height) {
        for (over, under) in over[..width].iter().zip(&mut under[..width]) {
            // Two channels at a time, each in its own 16 bits.
            let (clear, below) = (255 - u32::from(over[3]), u32::from_le_bytes(*under));
            let [even, odd] = [below, below >> 8].map(|pair| {
                let scaled = (pair & 0x00ff_00ff) * clear + 0x0080_0080;
                (scaled + (scaled >> 8 & 0x00ff_00ff)) >> 8 & 0x00ff_00ff
            });
            *under = u32::from_le_bytes(*over).wrapping_add(even | odd << 8).to_le_bytes();
        }
    }
}
