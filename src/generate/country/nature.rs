//! Trees, bushes and rocks: in woods, along hedges and banks, in orchards and alone.

use super::woods::Woods;
use crate::generate::noise::noise;
use crate::generate::streets::network::{EdgeKind, Network, SideId};
use crate::geom::field::ease;
use crate::geom::{Bounds, Frame, Grid, Point, Segment, polyline, ring};
use crate::map::{Crop, Map, TILE_M, Tree, TreeKind};
use crate::random::Stream;

/// The side of a cell in the plan of what is taken.
const CELL_M: f64 = 4.0;
/// Covers the error of a cell, and leaves a trunk clear of the road.
const ROADSIDE_M: f64 = 4.5;
const ORCHARD_M: Point = Point::new(8.0, 10.0);
const HEDGE_STEP_M: f64 = 7.0;
/// How far a tree strays from its place in a wood, in tiles. More, and crowns would swallow each other.
const JITTER: f64 = 0.14;
const ROCKY_SLOPE: f64 = 0.15;
const DRY_M: f64 = 5.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
enum Use {
    Free,
    /// Woods may close over it, but no tree stands on it.
    Road,
    Field,
    Built,
}

struct Planter<'a> {
    map: &'a Map,
    taken: Grid<Use>,
    random: Stream,
    trees: Vec<Tree>,
}

pub fn plant(map: &mut Map, net: &Network, woods: Woods) {
    let taken = taken(map);
    let is_free = |at: Point| taken.values[taken.nearest(at / CELL_M)] <= Use::Road;
    map.terrain.forest = woods.settled(&map.terrain, is_free);
    let mut planter =
        Planter { map, taken, random: Stream::new(map.seed, "trees", 0), trees: Vec::new() };
    planter.woods_and_meadows();
    planter.hedges(net);
    planter.orchards();
    let trees = planter.trees;
    map.trees.extend(trees);
}

fn taken(map: &Map) -> Grid<Use> {
    let [columns, rows] =
        (map.terrain.extent() / CELL_M).to_array().map(|cells| cells as usize + 1);
    let mut taken = Grid::filled(columns, rows, Use::Free);
    let mut fill = |ring: &[Point], used: Use| taken.fill(ring, Point::ZERO, CELL_M, used);
    let band = |line: Segment, half: f64| {
        Frame::new(line.from, line.direction())
            .rectangle([-half, line.length() + half], [-half, half])
    };
    map.fields.iter().for_each(|field| fill(&field.outline.outer, Use::Field));
    for road in &map.roads {
        let used = if road.city.is_some() { Use::Built } else { Use::Road };
        polyline::segments(&road.line)
            .for_each(|line| fill(&band(line, road.width / 2.0 + ROADSIDE_M), used));
    }
    let parcels =
        map.blocks.iter().map(|block| &block.land).chain(map.plots.iter().map(|plot| &plot.land));
    for land in parcels {
        fill(&land.outline.outer, Use::Built);
        for (edge, _) in
            land.outline.edges().zip(&land.on_street).filter(|(_, on_street)| !**on_street)
        {
            fill(&band(edge, CELL_M), Use::Built);
        }
    }
    for junction in &map.junctions {
        if let Some(radius) = junction.turning_circle {
            fill(
                &Frame::new(junction.at, Point::X).centred(2.5 * radius, 2.5 * radius),
                Use::Built,
            );
        }
    }
    for wall in map.cities.iter().filter_map(|city| city.wall.as_ref()) {
        let towers: Vec<Point> = wall.towers.iter().map(|tower| tower.0).collect();
        ring::edges(&towers).for_each(|span| fill(&band(span, 9.0), Use::Built));
    }
    taken
}

impl Planter<'_> {
    fn used(&self, at: Point) -> Use {
        self.taken.values[self.taken.nearest(at / CELL_M)]
    }

    fn is_on_land(&self, at: Point) -> bool {
        let terrain = &self.map.terrain;
        terrain.to_rim(at) > 2.5 && terrain.shore_distance(at) > DRY_M
    }

    fn add(&mut self, at: Point, kind: TreeKind, [least, most]: [f64; 2]) {
        self.trees.push(Tree { at, kind, size: self.random.between(least, most) as f32 });
    }

    /// Four places on each wooded tile, and now and then one on any other.
    fn woods_and_meadows(&mut self) {
        let terrain = &self.map.terrain;
        let [columns, rows] = terrain.tiles();
        let stands =
            noise([columns, rows], 330.0, 300.0, &mut Stream::new(self.map.seed, "stands", 0));
        let clumps =
            noise([columns, rows], 110.0, 110.0, &mut Stream::new(self.map.seed, "clumps", 0));
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let tile = Point::new(x as f64, y as f64);
            let corners = [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]];
            let stand = f64::from(stands[[x, y]]);
            if corners.iter().all(|corner| terrain.forest[*corner] < 0.45) {
                if terrain.shore[[x, y]] > -12.0 && self.used((tile + 0.5) * TILE_M) == Use::Free {
                    self.meadow(tile, stand, f64::from(clumps[[x, y]]));
                }
                continue;
            }
            for place in [[0.125, 0.25], [0.625, 0.25], [0.375, 0.75], [0.875, 0.75]] {
                let jitter = Point::new(
                    self.random.between(-JITTER, JITTER),
                    self.random.between(-JITTER, JITTER),
                );
                let cell = tile + Point::from_array(place) + jitter;
                let (at, density) = (cell * TILE_M, terrain.forest.sample(cell));
                if density < 0.42 || self.used(at) != Use::Free || !self.is_on_land(at) {
                    continue;
                }
                let conifers = 0.1
                    + 0.78
                        * ease(
                            -0.3,
                            0.65,
                            stand + f64::from(terrain.heights[[x, y]]) / 110.0 - 0.15,
                        );
                if density < 0.5 {
                    if self.random.chance(0.55) {
                        self.add(at, TreeKind::Bush, [0.3, 1.0]);
                    }
                } else if self.random.chance(0.93) {
                    let kind = match self.random.unit() {
                        luck if luck < conifers => TreeKind::Conifer,
                        0.96.. => TreeKind::Poplar,
                        _ => TreeKind::Broadleaf,
                    };
                    self.add(at, kind, [density - 0.5, density + 0.35]);
                }
            }
        }
    }

    /// Crags on slopes and shores, trees on the banks, copses, and now and then a tree alone.
    fn meadow(&mut self, tile: Point, stand: f64, clump: f64) {
        let terrain = &self.map.terrain;
        let middle = (tile + 0.5) * TILE_M;
        let (is_bank, slope) = (terrain.shore_distance(middle) < 16.0, terrain.slope(middle));
        let is_rocky = clump < -0.62 + 0.55 * ease(0.04, 2.0 * ROCKY_SLOPE, slope)
            || (is_bank && clump < -0.4);
        for place in [[0.25, 0.25], [0.75, 0.75]] {
            let jitter = Point::new(self.random.between(-0.2, 0.2), self.random.between(-0.2, 0.2));
            let (at, luck) =
                ((tile + Point::from_array(place) + jitter) * TILE_M, self.random.unit());
            if self.used(at) != Use::Free || !self.is_on_land(at) {
                continue;
            }
            if is_rocky && luck < 0.55 && self.is_clear_around(at) {
                self.add(at, TreeKind::Rock, [0.0, 1.0]);
            } else if is_bank && stand > 0.0 && luck < 0.25 {
                self.add(
                    at,
                    if stand > 0.35 { TreeKind::Poplar } else { TreeKind::Broadleaf },
                    [0.3, 0.9],
                );
            } else if luck < 0.012 + 0.8 * ease(0.3, 0.62, clump) {
                let kind =
                    *self.random.pick(&[TreeKind::Broadleaf, TreeKind::Broadleaf, TreeKind::Bush]);
                self.add(at, kind, [0.3, 1.0]);
            }
        }
    }

    /// Whether a crag would keep off the fields, the roads and the map's edge.
    fn is_clear_around(&self, at: Point) -> bool {
        let around = Frame::new(at, Point::X).centred(2.0 * CELL_M, 2.0 * CELL_M);
        around.into_iter().all(|at| self.used(at) == Use::Free && self.map.terrain.to_rim(at) > 2.0)
    }

    /// Rows along some of the lines between fields.
    fn hedges(&mut self, net: &Network) {
        for side in (0..net.sides.len()).step_by(2).map(SideId) {
            let (edge, line) = (net.edge(side), net.segment(side));
            let is_boundary =
                matches!(edge.kind, EdgeKind::Cut | EdgeKind::Avenue) && edge.paving.is_none();
            if !is_boundary || net[side].face.is_none() || !self.random.chance(0.55) {
                continue;
            }
            let is_poplars = line.length() > 60.0 && self.random.chance(0.18);
            let (steps, aside) =
                ((line.length() / HEDGE_STEP_M).round(), line.direction().perp() * 9.0);
            for at in (0..steps as usize).map(|step| line.at((step as f64 + 0.5) / steps)) {
                let by_field =
                    [aside, -aside].iter().any(|aside| self.used(at + *aside) == Use::Field);
                let is_clear =
                    matches!(self.used(at), Use::Free | Use::Field) && self.is_on_land(at);
                if !by_field || !is_clear || self.map.terrain.forest.sample(at / TILE_M) > 0.42 {
                    continue;
                }
                match self.random.unit() {
                    _ if is_poplars => self.add(at, TreeKind::Poplar, [0.55, 0.8]),
                    ..0.27 => self.add(at, TreeKind::Broadleaf, [0.25, 0.85]),
                    ..0.8 => self.add(at, TreeKind::Bush, [0.5, 1.0]),
                    _ => {}
                }
            }
        }
    }

    fn orchards(&mut self) {
        for field in self.map.fields.iter().filter(|field| field.crop == Crop::Orchard) {
            let frame = Frame::new(ring::centroid(&field.outline.outer), field.rows);
            let bounds =
                Bounds::of(field.outline.outer.iter().map(|at| frame.local(*at) / ORCHARD_M));
            let [min, max] = [bounds.min, bounds.max].map(|corner| corner.as_ivec2());
            let kind = *self.random.pick(&[TreeKind::Blossom, TreeKind::Broadleaf]);
            for (x, y) in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| (x, y))) {
                let at = frame.world(Point::new(x.into(), y.into()) * ORCHARD_M);
                if field.outline.edges().all(|edge| edge.direction().perp_dot(at - edge.from) > 2.5)
                {
                    self.add(at, kind, [0.12, 0.25]);
                }
            }
        }
    }
}
