//! A planar graph of every line that could become a road, with the faces between them.
//!
//! It starts as the outline of the dry land and only has faces split or joined, and highways
//! rounded a little, so no two lines cross. Lines that are never paved end up as the hedges
//! between fields.

use std::ops::{Index, IndexMut};

use super::patterns::Plan;
use crate::geom::{Bounds, Point, Segment, ring};
use crate::map::{CityId, RoadClass};

macro_rules! ids {
    ($($id:ident => $list:ident: $item:ident,)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $id(pub usize);

        impl Index<$id> for Network {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.0]
            }
        }

        impl IndexMut<$id> for Network {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$list[id.0]
            }
        }
    )*};
}

ids! {
    NodeId => nodes: Node,
    SideId => sides: Side,
    FaceId => faces: Face,
}

#[derive(Default)]
pub struct Network {
    pub nodes: Vec<Node>,
    /// In pairs, one for each edge.
    pub sides: Vec<Side>,
    pub edges: Vec<Edge>,
    pub faces: Vec<Face>,
    /// The sides that have land on their left and water on their right.
    pub shores: Vec<SideId>,
    pub bridges: Vec<SideId>,
}

pub struct Node {
    pub at: Point,
    pub out: Vec<SideId>,
    pub turning_circle: Option<f64>,
}

/// One direction of an edge. Its face is on its left.
#[derive(Clone, Copy)]
pub struct Side {
    pub from: NodeId,
    pub next: SideId,
    pub previous: SideId,
    pub face: Option<FaceId>,
}

impl SideId {
    pub fn twin(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub kind: EdgeKind,
    pub paving: Option<Paving>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeKind {
    /// An outline with no room for a road: the map's rim, or a neck of land.
    Rim,
    Shore,
    /// A cut that becomes a main street in a city.
    Avenue,
    Cut,
    /// Bridges and spurs border no face.
    Bridge,
    Spur,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paving {
    pub class: RoadClass,
    pub width: f64,
    pub city: Option<CityId>,
}

#[derive(Clone)]
pub struct Face {
    /// A side of the outer ring, then one of each hole. Empty once joined to another face.
    pub rings: Vec<SideId>,
    pub bounds: Bounds,
    /// How it and its parts are cut, once a city has reached it.
    pub plan: Option<(CityId, Plan)>,
    pub owner: Option<CityId>,
    /// What the districts stage has decided for it. Its parts inherit this.
    pub zone: usize,
}

impl Network {
    pub fn edge(&self, side: SideId) -> &Edge {
        &self.edges[side.0 / 2]
    }

    pub fn edge_mut(&mut self, side: SideId) -> &mut Edge {
        &mut self.edges[side.0 / 2]
    }

    pub fn end(&self, side: SideId) -> NodeId {
        self[side.twin()].from
    }

    #[inline]
    pub fn segment(&self, side: SideId) -> Segment {
        Segment::new(self[self[side].from].at, self[self.end(side)].at)
    }

    /// The face across a side.
    pub fn beyond(&self, side: SideId) -> Option<FaceId> {
        self[side.twin()].face
    }

    pub fn face_ids(&self) -> impl Iterator<Item = FaceId> + '_ {
        (0..self.faces.len()).map(FaceId).filter(|face| !self[*face].rings.is_empty())
    }

    pub fn ring(&self, start: SideId) -> impl Iterator<Item = SideId> + Clone + '_ {
        let next = move |side: &SideId| Some(self[*side].next).filter(|next| *next != start);
        std::iter::successors(Some(start), next)
    }

    /// The sides of all of a face's rings.
    pub fn around(&self, face: FaceId) -> impl Iterator<Item = SideId> + Clone + '_ {
        self[face].rings.iter().flat_map(|start| self.ring(*start))
    }

    pub fn points(&self, start: SideId) -> Vec<Point> {
        self.ring(start).map(|side| self[self[side].from].at).collect()
    }

    /// Within its outer ring.
    pub fn area(&self, face: FaceId) -> f64 {
        ring::signed_area(&self.points(self[face].rings[0]))
    }

    /// The paved sides that leave a node.
    pub fn paved(&self, node: NodeId) -> impl Iterator<Item = SideId> + Clone + '_ {
        self[node].out.iter().copied().filter(|side| self.edge(*side).paving.is_some())
    }

    pub fn is_on_road(&self, node: NodeId) -> bool {
        self.paved(node).next().is_some()
    }

    /// For each node, the first of all the nodes that edges join it to.
    pub fn parts(&self) -> Vec<NodeId> {
        let mut parts: Vec<Option<NodeId>> = vec![None; self.nodes.len()];
        for first in (0..parts.len()).map(NodeId) {
            let mut waiting = vec![first];
            while let Some(node) = waiting.pop() {
                if parts[node.0].is_none() {
                    parts[node.0] = Some(first);
                    waiting.extend(self[node].out.iter().map(|side| self.end(*side)));
                }
            }
        }
        parts.into_iter().flatten().collect()
    }

    pub fn face_at(&self, at: Point) -> Option<FaceId> {
        let rings_around = |face: FaceId| {
            self[face]
                .rings
                .iter()
                .filter(|start| ring::contains(&self.points(**start), at))
                .count()
        };
        self.face_ids().find(|face| self[*face].bounds.contains(at) && rings_around(*face) == 1)
    }

    pub fn add_node(&mut self, at: Point) -> NodeId {
        self.nodes.push(Node { at, out: Vec::new(), turning_circle: None });
        NodeId(self.nodes.len() - 1)
    }

    /// Adds an edge that borders no face yet, and returns its side from `from`.
    pub fn add_edge(&mut self, from: NodeId, to: NodeId, edge: Edge) -> SideId {
        let side = SideId(self.sides.len());
        for (own, from) in [(side, from), (side.twin(), to)] {
            self.sides.push(Side { from, next: own.twin(), previous: own.twin(), face: None });
            self[from].out.push(own);
        }
        self.edges.push(edge);
        match edge.kind {
            EdgeKind::Shore => self.shores.push(side),
            EdgeKind::Bridge => self.bridges.push(side),
            _ => {}
        }
        side
    }

    pub fn link(&mut self, side: SideId, next: SideId) {
        self[side].next = next;
        self[next].previous = side;
    }

    /// Puts a node on a side, which then ends there. Returns the side that runs on from it.
    pub fn split_side(&mut self, side: SideId, at: Point) -> SideId {
        let (twin, end, node) = (side.twin(), self.end(side), self.add_node(at));
        // A shore's first side is the one on land.
        let rest = if side.0.is_multiple_of(2) {
            self.add_edge(node, end, *self.edge(side))
        } else {
            self.add_edge(end, node, *self.edge(side)).twin()
        };
        self[end].out.retain(|out| *out != twin);
        self[node].out.push(twin);
        self[twin].from = node;
        (self[rest].face, self[rest.twin()].face) = (self[side].face, self[twin].face);
        let (after, before) = (self[side].next, self[twin].previous);
        self.link(side, rest);
        self.link(rest, after);
        self.link(before, rest.twin());
        self.link(rest.twin(), twin);
        rest
    }

    /// Lays a line across a face, between the starts of two of its sides. Returns the line's last
    /// side, and the new face unless the line only tied a hole to the rest.
    pub fn connect(
        &mut self,
        [first, last]: [SideId; 2],
        bends: &[Point],
        edge: Edge,
    ) -> (SideId, Option<FaceId>) {
        let face = self[first].face;
        let (mut behind, mut back, arrival) = (self[first].previous, first, self[last].previous);
        let mut nodes: Vec<NodeId> = bends.iter().map(|at| self.add_node(*at)).collect();
        nodes.push(self[last].from);
        for node in nodes {
            let side = self.add_edge(self[back].from, node, edge);
            (self[side].face, self[side.twin()].face) = (face, face);
            self.link(behind, side);
            self.link(side.twin(), back);
            (behind, back) = (side, side.twin());
        }
        self.link(behind, last);
        self.link(arrival, back);
        (behind, face.and_then(|face| self.part(face, behind)))
    }

    /// Sorts out a face's rings after `side` was laid across it.
    fn part(&mut self, face: FaceId, side: SideId) -> Option<FaceId> {
        let mut others = std::mem::take(&mut self[face].rings);
        if others.len() == 1 {
            others.clear();
        }
        others.retain(|start| self.ring(*start).all(|each| each != side && each != side.twin()));
        let points = self.points(side);
        let is_tie = self.ring(side).any(|each| each == side.twin());
        let (mut own, mut points) = (side, points);
        if !is_tie && ring::signed_area(&points) < 0.0 {
            (own, points) = (side.twin(), self.points(side.twin()));
        }
        let mut new = None;
        if !is_tie {
            let is_inside = |start: &mut SideId| ring::contains(&points, self.segment(*start).from);
            let rings = [own].into_iter().chain(others.extract_if(.., is_inside)).collect();
            new = Some(self.add_face(Face { rings, ..self[face].clone() }));
        }
        others.insert(0, own.twin());
        if others.len() > 1 {
            others.sort_by_key(|start| ring::signed_area(&self.points(*start)) < 0.0);
        }
        self[face].rings = others;
        self.adopt(face);
        new
    }

    pub fn add_face(&mut self, face: Face) -> FaceId {
        self.faces.push(face);
        self.adopt(FaceId(self.faces.len() - 1));
        FaceId(self.faces.len() - 1)
    }

    fn adopt(&mut self, face: FaceId) {
        let sides: Vec<SideId> = self.around(face).collect();
        self[face].bounds = Bounds::of(sides.iter().map(|side| self[self[*side].from].at));
        sides.into_iter().for_each(|side| self[side].face = Some(face));
    }

    /// Removes a run of sides, all that their face shares with another. The two become one.
    pub fn join(&mut self, run: &[SideId]) {
        let (first, last) = (run[0], run[run.len() - 1]);
        let (Some(face), Some(other)) = (self[first].face, self.beyond(first)) else { return };
        let kept = self[first].previous;
        self.link(kept, self[first.twin()].next);
        self.link(self[last.twin()].previous, self[last].next);
        for side in run.iter().flat_map(|side| [*side, side.twin()]) {
            let from = self[side].from;
            self[from].out.retain(|out| *out != side);
            self[side].face = None;
            self.edge_mut(side).paving = None;
        }
        self[other].rings.clear();
        self[face].rings = vec![kept];
        self.adopt(face);
    }
}
