//! Fits a type's masses to a lot.

use super::Entry;
use super::character::{Character, LOW_RISE_FLOORS};
use super::room::{Room, has_building};
use crate::geom::{Bounds, Frame, Point, Segment, convex, ring};
use crate::map::{Building, Footing, LotId, Mass, Paint, Terrain};
use crate::preset::{BuildingType, Dressing, MassShape, MassType, Material, Ridge, Role, RoofForm};
use crate::random::Stream;

/// No part of a footprint, and no passage between two parts, is narrower.
const LEAST_WIDTH_M: f64 = 3.2;
/// No mass is narrower, however small its share.
const LEAST_MASS_M: f64 = 0.3;
/// How often a mass gets each of its optional fittings.
const MAYBE: f64 = 0.4;
/// A mass on a roof starts this far above it, behind the parapet.
const PLINTH_M: f64 = 0.35;

/// How many floors a type gets under a ceiling. Most stay low, so that streets show between them
/// and the tall ones stand out.
pub fn floors(kind: &BuildingType, ceiling: f64, random: &mut Stream) -> f64 {
    let (least, most) = (f64::from(kind.floors.min), f64::from(kind.floors.max));
    let ceiling = if kind.role == Role::Lot { ceiling.clamp(least, most) } else { most };
    let luck = random.unit();
    let share = if most > LOW_RISE_FLOORS { luck * luck.sqrt() } else { luck };
    (least + share * (ceiling + 1.0 - least)).floor().min(most)
}

pub fn fit(
    entry: &Entry,
    room: &Room,
    lot: Option<LotId>,
    character: &Character,
    floors: f64,
    terrain: &Terrain,
    random: &mut Stream,
) -> Option<Building> {
    let kind = entry.kind;
    let within = room.within_margins(kind).filter(|_| has_building(kind))?;
    let is_mirrored = random.chance(0.5);
    let envelope = envelope(kind, within, is_mirrored, random);

    let (wall_variant, cover_variant) =
        (character.variant(kind, random), character.variant(kind, random));
    let (wall, cover) =
        (*character.favour(&kind.walls, random), *character.favour(&kind.roofs, random));
    let (facade, pitch) = (*random.pick(&kind.facades), random.between(0.62, 0.9));

    let (mut masses, mut boxes) =
        (Vec::<Mass>::with_capacity(kind.masses.len()), Vec::<Bounds>::new());
    for part in &kind.masses {
        let under = part.on.map(|index| index as usize).filter(|index| *index < masses.len());
        let bounds = share_of(
            part,
            under.map_or(envelope, |index| boxes[index]),
            is_mirrored,
            masses.is_empty(),
        );
        // An overhang stays inside the envelope, and so on its own lot.
        let min = bounds.min.max(envelope.min - 0.01).min(envelope.max - LEAST_MASS_M);
        let bounds =
            Bounds { min, max: bounds.max.min(envelope.max + 0.01).max(min + LEAST_MASS_M) };
        let (shape, plan) = plan(
            part.shape,
            bounds,
            room,
            masses.is_empty() && kind.masses[1..].iter().all(|m| m.on.is_some()),
        );
        let joins = |(other, theirs): (&Mass, &Bounds)| {
            let shared = bounds.max.min(theirs.max) - bounds.min.max(theirs.min);
            other.footing == Footing::Joined
                && other.shape == MassShape::Box
                && shared.min_element() > -1e-6
                && shared.max_element() >= LEAST_WIDTH_M
        };
        let is_joined = masses.is_empty()
            || (shape == MassShape::Box
                && bounds.size().min_element() >= LEAST_WIDTH_M
                && masses.iter().zip(&boxes).any(joins));
        let footing =
            under.map_or(if is_joined { Footing::Joined } else { Footing::Apart }, Footing::On);

        let size = bounds.size();
        let ridge_along =
            part.ridge == Ridge::Along || (part.ridge == Ridge::Long && size.x >= size.y);
        let roof = roof_for(part.roof, plan.len());
        let base =
            under.map_or(0.0, |index| masses[index].top + masses[index].roof_height + PLINTH_M);
        let own_floors = part.floors.unwrap_or((floors * part.rise).round().max(1.0) as u32);
        let top = base + f64::from(own_floors) * kind.floor_height;
        let mut roof_height =
            roof_height(roof, if ridge_along { size.y } else { size.x }, size.min_element(), pitch);
        if let Some(main) =
            masses.first().filter(|main| main.top == top && main.roof == roof && is_joined)
        {
            roof_height = roof_height.min(main.roof_height);
        }
        let is_flat = matches!(roof, RoofForm::Flat | RoofForm::Plain);
        let optional = part.maybe.iter().filter(|_| random.chance(MAYBE));
        masses.push(Mass {
            plan,
            shape,
            footing,
            base,
            top,
            floors: own_floors,
            roof,
            roof_height,
            ridge_along,
            facade: part.facade.unwrap_or(facade),
            wall: Paint::new(part.wall.unwrap_or(wall), wall_variant),
            cover: Paint::new(
                part.cover.unwrap_or(if is_flat { Material::Felt } else { cover }),
                cover_variant,
            ),
            fittings: part.with.iter().chain(optional).copied().collect(),
        });
        boxes.push(bounds);
    }
    let level = settle(&mut masses, terrain);
    let (frame, floor_height) = (room.frame, kind.floor_height);
    Some(Building {
        kind: entry.name.clone(),
        lot,
        frame,
        level,
        floor_height,
        accent: random.below(60) as u8,
        masses,
    })
}

/// Lifts each mass to the highest ground under it, or under the masses that it is joined to.
/// Returns the level of those.
fn settle(masses: &mut [Mass], terrain: &Terrain) -> f64 {
    let highest = |mass: &Mass| mass.plan.iter().map(|at| terrain.height(*at)).fold(0.0, f64::max);
    let joined = masses.iter().filter(|mass| mass.footing == Footing::Joined);
    let (level, mut lifts) = (joined.map(highest).fold(0.0, f64::max), Vec::new());
    for mass in masses {
        let lift = match mass.footing {
            Footing::Joined => level,
            Footing::Apart => highest(mass),
            Footing::On(under) => lifts[under],
        };
        (mass.base, mass.top) = (mass.base + lift, mass.top + lift);
        lifts.push(lift);
    }
    level
}

/// The box around all masses. It keeps to one side where the other must take a drive or a yard.
fn envelope(kind: &BuildingType, within: Bounds, is_mirrored: bool, random: &mut Stream) -> Bounds {
    let mut size =
        Point::new(random.within(kind.width), random.within(kind.depth)).min(within.size());
    if kind.masses[0].shape == MassShape::Lot {
        size.x = within.size().x;
    }
    let is_centred = kind.yard.iter().all(|dressing| {
        *dressing == Dressing::Path || (kind.role == Role::Landmark && *dressing != Dressing::Pitch)
    });
    let share = if is_centred { 0.5 } else { f64::from(is_mirrored) };
    let min = within.min + Point::X * (within.size().x - size.x) * share;
    Bounds { min, max: min + size }
}

/// A mass's box, in whole centimetres so that neighbours meet exactly. The main mass takes the
/// whole envelope if its share would be thin.
fn share_of(part: &MassType, whole: Bounds, is_mirrored: bool, is_main: bool) -> Bounds {
    let x =
        if is_mirrored { [1.0 - part.x.max, 1.0 - part.x.min] } else { [part.x.min, part.x.max] };
    let corner =
        |x: f64, y: f64| ((whole.min + whole.size() * Point::new(x, y)) * 100.0).round() / 100.0;
    let share = Bounds { min: corner(x[0], part.y.min), max: corner(x[1], part.y.max) };
    if is_main && share.size().min_element() < LEAST_WIDTH_M { whole } else { share }
}

fn plan(
    shape: MassShape,
    bounds: Bounds,
    room: &Room,
    may_fill_lot: bool,
) -> (MassShape, Vec<Point>) {
    let (centre, radii) =
        (Frame::new(room.frame.world(bounds.centre()), room.frame.axis), bounds.size() / 2.0);
    let sides = if radii.max_element() > 14.0 {
        24
    } else if radii.min_element() > 3.0 {
        16
    } else {
        10
    };
    let outline = match shape {
        MassShape::Box => None,
        MassShape::Oval => Some(centre.ellipse(radii, sides).collect()),
        MassShape::Round | MassShape::Taper | MassShape::Waisted => {
            Some(centre.circle(radii.min_element(), sides))
        }
        MassShape::Chamfer => {
            let (corners, cut) = (room.frame.corners(bounds), radii.min_element() * 0.38);
            Some(
                ring::edges(&corners)
                    .flat_map(|e| [e.from + e.direction() * cut, e.to - e.direction() * cut])
                    .collect(),
            )
        }
        MassShape::Lot => may_fill_lot.then(|| lot_outline(room, bounds)).flatten(),
    };
    match outline {
        Some(outline) => (shape, outline),
        None => (MassShape::Box, room.frame.corners(bounds).to_vec()),
    }
}

/// The convex core of the lot, as deep as `bounds`, unless that would have a sharp corner.
fn lot_outline(room: &Room, bounds: Bounds) -> Option<Vec<Point>> {
    const LEAST_WALL_M: f64 = 2.6;
    const SHARPEST_COSINE: f64 = 0.42;
    let reach = bounds.size().y;
    let band = Frame::UPRIGHT.rectangle(
        [bounds.min.x - reach, bounds.max.x + reach],
        [bounds.min.y - room.free.min.y, bounds.max.y],
    );
    let mut outline =
        room.edges.iter().fold(band.to_vec(), |kept, edge| convex::left_of(&kept, *edge));
    // Dropping a corner of a convex ring keeps it inside the lot.
    while let Some(short) = (0..outline.len())
        .find(|i| outline.len() > 3 && ring::edge(&outline, *i).length() < LEAST_WALL_M)
    {
        let n = outline.len();
        let loss = |i: usize| {
            ring::signed_area(&[outline[(i + n - 1) % n], outline[i], outline[(i + 1) % n]])
        };
        let corner = if loss(short) < loss((short + 1) % n) { short } else { (short + 1) % n };
        outline.remove(corner);
    }
    let ways: Vec<Point> = ring::edges(&outline).map(Segment::direction).collect();
    let is_blunt =
        (0..ways.len()).all(|i| ways[i].dot(ways[(i + 1) % ways.len()]) > -SHARPEST_COSINE);
    let is_wide = ring::edges(&outline)
        .all(|e| outline.iter().any(|p| e.direction().perp_dot(*p - e.from) > 1.5 * LEAST_WIDTH_M));
    let front = (0..ways.len()).max_by(|a, b| ways[*a].x.total_cmp(&ways[*b].x))?;
    outline.rotate_left(front);
    let is_worth_it = ring::signed_area(&outline) > 0.95 * bounds.size().element_product();
    (outline.len() > 3 && is_blunt && is_wide && is_worth_it)
        .then(|| outline.iter().map(|point| room.frame.world(*point)).collect())
}

/// A ridge needs four corners.
fn roof_for(wanted: RoofForm, corners: usize) -> RoofForm {
    match wanted {
        RoofForm::Gable | RoofForm::Hip if corners != 4 => RoofForm::Pyramid,
        RoofForm::Gambrel if corners != 4 => RoofForm::Mansard,
        RoofForm::Shed | RoofForm::Barrel | RoofForm::Sawtooth if corners != 4 => RoofForm::Flat,
        other => other,
    }
}

/// `span` is the width across the ridge, and `narrowest` the shorter side.
fn roof_height(roof: RoofForm, span: f64, narrowest: f64, pitch: f64) -> f64 {
    match roof {
        RoofForm::Flat | RoofForm::Plain | RoofForm::Bowl | RoofForm::Flue => 0.0,
        // Broad roofs are shallower.
        RoofForm::Gable | RoofForm::Hip => {
            (span / 2.0 * pitch).min(if span > 17.0 { span * 0.17 } else { 5.2 })
        }
        RoofForm::Gambrel => span * 0.42,
        RoofForm::Shed => (span * 0.2).min(2.4),
        RoofForm::Barrel => span * 0.22,
        RoofForm::Sawtooth => 3.6,
        RoofForm::Mansard => 2.8,
        RoofForm::Pyramid => narrowest * 0.36,
        RoofForm::Spire => narrowest * 1.9,
        RoofForm::Dome => narrowest * 0.48,
    }
}
