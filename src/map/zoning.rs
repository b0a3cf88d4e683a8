//! Which type of district each tile lies in or beside.

use super::{Map, TILE_M};
use crate::geom::{Grid, Point};
use crate::preset::DistrictKind;

/// How far a block's character reaches: across its street and a promenade.
const REACH_M: [f64; 2] = [8.0, 28.0];

pub struct Zoning(Grid<Option<DistrictKind>>);

impl Zoning {
    pub fn of(map: &Map) -> Self {
        let [columns, rows] = map.terrain.tiles();
        let mut zoning = Self(Grid::from_fn(columns, rows, |_, _| None));
        for reach in REACH_M {
            for block in &map.blocks {
                for edge in block.land.street_edges() {
                    let steps = (edge.length() / (TILE_M / 2.0)).ceil().max(1.0);
                    let outward = -edge.direction().perp();
                    for step in 0..=steps as usize {
                        for out in [reach, reach - TILE_M * 0.7] {
                            let tile = zoning.tile(edge.at(step as f64 / steps) + outward * out);
                            zoning.0[tile].get_or_insert(map[block.district].kind);
                        }
                    }
                }
            }
        }
        zoning
    }

    fn tile(&self, at: Point) -> [usize; 2] {
        let cell = at / TILE_M;
        [(cell.x as usize).min(self.0.columns - 1), (cell.y as usize).min(self.0.rows - 1)]
    }

    /// The type of district along whose streets a point lies.
    pub fn at(&self, point: Point) -> Option<DistrictKind> {
        self.0[self.tile(point)]
    }

    /// Whether a point lies by the streets of any district but a suburb.
    pub fn is_busy(&self, point: Point) -> bool {
        self.at(point).is_some_and(|kind| kind != DistrictKind::Suburb)
    }
}
