//! Where Tiled's grid lies in the picture.

use std::f64::consts::SQRT_2;

use glam::{IVec2, UVec2};

use crate::export::tiles;
use crate::geom::{Grid, Point};
use crate::map::{Map, TILE_M};
use crate::render::Camera;

/// Tiled's columns run down to the right and its rows down to the left, at sea level.
pub struct Lattice {
    /// Columns and rows.
    pub tiles: UVec2,
    /// Tiled takes only whole pixels, so this may be a little less than the picture's.
    pub tile_height: u32,
    /// The top left corner of the box around the grid.
    pub corner: IVec2,
    /// For each of Tiled's cells in reading order, the map's tile.
    order: Vec<[usize; 2]>,
}

impl Lattice {
    pub fn new(map: &Map, camera: &Camera) -> Self {
        let ([columns, rows], extent) = (map.terrain.tiles(), map.terrain.extent());
        let exact_height = camera.px_per_m() * TILE_M / SQRT_2;
        let centre = camera.pixel((extent / 2.0).extend(0.0));
        let cell = |at: Point| unproject(camera.pixel(at.extend(0.0)) - centre) / exact_height;
        let tiles = (cell(extent).abs() * 2.0).round().as_uvec2();

        let mut order = vec![[0; 2]; columns * rows];
        for tile in (0..rows).flat_map(|row| (0..columns).map(move |column| [column, row])) {
            let cell = (cell(tiles::middle(tile)) + tiles.as_dvec2() / 2.0).as_uvec2();
            order[(cell.y * tiles.x + cell.x) as usize] = tile;
        }
        let tile_height = ((exact_height + 1e-6) as u32).max(1);
        let half = Point::new(2.0, 1.0) * f64::from(tiles.element_sum() * tile_height) / 4.0;
        Self { tiles, tile_height, corner: (centre - half).round().as_ivec2(), order }
    }

    /// The bottom right corner of the box around the grid.
    pub fn end(&self) -> IVec2 {
        let width = (self.tiles.element_sum() * self.tile_height) as i32;
        self.corner + IVec2::new(width, width / 2)
    }

    /// A pixel of the picture as an object's x and y.
    pub fn place(&self, pixel: Point) -> Point {
        let top = self.corner.as_dvec2() + Point::X * f64::from(self.tiles.y * self.tile_height);
        unproject(pixel - top)
    }

    /// A layer's values in Tiled's order.
    pub fn arrange<T: Copy>(&self, grid: &Grid<T>, gid: impl Fn(T) -> u32) -> Vec<u32> {
        self.order.iter().map(|tile| gid(grid[*tile])).collect()
    }
}

/// An offset in the picture as distances along the columns and rows, a tile's height to a tile.
fn unproject(offset: Point) -> Point {
    Point::new(offset.y + offset.x / 2.0, offset.y - offset.x / 2.0)
}
