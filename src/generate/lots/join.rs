//! Puts neighbouring pieces together again.

use super::piece::{Edge, Piece, SAME_POINT, Spot};
use crate::geom::Bounds;

/// How far apart, in metres, two edges may lie and still be one boundary.
const TOUCH: f64 = 10.0 * SAME_POINT;
/// A joined outline keeps this far from itself, in metres.
const PINCH: f64 = 0.004;
/// The area that a join may lose or gain, which is less than that of any piece.
const LOST_M2: f64 = 0.02;

/// A stretch of boundary that two pieces share, running as it does in the first.
#[derive(Clone, Copy)]
struct Shared {
    start: [Spot; 2],
    end: [Spot; 2],
}

fn shared<'a>(a: &'a Piece, b: &'a Piece) -> impl Iterator<Item = Shared> + 'a {
    let inner = |piece: &'a Piece| piece.edges.iter().enumerate().filter(|(_, e)| !e.on_street);
    // Open land can have thousands of edges, of which few are anywhere near the other piece.
    let around = b.bounds();
    let is_near = move |own: &Edge| may_touch(Bounds::of([own.from, own.to()]), around);
    inner(a).filter(move |(_, own)| is_near(own)).flat_map(move |(i, own)| {
        inner(b).filter_map(move |(j, other)| {
            if own.direction.dot(other.direction) > -0.999_999
                || own.height(other.from).abs() > TOUCH
            {
                return None;
            }
            let far = own.along(other.from);
            let (low, high) = ((far - other.length).max(0.0), far.min(own.length));
            let spots = |along: f64| {
                let at = own.at(along);
                [Spot { edge: i, along, at }, Spot { edge: j, along: far - along, at }]
            };
            (high - low > TOUCH).then(|| Shared { start: spots(low), end: spots(high) })
        })
    })
}

/// The length of the boundary between two pieces.
pub fn shared_length(a: &Piece, b: &Piece) -> f64 {
    shared(a, b).map(|stretch| stretch.end[0].along - stretch.start[0].along).sum()
}

/// Both pieces as one. `None` unless they meet along one unbroken boundary, and nowhere else.
pub fn join(a: &Piece, b: &Piece) -> Option<Piece> {
    let stretches: Vec<Shared> = shared(a, b).collect();
    let follows = |x: &Shared, y: &Shared| x.end[0].at.abs_diff_eq(y.start[0].at, TOUCH);
    let mut firsts = stretches.iter().filter(|y| !stretches.iter().any(|x| follows(x, y)));
    let (first, None) = (firsts.next()?, firsts.next()) else { return None };
    let last = stretches.iter().find(|x| !stretches.iter().any(|y| follows(x, y)))?;

    let mut edges = Vec::with_capacity(a.edges.len() + b.edges.len() + 2);
    a.trace(last.end[0], first.start[0], &mut edges);
    edges.retain(|edge| edge.length > TOUCH);
    let own = edges.len();
    b.trace(first.start[1], last.end[1], &mut edges);
    edges.retain(|edge| edge.length > TOUCH);
    let (of_a, of_b) = edges.split_at(own);
    let pinches = |these: &[Edge], those: &[Edge]| {
        these.iter().skip(1).any(|e| those.iter().any(|other| other.is_within(PINCH, e.from)))
    };
    let both = (!pinches(of_a, of_b) && !pinches(of_b, of_a)).then(|| Piece::new(edges))?;
    // Through rounding, pieces that meet at a corner can seem to share a boundary.
    ((both.area - a.area - b.area).abs() < LOST_M2).then_some(both)
}

/// Whether two boxes overlap or touch.
pub fn may_touch(a: Bounds, b: Bounds) -> bool {
    a.grown(TOUCH).overlaps(b)
}

/// Joins neighbours, but for those that would close a ring around other land.
pub fn join_all(pieces: Vec<Piece>) -> Vec<Piece> {
    let mut joined: Vec<(Piece, Bounds)> = Vec::new();
    for mut piece in pieces {
        loop {
            let bounds = piece.bounds();
            let mut near = joined.iter().enumerate().rev().filter(|(_, o)| may_touch(bounds, o.1));
            let Some((index, both)) = near.find_map(|(i, o)| Some((i, join(&o.0, &piece)?))) else {
                joined.push((piece, bounds));
                break;
            };
            joined.swap_remove(index);
            piece = both;
        }
    }
    joined.into_iter().map(|(piece, _)| piece).collect()
}
