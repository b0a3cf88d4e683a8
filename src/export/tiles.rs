//! The map as a grid of tiles, for games that play on one. Row 0 is the southernmost.

use crate::geom::{Bounds, Grid, Point, Segment, polyline, ring};
use crate::map::{DistrictId, Footing, Map, TILE_M, WallSpan};

const MIDDLE: Point = Point::splat(TILE_M / 2.0);

/// What a tile is used for. Files hold the position in this list, so new uses go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum LandUse {
    Grass,
    Forest,
    Water,
    Field,
    Plot,
    Lot,
    Open,
    Building,
    Wall,
    Road,
    Bridge,
}

impl LandUse {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_walkable(self) -> bool {
        !matches!(self, Self::Water | Self::Building | Self::Wall)
    }
}

pub struct Tiles {
    /// In the middle of each tile.
    pub height: Grid<f64>,
    pub land_use: Grid<LandUse>,
    pub district: Grid<Option<DistrictId>>,
}

impl Tiles {
    pub fn of(map: &Map) -> Self {
        let [columns, rows] = map.terrain.tiles();
        let land_use = land_use(map);
        Self {
            height: Grid::from_fn(columns, rows, |x, y| map.terrain.height(middle([x, y]))),
            district: districts(map, &land_use),
            land_use,
        }
    }
}

pub fn middle(tile: [usize; 2]) -> Point {
    Point::from_array(tile.map(|count| count as f64 * TILE_M)) + MIDDLE
}

/// An area takes the tiles whose middle it covers, and a road or wall every tile that it crosses.
fn land_use(map: &Map) -> Grid<LandUse> {
    let (terrain, [columns, rows]) = (&map.terrain, map.terrain.tiles());
    let mut grid = Grid::from_fn(columns, rows, |column, row| match middle([column, row]) {
        at if terrain.shore_distance(at) < 0.0 => LandUse::Water,
        at if terrain.forest.sample(at / TILE_M) > 0.5 => LandUse::Forest,
        _ => LandUse::Grass,
    });
    let areas = (map.fields.iter().map(|field| (&field.outline.outer, LandUse::Field)))
        .chain(map.plots.iter().map(|plot| (&plot.land.outline.outer, LandUse::Plot)))
        .chain(map.open.iter().map(|open| (&open.land.outline.outer, LandUse::Open)))
        .chain(map.lots.iter().map(|lot| (&lot.land.outline.outer, LandUse::Lot)));
    let masses = map.buildings.iter().flat_map(|building| &building.masses);
    let grounded = masses.filter(|mass| !matches!(mass.footing, Footing::On(_)));
    for (outline, land_use) in areas.chain(grounded.map(|mass| (&mass.plan, LandUse::Building))) {
        grid.fill(outline, MIDDLE, TILE_M, land_use);
    }
    for wall in map.cities.iter().filter_map(|city| city.wall.as_ref()) {
        let towers: Vec<Point> = wall.towers.iter().map(|(at, _)| *at).collect();
        for (span, (_, kind)) in ring::edges(&towers).zip(&wall.towers) {
            if *kind != WallSpan::Gap {
                trace(&mut grid, span, LandUse::Wall);
            }
        }
    }
    // Roads go last, so that a bridge's ends count as road.
    for (is_bridge, land_use) in [(true, LandUse::Bridge), (false, LandUse::Road)] {
        let roads = map.roads.iter().filter(|road| road.bridge == is_bridge);
        for segment in roads.flat_map(|road| polyline::segments(&road.line)) {
            trace(&mut grid, segment, land_use);
        }
    }
    grid
}

/// Marks the tiles under a segment, so that each shares a side with the next.
fn trace(grid: &mut Grid<LandUse>, segment: Segment, land_use: LandUse) {
    const STEP_M: f64 = 1.0;
    let last = [grid.columns - 1, grid.rows - 1];
    let tile = |at: Point| [0, 1].map(|axis| ((at[axis] / TILE_M) as usize).min(last[axis]));
    let (steps, mut before) = ((segment.length() / STEP_M) as usize + 1, tile(segment.from));
    let between = (0..steps).map(|step| segment.at(step as f64 / steps as f64));
    for here in between.chain([segment.to]).map(tile) {
        grid[[before[0], here[1]]] = land_use;
        grid[here] = land_use;
        before = here;
    }
}

/// Blocks give their tiles a district, and a street takes that of a block beside it.
fn districts(map: &Map, land_use: &Grid<LandUse>) -> Grid<Option<DistrictId>> {
    let mut blocks = Grid::filled(land_use.columns, land_use.rows, None);
    for block in &map.blocks {
        let outline = &block.land.outline;
        let Bounds { min, max } = outline.bounds();
        let cells = Bounds { min: (min - MIDDLE) / TILE_M, max: (max - MIDDLE) / TILE_M };
        blocks.each_in(cells, |cell, district| {
            if outline.contains(cell * TILE_M + MIDDLE) {
                *district = Some(block.district);
            }
        });
    }
    let mut grid = blocks.clone();
    // The second pass reaches the middle of a crossing.
    for _ in 0..2 {
        for (index, district) in grid.values.iter_mut().enumerate() {
            if district.is_none() && land_use.values[index] == LandUse::Road {
                *district = blocks.neighbours(index).find_map(|next| blocks.values[next]);
            }
        }
        blocks.clone_from(&grid);
    }
    grid
}
