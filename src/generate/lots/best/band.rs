//! The land within reach of a street, which lots ought to cover, as spans on level scan lines.

use super::super::piece::{Edge, Piece};
use crate::geom::{Bounds, Point};

const LINES_PER_REACH: f64 = 4.0;

#[derive(Clone, Copy)]
struct Span {
    from: f64,
    to: f64,
    /// The length of the line's spans to the west of it.
    west: f64,
}

pub struct Band {
    south: f64,
    spacing: f64,
    /// In order of line, then from west to east, with no overlaps.
    spans: Vec<Span>,
    /// Where each line's spans start.
    starts: Vec<usize>,
}

impl Band {
    pub fn new(block: &[Piece], reach: f64) -> Self {
        let bounds = Bounds::of(block.iter().flat_map(Piece::corners));
        let spacing = reach / LINES_PER_REACH;
        let mut band = Self { south: bounds.min.y, spacing, spans: Vec::new(), starts: vec![0] };
        let lines = band.line_from(bounds.max.y);
        let mut row: Vec<(f64, f64)> = Vec::new();
        for line in 0..lines {
            let y = band.level(line);
            let is_near = |e: &&Edge| {
                e.from.y.min(e.to().y) < y + reach && e.from.y.max(e.to().y) > y - reach
            };
            let streets = block.iter().flat_map(Piece::streets).filter(is_near);
            streets.for_each(|street| row.push(within_reach(street, reach, y)));
            row.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
            let (mut west, mut covered) = (0.0, f64::NEG_INFINITY);
            for (from, to) in row.drain(..) {
                let from = from.max(covered);
                if from < to {
                    band.spans.push(Span { from, to, west });
                    (west, covered) = (west + to - from, to);
                }
            }
            band.starts.push(band.spans.len());
        }
        band
    }

    /// The area of a piece of the block that lies in the band.
    pub fn area_of(&self, piece: &Piece) -> f64 {
        let mut length = 0.0;
        for (index, edge) in piece.edges.iter().enumerate() {
            let (a, b) = (edge.from.y, piece.edges[piece.next(index)].from.y);
            let slope = edge.direction.x / edge.direction.y;
            for line in
                self.line_from(a.min(b))..self.line_from(a.max(b)).min(self.starts.len() - 1)
            {
                let run = (self.level(line) - a) * slope;
                let x = edge.from.x + run.max(-edge.length).min(edge.length);
                let spans = &self.spans[self.starts[line]..self.starts[line + 1]];
                let last = spans[..spans.partition_point(|span| span.from < x)].last();
                let west = last.map_or(0.0, |span| span.west + x.min(span.to) - span.from);
                length += if b > a { west } else { -west };
            }
        }
        (length * self.spacing).clamp(0.0, piece.area)
    }

    /// The first line north of `y`.
    fn line_from(&self, y: f64) -> usize {
        ((y - self.south) / self.spacing + 0.5) as usize
    }

    fn level(&self, line: usize) -> f64 {
        self.south + (line as f64 + 0.5) * self.spacing
    }
}

/// The stretch of a level line that is within reach of an edge.
fn within_reach(edge: &Edge, reach: f64, y: f64) -> (f64, f64) {
    let (mut from, mut to) = (f64::INFINITY, f64::NEG_INFINITY);
    let mut take = |x: f64| (from, to) = (from.min(x), to.max(x));
    for end in [edge.from, edge.to()] {
        let half_squared = reach * reach - (y - end.y) * (y - end.y);
        if half_squared > 0.0 {
            take(end.x - half_squared.sqrt());
            take(end.x + half_squared.sqrt());
        }
    }
    for offset in [Point::ZERO, edge.inward() * reach] {
        let along = (y - edge.from.y - offset.y) / edge.direction.y;
        if (0.0..=edge.length).contains(&along) {
            take(edge.at(along).x + offset.x);
        }
    }
    (from, to)
}
