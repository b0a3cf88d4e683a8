//! One flood fill through a city's tiles, from all centres at once.

use std::collections::VecDeque;

use crate::generate::streets::blocks::Patch;
use crate::generate::streets::network::Network;
use crate::geom::{Bounds, Grid, Point};
use crate::map::TILE_M;

/// The tiles of a box, and which of them some blocks and their streets cover.
pub struct Tiles {
    origin: Point,
    covered: Grid<bool>,
}

impl Tiles {
    /// There must be at least one patch.
    pub fn under<'a>(net: &Network, patches: impl Iterator<Item = &'a Patch> + Clone) -> Self {
        let corners = patches
            .clone()
            .flat_map(|patch| [net[patch.face].bounds.min, net[patch.face].bounds.max]);
        let bounds = Bounds::of(corners);
        let origin = ((bounds.min / TILE_M).floor() + 0.5) * TILE_M;
        let [columns, rows] = (bounds.size() / TILE_M).to_array().map(|tiles| tiles as usize + 2);
        let mut tiles = Self { origin, covered: Grid::filled(columns, rows, false) };
        for patch in patches {
            if patch.is_fringe {
                tiles.covered.fill(&patch.land.outline.outer, origin, TILE_M, true);
            } else {
                tiles.covered.fill(&net.points(net[patch.face].rings[0]), origin, TILE_M, true);
            }
            let middle = tiles.at(patch.centre);
            tiles.covered.values[middle] = true;
        }
        tiles
    }

    pub fn at(&self, point: Point) -> usize {
        self.covered.nearest((point - self.origin) / TILE_M)
    }

    pub fn covered(&self) -> Vec<usize> {
        (0..self.covered.values.len()).filter(|tile| self.covered.values[*tile]).collect()
    }

    /// For each covered tile, the index of the nearest centre. The flood leaves the covered tiles, to
    /// cross a river say, only when it has filled all those that it can reach.
    pub fn nearest(&self, centres: &[usize]) -> Vec<usize> {
        let mut nearest = vec![usize::MAX; self.covered.values.len()];
        let (mut inside, mut outside) = (VecDeque::new(), VecDeque::new());
        for (centre, tile) in centres.iter().enumerate() {
            nearest[*tile] = centre;
            inside.push_back(*tile);
        }
        let mut dry = self
            .covered
            .values
            .iter()
            .zip(&nearest)
            .filter(|(covered, centre)| **covered && **centre == usize::MAX)
            .count();
        while dry > 0
            && let Some(tile) = inside.pop_front().or_else(|| outside.pop_front())
        {
            for next in self.covered.neighbours(tile) {
                if nearest[next] == usize::MAX {
                    nearest[next] = nearest[tile];
                    dry -= usize::from(self.covered.values[next]);
                    if self.covered.values[next] { &mut inside } else { &mut outside }
                        .push_back(next);
                }
            }
        }
        nearest
    }
}
