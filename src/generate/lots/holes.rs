//! Turns a block into pieces without holes.
//!
//! 1. Each hole gets two cuts, from its two far ends outward to whatever they meet.
//! 2. That ties every hole to the outline both ways, so each loop of edges is a plain ring.

use super::piece::{Edge, Piece, SAME_POINT};
use crate::geom::{Point, Segment, direction, ring};
use crate::map::Parcel;

/// Cuts lean by this many radians, so that they miss the corners of holes that stand in line.
const LEAN: f64 = 0.0137;

#[derive(Clone, Copy)]
struct Link {
    from: Point,
    on_street: bool,
    next: usize,
}

/// The block's pieces. Rings may wind either way and repeat points.
pub fn pieces(land: &Parcel) -> Vec<Piece> {
    let mut flags = land.on_street.iter().copied();
    let mut rings = land.outline.rings().enumerate().map(|(index, points)| {
        let reversed = (ring::signed_area(points) > 0.0) != (index == 0);
        let edges = ring::edges(points).zip(&mut flags).map(|(Segment { from, to }, street)| {
            if reversed { Edge::new(to, from, street) } else { Edge::new(from, to, street) }
        });
        let mut edges: Vec<Edge> = edges.collect();
        if reversed {
            edges.reverse();
        }
        Piece::new(edges)
    });
    let Some(outer) = rings.next().filter(|outer| outer.area > SAME_POINT) else {
        return Vec::new();
    };
    let holes: Vec<Piece> = rings.filter(|hole| hole.area < -SAME_POINT).collect();
    if holes.is_empty() { vec![outer] } else { open_up(&outer, &holes) }
}

fn open_up(outer: &Piece, holes: &[Piece]) -> Vec<Piece> {
    let longest = holes[0].longest().unwrap_or(0);
    let axis = holes[0].edges[longest].direction.rotate(direction(LEAN));
    let (mut links, mut ends) = (Vec::new(), Vec::new());
    for ring in std::iter::once(outer).chain(holes) {
        let first = links.len();
        links.extend(ring.edges.iter().enumerate().map(|(index, edge)| Link {
            from: edge.from,
            on_street: edge.on_street,
            next: first + ring.next(index),
        }));
        for way in [axis, -axis].into_iter().filter(|_| first > 0) {
            let reach = |index: &usize| links[*index].from.dot(way);
            let end = (first..links.len()).max_by(|a, b| reach(a).total_cmp(&reach(b)));
            ends.extend(end.map(|end| (end, way)));
        }
    }
    for (end, way) in ends {
        tie(&mut links, end, way);
    }
    loops(&links)
}

/// Adds a cut, as an edge each way, from the start of a link to the first edge ahead of it.
fn tie(links: &mut Vec<Link>, start: usize, way: Point) {
    let ray = Segment::new(links[start].from, links[start].from + way);
    let hits = links.iter().enumerate().filter_map(|(index, link)| {
        let edge = Segment::new(link.from, links[link.next].from);
        let (distance, share) = ray.meet(edge)?;
        let faces = way.perp_dot(edge.to - edge.from) > 0.0;
        (faces && distance > SAME_POINT && (0.0..=1.0).contains(&share))
            .then_some((index, distance))
    });
    let Some((hit, distance)) = hits.min_by(|a, b| a.1.total_cmp(&b.1)) else { return };
    let (at, first) = (ray.at(distance), links.len());
    links.extend([
        Link { from: at, ..links[hit] },
        Link { from: at, on_street: false, next: first + 2 },
        links[start],
    ]);
    links[hit].next = first + 1;
    links[start] = Link { from: ray.from, on_street: false, next: first };
}

fn loops(links: &[Link]) -> Vec<Piece> {
    let mut seen = vec![false; links.len()];
    let mut pieces = Vec::new();
    for mut index in 0..links.len() {
        let mut edges = Vec::new();
        while !std::mem::replace(&mut seen[index], true) {
            let link = links[index];
            edges.push(Edge::new(link.from, links[link.next].from, link.on_street));
            index = link.next;
        }
        pieces.push(Piece::new(edges));
    }
    pieces.retain(|piece| piece.area > SAME_POINT);
    pieces
}
