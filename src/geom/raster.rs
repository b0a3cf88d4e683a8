//! Fills outlines on a grid.

use super::{Bounds, Grid, Point, ring};

impl<T: Clone> Grid<T> {
    /// Sets each value that lies inside a ring. Values are `cell` apart, from `origin`.
    pub(crate) fn fill(&mut self, ring: &[Point], origin: Point, cell: f64, value: T) {
        let first_from = |metres: f64| (metres / cell + 0.999_999) as usize;
        let bounds = Bounds::of(ring.iter().map(|point| *point - origin));
        let mut crossings = Vec::new();
        for row in first_from(bounds.min.y)..first_from(bounds.max.y).min(self.rows) {
            let y = origin.y + row as f64 * cell;
            crossings.clear();
            for edge in ring::edges(ring).filter(|edge| (edge.from.y > y) != (edge.to.y > y)) {
                let x = edge.at((y - edge.from.y) / (edge.to.y - edge.from.y)).x;
                crossings.push(first_from(x - origin.x).min(self.columns));
            }
            crossings.sort_unstable();
            for span in crossings.chunks_exact(2) {
                self.values[row * self.columns..][span[0]..span[1]].fill(value.clone());
            }
        }
    }
}
