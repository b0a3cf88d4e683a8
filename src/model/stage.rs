//! Where the model goes: patches draped on the ground, solids and props.

use super::horizon::Horizon;
use super::{Owner, Prop, Sight, Solid, Vector};
use crate::geom::{Point, Polygon, convex, ring};
use crate::map::{Map, Paint, TILE_M};
use crate::preset::Material;

/// The coats of paint on the ground, from the lowest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Coat {
    Land,
    Fields,
    Shore,
    Water,
    /// Upright faces: quay walls.
    Banks,
    Yards,
    Streets,
    Markings,
    Shadows,
    Lights,
    /// Upright faces: the cut sides of the map.
    Slab,
}

/// How a ring on the ground is painted. Rings of one patch form one area, by nonzero winding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub coat: Coat,
    /// Within a coat, higher ranks cover lower ones.
    pub rank: u8,
    pub paint: Paint,
    pub normal: Vector,
}

impl Coat {
    /// A level patch in this coat.
    pub fn patch(self, rank: u8, paint: impl Into<Paint>) -> Patch {
        Patch { coat: self, rank, paint: paint.into(), normal: Vector::Z }
    }
}

/// What receives a model.
pub trait Sink {
    fn ground(&mut self, patch: Patch, ring: &[Vector]);
    fn solid(&mut self, solid: &Solid);
    fn prop(&mut self, owner: Owner, prop: Prop, at: Vector);
}

/// A draped edge is split where the ground strays from it by this much.
const DRAPE_PX: f64 = 0.3;

pub struct Stage<'a> {
    pub map: &'a Map,
    pub sight: Sight,
    pub horizon: Horizon,
    sink: &'a mut dyn Sink,
    solid: Solid,
    draped: Vec<Vector>,
    cast: [Vec<Point>; 2],
}

impl<'a> Stage<'a> {
    pub fn new(map: &'a Map, sight: Sight, sink: &'a mut dyn Sink) -> Self {
        Self {
            map,
            sight,
            horizon: Horizon::of(map, sight),
            sink,
            solid: Solid::new(sight),
            draped: Vec::new(),
            cast: Default::default(),
        }
    }

    pub fn height(&self, at: Point) -> f64 {
        self.map.terrain.height(at)
    }

    /// Paints a ring that is already in space.
    pub fn hang(&mut self, patch: Patch, ring: &[Vector]) {
        self.sink.ground(patch, ring);
    }

    /// Paints a ring on the ground.
    pub fn lay(&mut self, patch: Patch, ring: &[Point]) {
        self.draped.clear();
        self.map.terrain.drape(ring, DRAPE_PX / self.sight.px_per_m, &mut self.draped);
        self.sink.ground(patch, &self.draped);
    }

    pub fn lay_polygon(&mut self, patch: Patch, polygon: &Polygon) {
        polygon.rings().for_each(|ring| self.lay(patch, ring));
    }

    /// Paints a straight strip.
    pub fn lay_strip(&mut self, patch: Patch, from: Point, to: Point, width: f64) {
        let left = (to - from).normalize_or_zero().perp() * (width / 2.0);
        self.lay(patch, &[from - left, to - left, to + left, from + left]);
    }

    /// Paints an outline in tiles, with its corners rounded off inside the map.
    pub fn lay_contour(&mut self, patch: Patch, mut outline: Vec<Point>) {
        let on_rim = |at: Point| self.map.terrain.to_rim(at) <= 0.0;
        outline.iter_mut().for_each(|point| *point *= TILE_M);
        for _ in [8.0, 2.0, 0.4].iter().filter(|size| self.sight.shows(**size)) {
            let ends =
                |from: Point, to: Point| if on_rim(from) { from } else { from.lerp(to, 0.25) };
            outline = ring::edges(&outline)
                .flat_map(|e| [ends(e.from, e.to), ends(e.to, e.from)])
                .collect();
            outline.dedup();
        }
        self.lay(patch, &outline);
    }

    /// Builds one solid over a convex footprint.
    pub fn stand(
        &mut self,
        owner: Owner,
        footprint: &[Point],
        base: f64,
        build: impl FnOnce(&mut Solid),
    ) {
        self.solid.reset(owner, footprint, base);
        build(&mut self.solid);
        self.sink.solid(&self.solid);
    }

    /// Builds a piece of scenery, which is given the height of the ground.
    pub fn set_up(&mut self, footprint: &[Point], build: impl FnOnce(&mut Solid, f64)) {
        let ground = self.height(ring::centroid(footprint));
        self.stand(Owner::Scenery, footprint, ground, |solid| build(solid, ground));
    }

    /// Stands a prop on the ground, if it can be seen.
    pub fn place(&mut self, owner: Owner, prop: Prop, at: Point) {
        if self.sight.shows(prop.grain()) {
            let (foot, (radius, height)) = (at.extend(self.height(at)), prop.reach());
            if !self.horizon.hides(at, radius * 1.1, foot.z + height) {
                self.sink.prop(owner, prop, foot);
            }
        }
    }

    /// Where the shadow of a point falls. Its z is its height above the ground.
    pub fn shadow_of(&self, point: Vector) -> Point {
        let fallen = point.truncate() - self.sight.sun.truncate() * (point.z / self.sight.sun.z);
        fallen.clamp(Point::ZERO, self.map.terrain.extent())
    }

    /// Casts the shadow of the hull of points whose z is their height above the ground.
    pub fn cast(&mut self, points: impl IntoIterator<Item = Vector>) {
        let [mut fallen, mut hull] = std::mem::take(&mut self.cast);
        fallen.clear();
        fallen.extend(points.into_iter().map(|point| self.shadow_of(point)));
        convex::hull(&mut fallen, &mut hull);
        self.lay_shadow(&hull);
        self.cast = [fallen, hull];
    }

    /// Casts the shadow of something upright on the ground.
    pub fn cast_prism(&mut self, plan: &[Point], height: f64) {
        if self.sight.shows(height * 0.5) {
            self.cast(plan.iter().flat_map(|point| [point.extend(0.0), point.extend(height)]));
        }
    }

    pub fn lay_shadow(&mut self, ring: &[Point]) {
        self.lay(Coat::Shadows.patch(0, Material::Shadow), ring);
    }
}
