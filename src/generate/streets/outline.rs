//! A face's outline, and the rules for a cut across it. Every street is such a cut, so these
//! rules are what keeps junctions apart, angles open and blocks free of slivers.

use super::flow::{cross, nearest_way};
use super::network::{Edge, FaceId, Network, SideId};
use crate::geom::{Bounds, Frame, Point, Segment, polyline, ring};

/// A cut that would end nearer to a junction than this ends on it instead.
const JUNCTION_GAP_M: f64 = 22.0;
/// Likewise for a corner, and for a slight bend.
const CORNER_GAP_M: f64 = 16.0;
const BEND_GAP_M: f64 = 3.0;
/// The cosine of a turn that counts as a corner.
const CORNER_COSINE: f64 = 0.77;
/// The sine and cosine of the least angle at a junction, 41°.
const LEAST_SINE: f64 = 0.656;
pub const LEAST_COSINE: f64 = 0.755;
/// When a cut's end is moved, the cut bends over this length.
const EASE_M: f64 = 80.0;

pub struct Outline {
    pub face: FaceId,
    pub corners: Vec<Corner>,
    pub area: f64,
    pub perimeter: f64,
    has_holes: bool,
}

/// A node of the outline, with the side that leaves it.
#[derive(Clone, Copy)]
pub struct Corner {
    pub side: SideId,
    pub edge: Segment,
    /// Along `edge`, and along the edge before it.
    pub way: Point,
    pub way_in: Point,
    is_junction: bool,
}

/// A point on the edge that leaves a corner.
#[derive(Clone, Copy)]
pub struct Anchor {
    pub corner: usize,
    pub at: Point,
}

/// A line that the rules allow.
pub struct Cut {
    pub line: Vec<Point>,
    ends: [Anchor; 2],
}

impl Outline {
    pub fn of(net: &Network, face: FaceId) -> Self {
        let corner = |side: SideId| {
            let edge = net.segment(side);
            let (way, way_in) = (edge.direction(), net.segment(net[side].previous).direction());
            let is_junction = net[net[side].from].out.len() > 2;
            Corner { side, edge, way, way_in, is_junction }
        };
        let corners: Vec<Corner> = net.around(face).map(corner).collect();
        let area = corners.iter().map(|c| c.edge.from.perp_dot(c.edge.to)).sum::<f64>() / 2.0;
        let perimeter = corners.iter().map(|c| c.way.dot(c.edge.to - c.edge.from)).sum();
        Self { face, corners, area, perimeter, has_holes: net[face].rings.len() > 1 }
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + '_ {
        self.corners.iter().map(|corner| corner.edge.from)
    }

    /// The corner that a side leaves.
    pub fn corner_of(&self, side: SideId) -> Option<usize> {
        self.corners.iter().position(|corner| corner.side == side)
    }

    pub fn centroid(&self) -> Point {
        let moment = |c: &Corner| (c.edge.from + c.edge.to) * c.edge.from.perp_dot(c.edge.to);
        self.corners.iter().map(moment).sum::<Point>() / (6.0 * self.area)
    }

    /// The longer of the two square directions that most of the outline runs along.
    pub fn long_axis(&self) -> Point {
        let sum = self.corners.iter().map(|corner| cross(corner.way) * corner.edge.length()).sum();
        let axis = nearest_way(sum, Point::X);
        let size = Frame::new(Point::ZERO, axis).bounds(self.points()).size();
        if size.x >= size.y { axis } else { axis.perp() }
    }

    pub fn distance(&self, at: Point) -> f64 {
        let squares = self.corners.iter().map(|c| c.edge.nearest(at).distance_squared(at));
        squares.fold(f64::INFINITY, f64::min).sqrt()
    }

    /// The distance and direction to the nearest edge that `heading` closes in on.
    pub fn nearest_ahead(&self, at: Point, heading: Point) -> (f64, Point) {
        let facing = self.corners.iter().filter(|corner| corner.way.perp_dot(heading) < -0.05);
        let toward =
            facing.map(|corner| corner.edge.nearest(at) - at).filter(|to| to.dot(heading) > 0.0);
        let nearest = toward.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        nearest.map_or((f64::INFINITY, heading), |to| (to.length(), to.normalize_or(heading)))
    }

    /// How far along an endless line each edge crosses it, with the corner that the edge leaves.
    fn crossings(&self, origin: Point, way: Point) -> impl Iterator<Item = (f64, usize)> + '_ {
        self.corners.iter().enumerate().filter_map(move |(index, Corner { edge, .. })| {
            let [from, to] = [edge.from, edge.to].map(|end| way.perp_dot(end - origin));
            let crosses = (from > 0.0) != (to > 0.0);
            crosses.then(|| (way.dot(edge.at(from / (from - to)) - origin), index))
        })
    }

    /// Where a ray from inside leaves the face.
    pub fn cast(&self, from: Point, way: Point) -> Option<Anchor> {
        let leaving =
            |hit: &(f64, usize)| hit.0 > 1e-6 && self.corners[hit.1].way.perp_dot(way) < 0.0;
        let first = self.crossings(from, way).filter(leaving).min_by(|a, b| a.0.total_cmp(&b.0));
        first.map(|(distance, corner)| Anchor { corner, at: from + way * distance })
    }

    /// The middle of the longest stretch of an endless line that lies in the face.
    pub fn middle_on(&self, origin: Point, way: Point) -> Option<Point> {
        let mut distances: Vec<f64> = self.crossings(origin, way).map(|hit| hit.0).collect();
        distances.sort_by(f64::total_cmp);
        let longest =
            distances.chunks_exact(2).max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])));
        longest.map(|span| origin + way * span[0].midpoint(span[1]))
    }

    pub fn sine_at(&self, anchor: Anchor, heading: Point) -> f64 {
        self.corners[anchor.corner].way.perp_dot(heading).abs()
    }

    pub fn at_corner(&self, corner: usize) -> Anchor {
        Anchor { corner, at: self.corners[corner].edge.from }
    }

    /// Moves an end onto the junction, corner or bend next to it, if there is one. `None` if a
    /// junction is too near that the outline does not lead straight to.
    pub fn snapped(&self, end: Anchor) -> Option<Anchor> {
        let nearest = |at: Point, reach: &dyn Fn(&Corner) -> f64| {
            let squares = self.corners.iter().map(|corner| corner.edge.from.distance_squared(at));
            let near = squares.zip(0..).filter(|&(square, i)| {
                square < JUNCTION_GAP_M * JUNCTION_GAP_M && square.sqrt() < reach(&self.corners[i])
            });
            near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, corner)| self.at_corner(corner))
        };
        let to_bend = |corner: &Corner| {
            if corner.way.dot(corner.way_in) < CORNER_COSINE { CORNER_GAP_M } else { BEND_GAP_M }
        };
        let to_junction = |corner: &Corner| if corner.is_junction { JUNCTION_GAP_M } else { 0.0 };
        let bend = || nearest(end.at, &to_bend);
        let junction = nearest(end.at, &to_junction).or_else(|| nearest(bend()?.at, &to_junction));
        let Some(moved) = junction.or_else(bend) else { return Some(end) };
        let (Corner { way, way_in, .. }, own) =
            (self.corners[moved.corner], self.corners[end.corner].way);
        (way.dot(own).max(way_in.dot(own)) > 0.7).then_some(moved)
    }

    /// The cut along a line between two anchors, if it keeps `clearance` from the outline.
    pub fn cut(&self, mut line: Vec<Point>, ends: [Anchor; 2], clearance: f64) -> Option<Cut> {
        let ends = [self.snapped(ends[0])?, self.snapped(ends[1])?];
        for end in ends {
            move_start(&mut line, end.at);
            line.reverse();
        }
        let last = line.len() - 1;
        let allowed = ends[0].at.distance(ends[1].at) >= JUNCTION_GAP_M
            && self.opens(ends[0], line[1])
            && self.opens(ends[1], line[last - 1])
            && self.leaves_no_sliver(&line, ends, clearance)
            && self.keeps_clear(&line, clearance)
            && !curls(&line, clearance);
        allowed.then_some(Cut { line, ends })
    }

    /// Whether a line from an anchor toward a point enters the face at an open angle.
    pub fn opens(&self, end: Anchor, toward: Point) -> bool {
        let (corner, way) = (self.corners[end.corner], (toward - end.at).normalize_or_zero());
        let way_in = if end.at == corner.edge.from { corner.way_in } else { corner.way };
        let [left_of_out, left_of_in] = [corner.way, way_in].map(|edge| edge.perp_dot(way) > 0.0);
        let is_convex = way_in.perp_dot(corner.way) > 0.0;
        let enters = if is_convex { left_of_out && left_of_in } else { left_of_out || left_of_in };
        enters && way.dot(corner.way).max(-way.dot(way_in)) < LEAST_COSINE
    }

    /// The clearance tapers toward the ends, as fast as the least angle allows.
    fn keeps_clear(&self, line: &[Point], clearance: f64) -> bool {
        let (first, last) = (line[0], line[line.len() - 1]);
        let is_clear = |at: Point, of: Segment| {
            let to_end = at.distance_squared(first).min(at.distance_squared(last));
            let wanted = (to_end * LEAST_SINE * LEAST_SINE * 0.85).min(clearance * clearance);
            of.nearest(at).distance_squared(at) >= wanted - 1e-6
        };
        polyline::segments(line).all(|own| {
            let near = Bounds::of([own.from, own.to]).grown(clearance);
            let edges = self.corners.iter().map(|corner| corner.edge);
            edges.filter(|edge| near.overlaps(Bounds::of([edge.from, edge.to]))).all(|edge| {
                is_clear(edge.from, own) && is_clear(own.from, edge) && !polyline::cross(own, edge)
            })
        })
    }

    /// Whether both parts are stout, going by their area against their perimeter.
    fn leaves_no_sliver(&self, line: &[Point], ends: [Anchor; 2], clearance: f64) -> bool {
        if self.has_holes {
            return true;
        }
        let count = self.corners.len();
        let mut passed = (ends[0].corner + count - ends[1].corner) % count;
        if passed == 0 && self.corners[ends[0].corner].way.dot(ends[0].at - ends[1].at) < 0.0 {
            passed = count;
        }
        let back = (1..=passed).map(|step| self.corners[(ends[1].corner + step) % count].edge.from);
        let part: Vec<Point> = line.iter().copied().chain(back).collect();
        let (area, perimeter) = (ring::signed_area(&part), ring::perimeter(&part));
        let other_perimeter = self.perimeter - perimeter + 2.0 * polyline::length(line);
        (area / perimeter).min((self.area - area) / other_perimeter) >= 0.27 * clearance
    }

    /// The side that starts at an anchor, which gets a node if it has none.
    pub fn pin(&self, net: &mut Network, Anchor { corner, at }: Anchor) -> SideId {
        let side = self.corners[corner].side;
        if at == self.corners[corner].edge.from {
            return side;
        }
        // The cut's other end may have split this edge, from either side.
        let holds = |side: SideId| net.segment(side).distance(at);
        let options = [side, net[side].next, net[side].previous];
        let side =
            options.into_iter().min_by(|a, b| holds(*a).total_cmp(&holds(*b))).unwrap_or(side);
        net.split_side(side, at)
    }

    /// Lays a cut. Returns its first and last sides, and the new face if it made one.
    pub fn lay(&self, net: &mut Network, cut: &Cut, edge: Edge) -> ([SideId; 2], Option<FaceId>) {
        let first = self.pin(net, cut.ends[0]);
        let start = net[first].from;
        let last = self.pin(net, cut.ends[1]);
        // Splitting a side from its twin moves the side's start.
        let first = if net[first].from == start { first } else { net[first].previous };
        let first_laid = SideId(net.sides.len());
        let (last_laid, face) = net.connect([first, last], &cut.line[1..cut.line.len() - 1], edge);
        ([first_laid, last_laid], face)
    }
}

/// Whether a line comes back to within `clearance` of itself, as one around a lake may.
fn curls(line: &[Point], clearance: f64) -> bool {
    let (first, mut segments) = (line[1] - line[0], polyline::segments(line));
    if segments.clone().all(|segment| (segment.to - segment.from).dot(first) > 0.0) {
        return false;
    }
    while let Some(own) = segments.next() {
        let has_turned = |other: &Segment| (other.to - other.from).dot(own.to - own.from) < 0.0;
        let mut later = segments.clone().skip_while(|other| !has_turned(other));
        if later.any(|other| polyline::gap(own, other) < clearance) {
            return true;
        }
    }
    false
}

/// Moves a line's first point, and eases the points after it along.
fn move_start(line: &mut Vec<Point>, to: Point) {
    let (from, shift) = (line[0], to - line[0]);
    if shift.length_squared() > 0.25 && from.distance(line[1]) > 2.2 * EASE_M {
        line.insert(1, from + (line[1] - from).normalize() * EASE_M);
    }
    let last = line.len() - 1;
    let reach = EASE_M.min(from.distance(line[last]));
    for at in &mut line[1..last] {
        *at += shift * (1.0 - at.distance(from) / reach).max(0.0);
    }
    line[0] = to;
}
