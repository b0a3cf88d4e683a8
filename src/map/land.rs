//! Ground and water.

use crate::geom::{Grid, Point, Polygon, to_rim};
pub use crate::preset::TILE_M;

/// Values at the corners of the tiles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terrain {
    /// The visible surface: the ground, or the top of the water. The sea is at 0, and nothing
    /// is lower. No slope reaches the view's 30°, so ground never hides anything.
    pub heights: Grid<f32>,
    /// The distance to the nearest shore: positive on land, negative on water.
    pub shore: Grid<f32>,
    /// How wooded the ground is, from 0 to 1. Woods stand where it is above a half.
    pub forest: Grid<f32>,
}

impl Terrain {
    /// Width and depth in tiles.
    pub fn tiles(&self) -> [usize; 2] {
        [self.heights.columns - 1, self.heights.rows - 1]
    }

    /// The north-east corner.
    pub fn extent(&self) -> Point {
        Point::from_array(self.tiles().map(|tiles| tiles as f64 * TILE_M))
    }

    /// The distance to the map's edge.
    pub fn to_rim(&self, at: Point) -> f64 {
        to_rim(at, self.extent())
    }

    /// Of the ground or the water, above the sea.
    pub fn height(&self, at: Point) -> f64 {
        self.heights.sample(at / TILE_M)
    }

    /// The rise for each metre, over a few tiles.
    pub fn slope(&self, at: Point) -> f64 {
        self.heights.gradient(at / TILE_M, 1.5).length() / TILE_M
    }

    /// The unit vector that leads from the land out onto the nearest water.
    pub(crate) fn toward_water(&self, at: Point) -> Point {
        -self.shore.gradient(at / TILE_M, 0.6).normalize_or_zero()
    }

    /// Whether a point lies a block or less from water that ships could use.
    pub(crate) fn is_by_open_water(&self, at: Point) -> bool {
        let inland = self.shore_distance(at);
        inland < 90.0 && self.shore_distance(at + self.toward_water(at) * (inland + 90.0)) < -65.0
    }

    /// Positive on land, and negative on water.
    pub fn shore_distance(&self, at: Point) -> f64 {
        self.shore.sample(at / TILE_M)
    }
}

/// One connected body of water, with its rivers. Its holes are islands. The outline is smooth,
/// and lies exactly on the map's edge where it meets it.
#[derive(Clone, Debug, PartialEq)]
pub struct Water {
    /// Its shore.
    pub outline: Polygon,
}
