//! SVG path data on a quarter-pixel grid, which prints as short integers.

use glam::IVec2;

use crate::geom::{self, Point};
use crate::preset::Colour;

pub const UNITS_PER_PX: f64 = 4.0;

/// An upright box in drawing units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub min: IVec2,
    pub max: IVec2,
}

impl Area {
    pub const EMPTY: Self = Self { min: IVec2::MAX, max: IVec2::MIN };

    pub fn with(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        (self.min.x < other.max.x)
            & (other.min.x < self.max.x)
            & (self.min.y < other.max.y)
            & (other.min.y < self.max.y)
    }

    pub fn moved(self, by: IVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn grown(self, margin: i32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The smallest box of whole pixels around it.
    pub fn in_whole_pixels(self) -> Self {
        Self { min: self.min & !3, max: (self.max + 3) & !3 }
    }

    /// Its width and height in pixels.
    pub fn size_px(self) -> [u32; 2] {
        ((self.max - self.min) / UNITS_PER_PX as i32).as_uvec2().to_array()
    }
}

/// The nearest point of the grid.
pub fn snapped(point: Point) -> IVec2 {
    // Truncating from far below rounds alike on both sides of zero, without a call to libm.
    const BELOW: i32 = 1 << 24;
    (point + (f64::from(BELOW) + 0.5)).as_ivec2() - BELOW
}

/// The four digits of each number under 10,000, first digit in the lowest byte.
static DIGITS: [u32; 10_000] = {
    let (mut table, mut n) = ([0; 10_000], 0);
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

/// Appends a number, with a space before it where one is needed.
///
/// Lengths and signs are too random to predict, so it has no branch for them: it writes eight
/// bytes, and takes back what was not needed.
#[inline]
pub fn number(text: &mut Vec<u8>, value: i32, spaced: bool) {
    const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
    let size = (value.unsigned_abs() as usize).min(9_999_999);
    let digits = u64::from(DIGITS[size / 10_000]) | u64::from(DIGITS[size % 10_000]) << 32;
    let unused = (digits.trailing_zeros() / 8).min(7);
    let (lead, leads) = (if value < 0 { b'-' } else { b' ' }, u32::from((value < 0) | spaced));
    let shown = (digits | ZEROS) >> (8 * unused);
    let bytes = (shown << (8 * leads)) | (u64::from(lead) * u64::from(leads));
    let end = text.len() + (8 - unused + leads) as usize;
    text.extend_from_slice(&bytes.to_le_bytes());
    text.truncate(end);
}

fn pair(text: &mut Vec<u8>, point: IVec2, spaced: bool) {
    number(text, point.x, spaced);
    number(text, point.y, true);
}

/// Appends a closed ring and returns its box, or appends nothing if it has no area.
pub fn ring(text: &mut Vec<u8>, mut points: impl Iterator<Item = IVec2>) -> Option<Area> {
    let (start, first) = (text.len(), points.next()?);
    let (mut area, mut last, mut has_area, mut spaced) =
        (Area { min: first, max: first }, first, false, false);
    text.push(b'M');
    pair(text, first, false);
    text.push(b'l');
    for point in points {
        if point != last {
            pair(text, point - last, spaced);
            has_area |= (last - first).as_i64vec2().perp_dot((point - first).as_i64vec2()) != 0;
            (area, last, spaced) = (area.with(Area { min: point, max: point }), point, true);
        }
    }
    text.push(b'z');
    if !has_area {
        text.truncate(start);
    }
    has_area.then_some(area)
}

/// Appends an upright ellipse and returns its box, unless it has no area.
pub fn ellipse(text: &mut Vec<u8>, centre: IVec2, radii: IVec2) -> Option<Area> {
    (radii.min_element() > 0).then(|| {
        text.push(b'M');
        pair(text, centre - radii.with_y(0), false);
        for across in [2 * radii.x, -2 * radii.x] {
            text.push(b'a');
            pair(text, radii, false);
            text.extend_from_slice(b" 0 1 0");
            pair(text, IVec2::new(across, 0), true);
        }
        text.push(b'z');
        Area { min: centre - radii, max: centre + radii }.grown(1)
    })
}

/// Appends ` fill="…"` or ` stroke="…"`, and its opacity if it has one.
pub fn colour(text: &mut Vec<u8>, property: &str, Colour([r, g, b, alpha]): Colour) {
    let digit = |value: u8| b"0123456789abcdef"[usize::from(value & 15)];
    text.push(b' ');
    text.extend_from_slice(property.as_bytes());
    text.extend_from_slice(&[
        b'=',
        b'"',
        b'#',
        digit(r >> 4),
        digit(r),
        digit(g >> 4),
        digit(g),
        digit(b >> 4),
        digit(b),
        b'"',
    ]);
    if alpha < 255 {
        let thousandths = (u32::from(alpha) * 1000 + 127) / 255;
        text.push(b' ');
        text.extend_from_slice(property.as_bytes());
        text.extend_from_slice(b"-opacity=\".");
        text.extend([100, 10, 1].map(|place| b'0' + (thousandths / place % 10) as u8));
        text.push(b'"');
    }
}

/// Appends a path's tag, up to its data.
pub fn open_path(text: &mut Vec<u8>, fill: Colour, stroke: Colour) {
    text.extend_from_slice(b"<path");
    colour(text, "fill", fill);
    if stroke.alpha() > 0 {
        colour(text, "stroke", stroke);
        text.extend_from_slice(b" stroke-width=\"2.5\" stroke-linejoin=\"bevel\"");
    }
    text.extend_from_slice(b" d=\"");
}

pub const CLOSE_PATH: &[u8] = b"\"/>\n";

/// Moves a ring's corners sideways onto whole pixels, unless it is thinner than one. Upright
/// edges then need no anti-aliasing: they look sharper, and cost less to draw and to compress.
pub fn sharpen(ring: &mut [Point]) -> bool {
    let is_wide = geom::Bounds::of(ring.iter().copied()).size().x > UNITS_PER_PX * 0.95;
    for point in ring.iter_mut().filter(|_| is_wide) {
        point.x = f64::from(snapped(*point / UNITS_PER_PX).x) * UNITS_PER_PX;
    }
    is_wide
}

/// A ring, about a quarter pixel larger, so that faces overlap where anti-aliasing would let
/// the background through between them.
pub fn swollen(ring: &[Point], reach: Point) -> impl Iterator<Item = Point> {
    let outward =
        |from: Point, to: Point| (to - from).perp() / ((to - from).abs().element_sum() + 1e-9);
    let mut before = outward(ring[ring.len() - 1], ring[0]);
    geom::ring::edges(ring).map(move |edge| {
        let after = outward(edge.from, edge.to);
        let shift = (std::mem::replace(&mut before, after) + after).clamp(-reach, reach);
        edge.from + shift
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_print_as_std_prints_them() {
        for value in (-1100..1100).chain([9999, 10_000, -10_001, 131_072, -9_999_999]) {
            let mut text = b"x".to_vec();
            super::number(&mut text, value, false);
            super::number(&mut text, value, true);
            let space = if value < 0 { "" } else { " " };
            assert_eq!(String::from_utf8(text).unwrap(), format!("x{value}{space}{value}"));
        }
    }
}
