//! Deposits and farms: a rectangle in a free face, and a track to the nearest road.

use std::collections::BTreeMap;

use super::woods::Woods;
use crate::generate::Error;
use crate::generate::fringe::Rest;
use crate::generate::sites::{Site, distance_outside};
use crate::generate::streets::blocks::{self, TRACK_VERGE_M};
use crate::generate::streets::network::{EdgeKind, FaceId, Network, Paving};
use crate::generate::streets::routes::{self, Purpose};
use crate::geom::field::ease;
use crate::geom::{Frame, Point, Polygon, Segment, polyline, ring};
use crate::map::{Map, Parcel, Plot, PlotKind, RoadClass, Terrain};
use crate::preset::{CountryKeys, Preset};
use crate::random::Stream;

/// Frontage and depth.
const FARM_M: Point = Point::new(50.0, 40.0);
const DEPOSIT_M: Point = Point::new(70.0, 60.0);
/// A deposit shrinks to these shares of its size where no face holds it whole.
const DEPOSIT_SCALES: [f64; 3] = [1.0, 0.8, 0.6];
const TRACK: Paving = Paving { class: RoadClass::Track, width: 4.5, city: None };
const WALL_GAP_M: f64 = 8.0;
/// Between two farms, and how near a deposit prefers not to be to another.
const FARM_GAP_M: f64 = 170.0;
const DEPOSIT_GAP_M: f64 = 420.0;
const STEEPEST_FARM: f64 = 0.14;

pub struct Surveyor<'a> {
    pub net: &'a mut Network,
    pub sites: &'a [Site],
    pub walls: &'a [Vec<Point>],
    /// The index of the plot in each face that has one.
    pub plots: BTreeMap<FaceId, usize>,
}

/// A free face, and what decides its use.
struct Place {
    face: FaceId,
    at: Point,
    /// The distance outside the nearest city.
    to_city: f64,
    on_highway: bool,
    /// Whether a city may want it for houses.
    on_street: bool,
}

impl Surveyor<'_> {
    /// Adds every deposit that the preset asks for.
    pub fn place_deposits(&mut self, map: &mut Map, preset: &Preset) -> Result<(), Error> {
        let mut places =
            if preset.country.deposits.total() > 0 { self.places() } else { Vec::new() };
        let mut random = Stream::new(map.seed, "deposits", 0);
        for kind in deposits(&preset.country) {
            let near: Vec<Point> =
                map.plots.iter().map(|plot| plot.land.outline.outer[0]).collect();
            let mut merit = |place: &Place| {
                deposit_merit(kind, place, &map.terrain, &near) + random.between(0.0, 0.5)
            };
            let mut ranked: Vec<(f64, usize)> = places.iter().map(&mut merit).zip(0..).collect();
            ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
            let mut tries = DEPOSIT_SCALES
                .iter()
                .flat_map(|scale| ranked.iter().map(move |(_, i)| (*i, *scale)));
            let (index, land) = tries
                .find_map(|(i, scale)| {
                    Some((
                        i,
                        self.survey(&map.terrain, places[i].face, DEPOSIT_M * scale, f64::MAX)?,
                    ))
                })
                .ok_or(Error::NoRoomForDeposit)?;
            self.plots.insert(places.remove(index).face, map.plots.len());
            map.plots.push(Plot { land, kind });
        }

        Ok(())
    }

    /// Adds farms to some of the faces that have neither a deposit nor houses.
    pub fn place_farms(&mut self, map: &mut Map, preset: &Preset, woods: &Woods, lined: &Rest) {
        let mut random = Stream::new(map.seed, "farms", 0);
        let mut places = self.places();
        places.retain(|place| {
            !self.plots.contains_key(&place.face) && !lined.contains_key(&place.face)
        });
        places.retain(|place| map.terrain.slope(place.at) < STEEPEST_FARM);
        let farmed = places.iter().filter(|place| !woods.covers(place.at)).count() as f64;
        let count =
            (farmed * preset.country.fields.max(0.2) * preset.country.farms).ceil() as usize;
        let mut merit = |place: &Place| {
            0.5 * f64::from(place.on_highway)
                - 0.5 * f64::from(place.on_street)
                - place.to_city.abs() / 900.0
                - f64::from(woods.covers(place.at))
                + random.unit()
        };
        let mut ranked: Vec<(f64, &Place)> =
            places.iter().map(|place| (merit(place), place)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut farms: Vec<Point> = Vec::new();
        for (_, place) in ranked {
            if farms.len() == count {
                break;
            }
            if farms.iter().any(|farm| farm.distance_squared(place.at) < FARM_GAP_M * FARM_GAP_M) {
                continue;
            }
            if let Some(land) = self.survey(&map.terrain, place.face, FARM_M, STEEPEST_FARM) {
                self.plots.insert(place.face, map.plots.len());
                map.plots.push(Plot { land, kind: PlotKind::Farm });
                farms.push(place.at);
            }
        }
    }

    fn places(&self) -> Vec<Place> {
        let net = &*self.net;
        let place = |face: FaceId| {
            let at = net[face].bounds.centre();
            let mut roads = net.around(face).filter_map(|side| net.edge(side).paving);
            Place {
                face,
                at,
                to_city: distance_outside(self.sites, at),
                on_highway: roads.clone().any(|paving| paving.city.is_none()),
                on_street: roads.any(|paving| paving.city.is_some()),
            }
        };
        net.face_ids().filter(|face| net[*face].owner.is_none()).map(place).collect()
    }

    /// Fits a rectangle against a side of a face, and makes sure that a road leads to it.
    fn survey(
        &mut self,
        terrain: &Terrain,
        face: FaceId,
        size: Point,
        steepest: f64,
    ) -> Option<Parcel> {
        let land = blocks::land_of(self.net, face, TRACK_VERGE_M)?;
        let mut fronts: Vec<(Segment, bool)> =
            land.outline.edges().zip(land.on_street.iter().copied()).collect();
        fronts.sort_by_key(|(_, on_street)| !on_street);
        let net = &*self.net;
        let (corners, side) = fronts.iter().find_map(|(edge, _)| {
            let corners = [0.1, 1.5, 3.0].into_iter().find_map(|setback| {
                let frame = Frame::new(edge.at(0.5), edge.direction());
                let corners =
                    frame.rectangle([-size.x / 2.0, size.x / 2.0], [setback, setback + size.y]);
                let is_level = terrain.slope(ring::centroid(&corners)) < steepest;
                (is_level && self.fits(&land.outline, &corners)).then_some(corners)
            })?;
            let to_gate = |side: &_| net.segment(*side).distance(edge.at(0.5));
            let side = net.around(face).min_by(|a, b| to_gate(a).total_cmp(&to_gate(b)))?;
            (net.edge(side).kind != EdgeKind::Rim).then_some((corners, side))
        })?;

        if net.edge(side).paving.is_none() {
            let line = net.segment(side);
            let gate = line.nearest(corners[0].midpoint(corners[1]));
            let end = [side, side.twin()]
                .into_iter()
                .find(|end| net.segment(*end).from.distance(gate) < 2.0);
            let side = end.unwrap_or_else(|| self.net.split_side(side, gate));
            let net = &*self.net;
            let path = routes::find(
                net,
                terrain,
                net[side].from,
                Purpose::Optional,
                &Network::is_on_road,
            )?;
            routes::pave(self.net, &path, TRACK);
        }
        Some(Parcel {
            outline: Polygon::new(corners.to_vec()),
            on_street: vec![true, false, false, false],
        })
    }

    fn fits(&self, land: &Polygon, corners: &[Point]) -> bool {
        let is_crossed = |own: Segment| land.edges().any(|edge| polyline::cross(own, edge));
        let is_off_walls = |own: Segment| {
            self.walls
                .iter()
                .flat_map(|wall| ring::edges(wall))
                .all(|wall| polyline::gap(own, wall) > WALL_GAP_M)
        };
        corners.iter().all(|corner| land.contains(*corner))
            && ring::edges(corners).all(|own| !is_crossed(own) && is_off_walls(own))
    }
}

fn deposits(keys: &CountryKeys) -> impl Iterator<Item = PlotKind> {
    let counts = &keys.deposits;
    let kinds = [
        (PlotKind::Stone, counts.stone),
        (PlotKind::Coal, counts.coal),
        (PlotKind::Ore, counts.ore),
        (PlotKind::Oil, counts.oil),
    ];
    kinds.into_iter().flat_map(|(kind, count)| std::iter::repeat_n(kind, count as usize))
}

fn deposit_merit(kind: PlotKind, place: &Place, terrain: &Terrain, others: &[Point]) -> f64 {
    let (slope, height) = (terrain.slope(place.at), ease(0.0, 50.0, terrain.height(place.at)));
    let own = match kind {
        PlotKind::Stone => ease(0.0, 0.12, slope),
        PlotKind::Ore => height,
        PlotKind::Oil => 1.0 - height,
        PlotKind::Coal | PlotKind::Farm => ease(500.0, 100.0, place.to_city),
    };
    let nearest =
        others.iter().map(|at| at.distance_squared(place.at)).fold(f64::MAX, f64::min).sqrt();
    own + ease(0.0, DEPOSIT_GAP_M, nearest) + 0.2 * f64::from(place.on_highway)
        - 1.5 * f64::from(place.on_street)
        - 2.0 * ease(0.14, 0.3, slope)
        - ease(500.0, 2000.0, place.to_city)
}
