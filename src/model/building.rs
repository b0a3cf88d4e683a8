//! A building as one solid for each mass: walls, then the roof, then what is fixed to them.

use super::dice::Dice;
use super::overshadow::{Shade, Shadows, silhouette};
use super::stage::Stage;
use super::wall::Wall;
use super::{Finish, Owner, Solid, Vector, facades, fronts, roof_fittings, roofs};
use crate::geom::{Bounds, Point, Segment, convex, ring};
use crate::map::{Building, BuildingId, Footing, Map, Mass, Paint};
use crate::preset::{Facade, Fitting, MassShape, Material, RoofForm};

/// One mass, with what its details depend on.
pub struct Shell<'a> {
    pub building: &'a Building,
    pub mass: &'a Mass,
    pub dice: Dice,
    /// Whether another mass stands on it.
    pub carries: bool,
    pub shade: Shade<'a>,
}

impl Shell<'_> {
    pub fn accent(&self) -> Paint {
        Paint::new(Material::Accent, self.building.accent)
    }

    /// Shades a convex plane of its roof.
    pub fn shade_roof(&self, solid: &mut Solid, face: &[Vector], normal: Vector) {
        self.shade.fall_on(solid, face, normal, self.mass.top + 0.5);
    }

    /// Shades a level part of its roof.
    pub fn shade_deck(&self, solid: &mut Solid, plan: &[Point], z: f64) {
        if self.shade.may_fall() {
            let face: Vec<Vector> = plan.iter().map(|corner| corner.extend(z)).collect();
            self.shade_roof(solid, &face, Vector::Z);
        }
    }

    /// The other masses of its building.
    pub fn siblings(&self) -> impl Iterator<Item = &Mass> {
        self.building.masses.iter().filter(|other| !std::ptr::eq(*other, self.mass))
    }

    /// Whether another mass of its building fills this point.
    pub fn is_buried(&self, point: Point, z: f64) -> bool {
        self.siblings()
            .any(|other| other.base <= z && z < other.top && ring::contains(&other.plan, point))
    }
}

/// One wall of a mass.
pub struct Side {
    pub wall: Wall,
    /// The height up to which the whole wall is hidden.
    pub hidden: f64,
    /// The height of the ground before its middle, if it takes the entrance.
    pub doorstep: f64,
    pub on_street: bool,
    /// Whether it is the wall that takes the entrance.
    pub is_front: bool,
}

/// No fitting rises higher above its roof, smoke and masts aside.
const FITTINGS_M: f64 = 6.0;

pub fn raise_all(stage: &mut Stage) {
    let (map, mut sides) = (stage.map, Vec::new());
    let dice = Dice::new(map.seed, "buildings");
    let (shadows, mut count) = (Shadows::of(map, stage.sight), 0);
    for (id, building) in map.buildings.iter().enumerate() {
        for (index, mass) in building.masses.iter().enumerate() {
            let carries = building.masses.iter().any(|other| other.footing == Footing::On(index));
            let shell = Shell {
                building,
                mass,
                dice: dice.with(id).with(index),
                carries,
                shade: shadows.on(count),
            };
            count += 1;
            cast(stage, building, mass);
            if !is_hidden(stage, mass) {
                survey(stage, &shell, &mut sides);
                stage.stand(Owner::Building(BuildingId::new(id)), &mass.plan, mass.base, |solid| {
                    raise(solid, map, &shell, &sides);
                });
            }
        }
    }
}

fn cast(stage: &mut Stage, building: &Building, mass: &Mass) {
    let ground = if mass.footing == Footing::Apart { mass.base } else { building.level };
    // A rim of shade on every side seats a building on the ground.
    let is_seated = stage.sight.shows(0.4) && mass.base == ground && mass.facade != Facade::Posts;
    let rim = if is_seated { convex::inset(&mass.plan, -0.45) } else { Vec::new() };
    let aloft = silhouette(mass).map(|point| point - Vector::Z * ground);
    stage.cast(aloft.chain(rim.iter().map(|corner| corner.extend(0.0))));
}

fn is_hidden(stage: &Stage, mass: &Mass) -> bool {
    let bounds = Bounds::of(mass.plan.iter().copied());
    let top = mass.top + mass.roof_height + FITTINGS_M;
    mass.roof != RoofForm::Flue
        && !mass.fittings.has(Fitting::Antenna)
        && stage.horizon.hides(bounds.centre(), bounds.size().length() / 2.0 + 1.0, top)
}

/// Finds what each wall of a mass looks onto.
fn survey(stage: &Stage, shell: &Shell, sides: &mut Vec<Side>) {
    let (map, building, mass) = (stage.map, shell.building, shell.mass);
    let is_grounded = !matches!(mass.footing, Footing::On(_));
    sides.clear();
    sides.extend(ring::edges(&mass.plan).map(|edge| {
        let wall = Wall::new(edge);
        let may_be_front =
            is_grounded && (mass.shape != MassShape::Lot || edge.from == mass.plan[0]);
        let is_front = may_be_front && wall.frame.axis.dot(building.frame.axis) > 0.97;
        let doorstep =
            if is_front { stage.height(wall.before(wall.length / 2.0, 1.5)) } else { mass.base };
        let mut side = Side { wall, hidden: f64::MIN, doorstep, on_street: is_front, is_front };
        if stage.sight.faces(wall.normal) {
            let mut streets = building.lot.iter().flat_map(|lot| map[*lot].land.street_edges());
            let is_along = |street: Segment| street.direction().dot(wall.frame.axis) > 0.85;
            side.on_street |=
                is_grounded && mass.fittings.has_shop_front() && streets.any(is_along);
            side.hidden = stage.horizon.over(edge, mass.base - 1.0);
            let [left, right] = [0.1, wall.length - 0.1].map(|s| wall.before(s, 0.3));
            for other in shell
                .siblings()
                .filter(|other| other.base <= mass.base && other.facade != Facade::Posts)
            {
                if ring::contains(&other.plan, left) && ring::contains(&other.plan, right) {
                    side.hidden = side.hidden.max(other.top);
                }
            }
        }
        side
    }));
}

fn raise(solid: &mut Solid, map: &Map, shell: &Shell, sides: &[Side]) {
    let mass = shell.mass;
    if matches!(mass.shape, MassShape::Taper | MassShape::Waisted) {
        return stack(solid, map, shell);
    }
    let wall_top = roofs::before_walls(solid, shell);
    if mass.facade == Facade::Posts {
        let posts = convex::inset(&mass.plan, 0.7);
        posts
            .iter()
            .for_each(|at| solid.post(mass.wall, *at, foot(map, mass, *at), mass.top, 0.45));
        if matches!(mass.roof, RoofForm::Plain | RoofForm::Flat) {
            solid.loft(shell.accent(), (&mass.plan, mass.top - 0.8), (&mass.plan, wall_top));
        }
    } else {
        let seen = sides.iter().filter(|side| side.hidden < wall_top + mass.roof_height);
        seen.for_each(|side| raise_wall(solid, map, shell, side, wall_top));
    }
    roofs::after_walls(solid, shell);
    if solid.sight.shows(1.5) {
        sides.iter().for_each(|side| fronts::attach(solid, shell, side));
        roof_fittings::attach(solid, shell);
    }
}

fn raise_wall(solid: &mut Solid, map: &Map, shell: &Shell, side: &Side, top: f64) {
    let (mass, wall) = (shell.mass, &side.wall);
    if !solid.face(mass.wall, wall.normal, Finish::Skin) {
        return;
    }
    let bottom = |s: f64| {
        if side.hidden > mass.base + 1.0 {
            side.hidden.min(top) - 1.0
        } else {
            foot(map, mass, wall.before(s, 0.0))
        }
    };
    let [left, right] = [0.0, wall.length].map(|s| wall.at(s, bottom(s)));
    let gable = roofs::Ridged::of(mass).and_then(|roof| roof.apex_over(wall));
    let corners = [left.with_z(top), left, right, right.with_z(top), gable.unwrap_or_default()];
    let face = &corners[..4 + usize::from(gable.is_some())];
    solid.ring(face.iter().copied());
    if solid.sight.shows(2.5) {
        facades::paint(solid, shell, side);
        fronts::paint(solid, shell, side);
        facades::relief(solid, shell, side, [left.z, right.z]);
    }
    // A shadow would dim the lit windows.
    if !solid.sight.dark {
        shell.shade.fall_on(solid, face, wall.normal, f64::MIN);
    }
}

/// Where a wall ends: at the ground, or on the roof that it stands on.
fn foot(map: &Map, mass: &Mass, at: Point) -> f64 {
    if matches!(mass.footing, Footing::On(_)) { mass.base } else { map.terrain.height(at) }
}

/// A chimney or cooling tower, whose rings change in size.
fn stack(solid: &mut Solid, map: &Map, shell: &Shell) {
    let (mass, centre) = (shell.mass, ring::centroid(&shell.mass.plan));
    let profile: &[[f64; 2]] = if mass.shape == MassShape::Taper {
        &[[0.0, 1.0], [0.64, 0.74], [0.76, 0.7], [0.88, 0.65], [1.0, 0.6]]
    } else {
        &[[0.0, 1.0], [0.25, 0.8], [0.5, 0.66], [0.75, 0.6], [1.0, 0.64]]
    };
    let bottom = foot(map, mass, centre);
    let tiers: Vec<(Vec<Point>, f64)> = profile
        .iter()
        .map(|[share, scale]| {
            (convex::scaled(&mass.plan, centre, *scale), bottom + (mass.top - bottom) * share)
        })
        .collect();
    for (index, pair) in tiers.windows(2).enumerate() {
        let is_red = mass.facade == Facade::Stripes && index % 2 == 1;
        let paint = if is_red { Material::Warning.into() } else { mass.wall };
        solid.loft(paint, (&pair[0].0, pair[0].1), (&pair[1].0, pair[1].1));
    }
    let (mouth, top) = &tiers[tiers.len() - 1];
    if mass.roof == RoofForm::Flue {
        roofs::flue(solid, mass.wall, mouth, *top);
    } else {
        solid.cap(mass.cover, Finish::Skin, mouth, *top);
    }
}
