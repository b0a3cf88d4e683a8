//! Lays out a yard: ways to the doors first, then each feature in the free box that suits it.

use super::room::Room;
use crate::geom::{Bounds, Point, Segment};
use crate::map::{Building, Feature, Footing, Mass};
use crate::preset::{BuildingType, Dressing, Fitting};
use crate::random::Stream;

/// The gap kept around buildings and between features.
const GAP_M: f64 = 0.7;
const DRIVE_M: f64 = 2.9;

/// Where in a yard a feature would rather be.
#[derive(Clone, Copy, PartialEq)]
enum Wish {
    Front,
    Back,
    /// Behind the building, and against it.
    Near,
    /// In the middle of the largest free box.
    Middle,
    /// As much of the largest free box as it can use.
    Most,
}

/// A feature's least and greatest size, each as its longer side and then its shorter.
fn needs(kind: Dressing) -> ([f64; 2], [f64; 2], Wish) {
    match kind {
        Dressing::Path | Dressing::Drive => ([0.0; 2], [0.0; 2], Wish::Front),
        Dressing::Lawn => ([5.0, 3.0], [60.0, 30.0], Wish::Most),
        Dressing::Stalls => ([9.0, 4.5], [24.0, 14.0], Wish::Front),
        Dressing::Pipes => ([12.0, 3.0], [36.0, 3.0], Wish::Back),
        Dressing::Patio => ([3.4, 2.6], [5.0, 3.4], Wish::Near),
        Dressing::Pool => ([6.0, 3.8], [8.5, 4.8], Wish::Near),
        Dressing::Shed => ([2.8, 2.2], [3.6, 2.6], Wish::Back),
        Dressing::Beds => ([3.5, 2.4], [6.0, 3.6], Wish::Back),
        Dressing::Flowers => ([2.0, 1.1], [4.5, 1.5], Wish::Front),
        Dressing::Fountain => ([6.0, 6.0], [14.0, 14.0], Wish::Middle),
        Dressing::Monument | Dressing::Bandstand => ([10.0, 10.0], [15.0, 15.0], Wish::Middle),
        Dressing::Parterre => ([13.0, 6.5], [27.0, 14.0], Wish::Middle),
        Dressing::Pond => ([14.0, 10.0], [46.0, 30.0], Wish::Middle),
        Dressing::Tables => ([3.5, 3.0], [14.0, 7.0], Wish::Front),
        Dressing::Court => ([17.0, 10.0], [26.0, 14.0], Wish::Back),
        Dressing::Pitch => ([28.0, 18.0], [64.0, 42.0], Wish::Most),
        Dressing::Playground => ([6.5, 5.5], [11.0, 8.0], Wish::Back),
        Dressing::Graves => ([8.0, 6.0], [26.0, 18.0], Wish::Back),
        Dressing::Parking => ([8.0, 5.6], [140.0, 62.0], Wish::Most),
        Dressing::Lorries => ([10.5, 8.4], [40.0, 12.0], Wish::Front),
        Dressing::Containers => ([7.0, 3.0], [52.0, 18.0], Wish::Most),
        Dressing::Tanks => ([6.5, 6.5], [44.0, 24.0], Wish::Most),
        Dressing::Crates => ([3.0, 3.0], [12.0, 6.0], Wish::Back),
        Dressing::Logs => ([7.5, 3.2], [30.0, 14.0], Wish::Most),
        Dressing::Heaps => ([7.0, 7.0], [38.0, 13.0], Wish::Most),
        Dressing::Bales => ([4.8, 2.4], [10.0, 5.0], Wish::Back),
        Dressing::Pumps => ([11.0, 7.0], [18.0, 9.5], Wish::Front),
        Dressing::Pylon => ([1.5, 1.5], [1.5, 1.5], Wish::Front),
        Dressing::Transformers => ([6.0, 6.0], [24.0, 12.0], Wish::Most),
        Dressing::Pit => ([24.0, 20.0], [90.0, 70.0], Wish::Most),
        Dressing::Headframe => ([26.0, 12.0], [56.0, 30.0], Wish::Most),
        Dressing::Pumpjacks => ([14.0, 10.0], [54.0, 40.0], Wish::Most),
    }
}

/// A mass's box in its building's frame.
pub fn extent(building: &Building, mass: &Mass) -> Bounds {
    building.frame.bounds(mass.plan.iter().copied())
}

pub fn lay_out(
    kind: &BuildingType,
    room: &Room,
    building: Option<&Building>,
    random: &mut Stream,
) -> Vec<Feature> {
    let extra =
        (!kind.extras.is_empty() && random.chance(2.0 / 3.0)).then(|| *random.pick(&kind.extras));
    let mut features = Vec::new();
    if kind.yard.is_empty() && extra.is_none() && kind.fill.is_empty() {
        return features;
    }
    let mut free = vec![room.free.grown(-GAP_M - 0.2)];
    for (building, mass) in building.iter().flat_map(|b| b.masses.iter().map(move |mass| (b, mass)))
    {
        if !matches!(mass.footing, Footing::On(_)) {
            take(&mut free, extent(building, mass));
        }
    }
    for kind in kind.yard.iter().copied().chain(extra).chain(kind.fill.iter().copied()) {
        let found = match (kind, building) {
            (Dressing::Path, Some(building)) => [
                way_to(
                    building,
                    &[Fitting::Door, Fitting::Porch, Fitting::Portico, Fitting::Lobby],
                ),
                None,
            ],
            (Dressing::Drive, Some(building)) => [
                way_to(building, &[Fitting::GarageDoor]).or_else(|| side_drive(building, room)),
                None,
            ],
            (Dressing::Path, None) => [Point::X, Point::Y].map(|way| walk(room, way)),
            (Dressing::Drive, None) => [None; 2],
            _ => [find(&free, kind, random), None],
        };
        for area in found.into_iter().flatten() {
            take(&mut free, area);
            features.push(Feature { kind, area });
            let has_street = kind == Dressing::Parking && room.land.on_street.contains(&true);
            if let Some(area) = has_street.then(|| entry_to(area, &free)).flatten() {
                take(&mut free, area);
                features.push(Feature { kind: Dressing::Drive, area });
            }
        }
    }
    features
}

/// A strip from the street to the middle of the first mass with one of these entrances.
fn way_to(building: &Building, entrances: &[Fitting]) -> Option<Bounds> {
    let mass = building
        .masses
        .iter()
        .find(|mass| entrances.iter().any(|fitting| mass.fittings.has(*fitting)))?;
    let door = extent(building, mass);
    let half = if entrances == [Fitting::GarageDoor] {
        DRIVE_M / 2.0
    } else {
        (door.size().x * 0.07).clamp(0.6, 3.0)
    };
    (door.min.y > 0.8).then(|| Bounds {
        min: Point::new(door.centre().x - half, 0.0),
        max: Point::new(door.centre().x + half, door.min.y),
    })
}

/// A path through the middle of a park, from one side of its land to the other.
fn walk(room: &Room, way: Point) -> Option<Bounds> {
    let middle = room.free.centre();
    let line = Segment::new(room.frame.world(middle), room.frame.world(middle + way));
    let mut chords = room.land.outline.chords(line).into_iter();
    let chord = chords.find(|chord| chord.distance(line.from) < 0.1)?;
    let (ends, half) = (room.frame.bounds([chord.from, chord.to]), way.perp().abs() * 1.3);
    (room.free.size().min_element() > 12.0)
        .then(|| Bounds { min: ends.min - half, max: ends.max + half })
}

/// A drive that runs in at the building's roomier side.
fn side_drive(building: &Building, room: &Room) -> Option<Bounds> {
    let all = Bounds::of(
        building
            .masses
            .iter()
            .flat_map(|mass| &mass.plan)
            .map(|corner| building.frame.local(*corner)),
    );
    let (left, right) = (all.min.x - room.free.min.x, room.free.max.x - all.max.x);
    let (gap, is_beside) = (0.2, left.max(right) > DRIVE_M + 0.5);
    // With no room beside it, the car stands before the house.
    let aside = if is_beside { DRIVE_M + gap } else { left.max(right) - 0.5 };
    let from = if left > right { all.min.x - aside } else { all.max.x + aside - DRIVE_M };
    let depth = if is_beside { (all.min.y + 5.0).min(room.free.max.y) } else { all.min.y };
    (depth > DRIVE_M && (is_beside || all.size().x > 2.0 * DRIVE_M))
        .then(|| Bounds { min: Point::new(from, 0.0), max: Point::new(from + DRIVE_M, depth) })
}

/// A lane from the street to a car park, where free ground leaves room for one.
fn entry_to(park: Bounds, free: &[Bounds]) -> Option<Bounds> {
    const LANE_M: f64 = 4.5;
    /// A car park this near the street needs only a gap in the verge.
    const VERGE_M: f64 = 2.5;
    let lane = |x: f64| Bounds { min: Point::new(x, 0.0), max: Point::new(x + LANE_M, park.min.y) };
    if park.min.y < VERGE_M {
        return (park.min.y > 0.0).then(|| lane(park.centre().x - LANE_M / 2.0));
    }
    let reaching =
        free.iter().filter(|zone| zone.min.y < VERGE_M && zone.max.y > park.min.y - 2.0 * GAP_M);
    let mut spans = reaching.map(|zone| (zone.min.x.max(park.min.x), zone.max.x.min(park.max.x)));
    spans.find(|(from, to)| to - from >= LANE_M).map(|(from, _)| lane(from))
}

fn find(free: &[Bounds], kind: Dressing, random: &mut Stream) -> Option<Bounds> {
    let (least, most, wish) = needs(kind);
    let score = |zone: &Bounds| match wish {
        Wish::Front => -zone.min.y,
        Wish::Back | Wish::Near => zone.max.y,
        Wish::Middle | Wish::Most => zone.size().element_product(),
    };
    let fits = |zone: &&Bounds| {
        zone.size().max_element() >= least[0] && zone.size().min_element() >= least[1]
    };
    let zone = free.iter().filter(fits).max_by(|a, b| score(a).total_cmp(&score(b)))?;
    let most = if zone.size().x >= zone.size().y {
        Point::new(most[0], most[1])
    } else {
        Point::new(most[1], most[0])
    };
    let share = if kind == Dressing::Pond { 0.8 } else { 1.0 };
    let size = most.min(zone.size() * share);
    let side = f64::from(random.chance(0.5));
    let place = match wish {
        Wish::Front | Wish::Near => Point::new(side, 0.0),
        Wish::Back | Wish::Most => Point::new(side, 1.0),
        Wish::Middle => Point::splat(0.5),
    };
    let min = zone.min + (zone.size() - size) * place;
    Some(Bounds { min, max: min + size })
}

/// Cuts a box out of the free ones. They may overlap each other, so that each is as large as
/// it can be.
fn take(free: &mut Vec<Bounds>, used: Bounds) {
    let used = used.grown(GAP_M);
    for index in (0..free.len()).rev() {
        if free[index].overlaps(used) {
            let Bounds { min, max } = free.swap_remove(index);
            let rests = [
                Bounds { min, max: max.with_y(used.min.y) },
                Bounds { min: min.with_y(used.max.y), max },
                Bounds { min, max: max.with_x(used.min.x) },
                Bounds { min: min.with_x(used.max.x), max },
            ];
            free.extend(rests.into_iter().filter(|rest| rest.size().min_element() > 1.1));
        }
    }
}
