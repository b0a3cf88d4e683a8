//! `[districts]` and `[names]`

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::PerDistrict;

/// How a city is shared among the four types of district.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DistrictKeys {
    /// A city has one district for each this many of its tiles.
    #[schemars(range(min = 10, max = 1_000_000))]
    pub tiles_per_district: u32,
    /// Where the districts go.
    pub placement: Placement,
    /// How far a city's surroundings and character move its percentages, from 0 to 1.
    #[schemars(range(min = 0, max = 1))]
    pub variation: f64,
    /// Whether districts add streets of their own: cul-de-sacs and crescents in suburbs, lanes
    /// downtown, and service roads in industry.
    pub local_streets: bool,
    /// Each type's percentage of a city. Those that you name are kept, and the inherited ones
    /// share the remainder.
    #[schemars(with = "PerDistrict<Percent>")]
    pub percent: PerDistrict<f64>,
    /// The characters that a city may have when `variation` is above 0, by name.
    pub characters: BTreeMap<String, Character>,
}

/// How districts are placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Placement {
    /// Downtown at the centre, commerce on main roads, industry at the edge and suburbs in the
    /// rest. The percentages hold by area.
    ByType,
    /// Random centres and one flood fill. The percentages hold by the number of districts.
    Random,
}

/// What a city lives on. Its four factors scale the percentages at a `variation` of 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Character {
    /// How often it comes up among those whose need is met. 0 drops it.
    #[schemars(range(min = 0, max = 1000))]
    pub weight: f64,
    /// What must lie near the city.
    pub needs: Need,
    /// The factor on suburbs.
    #[schemars(range(min = 0.05, max = 20))]
    pub suburb: f64,
    /// The factor on downtown.
    #[schemars(range(min = 0.05, max = 20))]
    pub downtown: f64,
    /// The factor on commerce.
    #[schemars(range(min = 0.05, max = 20))]
    pub commerce: f64,
    /// The factor on industry.
    #[schemars(range(min = 0.05, max = 20))]
    pub industry: f64,
}

/// What a character needs near its city.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Need {
    /// It suits any city.
    Nothing,
    /// Sea, a lake or a river.
    Water,
    /// Stone, coal, ore or oil.
    Deposit,
    /// A larger city on the same map.
    LargerCity,
}

/// The words that names are made of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NameKeys {
    /// How a city's name starts.
    #[schemars(length(min = 1, max = 1000), inner(length(min = 1, max = 40)))]
    pub city_starts: Vec<String>,
    /// How a city's name ends. No space is added.
    #[schemars(length(min = 1, max = 1000), inner(length(max = 40)))]
    pub city_ends: Vec<String>,
    /// The first word of a district's name.
    #[schemars(length(min = 1, max = 1000), inner(length(min = 1, max = 40)))]
    pub district_starts: Vec<String>,
    /// The second word of a suburb's name.
    #[schemars(length(min = 1, max = 1000), inner(length(min = 1, max = 40)))]
    pub suburb_ends: Vec<String>,
    /// The second word of a downtown district's name.
    #[schemars(length(min = 1, max = 1000), inner(length(min = 1, max = 40)))]
    pub downtown_ends: Vec<String>,
    /// The second word of a commercial district's name.
    #[schemars(length(min = 1, max = 1000), inner(length(min = 1, max = 40)))]
    pub commerce_ends: Vec<String>,
    /// The second word of an industrial district's name.
    #[schemars(length(min = 1, max = 1000), inner(length(min = 1, max = 40)))]
    pub industry_ends: Vec<String>,
}

// Gives each of the four percentages its limits in the schema.
#[derive(JsonSchema)]
#[expect(dead_code)]
struct Percent(#[schemars(range(min = 0, max = 100))] f64);
