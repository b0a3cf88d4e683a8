//! The shape that every cut works on: one counter-clockwise ring that knows its streets.

use crate::geom::{Bounds, Point, Polygon};
use crate::map::Parcel;

/// Points closer than this, in metres, are the same point.
pub const SAME_POINT: f64 = 1e-6;
/// A cut that would end or pass this close to a corner, in metres, goes to the corner.
const SNAP: f64 = 0.2;
/// The room in metres that a cut leaves to all else, so that rounding in a file cannot tangle it.
const CLEARANCE: f64 = 0.02;

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: Point,
    pub direction: Point,
    pub length: f64,
    pub on_street: bool,
}

impl Edge {
    pub fn new(from: Point, to: Point, on_street: bool) -> Self {
        let length = from.distance(to);
        Self { from, direction: (to - from) / length.max(f64::MIN_POSITIVE), length, on_street }
    }

    pub fn at(&self, along: f64) -> Point {
        self.from + self.direction * along
    }

    pub fn to(&self) -> Point {
        self.at(self.length)
    }

    pub fn inward(&self) -> Point {
        self.direction.perp()
    }

    /// How far `point` lies on the inner side of the endless line.
    pub fn height(&self, point: Point) -> f64 {
        self.direction.perp_dot(point - self.from)
    }

    pub fn along(&self, point: Point) -> f64 {
        self.direction.dot(point - self.from)
    }

    pub fn nearest(&self, point: Point) -> Point {
        self.at(self.along(point).max(0.0).min(self.length))
    }

    pub fn is_within(&self, distance: f64, point: Point) -> bool {
        self.height(point).abs() < distance
            && self.nearest(point).distance_squared(point) < distance * distance
    }

    fn continues(&self, before: &Self) -> bool {
        self.on_street == before.on_street
            && before.direction.perp_dot(self.direction).abs() < 1e-9
            && before.direction.dot(self.direction) > 0.0
    }
}

/// A place on the outline of a piece. A corner is the start of its edge.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub edge: usize,
    pub along: f64,
    pub at: Point,
}

/// The two sides of a cut.
pub type Halves = [Piece; 2];

#[derive(Clone, Debug)]
pub struct Piece {
    pub edges: Vec<Edge>,
    pub area: f64,
}

impl Piece {
    /// Drops edges of no length, and joins those that run straight on.
    pub fn new(mut edges: Vec<Edge>) -> Self {
        edges.retain(|edge| edge.length > SAME_POINT);
        edges.dedup_by(|edge, before| {
            let joins = edge.continues(before);
            before.length += if joins { edge.length } else { 0.0 };
            joins
        });
        if let [first, .., last] = &mut edges[..]
            && first.continues(last)
        {
            *first = Edge { length: first.length + last.length, ..*last };
            edges.pop();
        }
        let twice = |edge: &Edge| edge.height(edges[0].from) * edge.length;
        Self { area: edges.iter().map(twice).sum::<f64>() / 2.0, edges }
    }

    pub fn into_parcel(self) -> Parcel {
        Parcel {
            outline: Polygon::new(self.corners().collect()),
            on_street: self.edges.iter().map(|edge| edge.on_street).collect(),
        }
    }

    pub fn next(&self, index: usize) -> usize {
        if index + 1 == self.edges.len() { 0 } else { index + 1 }
    }

    pub fn previous(&self, index: usize) -> usize {
        if index == 0 { self.edges.len() - 1 } else { index - 1 }
    }

    pub fn corners(&self) -> impl Iterator<Item = Point> + Clone {
        self.edges.iter().map(|edge| edge.from)
    }

    pub fn streets(&self) -> impl Iterator<Item = &Edge> + Clone {
        self.edges.iter().filter(|edge| edge.on_street)
    }

    pub fn frontage(&self) -> f64 {
        self.streets().map(|edge| edge.length).sum()
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.corners())
    }

    pub fn centroid(&self) -> Point {
        let origin = self.edges[0].from;
        let moment = |e: &Edge| (e.from + e.to() - 2.0 * origin) * (e.height(origin) * e.length);
        origin + self.edges.iter().map(moment).sum::<Point>() / (6.0 * self.area)
    }

    /// The least and greatest position of a corner along `axis`.
    pub fn extent(&self, axis: Point) -> [f64; 2] {
        let widen = |[low, high]: [f64; 2], at: f64| [low.min(at), high.max(at)];
        self.corners().map(|corner| corner.dot(axis)).fold([f64::MAX, f64::MIN], widen)
    }

    /// The cosine (x) and sine (y) of the turn at the start of an edge. An interior corner turns
    /// right, so its sine is negative.
    pub fn turn(&self, index: usize) -> Point {
        let (before, after) = (self.edges[self.previous(index)], self.edges[index]);
        Point::new(
            before.direction.dot(after.direction),
            before.direction.perp_dot(after.direction),
        )
    }

    /// The corners that turn right, by an angle whose cosine is at most `cosine`.
    pub fn interior_corners(&self, cosine: f64) -> impl Iterator<Item = usize> {
        (0..self.edges.len()).filter(move |&i| self.turn(i).y < 0.0 && self.turn(i).x <= cosine)
    }

    /// The longest of the edges that pass a test.
    pub fn longest(&self) -> Option<usize> {
        let edges = self.edges.iter().enumerate();
        edges.max_by(|a, b| a.1.length.total_cmp(&b.1.length)).map(|(index, _)| index)
    }

    pub fn corner(&self, edge: usize) -> Spot {
        Spot { edge, along: 0.0, at: self.edges[edge].from }
    }

    pub fn spot(&self, edge: usize, along: f64) -> Spot {
        if along < SNAP {
            self.corner(edge)
        } else if along > self.edges[edge].length - SNAP {
            self.corner(self.next(edge))
        } else {
            Spot { edge, along, at: self.edges[edge].at(along) }
        }
    }

    /// Where a ray from inside, or from the outline, first meets the outline.
    pub fn ray(&self, origin: Point, direction: Point) -> Option<Spot> {
        let (mut nearest, mut found) = (f64::INFINITY, None);
        for (index, edge) in self.edges.iter().enumerate() {
            let (side, ahead) =
                (direction.perp_dot(edge.from - origin), direction.dot(edge.from - origin));
            if side.abs() < CLEARANCE && ahead > SNAP && ahead < nearest {
                (nearest, found) = (ahead, Some((index, 0.0)));
            }
            let crossing = direction.perp_dot(edge.direction);
            if side < 0.0 && side + crossing * edge.length > 0.0 {
                let along = -side / crossing;
                let distance = ahead + along * direction.dot(edge.direction);
                if distance > CLEARANCE && distance < nearest {
                    (nearest, found) = (distance, Some((index, along)));
                }
            }
        }
        found.map(|(edge, along)| self.spot(edge, along))
    }

    /// Cuts straight in from a spot, as far as the other side.
    pub fn cut_from(&self, from: Spot, direction: Point) -> Option<Halves> {
        self.split(from, &[], self.ray(from.at, direction)?)
    }

    /// Cuts in from an edge at a right angle.
    pub fn cut_square(&self, edge: usize, along: f64) -> Option<Halves> {
        self.cut_from(self.spot(edge, along), self.edges[edge].inward())
    }

    /// Cuts along the longest stretch of an endless line that lies inside.
    pub fn cut_along(&self, through: Point, direction: Point) -> Option<Halves> {
        let chords = self.edges.iter().enumerate().filter_map(|(index, edge)| {
            let side = direction.perp_dot(edge.from - through);
            let crossing = direction.perp_dot(edge.direction);
            let enters = side >= 0.0 && side + crossing * edge.length < 0.0;
            let from = enters.then(|| self.spot(index, -side / crossing))?;
            Some((from, self.ray(from.at, direction)?))
        });
        let length = |(from, to): &(Spot, Spot)| from.at.distance_squared(to.at);
        let (from, to) = chords.max_by(|a, b| length(a).total_cmp(&length(b)))?;
        self.split(from, &[], to)
    }

    /// Cuts along a path that does not cross itself. The first half is to the right of it.
    /// `None` if the path leaves the piece or grazes its outline.
    pub fn split(&self, from: Spot, bends: &[Point], to: Spot) -> Option<Halves> {
        let mut start = from.at;
        for &end in bends.iter().chain([&to.at]) {
            if !self.is_clear(Edge::new(start, end, false), [from.at, to.at]) {
                return None;
            }
            start = end;
        }
        if bends.iter().any(|&bend| self.edges.iter().any(|e| e.is_within(CLEARANCE, bend))) {
            return None;
        }
        let halves = [
            self.side(from, to, bends.iter().rev().copied()),
            self.side(to, from, bends.iter().copied()),
        ];
        halves.iter().all(|half| half.area > SNAP * SNAP).then_some(halves)
    }

    fn is_clear(&self, cut: Edge, ends: [Point; 2]) -> bool {
        let end = cut.to();
        let blocks = |edge: &Edge| {
            let height = cut.height(edge.from);
            let grazes = cut.is_within(CLEARANCE, edge.from) && !ends.contains(&edge.from);
            let far_height = height + cut.direction.perp_dot(edge.direction) * edge.length;
            grazes || (apart(height, far_height) && apart(edge.height(cut.from), edge.height(end)))
        };
        cut.length > SNAP && !self.edges.iter().any(blocks)
    }

    /// Adds the outline from one spot on to another.
    pub fn trace(&self, from: Spot, to: Spot, edges: &mut Vec<Edge>) {
        let wraps = (to.edge, to.along) < (from.edge, from.along);
        let count = to.edge + if wraps { self.edges.len() } else { 0 } - from.edge;
        edges.reserve(count + 2);
        let mut start = from;
        for _ in 0..count {
            let edge = self.edges[start.edge];
            edges.push(Edge { from: start.at, length: edge.length - start.along, ..edge });
            start = self.corner(self.next(start.edge));
        }
        edges.push(Edge { from: start.at, length: to.along - start.along, ..self.edges[to.edge] });
    }

    /// The outline from one spot on to another, closed by the way back.
    fn side(&self, from: Spot, to: Spot, back: impl Iterator<Item = Point>) -> Self {
        let mut edges = Vec::new();
        self.trace(from, to, &mut edges);
        let mut last = to.at;
        for point in back.chain([from.at]) {
            edges.push(Edge::new(last, point, false));
            last = point;
        }
        Self::new(edges)
    }
}

/// Whether two heights lie clearly on opposite sides of a line.
fn apart(a: f64, b: f64) -> bool {
    (a > SAME_POINT && b < -SAME_POINT) || (a < -SAME_POINT && b > SAME_POINT)
}
