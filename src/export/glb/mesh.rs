//! Gathers the faces of solids into one mesh.

use std::f64::consts::PI;

use super::container::{Container, Geometry, Vertex};
use super::palette::{Palette, Surface, Tone};
use super::triangles::{Cutter, plane_axes};
use crate::geom::{Bounds, Frame, Point, direction};
use crate::map::Paint;
use crate::model::{Ball, Face, Finish, Solid, Vector};

/// How far a decal stands off what it lies on, so that the two do not flicker.
pub const DECAL_M: f64 = 0.02;
const BALL_SIDES: u32 = 10;
const BALL_BANDS: u32 = 6;

pub struct Mesh<'a> {
    palette: &'a Palette,
    /// The world's point that becomes the mesh's origin.
    pub origin: Vector,
    by_surface: [Geometry; Surface::ALL.len()],
    cutter: Cutter,
    decals: Vec<Decal>,
    points: Vec<Vector>,
    hole_starts: Vec<u32>,
}

/// A decal of the present solid.
struct Decal {
    normal: Vector,
    /// Its plane's distance from the world's origin, and its box in that plane.
    plane: f64,
    bounds: Bounds,
    layer: u32,
}

impl<'a> Mesh<'a> {
    pub fn new(palette: &'a Palette) -> Self {
        Self {
            palette,
            origin: Vector::ZERO,
            by_surface: Default::default(),
            cutter: Cutter::default(),
            decals: Vec::new(),
            points: Vec::new(),
            hole_starts: Vec::new(),
        }
    }

    pub fn vertices(&self) -> usize {
        self.by_surface.iter().map(|geometry| geometry.vertices.len()).sum()
    }

    /// Moves what it holds, if anything, into the file.
    pub fn finish(&mut self, name: &str, file: &mut Container) -> Option<usize> {
        let mesh = file.mesh(name, self.by_surface.iter().enumerate());
        for geometry in &mut self.by_surface {
            geometry.vertices.clear();
            geometry.indices.clear();
        }
        mesh
    }

    /// Adds a solid's faces, without the props that it carries.
    pub fn solid(&mut self, solid: &Solid) {
        self.decals.clear();
        for face in solid.parts.iter().flat_map(|part| solid.faces(part)) {
            solid.balls(face).iter().for_each(|ball| self.ball(face.paint, ball));
            let layer = if face.finish == Finish::Decal { self.layer(solid, face) } else { 0 };
            self.face(face.paint, face.normal, f64::from(layer) * DECAL_M, solid.rings(face));
        }
    }

    /// Adds rings of one plane, moved `lift` metres along its normal. A ring that runs against
    /// the first is a hole in the one before it.
    pub fn face<'r>(
        &mut self,
        paint: Paint,
        normal: Vector,
        lift: f64,
        rings: impl IntoIterator<Item = &'r [Vector]>,
    ) {
        let Some((tone, normal)) = self.palette.tone(paint, normal).zip(normal.try_normalize())
        else {
            return;
        };
        let (shift, mut outer) = (normal * lift - self.origin, None);
        for ring in rings.into_iter().filter(|ring| ring.len() >= 3) {
            let fan = ring.windows(2).map(|pair| (pair[0] - ring[0]).cross(pair[1] - ring[0]));
            let turns_left = fan.sum::<Vector>().dot(normal) >= 0.0;
            if turns_left == *outer.get_or_insert(turns_left) {
                self.close_polygon(tone, normal);
            } else {
                self.hole_starts.push(self.points.len() as u32);
            }
            self.points.extend(ring.iter().map(|point| *point + shift));
        }
        self.close_polygon(tone, normal);
    }

    fn close_polygon(&mut self, Tone { surface, colour }: Tone, normal: Vector) {
        let Geometry { vertices, indices } = &mut self.by_surface[surface as usize];
        let (first, cut) =
            (vertices.len(), self.cutter.cut(&self.points, &self.hole_starts, normal));
        indices.extend(cut.iter().map(|index| first as u32 + index));
        vertices.extend(self.points.drain(..).map(|at| Vertex::coloured(at, normal, colour)));
        self.hole_starts.clear();
    }

    /// One more than the highest earlier decal that this one covers.
    fn layer(&mut self, solid: &Solid, face: &Face) -> u32 {
        let Some(corner) = solid.rings(face).flatten().next() else { return 0 };
        let (normal, [across, up]) = (face.normal, plane_axes(face.normal));
        let flat = solid.rings(face).flatten().map(|at| Point::new(at.dot(across), at.dot(up)));
        let (plane, bounds) = (corner.dot(normal), Bounds::of(flat));
        let covered = self.decals.iter().filter(|other| {
            other.normal.dot(normal) > 0.999
                && (other.plane - plane).abs() < 0.2
                && other.bounds.overlaps(bounds)
        });
        let layer = 1 + covered.map(|other| other.layer).max().unwrap_or(0);
        self.decals.push(Decal { normal, plane, bounds, layer });
        layer
    }

    fn ball(&mut self, paint: Paint, ball: &Ball) {
        let radii = Vector::new(ball.radius, ball.radius, ball.half_height);
        let Some(Tone { surface, .. }) = self.palette.tone(paint, Vector::Z) else { return };
        let Geometry { vertices, indices } = &mut self.by_surface[surface as usize];
        let first = vertices.len() as u32;
        for band in 0..=BALL_BANDS {
            let Point { x: z, y: reach } = direction(PI * f64::from(band) / f64::from(BALL_BANDS));
            for way in Frame::UPRIGHT.circle(reach, BALL_SIDES as usize) {
                let normal = (way.extend(z) / radii).normalize_or(Vector::Z);
                let colour = self.palette.tone(paint, normal).map_or([0; 4], |tone| tone.colour);
                let at = ball.centre + way.extend(z) * radii - self.origin;
                vertices.push(Vertex::coloured(at, normal, colour));
            }
        }
        for (band, side) in (0..BALL_BANDS).flat_map(|b| (0..BALL_SIDES).map(move |s| (b, s))) {
            let [a, b] =
                [side, (side + 1) % BALL_SIDES].map(|side| first + band * BALL_SIDES + side);
            // At a pole, one of the two triangles has no area.
            indices.extend([a, b + BALL_SIDES, b].iter().filter(|_| band > 0));
            indices.extend(
                [a, a + BALL_SIDES, b + BALL_SIDES].iter().filter(|_| band + 1 < BALL_BANDS),
            );
        }
    }
}
