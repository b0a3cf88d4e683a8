//! Text as outlines, in DejaVu Sans Condensed Bold, so that pictures need no font.

use std::fmt::Write;
use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};

static FONT: LazyLock<Face> = LazyLock::new(|| {
    Face::parse(dejavu::sans_condensed::bold(), 0).expect("the built-in font is valid")
});

/// Glyph 0, a box, stands in for what the font lacks.
fn glyphs(text: &str) -> impl Iterator<Item = (GlyphId, f64)> {
    text.chars().map(|letter| {
        let glyph = FONT.glyph_index(letter).unwrap_or(GlyphId(0));
        (
            glyph,
            f64::from(FONT.glyph_hor_advance(glyph).unwrap_or(0)) / f64::from(FONT.units_per_em()),
        )
    })
}

/// How wide a line of text is, in the units of `size`.
pub fn width(text: &str, size: f64) -> f64 {
    glyphs(text).map(|(_, advance)| advance * size).sum()
}

/// SVG path data for a line of text that starts at `x` on a baseline.
pub fn outline(text: &str, size: f64, x: f64, baseline: f64) -> String {
    let mut pen =
        Pen { data: String::new(), x, baseline, scale: size / f64::from(FONT.units_per_em()) };
    for (glyph, advance) in glyphs(text) {
        FONT.outline_glyph(glyph, &mut pen);
        pen.x += advance * size;
    }
    pen.data
}

struct Pen {
    data: String,
    x: f64,
    baseline: f64,
    scale: f64,
}

impl Pen {
    fn command(&mut self, letter: char, points: &[[f32; 2]]) {
        self.data.push(letter);
        for &[x, y] in points {
            let (x, y) =
                (self.x + f64::from(x) * self.scale, self.baseline - f64::from(y) * self.scale);
            // Writing to a string cannot fail.
            let _ = write!(self.data, " {x:.1} {y:.1}");
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.command('M', &[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.command('L', &[[x, y]]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.command('Q', &[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.command('C', &[[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {
        self.command('Z', &[]);
    }
}
