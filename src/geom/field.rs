//! Grids of numbers as smooth fields: slopes, blurs, distances and connected parts.

use std::f32::consts::SQRT_2;

use super::{Bounds, Grid, Point};

impl<T> Grid<T> {
    pub(crate) fn filled(columns: usize, rows: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { columns, rows, values: vec![value; columns * rows] }
    }

    /// The position of a value, counted in cells.
    pub fn position(&self, index: usize) -> Point {
        Point::new((index % self.columns) as f64, (index / self.columns) as f64)
    }

    /// The index of the value nearest to a position counted in cells.
    pub fn nearest(&self, at: Point) -> usize {
        let [column, row] = (at + 0.5).to_array().map(|cells| cells as usize);
        row.min(self.rows - 1) * self.columns + column.min(self.columns - 1)
    }

    /// The indices of up to four values next to this one.
    pub(crate) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<T> {
        let (column, columns) = (index % self.columns, self.columns);
        let west = (column > 0).then(|| index - 1);
        let east = (column + 1 < columns).then_some(index + 1);
        let north = (index + columns < self.values.len()).then_some(index + columns);
        [west, east, index.checked_sub(columns), north].into_iter().flatten()
    }

    /// Visits each value inside a box counted in cells, with its position.
    pub(crate) fn each_in(&mut self, bounds: Bounds, mut visit: impl FnMut(Point, &mut T)) {
        let [left, bottom] = (bounds.min + 0.999).to_array().map(|cells| cells as usize);
        let [right, top] = (bounds.max + 1.0).to_array().map(|cells| cells as usize);
        for row in bottom..top.min(self.rows) {
            for column in left..right.min(self.columns) {
                visit(Point::new(column as f64, row as f64), &mut self[[column, row]]);
            }
        }
    }

    /// The connected parts in which `holds` is true, each as a list of indices.
    pub fn parts(&self, holds: impl Fn(&T) -> bool) -> Vec<Vec<usize>> {
        let mut waiting: Vec<bool> = self.values.iter().map(holds).collect();
        let mut parts = Vec::new();
        for start in 0..waiting.len() {
            if !std::mem::take(&mut waiting[start]) {
                continue;
            }
            let (mut part, mut done) = (vec![start], 0);
            while let Some(&index) = part.get(done) {
                for next in self.neighbours(index) {
                    if std::mem::take(&mut waiting[next]) {
                        part.push(next);
                    }
                }
                done += 1;
            }
            parts.push(part);
        }
        parts
    }
}

impl Grid<f32> {
    /// The rise for each cell, east and north, over `reach` cells to either side.
    pub(crate) fn gradient(&self, at: Point, reach: f64) -> Point {
        let rise = |way: Point| self.sample(at + way * reach) - self.sample(at - way * reach);
        Point::new(rise(Point::X), rise(Point::Y)) / (2.0 * reach)
    }

    /// Lowers values until none stands more than `step` for each cell above another. On zeros
    /// among large values, this is a distance transform.
    pub(crate) fn limit_rise(&mut self, step: f32) {
        // The second pass is the first, on the grid turned half way round.
        for _ in 0..2 {
            let mut below: &[f32] = &[];
            for row in self.values.chunks_mut(self.columns) {
                row.iter_mut().zip(below).for_each(|(own, low)| *own = own.min(low + step));
                let diagonal = |(own, low): (&mut f32, &f32)| *own = own.min(low + step * SQRT_2);
                row.iter_mut().skip(1).zip(below).for_each(diagonal);
                row.iter_mut().zip(below.iter().skip(1)).for_each(diagonal);
                for column in 1..row.len() {
                    if row[column - 1] + step < row[column] {
                        row[column] = row[column - 1] + step;
                    }
                }
                below = row;
            }
            self.values.reverse();
        }
    }

    /// Each value averaged with its neighbours, in the weights 1, 2, 1.
    pub(crate) fn blurred(&self) -> Self {
        let (east, north) = (self.columns - 1, self.rows - 1);
        let across = Self::from_fn(self.columns, self.rows, |x, y| {
            self[[x.saturating_sub(1), y]] + 2.0 * self[[x, y]] + self[[east.min(x + 1), y]]
        });
        Self::from_fn(self.columns, self.rows, |x, y| {
            let (below, above) = (across[[x, y.saturating_sub(1)]], across[[x, north.min(y + 1)]]);
            (below + 2.0 * across[[x, y]] + above) / 16.0
        })
    }
}

/// The level that `count` of the values stand above.
pub fn level_above(mut values: Vec<f32>, count: usize) -> f32 {
    if count >= values.len() {
        return values.into_iter().fold(0.0, f32::min) - 1.0;
    }
    *values.select_nth_unstable_by(count, |a, b| b.total_cmp(a)).1
}

/// Eases from 0 at `from` to 1 at `to`.
pub fn ease(from: f64, to: f64, value: f64) -> f64 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
