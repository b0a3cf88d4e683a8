//! Small things that repeat, so that each is modelled and drawn once.

use std::f64::consts::TAU;

use super::{Ball, Finish, Sight, Solid, Vector, trees, vehicles};
use crate::geom::{Frame, Point, angle_of, direction};
use crate::map::{Paint, TreeKind};
use crate::preset::Material;

const HEADINGS: f64 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PropKind {
    Tree(TreeKind),
    Car,
    Van,
    Lorry,
    Bus,
    Boat,
    Lamp,
    Signal,
    Bench,
    Buoy,
    Reeds,
    Shrub,
    Person,
    RoofUnit,
    Parasol,
    Stall,
    Bale,
    Cow,
    Gravestone,
    Smoke,
}

/// One look of a kind of prop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Prop {
    pub kind: PropKind,
    variant: u8,
    size: u8,
    heading: u8,
}

impl Prop {
    pub(super) fn new(kind: PropKind, variant: u8) -> Self {
        Self { kind, variant, size: 0, heading: 0 }
    }

    pub(super) fn tree(kind: TreeKind, variant: u8, size: u8) -> Self {
        Self { size, ..Self::new(PropKind::Tree(kind), variant) }
    }

    /// The same prop, turned to about this direction.
    pub(super) fn heading(self, way: Point) -> Self {
        let step = (angle_of(way) / TAU * HEADINGS).round().rem_euclid(HEADINGS);
        Self { heading: step as u8, ..self }
    }

    /// It is left out where this many metres are less than a pixel.
    pub(super) fn grain(self) -> f64 {
        match self.kind {
            PropKind::Tree(TreeKind::Bush | TreeKind::Rock) => 1.5,
            PropKind::Tree(_) => 20.0,
            PropKind::Smoke | PropKind::Boat => 3.0,
            PropKind::Car | PropKind::Van | PropKind::Lorry | PropKind::Bus => 1.0,
            PropKind::RoofUnit => 0.8,
            PropKind::Parasol
            | PropKind::Stall
            | PropKind::Bale
            | PropKind::Cow
            | PropKind::Shrub => 0.5,
            PropKind::Lamp
            | PropKind::Signal
            | PropKind::Buoy
            | PropKind::Reeds
            | PropKind::Gravestone => 0.4,
            PropKind::Person | PropKind::Bench => 0.3,
        }
    }

    fn frame(self, at: Point) -> Frame {
        Frame::new(at, direction(f64::from(self.heading) / HEADINGS * TAU))
    }

    /// The ground that it covers at a point, if it is too long to be sorted as that point.
    pub fn footprint(self, at: Point) -> Option<[Point; 4]> {
        let (length, half) = vehicles::LARGE_M;
        matches!(self.kind, PropKind::Lorry | PropKind::Bus)
            .then(|| self.frame(at).centred(2.0 * length, 2.0 * half))
    }

    /// Its model, standing on the origin.
    pub fn model(self, sight: Sight) -> Solid {
        let mut solid = Solid::new(sight);
        let frame = self.frame(Point::ZERO);
        let accent = Paint::new(Material::Accent, self.variant);
        match self.kind {
            PropKind::Tree(kind) => trees::model(&mut solid, kind, self.variant, self.size),
            PropKind::Car | PropKind::Van | PropKind::Lorry | PropKind::Bus | PropKind::Boat => {
                vehicles::model(&mut solid, self.kind, frame, self.variant);
            }
            PropKind::Lamp => {
                let (top, head) = (Vector::Z * 6.0, frame.at(1.5, 0.0).extend(6.2));
                solid.rod(Material::Dark, Vector::ZERO, top, 0.17);
                solid.rod(Material::Dark, top, head, 0.15);
                solid.cluster(
                    Material::Lamp,
                    [Ball { centre: head, radius: 0.42, half_height: 0.22 }],
                );
            }
            PropKind::Signal => {
                let arm = frame.at(2.3, 0.0);
                solid.post(Material::Dark, Point::ZERO, 0.0, 5.6, 0.2);
                solid.rod(Material::Dark, Vector::Z * 5.5, arm.extend(5.5), 0.18);
                solid.post(Material::Dark, arm, 4.0, 5.7, 0.75);
                solid.post(Material::Warning, arm, 5.0, 5.5, 0.42);
                solid.post(Material::Pitch, arm, 4.2, 4.7, 0.42);
            }
            PropKind::Bench => {
                solid.prism(Material::Dark, &frame.centred(0.5, 1.6), 0.0, 0.35);
                solid.prism(Material::Wood, &frame.centred(0.7, 2.0), 0.35, 0.5);
                solid.part(-frame.axis.extend(0.0), Vector::ZERO);
                solid.prism(Material::Wood, &frame.moved(-0.42, 0.0).centred(0.14, 2.0), 0.35, 1.0);
            }
            PropKind::Shrub => {
                let ball = |at: Point, z: f64, radius: f64| Ball {
                    centre: at.extend(z),
                    radius,
                    half_height: radius,
                };
                solid.cluster(
                    Paint::new(Material::Leaves, self.variant / 3),
                    [ball(Point::ZERO, 0.5, 0.72)],
                );
                let spin = Frame::new(Point::ZERO, direction(f64::from(self.variant)));
                let blooms = spin.ellipse(Point::splat(0.36), 3).map(|at| ball(at, 0.95, 0.26));
                solid.cluster(Paint::new(Material::Flowers, self.variant), blooms);
            }
            PropKind::Reeds => {
                let spin = Frame::new(Point::ZERO, direction(f64::from(self.variant)));
                for (index, foot) in (0..).zip(spin.ellipse(Point::new(0.9, 0.6), 7)) {
                    let tip = (foot * 1.5).extend(1.5 + 0.4 * f64::from(index % 3));
                    solid.rod(
                        Paint::new(Material::Leaves, index % 2 * 2),
                        foot.extend(0.0),
                        tip,
                        0.3,
                    );
                }
            }
            PropKind::Buoy => {
                let paint = [Material::Warning, Material::Hedge][usize::from(self.variant % 2)];
                solid.cap(Material::Foam, Finish::Decal, &frame.circle(1.5, 10), 0.02);
                solid.prism(paint, &frame.circle(0.9, 8), 0.0, 0.6);
                solid.cone(paint, &frame.circle(0.55, 6), 0.6, Vector::Z * 2.9);
            }
            PropKind::Person => {
                solid.post(Material::Dark, Point::ZERO, 0.0, 0.9, 0.38);
                solid.post(accent, Point::ZERO, 0.8, 1.55, 0.52);
                solid.post(Paint::new(Material::Stucco, 1), Point::ZERO, 1.55, 1.9, 0.32);
            }
            PropKind::RoofUnit => {
                let fans = f64::from(self.variant % 2 + 1);
                let casing = frame.centred(fans * 1.5 + 0.3, 1.8);
                solid.shade(&casing, 0.0, 1.0);
                solid.prism(Material::Steel, &casing, 0.0, 1.1);
                for fan in 0..fans as usize {
                    let centre = frame.moved((fan as f64 + 0.5 - fans / 2.0) * 1.5, 0.0);
                    solid.cap(Material::Dark, Finish::Decal, &centre.circle(0.56, 8), 1.1);
                }
            }
            PropKind::Parasol => {
                solid.prism(Material::Trim, &frame.circle(0.6, 6), 0.6, 0.75);
                solid.post(Material::Dark, Point::ZERO, 0.0, 2.2, 0.1);
                solid.cone(accent, &frame.circle(1.5, 6), 2.1, Vector::Z * 2.8);
            }
            PropKind::Stall => {
                solid.prism(Material::Wood, &frame.centred(2.8, 1.8), 0.0, 1.0);
                frame
                    .centred(3.0, 2.2)
                    .iter()
                    .for_each(|at| solid.post(Material::Trim, *at, 0.0, 2.2, 0.14));
                for (stripe, x) in [-1.6, -0.96, -0.32, 0.32, 0.96].into_iter().enumerate() {
                    let cloth = if stripe % 2 == 0 { accent } else { Material::Trim.into() };
                    solid.cap(
                        cloth,
                        Finish::Skin,
                        &frame.rectangle([x, x + 0.64], [-1.3, 1.3]),
                        2.3,
                    );
                }
            }
            PropKind::Bale => {
                let bale = frame.circle(1.1, 8);
                solid.shade(&bale, 0.02, 1.2);
                solid.loft(Material::Wood, (&bale, 0.0), (&bale, 1.4));
                solid.cap(Material::Sand, Finish::Skin, &bale, 1.4);
            }
            PropKind::Cow => {
                let hide = [Material::White, Material::Trunk, Material::Dark]
                    [usize::from(self.variant % 3)];
                solid.shade(&frame.centred(2.0, 0.8), 0.02, 0.9);
                for x in [-0.7, 0.7] {
                    solid.post(Material::Dark, frame.at(x, 0.0), 0.0, 0.7, 0.3);
                }
                solid.prism(hide, &frame.centred(2.0, 0.8), 0.6, 1.4);
                solid.part(frame.axis.extend(0.0), Vector::ZERO);
                solid.prism(Material::Dark, &frame.moved(1.3, 0.0).centred(0.6, 0.45), 0.8, 1.3);
            }
            PropKind::Gravestone => solid.prism(Material::Rock, &frame.centred(0.8, 0.3), 0.0, 1.0),
            PropKind::Smoke => {
                let scale = 1.0 + f64::from(self.variant) * 0.6;
                solid.cluster(
                    Material::Smoke,
                    [0.0, 1.0, 2.0, 3.0].map(|puff: f64| {
                        let (radius, drift) = (scale * (0.9 + 0.42 * puff), puff * puff * 0.42);
                        let centre = Vector::new(drift, drift * 0.3, 1.0 + puff * 2.1) * scale;
                        Ball { centre, radius, half_height: radius * 0.9 }
                    }),
                );
            }
        }
        solid
    }

    /// How far it reaches from its foot, headlights included, and how tall it is.
    pub fn reach(self) -> (f64, f64) {
        match self.kind {
            PropKind::Tree(kind) => trees::reach(kind, self.size),
            PropKind::Lorry | PropKind::Bus | PropKind::Boat | PropKind::Smoke => (10.0, 10.0),
            PropKind::Car | PropKind::Van => (7.5, 2.0),
            PropKind::Lamp | PropKind::Signal | PropKind::Stall => (2.6, 6.5),
            _ => (2.3, 3.0),
        }
    }
}
