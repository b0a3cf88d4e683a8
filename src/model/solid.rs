//! One thing that stands, and the primitives that it is made of.
//!
//! A solid is a body with parts fixed to it. Within a body or part, faces come in an order that
//! is right from every side once back faces are dropped, so nothing inside needs sorting.

use std::ops::Range;

use super::{Prop, Vector};
use crate::geom::{Frame, Point, convex, ring};
use crate::map::{BuildingId, Paint, RoadId, TreeId};
use crate::preset::Material;

/// How the model is looked at.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// The unit vector toward the viewer. `None` keeps the faces of every side.
    pub eye: Option<Vector>,
    /// The unit vector toward the sun.
    pub sun: Vector,
    /// Details smaller than about a pixel at this scale are left out.
    pub px_per_m: f64,
    /// Whether lamps and windows are lit.
    pub dark: bool,
    /// Whether snow lies.
    pub snowy: bool,
    /// Whether to leave out what stands hidden behind tall buildings.
    pub drops_hidden: bool,
}

impl Sight {
    /// Whether something of this size, in metres, covers a pixel.
    pub fn shows(&self, size: f64) -> bool {
        size * self.px_per_m >= 1.0
    }

    pub fn faces(&self, normal: Vector) -> bool {
        self.eye.is_none_or(|eye| eye.dot(normal) > 1e-3)
    }
}

/// The entity of the map that a solid belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Building(BuildingId),
    Tree(TreeId),
    Bridge(RoadId),
    Scenery,
}

/// A plane of one paint, or a cluster of balls.
#[derive(Clone, Debug)]
pub struct Face {
    pub paint: Paint,
    pub normal: Vector,
    pub finish: Finish,
    /// Positions in its solid's rings, or in its balls.
    items: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// It closes a volume, and meets its neighbours edge to edge.
    Skin,
    /// It lies on an earlier face, and covers earlier decals there.
    Decal,
    /// It has balls in place of rings.
    Balls,
}

/// An upright spheroid: foliage or smoke.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub centre: Vector,
    pub radius: f64,
    pub half_height: f64,
}

/// The body of a solid, or something fixed to it.
#[derive(Clone, Debug)]
pub struct Part {
    /// The normal of the body's face that it sits on, wholly outside. Zero for the body.
    pub host: Vector,
    pub centre: Vector,
    /// A prop that stands at `centre`, in place of faces.
    pub prop: Option<Prop>,
    faces: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Solid {
    pub sight: Sight,
    pub owner: Owner,
    /// The convex piece of ground that it stands over.
    pub footprint: Vec<Point>,
    /// The height that it starts at.
    pub base: f64,
    pub parts: Vec<Part>,
    faces: Vec<Face>,
    rings: Vec<Range<usize>>,
    points: Vec<Vector>,
    balls: Vec<Ball>,
}

impl Solid {
    pub(super) fn new(sight: Sight) -> Self {
        let mut solid = Self {
            sight,
            owner: Owner::Scenery,
            footprint: Vec::new(),
            base: 0.0,
            parts: Vec::new(),
            faces: Vec::new(),
            rings: Vec::new(),
            points: Vec::new(),
            balls: Vec::new(),
        };
        solid.reset(Owner::Scenery, &[], 0.0);
        solid
    }

    pub fn faces(&self, part: &Part) -> &[Face] {
        &self.faces[part.faces.clone()]
    }

    /// A face's rings: counter-clockwise from outside, with holes clockwise after their ring.
    pub fn rings(&self, face: &Face) -> impl Iterator<Item = &[Vector]> {
        let own = if face.finish == Finish::Balls { 0..0 } else { face.items.clone() };
        self.rings[own].iter().map(|ring| &self.points[ring.clone()])
    }

    pub fn balls(&self, face: &Face) -> &[Ball] {
        if face.finish == Finish::Balls { &self.balls[face.items.clone()] } else { &[] }
    }

    /// Empties it for the next solid, keeping its memory.
    pub(super) fn reset(&mut self, owner: Owner, footprint: &[Point], base: f64) {
        (self.owner, self.base) = (owner, base);
        footprint.clone_into(&mut self.footprint);
        self.parts.clear();
        self.faces.clear();
        self.rings.clear();
        self.points.clear();
        self.balls.clear();
        self.part(Vector::ZERO, Vector::ZERO);
    }

    /// Starts a part. The faces that follow belong to it.
    pub(super) fn part(&mut self, host: Vector, centre: Vector) {
        let next = self.faces.len();
        self.parts.push(Part { host, centre, prop: None, faces: next..next });
    }

    pub(super) fn carry(&mut self, host: Vector, centre: Vector, prop: Prop) {
        if self.sight.shows(prop.grain()) {
            self.parts.push(Part { host, centre, prop: Some(prop), faces: 0..0 });
        }
    }

    fn push(&mut self, face: Face) {
        self.faces.push(face);
        if let Some(part) = self.parts.last_mut() {
            part.faces.end = self.faces.len();
        }
    }

    /// Starts a face, if it can be seen. The rings that follow belong to it.
    pub(super) fn face(&mut self, paint: impl Into<Paint>, normal: Vector, finish: Finish) -> bool {
        let (seen, next) = (self.sight.faces(normal), self.rings.len());
        if seen {
            self.push(Face { paint: paint.into(), normal, finish, items: next..next });
        }
        seen
    }

    pub(super) fn ring(&mut self, points: impl IntoIterator<Item = Vector>) {
        let start = self.points.len();
        self.points.extend(points);
        self.rings.push(start..self.points.len());
        if let Some(face) = self.faces.last_mut() {
            face.items.end = self.rings.len();
        }
    }

    pub(super) fn cluster(
        &mut self,
        paint: impl Into<Paint>,
        balls: impl IntoIterator<Item = Ball>,
    ) {
        let start = self.balls.len();
        self.balls.extend(balls);
        let items = start..self.balls.len();
        self.push(Face { paint: paint.into(), normal: Vector::Z, finish: Finish::Balls, items });
    }

    /// A face of one ring, counter-clockwise from outside.
    pub(super) fn polygon(&mut self, paint: impl Into<Paint>, finish: Finish, points: &[Vector]) {
        let fan =
            points[1..].windows(2).map(|pair| (pair[0] - points[0]).cross(pair[1] - points[0]));
        let normal = fan.sum::<Vector>().try_normalize();
        if normal.is_some_and(|normal| self.face(paint, normal, finish)) {
            self.ring(points.iter().copied());
        }
    }

    pub(super) fn skin(&mut self, paint: impl Into<Paint>, points: &[Vector]) {
        self.polygon(paint, Finish::Skin, points);
    }

    /// A level face.
    pub(super) fn cap(&mut self, paint: impl Into<Paint>, finish: Finish, plan: &[Point], z: f64) {
        self.face(paint, Vector::Z, finish);
        self.ring(plan.iter().map(|point| point.extend(z)));
    }

    /// The faces between two level rings with as many corners.
    pub(super) fn loft(
        &mut self,
        paint: impl Into<Paint>,
        lower: (&[Point], f64),
        upper: (&[Point], f64),
    ) {
        let paint = paint.into();
        for (below, above) in ring::edges(lower.0).zip(ring::edges(upper.0)) {
            let [a, b] = [below.from, below.to].map(|point| point.extend(lower.1));
            self.skin(paint, &[a, b, above.to.extend(upper.1), above.from.extend(upper.1)]);
        }
    }

    pub(super) fn cone(&mut self, paint: impl Into<Paint>, plan: &[Point], z: f64, apex: Vector) {
        let paint = paint.into();
        let facets =
            ring::edges(plan).map(|edge| [edge.from.extend(z), edge.to.extend(z), apex, apex]);
        if let Some(eye) = self.sight.eye {
            // Facets cannot lap over each other near the tip, so one shape lies under them all.
            self.face(paint, eye, Finish::Decal);
            let seen =
                facets.clone().filter(|[a, b, ..]| (*b - *a).cross(apex - *a).dot(eye) > 0.0);
            seen.for_each(|facet| self.ring(facet));
        }
        facets.for_each(|facet| self.skin(paint, &facet));
    }

    /// Upright sides and a top.
    pub(super) fn prism(&mut self, paint: impl Into<Paint>, plan: &[Point], bottom: f64, top: f64) {
        let paint = paint.into();
        if self.sight.shows((top - bottom) * 2.0) {
            self.loft(paint, (plan, bottom), (plan, top));
        }
        self.cap(paint, Finish::Skin, plan, top);
    }

    /// The shadow on a roof of something that stands on it. It is kept short, to stay on the roof.
    pub(super) fn shade(&mut self, plan: &[Point], z: f64, reach: f64) {
        if self.sight.shows(0.4) && self.sight.eye.is_some() {
            let fall = -self.sight.sun.truncate().normalize() * reach;
            let (mut corners, mut hull): (Vec<Point>, _) =
                (plan.iter().flat_map(|p| [*p, *p + fall]).collect(), Vec::new());
            convex::hull(&mut corners, &mut hull);
            self.cap(Material::Shadow, Finish::Decal, &hull, z);
        }
    }

    /// A round plan with as many sides as the scale needs.
    pub(super) fn disc(&self, centre: Point, radius: f64) -> Vec<Point> {
        let sides = ((radius * self.sight.px_per_m).sqrt() * 3.0).clamp(6.0, 20.0);
        Frame::new(centre, Point::X).circle(radius, sides as usize)
    }

    /// A thin rod. In a picture it is one strip that faces the viewer, at least a line wide.
    pub(super) fn rod(&mut self, paint: impl Into<Paint>, from: Vector, to: Vector, width: f64) {
        let (paint, along) = (paint.into(), (to - from).normalize_or(Vector::Z));
        if let Some(eye) = self.sight.eye {
            let half = width.max(0.6 / self.sight.px_per_m) / 2.0;
            let side = along.cross(eye).normalize_or_zero() * half;
            self.face(paint, eye.with_z(0.3).normalize(), Finish::Decal);
            self.ring([from - side, from + side, to + side, to - side]);
        } else {
            let (u, v) = along.any_orthonormal_pair();
            let corners = [u, v, -u, -v, u].map(|way| way * width * 0.7);
            for pair in corners.windows(2) {
                self.skin(paint, &[from + pair[0], from + pair[1], to + pair[1], to + pair[0]]);
            }
        }
    }

    pub(super) fn post(
        &mut self,
        paint: impl Into<Paint>,
        at: Point,
        bottom: f64,
        top: f64,
        width: f64,
    ) {
        self.rod(paint, at.extend(bottom), at.extend(top), width);
    }
}
