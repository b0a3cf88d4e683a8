//! The shadows that masses cast on each other's walls and roofs.
//!
//! 1. Seen from the sun, each mass is a convex outline.
//! 2. Where two outlines overlap, the mass that is nearer to the sun shades the other.
//! 3. A face's shadow is the part of it that the sun sees inside such an outline.

use std::ops::Range;

use super::{Finish, Sight, Solid, Vector, roofs};
use crate::geom::buckets::{self, Buckets};
use crate::geom::{Bounds, Frame, Point, Segment, convex, ring};
use crate::map::{Map, Mass, Paint};
use crate::preset::{Facade, MassShape, Material};

/// A shadow this wide, such as a setback casts, must show.
const GRAIN_M: f64 = 0.5;
/// A face that the sun only grazes, as a cosine, is dark enough already.
const LEAST_LIGHT: f64 = 0.2;
const BUCKET_M: f64 = 48.0;

/// Who shades whom. Masses are counted through all of a map's buildings.
pub struct Shadows {
    casters: Vec<Caster>,
    outlines: Vec<Point>,
    falling_on: Buckets,
}

struct Caster {
    outline: Range<usize>,
    eaves: f64,
}

/// The shadows that may fall on one mass.
#[derive(Clone, Copy)]
pub struct Shade<'a> {
    all: &'a Shadows,
    casters: &'a [u32],
}

/// Where the sun's ray through a point meets the level of the sea.
fn from_sun(sun: Vector, point: Vector) -> Point {
    point.truncate() - sun.truncate() * (point.z / sun.z)
}

impl Shadows {
    pub fn of(map: &Map, sight: Sight) -> Self {
        let is_drawn = sight.eye.is_some() && sight.shows(GRAIN_M);
        let masses = map.buildings.iter().filter(|_| is_drawn).flat_map(|b| &b.masses);
        let masses: Vec<&Mass> = masses.collect();
        let (mut casters, mut outlines, mut boxes) = (Vec::new(), Vec::new(), Vec::new());
        let (mut corners, mut hull) = (Vec::new(), Vec::new());
        for mass in &masses {
            corners.clear();
            corners.extend(silhouette(mass).map(|point| from_sun(sight.sun, point)));
            convex::hull(&mut corners, &mut hull);
            let outline = outlines.len()..outlines.len() + hull.len();
            casters.push(Caster { outline, eaves: mass.top });
            boxes.push(Bounds::of(hull.iter().copied()));
            outlines.extend(&hull);
        }
        let rays = Frame::new(Point::ZERO, sight.sun.truncate().normalize());
        let pairs = buckets::overlapping(&boxes, BUCKET_M).into_iter().filter_map(|[a, b]| {
            Some(if is_sunward(masses[a], masses[b], rays)? {
                (b, a as u32)
            } else {
                (a, b as u32)
            })
        });
        let pairs: Vec<(usize, u32)> = pairs.collect();
        Self { falling_on: Buckets::of(masses.len(), pairs.iter().copied()), casters, outlines }
    }

    pub fn on(&self, mass: usize) -> Shade<'_> {
        let casters = if self.casters.is_empty() { &[] } else { self.falling_on.get(mass) };
        Shade { all: self, casters }
    }
}

/// The points whose hull casts a mass's shadow.
pub fn silhouette(mass: &Mass) -> impl Iterator<Item = Vector> {
    let foot = if mass.facade == Facade::Posts { mass.top - 1.0 } else { mass.base };
    let narrows = matches!(mass.shape, MassShape::Taper | MassShape::Waisted);
    let centre = narrows.then(|| ring::centroid(&mass.plan));
    let walls = mass.plan.iter().flat_map(move |corner| {
        let head = centre.map_or(*corner, |centre| centre.lerp(*corner, 0.6));
        [corner.extend(foot), head.extend(mass.top)]
    });
    walls.chain(roofs::crest(mass).map(|point| point.extend(mass.top + mass.roof_height)))
}

/// Whether the sun reaches `a` before `b`. `rays` has its x axis toward the sun.
fn is_sunward(a: &Mass, b: &Mass, rays: Frame) -> Option<bool> {
    if a.base >= b.top || b.base >= a.top {
        return Some(a.base > b.base);
    }
    let [one, other] = [a, b].map(|mass| rays.bounds(mass.plan.iter().copied()));
    let (from, to) = (one.min.y.max(other.min.y), one.max.y.min(other.max.y));
    let ray = Segment::new(rays.at(0.0, from.midpoint(to)), rays.at(1.0, from.midpoint(to)));
    Some(convex::chord(&a.plan, ray)?[0] > convex::chord(&b.plan, ray)?[0])
}

impl Shade<'_> {
    pub fn may_fall(self) -> bool {
        !self.casters.is_empty()
    }

    /// Shades a convex face, from those masses whose eaves are higher than `above`.
    pub fn fall_on(self, solid: &mut Solid, face: &[Vector], normal: Vector, above: f64) {
        let sun = solid.sight.sun;
        if !self.may_fall() || normal.dot(sun) < LEAST_LIGHT || !solid.sight.faces(normal) {
            return;
        }
        let seen: Vec<Point> = face.iter().map(|point| from_sun(sun, *point)).collect();
        let on_face = |at: &Point| {
            let foot = at.extend(0.0);
            foot + sun * ((face[0] - foot).dot(normal) / sun.dot(normal))
        };
        // One face, so that shadows do not darken where they overlap.
        solid.face(Paint::new(Material::Shadow, 1), normal, Finish::Decal);
        let casters = self.casters.iter().map(|index| &self.all.casters[*index as usize]);
        for caster in casters.filter(|caster| caster.eaves > above) {
            let shadow = convex::shared(&seen, &self.all.outlines[caster.outline.clone()]);
            if shadow.len() > 2 && solid.sight.shows(ring::signed_area(&shadow).sqrt() / 3.0) {
                solid.ring(shadow.iter().map(on_face));
            }
        }
    }
}
