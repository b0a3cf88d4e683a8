//! The ground: a vertex at each tile's corner, under textures of all that is painted on it.

use glam::UVec2;
use rayon::prelude::*;

use super::container::{Container, Geometry, Node, Vertex};
use super::palette::Palette;
use crate::export::textures::{self, MOST_TEXTURE_PX};
use crate::geom::Point;
use crate::map::{TILE_M, Terrain};
use crate::model::{Patch, Vector};
use crate::preset::Material;
use crate::render::{Error, Overhead, png};

/// The most pixels across all the textures together.
const MOST_SPAN_PX: usize = 8 * MOST_TEXTURE_PX as usize;
/// The size of a tile in the textures is a power of two between these, so that tiles fill them.
const TILE_PX: [u32; 2] = [4, 256];

pub struct Ground<'a> {
    terrain: &'a Terrain,
    palette: &'a Palette,
    tile_px: u32,
    overhead: Overhead,
}

impl<'a> Ground<'a> {
    pub fn new(terrain: &'a Terrain, palette: &'a Palette, px_per_m: f64) -> Self {
        let [columns, rows] = terrain.tiles();
        let wanted = ((px_per_m * TILE_M * 1.5) as usize).min(MOST_SPAN_PX / columns.max(rows));
        let tile_px = (1_u32 << wanted.max(1).ilog2()).clamp(TILE_PX[0], TILE_PX[1]);
        let overhead = Overhead::new(terrain.extent().with_x(0.0), f64::from(tile_px) / TILE_M);
        Self { terrain, palette, tile_px, overhead }
    }

    pub fn lay(&mut self, patch: Patch, ring: &[Vector]) {
        self.overhead.lay(patch, self.palette.ground(patch.paint), ring);
    }

    /// Adds a node for each texture.
    pub fn finish(&self, file: &mut Container) -> Result<Vec<usize>, Error> {
        let tiles = UVec2::from(self.terrain.tiles().map(|count| count as u32));
        let (pieces, grass) =
            (textures::pieces(tiles * self.tile_px), self.palette.ground(Material::Grass.into()));
        let paint = |(corner, size): &(UVec2, UVec2)| self.overhead.paint(*corner, *size, grass);
        let textures: Result<Vec<_>, _> =
            pieces.par_iter().map(|p| png::of_pixmap(&paint(p)?)).collect();
        let nodes = pieces.iter().zip(textures?).enumerate().map(|(index, (piece, texture))| {
            let (name, material) = (format!("ground-{index}"), file.texture(texture));
            let geometry = self.geometry(piece.0 / self.tile_px, piece.1 / self.tile_px);
            let mesh = file.mesh(&name, [(material, &geometry)]);
            file.node(Node { mesh, ..Node::at(name, Vector::ZERO) })
        });
        Ok(nodes.collect())
    }

    /// A block of tiles, counted from the north-west.
    fn geometry(&self, first: UVec2, tiles: UVec2) -> Geometry {
        let (mut geometry, terrain) = (Geometry::default(), self.terrain);
        for corner in (0..=tiles.y).flat_map(|y| (0..=tiles.x).map(move |x| UVec2::new(x, y))) {
            let offset = (first + corner).as_dvec2() * TILE_M;
            let at = Point::new(offset.x, terrain.extent().y - offset.y);
            let rise = terrain.heights.gradient(at / TILE_M, 1.0) / TILE_M;
            if corner.cmplt(tiles).all() {
                let here = geometry.vertices.len() as u32;
                let south = here + tiles.x + 1;
                geometry.indices.extend([here, south, south + 1, here, south + 1, here + 1]);
            }
            let (normal, uv) =
                ((-rise).extend(1.0).normalize(), corner.as_vec2() / tiles.as_vec2());
            geometry.vertices.push(Vertex::textured(
                at.extend(terrain.height(at)),
                normal,
                uv.into(),
            ));
        }
        geometry
    }
}
