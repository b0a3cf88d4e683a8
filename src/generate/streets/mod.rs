//! Streets and roads, as cuts through the land:
//!
//! 1. `land` outlines the dry ground. Each piece of it is a face of the `network`.
//! 2. `avenues` cuts main streets through each city's centre, then the rest into quarters.
//! 3. `growth` lets each city cut quarters into blocks by its `patterns`, and take them.
//! 4. What is left is cut into fields, and `highways` are routed along the cuts.
//!
//! Every cut obeys the rules in `outline`, so nothing needs repair afterwards.

mod avenues;
pub mod blocks;
mod bridges;
mod cutting;
pub mod dead_ends;
mod exits;
mod flow;
mod growth;
mod hedges;
mod highways;
mod land;
pub mod local;
pub mod network;
mod outline;
pub mod output;
mod patterns;
mod rounding;
pub mod routes;
mod trace;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::Error;
use super::sites::Site;
use crate::map::{CityId, Terrain};
use crate::preset::Preset;
use crate::random::Stream;
use flow::Flow;
use network::{EdgeKind, Network, NodeId};

/// The width of a cul-de-sac, service road or alley.
const LANE_M: f64 = 9.0;

struct Planner<'a> {
    preset: &'a Preset,
    seed: u32,
    terrain: &'a Terrain,
    sites: &'a [Site],
    flow: Flow,
    net: Network,
    /// The node that each city grows from.
    centres: Vec<NodeId>,
}

/// Lays out every city and the roads between them. A city that no road could reach grows from
/// the nearest place that one can.
pub fn plan(
    preset: &Preset,
    seed: u32,
    terrain: &Terrain,
    sites: &[Site],
) -> Result<Network, Error> {
    let tree = highways::tree(sites);
    let flow = Flow::new(terrain, sites, &tree, seed);
    let net = land::outline(terrain);
    let mut planner = Planner { preset, seed, terrain, sites, flow, net, centres: Vec::new() };
    let cities = || (0..sites.len()).map(CityId::new);
    for city in cities() {
        planner.lay_avenues(&sites[city.index()], &mut Stream::new(seed, "avenues", city.0.into()));
    }
    planner.lay_quarters();
    planner.bridge_gaps();
    planner.centres = planner.find_centres().ok_or(Error::NoLand)?;
    let growths: Vec<_> = cities().map(|city| planner.grow(city)).collect();
    planner.lay_fields();
    if !preset.cities.walls {
        let mut starts: Vec<Vec<NodeId>> = planner.centres.iter().map(|node| vec![*node]).collect();
        for node in (0..planner.net.nodes.len()).map(NodeId) {
            let city = planner.net.paved(node).find_map(|side| planner.net.edge(side).paving?.city);
            city.into_iter().for_each(|city| starts[city.index()].push(node));
        }
        for city in cities() {
            planner.run_lanes(city, growths[city.index()], &starts[city.index()]);
        }
    }
    planner.lay_highways(&tree)?;
    Ok(planner.net)
}

impl Planner<'_> {
    /// For each site, the nearest node of the network's largest connected part.
    fn find_centres(&self) -> Option<Vec<NodeId>> {
        let net = &self.net;
        let (parts, mut areas) = (net.parts(), BTreeMap::new());
        for face in net.face_ids() {
            *areas.entry(parts[net[net[face].rings[0]].from.0]).or_insert(0.0) += net.area(face);
        }
        let (largest, _) = areas.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let mainland: Vec<NodeId> =
            (0..parts.len()).filter(|node| parts[*node] == largest).map(NodeId).collect();
        let centre = |site: &Site| {
            let remoteness = |node: &NodeId| {
                let is_rim =
                    net[*node].out.iter().all(|side| net.edge(*side).kind == EdgeKind::Rim);
                net[*node].at.distance(site.centre) + if is_rim { 1e6 } else { 0.0 }
            };
            let places = mainland.iter().map(|node| (remoteness(node), *node));
            places.min_by(|a, b| a.0.total_cmp(&b.0)).map(|nearest| nearest.1)
        };
        self.sites.iter().map(centre).collect()
    }
}

/// Yields the cheapest item first, to the millimetre.
struct Queue<T>(BinaryHeap<Reverse<(i64, T)>>);

impl<T: Ord> Default for Queue<T> {
    fn default() -> Self {
        Self(BinaryHeap::new())
    }
}

impl<T: Ord> Queue<T> {
    fn push(&mut self, cost: f64, item: T) {
        self.0.push(Reverse(((cost * 1000.0) as i64, item)));
    }

    fn pop(&mut self) -> Option<(f64, T)> {
        self.0.pop().map(|Reverse((cost, item))| (cost as f64 / 1000.0, item))
    }
}
