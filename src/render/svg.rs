//! A drawing as an SVG file with named layers.

use std::io::{self, Write};

use quick_xml::escape::escape;

use super::drawing::{Drawing, Ink};
use super::outline::{self, CLOSE_PATH};
use crate::model::Coat;
use crate::preset::Colour;

/// Text is handed on in pieces of about this many bytes.
const CHUNK_BYTES: usize = 1 << 16;

/// A user's text as XML, which cannot hold most control characters.
pub fn xml_text(text: &str) -> String {
    escape(text).replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}

fn layer_name(coat: Coat) -> &'static str {
    match coat {
        Coat::Land => "land",
        Coat::Fields => "fields",
        Coat::Shore => "shore",
        Coat::Water => "water",
        Coat::Banks => "banks",
        Coat::Yards => "lots",
        Coat::Streets => "streets",
        Coat::Markings => "markings",
        Coat::Shadows => "shadows",
        Coat::Lights => "lights",
        Coat::Slab => "slab",
    }
}

fn open_layer(text: &mut Vec<u8>, name: &str) -> io::Result<()> {
    writeln!(text, r#"<g id="{name}" inkscape:groupmode="layer" inkscape:label="{name}">"#)
}

pub fn write(drawing: &Drawing, out: &mut dyn Write) -> io::Result<()> {
    let text = &mut Vec::with_capacity(2 * CHUNK_BYTES);
    let (corner, size) = (drawing.window.min, drawing.window.max - drawing.window.min);
    let [width, height] = drawing.window.size_px();
    writeln!(
        text,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" width="{width}" height="{height}" viewBox="{} {} {} {}">"#,
        corner.x, corner.y, size.x, size.y
    )?;
    writeln!(text, "<defs>")?;
    for (index, symbol) in drawing.symbols.iter().enumerate() {
        writeln!(text, r#"<g id="p{index}">"#)?;
        text.extend_from_slice(&symbol.text);
        writeln!(text, "</g>")?;
    }
    writeln!(text, "</defs>")?;
    if drawing.background.alpha() > 0 {
        write!(
            text,
            r#"<rect id="background" y="{}" width="{}" height="{}""#,
            corner.y, size.x, size.y
        )?;
        outline::colour(text, "fill", drawing.background);
        writeln!(text, "/>")?;
    }
    for washes in drawing.washes.chunk_by(|a, b| a.coat == b.coat) {
        open_layer(text, layer_name(washes[0].coat))?;
        for wash in washes {
            outline::open_path(text, wash.colour, Colour::CLEAR);
            text.extend_from_slice(&wash.data);
            text.extend_from_slice(CLOSE_PATH);
            spill(text, out)?;
        }
        writeln!(text, "</g>")?;
    }
    open_layer(text, "standing")?;
    for figure in &drawing.figures {
        marks(drawing, figure.marks.clone(), text);
        spill(text, out)?;
    }
    writeln!(text, "</g>")?;
    if !drawing.captions.is_empty() {
        open_layer(text, "labels")?;
        marks(drawing, drawing.captions.clone(), text);
        writeln!(text, "</g>")?;
    }
    writeln!(text, "</svg>")?;
    out.write_all(text)
}

fn spill(text: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
    if text.len() >= CHUNK_BYTES {
        out.write_all(text)?;
        text.clear();
    }
    Ok(())
}

fn marks(drawing: &Drawing, marks: std::ops::Range<usize>, text: &mut Vec<u8>) {
    for mark in &drawing.sheet.marks[marks] {
        match mark.ink {
            Ink::Path { start, end } => text.extend_from_slice(&drawing.sheet.text[start..end]),
            Ink::Stamp { symbol, at } => {
                // Inkscape before 1.3 drops a `use` with a plain `href`.
                for (before, value) in [
                    (&b"<use xlink:href=\"#p"[..], symbol as i32),
                    (b"\" x=\"", at.x),
                    (b"\" y=\"", at.y),
                ] {
                    text.extend_from_slice(before);
                    outline::number(text, value, false);
                }
                text.extend_from_slice(CLOSE_PATH);
            }
        }
    }
}
