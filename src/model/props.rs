//! Small things that repeat, so that each is modelled and drawn once.

use std::f64::consts::TAU;

use super::dice::Dice;
use super::stage::Stage;
use super::{Ball, Finish, Owner, Sight, Solid, Vector, vehicles};
use crate::geom::{Frame, Point, angle_of, convex, direction};
use crate::map::{Paint, Tree, TreeId, TreeKind};
use crate::preset::Material;

const HEADINGS: f64 = 48.0;
const TREE_SIZES: f32 = 5.0;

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
            PropKind::Parasol | PropKind::Stall | PropKind::Bale | PropKind::Cow => 0.5,
            PropKind::Lamp | PropKind::Gravestone => 0.4,
            PropKind::Person => 0.28,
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
            PropKind::Tree(kind) => self.tree(&mut solid, kind),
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
            PropKind::Bale => solid.prism(Material::Rapeseed, &frame.circle(0.95, 8), 0.0, 1.3),
            PropKind::Cow => {
                let hide = [Material::White, Material::Trunk, Material::Dark]
                    [usize::from(self.variant % 3)];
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
        let scale = 0.55 + 0.45 * f64::from(self.size) / f64::from(TREE_SIZES - 1.0);
        match self.kind {
            PropKind::Tree(TreeKind::Broadleaf) => (4.4 * scale, 10.5 * scale),
            PropKind::Tree(TreeKind::Blossom) => (3.4 * scale, 7.5 * scale),
            PropKind::Tree(TreeKind::Conifer) => (3.5 * scale, 14.0 * scale),
            PropKind::Tree(TreeKind::Poplar) => (2.1 * scale, 14.0 * scale),
            PropKind::Tree(TreeKind::Bush) => (1.9 * scale, 2.4 * scale),
            PropKind::Tree(TreeKind::Rock) => (2.8 * scale, 2.6 * scale),
            PropKind::Lorry | PropKind::Bus | PropKind::Boat | PropKind::Smoke => (10.0, 10.0),
            PropKind::Car | PropKind::Van => (7.5, 2.0),
            PropKind::Lamp | PropKind::Stall => (2.3, 6.5),
            _ => (1.7, 3.0),
        }
    }

    fn tree(self, solid: &mut Solid, kind: TreeKind) {
        let (radius, height) = self.reach();
        let dice = Dice::new(u32::from(self.variant), "tree").with(usize::from(self.size));
        let spin = Frame::new(Point::ZERO, direction(dice.unit(0) * TAU));
        let is_fine = solid.sight.shows(radius / 4.0);
        if is_fine && !matches!(kind, TreeKind::Bush | TreeKind::Rock) {
            solid.post(Material::Trunk, Point::ZERO, 0.0, height * 0.45, radius * 0.1 + 0.25);
        }
        let paint = |material: Material| Paint::new(material, self.variant);
        match kind {
            TreeKind::Conifer => {
                let tiers: &[[f64; 3]] = if is_fine {
                    &[[1.0, 0.14, 0.62], [0.76, 0.38, 0.82], [0.5, 0.62, 1.0]]
                } else {
                    &[[1.0, 0.1, 1.0]]
                };
                for [spread, bottom, top] in tiers {
                    let skirt = spin.circle(radius * spread, if is_fine { 7 } else { 5 });
                    solid.cone(
                        paint(Material::Needles),
                        &skirt,
                        height * bottom,
                        Vector::Z * height * top,
                    );
                }
            }
            TreeKind::Rock => {
                let corners = spin.ellipse(Point::new(radius, radius * 0.75), 6).enumerate();
                let foot: Vec<Point> =
                    corners.map(|(i, corner)| corner * dice.between(i, 0.8, 1.0)).collect();
                let top = convex::scaled(&foot, foot[0] * 0.4, 0.5);
                solid.loft(paint(Material::Rock), (&foot, 0.0), (&top, height * 0.7));
                solid.cap(paint(Material::Rock), Finish::Skin, &top, height * 0.7);
            }
            TreeKind::Poplar => {
                let crown =
                    Ball { centre: Vector::Z * height * 0.57, radius, half_height: height * 0.44 };
                solid.cluster(paint(Material::Leaves), [crown]);
            }
            TreeKind::Broadleaf | TreeKind::Blossom | TreeKind::Bush => {
                let foliage = paint(if kind == TreeKind::Blossom {
                    Material::Blossom
                } else {
                    Material::Leaves
                });
                let ball = |at: Point, z: f64, radius: f64| Ball {
                    centre: at.extend(z),
                    radius,
                    half_height: radius * 0.94,
                };
                if is_fine {
                    let lobes = spin.ellipse(Point::splat(radius * 0.46), 4).enumerate();
                    solid.cluster(
                        foliage,
                        lobes.map(|(i, at)| {
                            ball(
                                at,
                                height - radius * dice.between(i + 1, 1.0, 1.25),
                                radius * dice.between(i + 5, 0.52, 0.64),
                            )
                        }),
                    );
                    solid.cluster(
                        foliage,
                        [ball(spin.at(0.1 * radius, 0.0), height - radius * 0.62, radius * 0.62)],
                    );
                } else {
                    solid.cluster(foliage, [ball(Point::ZERO, height - radius, radius * 0.95)]);
                }
            }
        }
    }
}

/// Stands a tree, and casts its shadow unless the woods hide that.
pub fn plant(stage: &mut Stage, id: TreeId, tree: &Tree) {
    let variant = Dice::new(stage.map.seed, "").with(id.index()).below(0, 12);
    let size = (tree.size * TREE_SIZES).min(TREE_SIZES - 1.0) as u8;
    let prop = Prop { size, ..Prop::new(PropKind::Tree(tree.kind), variant) };
    stage.place(Owner::Tree(id), prop, tree.at);

    let ((radius, height), terrain) = (prop.reach(), &stage.map.terrain);
    let centre = stage.shadow_of(tree.at.extend(height * 0.45));
    let is_hidden = terrain.forest.sample(centre / crate::map::TILE_M) > 0.53;
    let is_inside =
        centre.min_element().min((terrain.extent() - centre).min_element()) > height * 0.5;
    if is_inside && !is_hidden && stage.sight.shows(radius / 2.5) {
        let frame = Frame::new(centre, (centre - tree.at).normalize_or(Point::X));
        let radii = Point::new((radius * 0.95).max(height * 0.42), radius * 0.82);
        let sides = if stage.sight.shows(radius / 7.0) { 10 } else { 6 };
        let mut outline = [Point::ZERO; 10];
        outline.iter_mut().zip(frame.ellipse(radii, sides)).for_each(|(slot, point)| *slot = point);
        stage.lay_shadow(&outline[..sides]);
    }
}
