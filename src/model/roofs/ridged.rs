//! Roofs that keep one profile along a ridge: gable, hip, gambrel, shed, barrel and saw-tooth.

use crate::geom::{Point, ring};
use crate::map::Mass;
use crate::model::building::Shell;
use crate::model::wall::{Wall, around};
use crate::model::{Finish, Solid, Vector};
use crate::preset::{Facade, MassShape, Material, RoofForm};

const EAVES_M: f64 = 0.45;
/// How far a valley reaches back over its wing.
const LAP_M: f64 = 1.5;
const FASCIA_M: f64 = 0.32;
const TOOTH_M: f64 = 7.0;

/// A roof over four corners. `s` runs along its ridge and `t` across, both from 0 to 1.
pub struct Ridged<'a> {
    mass: &'a Mass,
    corners: [Point; 4],
    pub length: f64,
    pub width: f64,
}

impl<'a> Ridged<'a> {
    pub fn of(mass: &'a Mass) -> Option<Self> {
        use RoofForm::*;
        let mut corners: [Point; 4] = mass.plan.as_slice().try_into().ok()?;
        corners.rotate_left(usize::from(!mass.ridge_along));
        let (length, width) = (corners[0].distance(corners[1]), corners[1].distance(corners[2]));
        matches!(mass.roof, Gable | Hip | Gambrel | Shed | Barrel | Sawtooth).then_some(Self {
            mass,
            corners,
            length,
            width,
        })
    }

    /// The same roof, seen from its other side.
    pub fn opposite(&self) -> Self {
        let [a, b, c, d] = self.corners;
        Self { corners: [c, d, a, b], ..*self }
    }

    pub fn plan(&self, s: f64, t: f64) -> Point {
        let [a, b, c, d] = self.corners;
        a.lerp(b, s).lerp(d.lerp(c, s), t)
    }

    /// A point at a share of the roof's height.
    pub fn at(&self, s: f64, t: f64, rise: f64) -> Vector {
        self.plan(s, t).extend(self.mass.top + self.mass.roof_height * rise)
    }

    /// A point on the near slope of a gable or hip.
    pub fn on_slope(&self, s: f64, t: f64) -> Vector {
        self.at(s, t, 2.0 * t)
    }

    pub fn slope_normal(&self) -> Vector {
        let eaves = self.on_slope(0.0, 0.0);
        (self.on_slope(1.0, 0.0) - eaves)
            .cross(self.on_slope(0.0, 0.5) - eaves)
            .normalize_or(Vector::Z)
    }

    /// The share of its length that a hip takes at each end.
    pub fn hip(&self) -> f64 {
        if self.mass.roof == RoofForm::Hip {
            (self.width / self.length).min(1.0) / 2.0
        } else {
            0.0
        }
    }

    pub fn crest(&self) -> [Point; 2] {
        [self.plan(self.hip(), 0.5), self.plan(1.0 - self.hip(), 0.5)]
    }

    /// The top of the gable that crowns a wall, if one does.
    pub fn apex_over(&self, wall: &Wall) -> Option<Vector> {
        let is_end = wall.frame.origin == self.corners[1] || wall.frame.origin == self.corners[3];
        (self.mass.roof == RoofForm::Gable && is_end)
            .then(|| wall.at(wall.length / 2.0, self.mass.top + self.mass.roof_height))
    }

    pub fn cover(&self, solid: &mut Solid, shell: &Shell) {
        // An end that meets a mass at least as tall neither overhangs nor hips.
        let is_free = [-0.3, self.length + 0.3]
            .map(|s| !shell.is_buried(self.plan(s / self.length, 0.5), self.mass.top - 0.1));
        let eaves = if self.mass.shape == MassShape::Lot { 0.15 } else { EAVES_M };
        let ends = [
            -eaves / self.length * f64::from(is_free[0]),
            1.0 + eaves / self.length * f64::from(is_free[1]),
        ];
        let out = EAVES_M / self.width;
        match self.mass.roof {
            RoofForm::Hip => self.hipped(solid, shell, is_free, ends, out),
            RoofForm::Gable => {
                self.attic_windows(solid);
                let profile = [[-out, -2.0 * out], [0.5, 1.0], [1.0 + out, -2.0 * out]];
                self.slopes(solid, shell, &profile, ends);
                let [start, end] = ends.map(|s| self.at(s, 0.5, 1.0));
                capping(solid, self.mass, start, end);
            }
            RoofForm::Gambrel => {
                let profile = [[0.0, 0.0], [0.17, 0.66], [0.5, 1.0], [0.83, 0.66], [1.0, 0.0]];
                self.gables(solid, &profile);
                self.slopes(solid, shell, &profile, ends);
            }
            RoofForm::Shed => {
                let [a, b] = [1.0, 0.0].map(|s| self.at(s, 1.0, 0.0) - lap(solid));
                solid.skin(self.mass.wall, &[a, b, self.at(0.0, 1.0, 1.0), self.at(1.0, 1.0, 1.0)]);
                self.gables(solid, &[[0.0, 0.0], [1.0, 1.0], [1.0, 0.0]]);
                self.slopes(solid, shell, &[[-out, -out], [1.0, 1.0]], ends);
            }
            RoofForm::Barrel => {
                let arc = [0.0, 0.08, 0.2, 0.34, 0.5, 0.66, 0.8, 0.92, 1.0]
                    .map(|t| [t, 4.0 * t * (1.0 - t)]);
                self.gables(solid, &arc);
                self.slopes(solid, shell, &arc, [0.0, 1.0]);
            }
            _ => self.teeth(solid, shell),
        }
        if matches!(self.mass.roof, RoofForm::Gable | RoofForm::Hip) {
            self.valleys(solid, shell);
            self.opposite().valleys(solid, shell);
        }
    }

    /// The walls under the two ends of a profile of `[t, rise]` points.
    fn gables(&self, solid: &mut Solid, profile: &[[f64; 2]]) {
        for (edge, s) in [(3, 0.0), (1, 1.0)] {
            let wall = Wall::new(ring::edge(&self.corners, edge));
            if !solid.face(self.mass.wall, wall.normal, Finish::Skin) {
                continue;
            }
            let [first, last] = [profile[0], profile[profile.len() - 1]]
                .map(|[t, _]| self.at(s, t, 0.0) - lap(solid));
            let upper = profile.iter().map(|[t, rise]| self.at(s, *t, *rise));
            let points = [first].into_iter().chain(upper).chain([last]);
            if s == 0.0 { solid.ring(points) } else { solid.ring(points.rev()) }
        }
        if self.mass.roof == RoofForm::Gambrel {
            self.attic_windows(solid);
        }
    }

    fn attic_windows(&self, solid: &mut Solid) {
        let is_lived_in =
            !matches!(self.mass.facade, Facade::Blank | Facade::Cladding | Facade::Posts);
        if is_lived_in && self.mass.roof_height > 2.6 && solid.sight.shows(0.4) {
            for wall in [1, 3].map(|edge| Wall::new(ring::edge(&self.corners, edge))) {
                if self.mass.facade == Facade::Arches {
                    let radius = (self.mass.roof_height * 0.3).min(wall.length * 0.2);
                    let centre = Point::new(wall.length / 2.0, self.mass.top + radius * 0.9);
                    let glass =
                        if solid.sight.dark { Material::WindowLit } else { Material::Window };
                    for (paint, scale) in
                        [(Material::Trim, 1.2), (glass, 0.95), (Material::Trim, 0.3)]
                    {
                        wall.disc(solid, paint, centre, radius * scale);
                    }
                    continue;
                }
                let window =
                    (around(wall.length / 2.0, 0.9), [self.mass.top + 0.4, self.mass.top + 1.4]);
                wall.panes(solid, Material::Window, [window]);
            }
        }
    }

    fn slopes(
        &self,
        solid: &mut Solid,
        shell: &Shell,
        profile: &[[f64; 2]],
        [start, end]: [f64; 2],
    ) {
        let slopes = profile.windows(2).map(|pair| {
            let ([t, rise], [next_t, next_rise]) = (pair[0], pair[1]);
            [
                self.at(start, t, rise),
                self.at(end, t, rise),
                self.at(end, next_t, next_rise),
                self.at(start, next_t, next_rise),
            ]
        });
        for (pair, slope) in profile.windows(2).zip(slopes.clone()) {
            let overhangs = [pair[0][0] < 0.0, end > 1.0, pair[1][0] > 1.0, start < 0.0];
            (0..4)
                .filter(|edge| overhangs[*edge])
                .for_each(|edge| board(solid, slope[edge], slope[(edge + 1) % 4]));
        }
        super::slopes(solid, shell, self.mass.cover, slopes);
    }

    fn hipped(
        &self,
        solid: &mut Solid,
        shell: &Shell,
        is_free: [bool; 2],
        [start, end]: [f64; 2],
        out: f64,
    ) {
        let free_ends = is_free.iter().filter(|free| **free).count().max(1) as f64;
        let hip = (self.width / 2.0 / self.length).min(1.0 / free_ends);
        let ridge = [
            self.at(hip * f64::from(is_free[0]), 0.5, 1.0),
            self.at(1.0 - hip * f64::from(is_free[1]), 0.5, 1.0),
        ];
        let [a, b, c, d] = [(start, -out), (end, -out), (end, 1.0 + out), (start, 1.0 + out)]
            .map(|(s, t)| self.at(s, t, -2.0 * out));
        let [start, end] = ridge;
        // A buried end has no face, or its edge would show as a line across the valley.
        let slopes = [
            (true, [a, b, end, start]),
            (true, [c, d, start, end]),
            (is_free[1], [b, c, end, end]),
            (is_free[0], [d, a, start, start]),
        ];
        let slopes = slopes.into_iter().filter_map(|(is_open, slope)| is_open.then_some(slope));
        slopes.clone().for_each(|slope| board(solid, slope[0], slope[1]));
        super::slopes(solid, shell, self.mass.cover, slopes);
        capping(solid, self.mass, start, end);
    }

    fn teeth(&self, solid: &mut Solid, shell: &Shell) {
        let teeth = (self.width / TOOTH_M).round().max(1.0);
        for tooth in 0..teeth as usize {
            let [from, to] = [0.0, 1.0].map(|end| (tooth as f64 + end) / teeth);
            solid.part(Vector::Z, self.at(0.5, from, 0.0));
            self.gables(solid, &[[from, 0.0], [to, 1.0], [to, 0.0]]);
            let glass = if solid.sight.dark { Material::WindowLit } else { Material::ShopWindow };
            solid.skin(
                glass,
                &[
                    self.at(1.0, to, 0.0),
                    self.at(0.0, to, 0.0),
                    self.at(0.0, to, 1.0),
                    self.at(1.0, to, 1.0),
                ],
            );
            self.slopes(solid, shell, &[[from, 0.0], [to, 1.0]], [0.0, 1.0]);
            solid.rod(Material::Trim, self.at(0.0, to, 1.0), self.at(1.0, to, 1.0), 0.3);
        }
    }

    /// Runs the ridge of each wing on the near side on into this roof's slope.
    fn valleys(&self, solid: &mut Solid, shell: &Shell) {
        let is_wing = |other: &&Mass| {
            matches!(other.roof, RoofForm::Gable | RoofForm::Hip)
                && (other.top - self.mass.top).abs() < 0.1
        };
        let eaves = ring::edge(&self.corners, 0);
        for wing in shell.siblings().filter(is_wing).filter_map(Ridged::of) {
            for wing in [wing.opposite(), wing]
                .iter()
                .filter(|wing| eaves.distance(wing.plan(1.0, 0.5)) < 0.05)
            {
                let reach =
                    (wing.mass.roof_height / self.mass.roof_height).min(1.0) * self.width / 2.0;
                let buried = wing.at(1.0 + reach / wing.length, 0.5, 1.0);
                // It laps back over the wing, to cover this roof's eaves where they run through it.
                let ridge = wing.length * (1.0 - wing.hip()).max(0.5);
                let [back, corner] = [LAP_M.min(ridge), EAVES_M].map(|m| 1.0 - m / wing.length);
                let (out, apex) = (EAVES_M / wing.width, wing.at(back, 0.5, 1.0));
                let [[a, b], [c, d]] =
                    [-out, 1.0 + out].map(|t| [back, corner].map(|s| wing.at(s, t, -2.0 * out)));
                solid.part(self.slope_normal(), apex);
                super::slopes(
                    solid,
                    shell,
                    wing.mass.cover,
                    [[a, b, buried, apex], [d, c, apex, buried]].into_iter(),
                );
                capping(solid, wing.mass, apex, buried);
            }
        }
    }
}

/// How far a gable reaches down over its wall, so that no line shows between them.
fn lap(solid: &Solid) -> Vector {
    Vector::Z * if solid.sight.eye.is_some() { (0.7 / solid.sight.px_per_m).min(0.3) } else { 0.0 }
}

/// The tiles along a ridge, which catch the light.
fn capping(solid: &mut Solid, mass: &Mass, from: Vector, to: Vector) {
    if solid.sight.shows(0.3) && solid.sight.eye.is_some() && from.distance(to) > 0.5 {
        let side = (to - from).cross(Vector::Z).normalize() * 0.2 - Vector::Z * 0.1;
        solid.face(mass.cover, solid.sight.sun, Finish::Decal);
        solid.ring([from + side, to + side, to - side.with_z(0.1), from - side.with_z(0.1)]);
    }
}

/// The fascia board under a roof's edge, which runs counter-clockwise.
fn board(solid: &mut Solid, from: Vector, to: Vector) {
    if solid.sight.shows(0.4) {
        let drop = Vector::Z * FASCIA_M;
        solid.polygon(Material::Trim, Finish::Decal, &[from - drop, to - drop, to, from]);
    }
}
