//! Cuts shallow land square to its street, at a place that leaves whole lots on both sides.

use super::super::piece::{Edge, Halves, Piece};
use super::front::Front;
use super::sizes::Sizes;
use crate::preset::{LotRules, Range};

/// Newton's method finds a cut's place in one step for a rectangle, and in few for a wedge.
const NEWTON_STEPS: usize = 4;

/// `luck`, from -1 to 1, moves the cut by the rules' jitter.
pub fn cut(
    piece: &Piece,
    front: &Front,
    depth: f64,
    luck: f64,
    rules: &LotRules,
    sizes: &Sizes,
) -> Option<Halves> {
    let line = &front.line;
    let [low, high] = piece.extent(line.direction).map(|s| s - line.direction.dot(line.from));
    let mean_depth = piece.area / (high - low);
    let is_one_row =
        mean_depth < 1.1 * sizes.max_depth && high - low < line.length + 2.0 * sizes.depth;
    let (area, depth) =
        if is_one_row { (piece.area, mean_depth) } else { (line.length * depth, depth) };
    let before =
        first_share(area, sizes.area_at(depth), sizes.areas_at(rules, depth), luck * rules.jitter);
    let along =
        if is_one_row { place_of(piece, line, before, [low, high]) } else { before / depth };
    let margin = (1.05 * rules.min_frontage).min(line.length / 2.0);
    let from = front.spot(piece, along.clamp(margin, line.length - margin));
    let edge = &piece.edges[from.edge];
    let is_own_street = edge.length > sizes.min_width && from.along > 0.0;
    piece.cut_from(from, if is_own_street { edge.inward() } else { line.inward() })
}

/// Cuts from the interior corner nearest the middle of the front, straight down to the street.
pub fn from_corner(piece: &Piece, front: &Front, cosine: f64, sizes: &Sizes) -> Option<Halves> {
    let line = &front.line;
    let off_centre =
        |&index: &usize| (line.along(piece.edges[index].from) - line.length / 2.0).abs();
    let is_behind = |index: &usize| {
        off_centre(index) < line.length / 2.0 - 0.8 * sizes.width
            && (sizes.min_width..1.1 * sizes.max_depth)
                .contains(&line.height(piece.edges[*index].from))
    };
    let corners = piece.interior_corners(cosine).filter(is_behind);
    let corner = corners.min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)))?;
    piece.cut_from(piece.corner(corner), -line.inward())
}

/// The area of the first half of the lots that `area` makes.
fn first_share(area: f64, aim: f64, allowed: Range<f64>, shift: f64) -> f64 {
    let (fewest, most) = ((area / allowed.max).ceil(), (area / allowed.min).floor());
    if fewest > most {
        // No count fits, so the first half gets whole lots and the last lot leaves a rest.
        return allowed.max * (most / 2.0).floor().max(1.0) * 0.999;
    }
    let count = (area / aim).round().clamp(fewest, most).max(2.0);
    let (first, second) = ((count / 2.0).floor(), (count / 2.0).ceil());
    let even = area * first / count;
    let least = (first * allowed.min).max(area - second * allowed.max);
    let most = (first * allowed.max).min(area - second * allowed.min);
    let room = if shift < 0.0 { even - least } else { most - even };
    even + shift * (0.95 * room).min(first.sqrt() * aim).max(0.0)
}

/// The distance along `line` at which a square cut has `area` before it.
fn place_of(piece: &Piece, line: &Edge, area: f64, [low, high]: [f64; 2]) -> f64 {
    let mut along = low + (high - low) * area / piece.area;
    for _ in 0..NEWTON_STEPS {
        let (mut before, mut depth) = (0.0, 0.0);
        for edge in &piece.edges {
            let run = edge.direction.dot(line.direction);
            if run.abs() < 1e-9 {
                continue;
            }
            let (x, slope) = (line.along(edge.from), line.direction.perp_dot(edge.direction) / run);
            let height = |at: f64| line.height(edge.from) + (at - x) * slope;
            let (from, to) = (x.min(along), (x + run * edge.length).min(along));
            before -= (to - from) * height(from.midpoint(to));
            if (from < along) != (to < along) {
                depth -= run.signum() * height(along);
            }
        }
        if (area - before).abs() < 2e-4 * area || depth < 1.0 {
            break;
        }
        along = (along + (area - before) / depth).clamp(along.midpoint(low), along.midpoint(high));
    }
    along
}
