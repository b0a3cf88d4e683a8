//! `[cities]` and `[roads]`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::LandShape;
use crate::preset::{Conflict, Mix, Preset, Range};

/// The share of the dry land that one city can be sure to fill, and that several can.
const FILL: f64 = 0.86;
const SHARED_FILL: f64 = 0.7;
/// Walls leave this share of that.
const WALLED_FILL: f64 = 0.85;
/// The land that each further city wastes between itself and the others, in tiles.
const NEIGHBOUR_TILES: f64 = 50.0;
/// The width that a river takes, with its banks and bends, in tiles.
const RIVER_TILES: f64 = 5.5;
/// The land that a deposit takes, in tiles.
const PLOT_TILES: f64 = 50.0;

/// How many cities there are, and their plans.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CityKeys {
    /// How many cities a map has. A longer `sizes` raises it.
    #[schemars(range(min = 1, max = 256))]
    pub count: Range<u32>,
    /// How many tiles a city covers, streets included. A building takes 2 to 3. Several cities
    /// spread over the range, with few large and many small.
    #[schemars(range(min = 12, max = 1_000_000))]
    pub size: Range<u32>,
    /// The sizes of the first cities, one by one. Any further ones take theirs from `size`.
    /// Setting `size` or `count` overrides an inherited list.
    #[schemars(length(max = 256), inner(range(min = 12, max = 1_000_000)))]
    pub sizes: Vec<u32>,
    /// The pattern of the streets, or a table of weights for each city to choose from.
    pub streets: Mix<StreetPattern>,
    /// The depth of an ordinary block, in m. Two rows of lots share it.
    #[schemars(range(min = 30, max = 120))]
    pub block_depth: f64,
    /// The length of an ordinary block, in m. If it is less than the depth, the two are swapped.
    #[schemars(range(min = 40, max = 240))]
    pub block_length: f64,
    /// How many diagonal avenues leave the centre, in a grid or organic city large enough for them.
    #[schemars(range(min = 0, max = 4))]
    pub avenues: u32,
    /// How far a grid's outer quarters may turn, in degrees.
    #[schemars(range(min = 0, max = 45))]
    pub shift: f64,
    /// How much organic streets wander, from 0 to 1.
    #[schemars(range(min = 0, max = 1))]
    pub crookedness: f64,
    /// How far streets run on past the last blocks, with houses along them, from 0 to 1. A walled
    /// city has no sprawl.
    #[schemars(range(min = 0, max = 1))]
    pub sprawl: f64,
    /// Whether streets follow the shore. If not, blocks back onto it.
    pub waterfront: bool,
    /// Whether each city stands inside a wall with gates.
    pub walls: bool,
}

/// The plan of a city's streets.
#[derive(
    strum::VariantNames,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum StreetPattern {
    /// Straight streets, with diagonal avenues and quarters at different angles.
    Grid,
    /// Curved streets that follow the shore and the contours.
    Organic,
    /// Rings and spokes around a round central block.
    Radial,
}

/// The widths of streets, and the roads that leave the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RoadKeys {
    /// The width of a main street with its sidewalks, in m. Small towns have narrower ones.
    #[schemars(range(min = 8, max = 18))]
    pub main_width: f64,
    /// The width of a side street with its sidewalks, in m.
    #[schemars(range(min = 8, max = 16))]
    pub street_width: f64,
    /// How many roads are led off the map, as far as land reaches its edge. Above 0, a street
    /// that meets the edge runs off it too.
    #[schemars(range(min = 0, max = 32))]
    pub exits: u32,
    /// Neighbouring cities get a road of their own if the way between them is this many times
    /// the straight line.
    #[schemars(range(min = 1, max = 10))]
    pub detour: f64,
}

impl CityKeys {
    /// The share of the way up the range of `size`, on a scale of ratios, that the city of this
    /// rank among `count` draws from. The largest has rank 0.
    pub(crate) fn size_band(rank: usize, count: usize) -> Range<f64> {
        let share = |rank: usize| 1.0 - (rank as f64 / count as f64).sqrt();
        let least = if rank == 0 && count > 1 { 0.9 } else { share(rank + 1) };
        Range::new(least, share(rank))
    }

    /// The size at a share of the way up the range of `size`, on a scale of ratios.
    pub(crate) fn size_at(&self, share: f64) -> f64 {
        let (min, max) = (f64::from(self.size.min), f64::from(self.size.max));
        min * libm::pow(max / min, share)
    }

    /// The most tiles that the cities of any seed cover.
    fn most_tiles(&self) -> f64 {
        let listed = self.sizes.len();
        let count = self.count.max as usize;
        let drawn = (listed..count).map(|rank| self.size_at(Self::size_band(rank, count).max));
        drawn.chain(self.sizes.iter().map(|&size| f64::from(size))).sum()
    }

    pub(crate) fn conflicts(&self, preset: &Preset) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        let mut refuse = |keys: &[&str], message: String| {
            conflicts
                .push(Conflict { keys: keys.iter().map(|&key| key.into()).collect(), message });
        };
        if self.streets.options().is_empty() {
            refuse(&["cities.streets"], "`cities.streets` needs a weight above 0".into());
        }
        if preset.roads.main_width < preset.roads.street_width {
            let message = "`roads.main_width` is less than `roads.street_width`";
            refuse(&["roads.main_width", "roads.street_width"], message.into());
        }
        let plots = preset.country.deposits.total();
        let (cities, room) = (self.most_tiles().round(), room_in_tiles(preset).floor());
        let plot_tiles = f64::from(plots) * PLOT_TILES;
        if cities + plot_tiles > room {
            let sizes = if self.sizes.is_empty() { "cities.size" } else { "cities.sizes" };
            let mut message = format!(
                "the cities are larger than the land: `{sizes}` and `cities.count` ask for up to \
                 {cities} tiles"
            );
            let mut keys =
                vec![sizes, "cities.count", "map.size", "terrain.water", "terrain.rivers"];
            if plots > 0 {
                message += &format!(", `country.deposits` for {plot_tiles}");
                keys.push("country.deposits");
            }
            message += &format!(
                ", and `map.size`, `terrain.water` and `terrain.rivers` leave room for {room}"
            );
            refuse(&keys, message);
        }
        conflicts
    }
}

/// The tiles that can be built on with any seed: the map, less its rim, water and shores.
fn room_in_tiles(preset: &Preset) -> f64 {
    let [width, depth] = preset.map.size.map(f64::from);
    let terrain = &preset.terrain;
    let inner = (width - 1.25) * (depth - 1.25);
    let dry = 1.0 - terrain.water;
    let short = width.min(depth);
    let shore = if terrain.may_be(LandShape::Island) {
        2.5 * (width + depth) * dry.sqrt()
    } else {
        2.0 * (width * depth * terrain.water.min(dry)).sqrt()
    };
    let course = (width * depth * dry).sqrt().min(1.6 * short);
    let rivers = libm::pow(terrain.rivers.into(), 0.85) * RIVER_TILES * course;
    let count = f64::from(preset.cities.count.max).max(preset.cities.sizes.len() as f64);
    let walled = if preset.cities.walls { WALLED_FILL } else { 1.0 };
    let fill = walled * if count > 1.0 { SHARED_FILL } else { FILL };
    (fill * (inner * dry - shore - rivers) - NEIGHBOUR_TILES * (count - 1.0)).max(0.0)
}
