//! What sets a district apart: its mix of types, its favourite materials and its heights.

use super::Entry;
use super::room::Room;
use crate::geom::Point;
use crate::map::{Map, TILE_M};
use crate::preset::{BuildingType, DistrictKind, Era, Place, Preset, Role};
use crate::random::Stream;

/// Any lot may have this many floors.
pub const LOW_RISE_FLOORS: f64 = 4.0;
/// The skyline's peak, in floors, for each tile across a square city of the same size.
const FLOORS_PER_TILE: f64 = 0.55;
const HIGHEST_PEAK_FLOORS: f64 = 70.0;
/// The share of a city's radius at which its skyline has fallen by half.
const CORE_SHARE: f64 = 0.27;
/// A type of at least this many floors is a tower.
const TOWER_FLOORS: u32 = 9;
/// How many of its last towers, and of its other buildings, a district is slow to repeat.
const RECENT: [usize; 2] = [5, 2];
const REPEAT_SHARE: f64 = 0.12;
/// Where the skyline passes this many floors, low types keep only a share of their weight.
const CORE_FLOORS: f64 = 20.0;
const CORE_SHARE_OF_LOW: f64 = 0.15;
/// How often a district gets its favourite.
const LOYALTY: f64 = 0.5;

pub struct Character<'a> {
    types: Vec<(&'a Entry<'a>, f64)>,
    /// The last types of tower that it built, and the last of the others.
    recent: [Vec<&'a Entry<'a>>; 2],
    taste: usize,
    centre: Point,
    core: f64,
    peak: f64,
}

pub fn place_of(kind: DistrictKind) -> Place {
    match kind {
        DistrictKind::Suburb => Place::Suburb,
        DistrictKind::Downtown => Place::Downtown,
        DistrictKind::Commerce => Place::Commerce,
        DistrictKind::Industry => Place::Industry,
    }
}

pub fn is_tower(kind: &BuildingType) -> bool {
    kind.floors.min >= TOWER_FLOORS
}

/// How much a type of this era is favoured, where `historic` is from 0 to 1.
pub fn fashion(era: Era, historic: f64) -> f64 {
    match era {
        Era::Any => 1.0,
        Era::Historic => 2.0 * historic,
        Era::Modern => 2.0 * (1.0 - historic),
    }
}

impl<'a> Character<'a> {
    pub fn of_district(map: &Map, preset: &Preset, index: usize, catalogue: &'a [Entry]) -> Self {
        let (district, keys) = (&map.districts[index], &preset.architecture);
        let (city, random) =
            (&map[district.city], &mut Stream::new(map.seed, "character", index as u64));
        let across = f64::from(city.tiles).sqrt();
        let historic =
            keys.historic + keys.historic.min(1.0 - keys.historic) * random.between(-0.7, 0.7);
        let mut character = Self::of_country(place_of(district.kind), catalogue, random);
        character.centre = city.centre;
        character.core = (across * TILE_M / std::f64::consts::PI.sqrt() * CORE_SHARE).max(TILE_M);
        character.peak =
            (across * FLOORS_PER_TILE).min(HIGHEST_PEAK_FLOORS) * keys.height * district.height;
        character.taste = district.palette as usize;
        for (entry, weight) in &mut character.types {
            let liking = random.between(0.6, 1.5);
            *weight *= fashion(entry.kind.era, historic) * liking * liking;
        }
        character
    }

    pub fn of_country(place: Place, catalogue: &'a [Entry], random: &mut Stream) -> Self {
        let types = catalogue.iter().filter(|entry| entry.kind.places.contains(&place));
        let types = types.map(|entry| (entry, entry.kind.weight)).collect();
        Self {
            types,
            recent: Default::default(),
            taste: random.below(720),
            centre: Point::ZERO,
            core: 1.0,
            peak: 0.0,
        }
    }

    /// The most floors that a building may have at a point.
    pub fn skyline(&self, at: Point) -> f64 {
        let out = at.distance_squared(self.centre) / (self.core * self.core);
        LOW_RISE_FLOORS + self.peak / (1.0 + out * (0.6 + 0.4 * out))
    }

    /// Whether a point is near enough to the centre for the city's tallest tower.
    pub fn is_at_peak(&self, at: Point) -> bool {
        at.distance(self.centre) < self.core * 0.75
    }

    /// The floors of that tower.
    pub fn peak_floors(&self) -> f64 {
        LOW_RISE_FLOORS + self.peak * 1.25
    }

    /// A type that suits the land. Where none is low enough for the skyline, a taller one will do.
    pub fn choose(
        &mut self,
        role: Role,
        room: &Room,
        floors: f64,
        random: &mut Stream,
    ) -> Option<&'a Entry<'a>> {
        let weight = |(entry, weight): &(&Entry, f64)| {
            if entry.kind.role != role || !room.suits(entry.kind) {
                return 0.0;
            }
            let [least, most] = [entry.kind.floors.min, entry.kind.floors.max].map(f64::from);
            let is_recent = self.recent.iter().flatten().any(|last| std::ptr::eq(*last, *entry));
            let is_dwarfed = floors > CORE_FLOORS && most <= LOW_RISE_FLOORS;
            let penalties = [
                (least > floors, 1e-9),
                (is_recent, REPEAT_SHARE),
                (is_dwarfed, CORE_SHARE_OF_LOW),
            ];
            penalties
                .iter()
                .filter(|(applies, _)| *applies)
                .fold(*weight, |weight, (_, share)| weight * share)
        };
        let weights: Vec<f64> = self.types.iter().map(weight).collect();
        let chosen = self.types[random.weighted(weights.iter().copied())?].0;
        let class = usize::from(!is_tower(chosen.kind));
        self.recent[class].insert(0, chosen);
        self.recent[class].truncate(RECENT[class]);
        Some(chosen)
    }

    /// One of `choices`, more often than not the same one.
    pub fn favour<'t, T>(&self, choices: &'t [T], random: &mut Stream) -> &'t T {
        if random.chance(LOYALTY) {
            &choices[self.taste % choices.len()]
        } else {
            random.pick(choices)
        }
    }

    /// Which of a material's colours to use. Towers follow no fashion.
    pub fn variant(&self, kind: &BuildingType, random: &mut Stream) -> u8 {
        (if random.chance(LOYALTY * 0.7) && !is_tower(kind) {
            self.taste % 60
        } else {
            random.below(60)
        }) as u8
    }
}
