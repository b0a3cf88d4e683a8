//! Tries cuts on the network, and carries main streets on over junctions and water.

use super::Planner;
use super::network::{Edge, EdgeKind, FaceId, NodeId, SideId};
use super::outline::{Cut, Outline};
use super::trace::{Course, Guide, Tracer};
use crate::geom::Point;

/// How many faces a main street may cross in one go.
const LONGEST_RUN: usize = 12;

/// How to make a cut.
#[derive(Clone, Copy)]
pub struct Knife {
    pub guide: Guide,
    pub clearance: f64,
    pub kind: EdgeKind,
}

/// A cut that was made.
pub struct Laid {
    /// The sides that arrive at its two ends.
    pub arrivals: [SideId; 2],
    pub new_face: Option<FaceId>,
}

impl Planner<'_> {
    fn tracer<'a>(&'a self, outline: &'a Outline, knife: Knife) -> Tracer<'a> {
        Tracer { outline, flow: &self.flow, guide: knife.guide, clearance: knife.clearance }
    }

    /// The cut both ways from a point inside a face, if the rules allow it.
    pub(super) fn through(
        &self,
        outline: &Outline,
        at: Point,
        way: Point,
        knife: Knife,
    ) -> Option<Cut> {
        let tracer = self.tracer(outline, knife);
        let (mut line, start) = tracer.run(at, -way)?;
        let (ahead, end) = tracer.run(at, way)?;
        line.reverse();
        if (at - line[line.len() - 2]).normalize().perp_dot((ahead[1] - at).normalize()).abs()
            < 1e-6
        {
            line.pop();
        }
        line.extend(&ahead[1..]);
        outline.cut(line, [start, end], knife.clearance)
    }

    /// The cut from a corner into its face, if the rules allow it.
    pub(super) fn onward(
        &self,
        outline: &Outline,
        corner: usize,
        way: Point,
        knife: Knife,
    ) -> Option<Cut> {
        let start = outline.at_corner(corner);
        if !outline.opens(start, start.at + way) {
            return None;
        }
        let (line, end) = self.tracer(outline, knife).run(start.at, way)?;
        outline.cut(line, [start, end], knife.clearance)
    }

    pub(super) fn lay(&mut self, outline: &Outline, cut: &Cut, kind: EdgeKind) -> Laid {
        let ([first, last], new_face) =
            outline.lay(&mut self.net, cut, Edge { kind, paving: None });
        Laid { arrivals: [first.twin(), last], new_face }
    }

    /// Carries a street on from a node while it is within `reach` of `centre`.
    pub(super) fn extend(
        &mut self,
        mut node: NodeId,
        mut way: Point,
        knife: Knife,
        (centre, reach): (Point, f64),
    ) {
        for _ in 0..LONGEST_RUN {
            if self.net[node].at.distance(centre) > reach {
                return;
            }
            let in_face = |side: &SideId| {
                let outline = Outline::of(&self.net, self.net[*side].face?);
                let corner = outline.corner_of(*side)?;
                Some((self.onward(&outline, corner, way, knife)?, outline))
            };
            let arrival = match self.net[node].out.iter().find_map(in_face) {
                Some((cut, outline)) => self.lay(&outline, &cut, knife.kind).arrivals[1],
                None => match self.bridge(node, way, super::bridges::LEAST_GAP_M) {
                    Some(bridge) => bridge,
                    None => return,
                },
            };
            node = self.net.end(arrival);
            if !matches!(knife.guide.course, Course::Straight) {
                way = self.net.segment(arrival).direction();
            }
        }
    }
}
