//! A run of street edges that is straight enough to carry one row of lots.

use super::super::piece::{Edge, Piece, Spot};
use super::sizes::Sizes;
use crate::geom::Point;

/// The run takes edges within 30° of its longest.
const STRAIGHT_COSINE: f64 = 0.866;
/// It strays from that edge's line by at most this share of a lot's depth.
const STRAY: f64 = 0.15;
/// A row turns to another street only if that is this many times as long.
const KEEP_FACING: f64 = 1.8;

#[derive(Clone, Copy)]
pub struct Front {
    /// The corners where it starts and ends.
    pub first: usize,
    pub last: usize,
    /// The straight line that stands for it.
    pub line: Edge,
}

impl Front {
    /// The run around the longest street edge. A row keeps facing the way it was cut to face.
    pub fn main(piece: &Piece, facing: Point, sizes: &Sizes) -> Option<Self> {
        let weight = |edge: &Edge| {
            edge.length
                * if edge.direction.dot(facing) > STRAIGHT_COSINE { KEEP_FACING } else { 1.0 }
        };
        let streets = piece.edges.iter().enumerate().filter(|(_, edge)| edge.on_street);
        let (seed, _) = streets.max_by(|a, b| weight(a.1).total_cmp(&weight(b.1)))?;
        Some(Self::around(piece, seed, sizes))
    }

    pub fn around(piece: &Piece, seed: usize, sizes: &Sizes) -> Self {
        let base = piece.edges[seed];
        let belongs = |index: usize| {
            let edge = &piece.edges[index];
            index != seed
                && edge.on_street
                && edge.direction.dot(base.direction) > STRAIGHT_COSINE
                && base.height(edge.from).abs().max(base.height(edge.to()).abs())
                    < STRAY * sizes.depth
        };
        let (mut first, mut last) = (seed, piece.next(seed));
        while belongs(piece.previous(first)) {
            first = piece.previous(first);
        }
        while belongs(last) {
            last = piece.next(last);
        }
        let (from, to) = (piece.edges[first].from, piece.edges[last].from);
        let length = base.direction.dot(to - from);
        let line = if base.length > 0.7 * length {
            Edge { from: base.at(base.along(from)), length, ..base }
        } else {
            Edge::new(from, to, true)
        };
        Self { first, last, line }
    }

    /// The place on the street at a distance along the line.
    pub fn spot(&self, piece: &Piece, along: f64) -> Spot {
        let mut index = self.first;
        while piece.next(index) != self.last
            && self.line.along(piece.edges[piece.next(index)].from) <= along
        {
            index = piece.next(index);
        }
        let edge = &piece.edges[index];
        let rate = edge.direction.dot(self.line.direction);
        piece.spot(index, (along - self.line.along(edge.from)) / rate)
    }
}

/// What lies straight behind a place on a front.
pub struct Sounding {
    pub from: Spot,
    pub depth: f64,
    pub far_side: Edge,
}

impl Sounding {
    pub fn take(piece: &Piece, front: &Front, along: f64) -> Option<Self> {
        let from = front.spot(piece, along);
        let hit = piece.ray(from.at, front.line.inward())?;
        let depth = front.line.inward().dot(hit.at - from.at);
        Some(Self { from, depth, far_side: piece.edges[hit.edge] })
    }
}
