//! What is true of every map. Tests call [`Map::check`]; generation does not need to.

use super::{Map, Parcel, RoadClass, TILE_M, TreeKind, WallSpan};
use crate::geom::inset::is_simple;
use crate::geom::{Bounds, Frame, Point, Polygon, Segment, buckets, convex, polyline, ring};

/// The tangent of the view's 30°.
const STEEPEST: f64 = 0.577;
const JUNCTION_GAP_M: f64 = 15.0;
/// The cosine of the least angle between two roads at a junction, 35°.
const LEAST_COSINE: f64 = 0.82;
/// How far things may reach into each other through rounding.
const SLACK_M: f64 = 0.5;
/// From a block's street edge to the kerb line of its road, where a wide road narrows.
const WIDEST_VERGE_M: f64 = 5.6;
const BUCKET_M: f64 = 96.0;

/// A rule that a map breaks, and where.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{rule}, at ({:.0}, {:.0})", at.x, at.y)]
pub struct Fault {
    /// What is wrong, in a few words.
    pub rule: &'static str,
    /// Near where.
    pub at: Point,
}

fn require(holds: bool, rule: &'static str, at: Point) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault { rule, at }) }
}

/// Something that takes up ground.
#[derive(Clone, Copy)]
enum Thing<'a> {
    /// A stretch of the road with this index, and half of its width.
    Road(usize, Segment, f64),
    /// A block, field or plot.
    Land(&'a Polygon),
    Shore(Segment),
    Curtain(Segment),
    Junction(Point),
    Trunk(Point),
    /// The middle of a block's edge that claims a street.
    Front(Point),
}

impl Map {
    /// The first broken invariant, if there is one.
    pub fn check(&self) -> Result<(), Fault> {
        self.check_ground()?;
        self.check_roads()?;
        self.check_land()?;
        self.check_neighbours()
    }

    fn check_ground(&self) -> Result<(), Fault> {
        let heights = &self.terrain.heights;
        for (index, height) in heights.values.iter().enumerate() {
            let at = heights.position(index);
            require(*height >= 0.0, "ground lies below the sea", at * TILE_M)?;
            let slope = heights.gradient(at + 0.5, 0.5).length() / TILE_M;
            require(slope < STEEPEST, "ground is steeper than the view", at * TILE_M)?;
        }
        Ok(())
    }

    fn check_roads(&self) -> Result<(), Fault> {
        let inside = Bounds { min: Point::ZERO, max: self.terrain.extent() };
        for road in &self.roads {
            let ends = [road.line[0], road.line[road.line.len() - 1]];
            require(
                ends == road.ends.map(|end| self[end].at),
                "a road misses its junction",
                ends[0],
            )?;
            require(!road.bridge || road.line.len() == 2, "a bridge bends", ends[0])?;
            for line in polyline::segments(&road.line) {
                require(line.length() > 0.1, "a road repeats a point", line.from)?;
                require(
                    inside.contains(line.from) && inside.contains(line.to),
                    "a road leaves the map",
                    line.to,
                )?;
                require(
                    self.terrain.shore_distance(line.to) > 0.0,
                    "a road lies in water",
                    line.to,
                )?;
            }
        }
        for junction in &self.junctions {
            let mut roads = junction.roads.clone();
            roads.dedup();
            let lines = roads.iter().flat_map(|road| polyline::segments(&self[*road].line));
            let arms = lines.flat_map(|line| [line, Segment::new(line.to, line.from)]);
            let arms: Vec<Point> =
                arms.filter(|arm| arm.from == junction.at).map(Segment::direction).collect();
            let is_open = (1..arms.len())
                .all(|i| arms[..i].iter().all(|arm| arm.dot(arms[i]) < LEAST_COSINE));
            require(is_open, "two roads meet at a sharp angle", junction.at)?;
        }
        let mut reached = vec![false; self.junctions.len()];
        let mut waiting: Vec<_> = self.roads.iter().take(1).map(|road| road.ends[0]).collect();
        while let Some(junction) = waiting.pop() {
            if !std::mem::replace(&mut reached[junction.index()], true) {
                waiting.extend(self[junction].roads.iter().flat_map(|road| self[*road].ends));
            }
        }
        let mut junctions = self.junctions.iter().zip(reached);
        junctions
            .try_for_each(|(junction, reached)| require(reached, "a road is cut off", junction.at))
    }

    fn check_land(&self) -> Result<(), Fault> {
        let inside = Bounds { min: Point::ZERO, max: self.terrain.extent() };
        for outline in self.lands() {
            let at = outline.outer[0];
            require(
                outline.area() > 0.0 && is_simple(&outline.outer),
                "an outline is twisted",
                at,
            )?;
            require(
                outline.outer.iter().all(|at| inside.contains(*at)),
                "land leaves the map",
                at,
            )?;
            require(self.terrain.shore_distance(at) > 0.0, "land lies in water", at)?;
        }
        for field in &self.fields {
            let corners = &field.outline.outer;
            let is_convex = corners.iter().all(|at| convex::holds(corners, *at, -0.01));
            require(is_convex, "a field is not convex", field.outline.outer[0])?;
        }
        let has_street = |land: &Parcel| {
            land.on_street.len() == land.outline.edges().count() && land.on_street.contains(&true)
        };
        let mut has_block = vec![false; self.cities.len()];
        let mut areas = vec![0.0; self.blocks.len()];
        for lot in &self.lots {
            require(has_street(&lot.land), "a lot has no street", lot.land.outline.outer[0])?;
            areas[lot.block.index()] += lot.land.outline.area();
        }
        self.open.iter().for_each(|open| areas[open.block.index()] += open.land.outline.area());
        let is_cut = !(self.lots.is_empty() && self.open.is_empty());
        for (block, area) in self.blocks.iter().zip(areas) {
            let (outline, at) = (&block.land.outline, block.land.outline.outer[0]);
            require(has_street(&block.land), "a block has no street", at)?;
            require(
                !is_cut || (outline.area() - area).abs() < 1.0,
                "lots do not tile their block",
                at,
            )?;
            has_block[self[block.district].city.index()] = true;
        }
        self.cities
            .iter()
            .zip(has_block)
            .try_for_each(|(city, has)| require(has, "a city has no block", city.centre))
    }

    fn lands(&self) -> impl Iterator<Item = &Polygon> {
        let parcels = self
            .blocks
            .iter()
            .map(|block| &block.land)
            .chain(self.plots.iter().map(|plot| &plot.land));
        parcels.map(|land| &land.outline).chain(self.fields.iter().map(|field| &field.outline))
    }

    /// In the order of [`Thing`]'s variants.
    fn things(&self) -> Vec<Thing<'_>> {
        let mut things = Vec::new();
        for (index, road) in self.roads.iter().enumerate() {
            things.extend(
                polyline::segments(&road.line)
                    .map(|line| Thing::Road(index, line, road.width / 2.0)),
            );
        }
        things.extend(self.lands().map(Thing::Land));
        let is_shore = |edge: &Segment| self.terrain.to_rim(edge.at(0.5)) > 0.0;
        things.extend(
            self.waters
                .iter()
                .flat_map(|water| water.outline.edges())
                .filter(is_shore)
                .map(Thing::Shore),
        );
        for wall in self.cities.iter().filter_map(|city| city.wall.as_ref()) {
            let points: Vec<Point> = wall.towers.iter().map(|tower| tower.0).collect();
            let spans = ring::edges(&points).zip(&wall.towers);
            things.extend(
                spans
                    .filter(|(_, tower)| tower.1 == WallSpan::Curtain)
                    .map(|(span, _)| Thing::Curtain(span)),
            );
        }
        let crossings = self.junctions.iter().filter(|junction| junction.roads.len() > 2);
        things.extend(crossings.map(|junction| Thing::Junction(junction.at)));
        let trees = self.trees.iter().filter(|tree| tree.kind != TreeKind::Bush);
        things.extend(trees.map(|tree| Thing::Trunk(tree.at)));
        let fronts = self.blocks.iter().flat_map(|block| block.land.street_edges());
        things.extend(fronts.map(|edge| Thing::Front(edge.at(0.5))));
        things
    }

    fn check_neighbours(&self) -> Result<(), Fault> {
        let things = self.things();
        let bounds = things.iter().map(|thing| match *thing {
            Thing::Road(_, line, half) => Bounds::of([line.from, line.to]).grown(half),
            Thing::Land(outline) => outline.bounds(),
            Thing::Shore(line) | Thing::Curtain(line) => {
                Bounds::of([line.from, line.to]).grown(4.0)
            }
            Thing::Junction(at) | Thing::Front(at) => Bounds::of([at]).grown(JUNCTION_GAP_M / 2.0),
            Thing::Trunk(at) => Bounds::of([at]),
        });
        let mut is_served = vec![false; things.len()];
        for [first, second] in buckets::overlapping(&bounds.collect::<Vec<_>>(), BUCKET_M) {
            self.check_pair(things[first], things[second])?;
            if let (Thing::Road(road, line, half), Thing::Front(at)) =
                (things[first], things[second])
            {
                let is_street = self.roads[road].class != RoadClass::Track;
                is_served[second] |= is_street && line.distance(at) < half + 1.5 * WIDEST_VERGE_M;
            }
        }
        things.iter().zip(is_served).try_for_each(|(thing, is_served)| match *thing {
            Thing::Front(at) => require(is_served, "a block's street is not there", at),
            _ => Ok(()),
        })
    }

    fn check_pair(&self, first: Thing, second: Thing) -> Result<(), Fault> {
        let keeps_off = |land: &Polygon, line: Segment, gap: f64| {
            !land.contains(line.from) && land.edges().all(|edge| polyline::gap(edge, line) >= gap)
        };
        match (first, second) {
            (Thing::Road(_, one, _), Thing::Road(_, other, _)) => {
                require(!polyline::cross(one, other), "roads cross without a junction", one.from)
            }
            (Thing::Road(_, line, half), Thing::Land(land)) => {
                let across = [SLACK_M - half, half - SLACK_M];
                let paved =
                    Frame::new(line.from, line.direction()).rectangle([0.0, line.length()], across);
                require(!overlap(&paved, &land.outer), "a road runs over land", line.at(0.5))
            }
            (Thing::Road(road, line, _), Thing::Shore(shore)) => require(
                self.roads[road].bridge || polyline::gap(line, shore) > 2.0,
                "a road meets water",
                shore.from,
            ),
            (Thing::Road(_, line, half), Thing::Curtain(wall)) => require(
                polyline::gap(line, wall) > half + 3.5,
                "a wall stands on a road",
                wall.from,
            ),
            (Thing::Road(road, line, half), Thing::Trunk(at)) => {
                // A street's own trees stand on its sidewalks.
                let lanes = if self.roads[road].city.is_some() { 0.0 } else { half };
                require(line.distance(at) >= lanes, "a tree stands on a road", at)
            }
            (Thing::Land(one), Thing::Land(other)) => require(
                !overlap(&one.outer, &other.outer),
                "two pieces of land overlap",
                one.outer[0],
            ),
            (Thing::Land(land), Thing::Shore(line)) => {
                require(keeps_off(land, line, 1.0), "land meets water", line.from)
            }
            (Thing::Land(land), Thing::Curtain(line)) => {
                require(keeps_off(land, line, 3.5), "a wall stands on land", line.from)
            }
            (Thing::Junction(one), Thing::Junction(other)) => {
                require(one.distance(other) >= JUNCTION_GAP_M, "two junctions nearly touch", one)
            }
            _ => Ok(()),
        }
    }
}

/// Whether two rings share more than an edge or a sliver.
fn overlap(one: &[Point], other: &[Point]) -> bool {
    let reaches_into = |ring: &[Point], host: &[Point]| {
        let inner = |edge: Segment| {
            let inward = edge.direction().perp() * 0.3;
            Segment::new(edge.at(0.01) + inward, edge.at(0.99) + inward)
        };
        ring::edges(ring).map(inner).any(|edge| {
            let is_deep = |at: Point| {
                ring::contains(host, at) && ring::edges(host).all(|own| own.distance(at) > 0.2)
            };
            [0.0, 0.25, 0.5, 0.75, 1.0]
                .into_iter()
                .map(|share| edge.at(share))
                .any(|at| is_deep(at) && ring::contains(ring, at))
        })
    };
    reaches_into(one, other) || reaches_into(other, one)
}
