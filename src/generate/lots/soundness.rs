//! The test that a lot must pass to be sound.

use super::piece::{Edge, Piece};
use super::rectangle::Rectangle;
use crate::geom::{Point, direction};
use crate::map::Flaw;
use crate::preset::LotRules;

/// The share by which an area may miss its range, so that a range of one number can be met.
const AREA_SLACK: f64 = 0.002;
/// Absorbs rounding, so that a lot exactly on a limit passes.
const ROUNDING: f64 = 1e-6;
/// Two sides within 40° of parallel make a spike where they close in; wider apart, a corner.
const SPIKE_COSINE: f64 = 0.766;
/// An edge shorter than this, in metres, does not blunt the corner between its neighbours.
const BLUNT: f64 = 0.5;

pub struct Soundness<'a> {
    rules: &'a LotRules,
    min_angle_cosine: f64,
}

impl<'a> Soundness<'a> {
    pub fn new(rules: &'a LotRules) -> Self {
        Self { rules, min_angle_cosine: cosine(rules.min_angle) }
    }

    pub fn is_too_large(&self, piece: &Piece) -> bool {
        piece.area > self.rules.area.max * (1.0 + AREA_SLACK)
    }

    pub fn is_too_small(&self, piece: &Piece) -> bool {
        piece.area < self.rules.area.min * (1.0 - AREA_SLACK)
    }

    pub fn has_frontage(&self, piece: &Piece) -> bool {
        piece.frontage() >= self.rules.min_frontage - ROUNDING
    }

    /// The share of its rectangle that a sound lot fills, or else its first flaw.
    pub fn judge(&self, piece: &Piece) -> Result<f64, Flaw> {
        let unless = |flawed: bool, flaw| if flawed { Err(flaw) } else { Ok(()) };
        unless(self.is_too_small(piece) || self.is_too_large(piece), Flaw::Size)?;
        let cosine = self.min_angle_cosine;
        unless(
            has_corner_under(piece, cosine) || has_blunted_corner_under(piece, cosine),
            Flaw::Sharp,
        )?;
        unless(is_thin(piece, self.rules.min_width - ROUNDING), Flaw::Thin)?;
        let rectangle = Rectangle::around(piece);
        unless(rectangle.length > self.rules.max_aspect * rectangle.width + ROUNDING, Flaw::Long)?;
        let fill = piece.area / rectangle.area();
        unless(fill < self.rules.min_fill - ROUNDING, Flaw::Irregular)?;
        unless(!self.has_frontage(piece), Flaw::Frontage)?;
        Ok(fill)
    }
}

pub fn cosine(degrees: f64) -> f64 {
    direction(degrees.to_radians()).x
}

/// Whether a tip or a notch is sharper than the angle with this cosine.
pub fn has_corner_under(piece: &Piece, cosine: f64) -> bool {
    (0..piece.edges.len()).any(|index| -piece.turn(index).x > cosine + ROUNDING)
}

fn has_blunted_corner_under(piece: &Piece, cosine: f64) -> bool {
    let heading = |index: usize| piece.edges[index].direction;
    (0..piece.edges.len()).any(|index| {
        piece.edges[index].length < BLUNT
            && -heading(piece.previous(index)).dot(heading(piece.next(index))) > cosine + ROUNDING
    })
}

/// Measures between the sides themselves, so no waist slips between samples.
fn is_thin(piece: &Piece, width: f64) -> bool {
    has_spike(piece, width) || has_waist(piece, width) || !holds_circle(piece, width / 2.0)
}

/// Whether two sides that face each other come closer than `width`.
fn has_spike(piece: &Piece, width: f64) -> bool {
    let closes_on = |edge: &Edge, other: &Edge| {
        [other.from, other.to()].into_iter().any(|end| {
            edge.is_within(width, end)
                && edge.height(end) > ROUNDING
                && other.height(edge.nearest(end)) > ROUNDING
        })
    };
    piece.edges.iter().enumerate().any(|(i, a)| {
        let last = piece.edges.len() - usize::from(i == 0);
        piece.edges[..last].iter().skip(i + 2).any(|b| {
            a.direction.dot(b.direction) < -SPIKE_COSINE && (closes_on(a, b) || closes_on(b, a))
        })
    })
}

/// Whether an interior corner points at a side closer than `width`, as in an hourglass.
fn has_waist(piece: &Piece, width: f64) -> bool {
    piece.interior_corners(1.0).any(|index| {
        let (before, after) = (&piece.edges[piece.previous(index)], &piece.edges[index]);
        piece.edges.iter().filter(|edge| edge.height(after.from) > ROUNDING).any(|edge| {
            let across = edge.nearest(after.from) - after.from;
            across.length_squared() < width * width
                && across.dot(before.direction) >= 0.0
                && across.dot(after.direction) <= 0.0
        })
    })
}

fn holds_circle(piece: &Piece, radius: f64) -> bool {
    // No shape has more area than its perimeter times the radius of its largest circle.
    if piece.area >= radius * piece.edges.iter().map(|edge| edge.length).sum::<f64>() {
        return true;
    }
    // A circle that fits can be rolled until it touches two sides.
    let fits =
        |centre: Point| !piece.edges.iter().any(|edge| edge.is_within(radius - ROUNDING, centre));
    piece.edges.iter().enumerate().any(|(i, a)| {
        piece.edges[i + 1..].iter().any(|b| {
            let start = a.from + a.inward() * radius;
            let along = (radius - b.height(start)) / b.direction.perp_dot(a.direction);
            (0.0..=a.length).contains(&along) && fits(start + a.direction * along)
        })
    })
}
