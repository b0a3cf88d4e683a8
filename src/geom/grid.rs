//! Values on a regular lattice.

use std::ops::{Index, IndexMut};

use super::Point;

/// One value for each `[column, row]`, stored row by row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid<T> {
    /// The number of values in a row.
    pub columns: usize,
    /// The number of rows.
    pub rows: usize,
    /// Row 0 first.
    pub values: Vec<T>,
}

impl<T> Grid<T> {
    /// Asks for each value by its column and row.
    pub fn from_fn(columns: usize, rows: usize, mut value: impl FnMut(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(columns * rows);
        for row in 0..rows {
            values.extend((0..columns).map(|column| value(column, row)));
        }
        Self { columns, rows, values }
    }
}

impl Grid<f32> {
    /// Interpolates at a position counted in cells, and clamps at the rim. Needs 2 × 2 values.
    #[inline]
    pub fn sample(&self, at: Point) -> f64 {
        let x = at.x.clamp(0.0, f64::from(self.columns as u32 - 1));
        let y = at.y.clamp(0.0, f64::from(self.rows as u32 - 1));
        let (column, row) =
            ((x as u32 as usize).min(self.columns - 2), (y as u32 as usize).min(self.rows - 2));
        let across = |row: usize| {
            let (left, right) = (self[[column, row]], self[[column + 1, row]]);
            f64::from(left) + f64::from(right - left) * (x - f64::from(column as u32))
        };
        let (below, above) = (across(row), across(row + 1));
        below + (above - below) * (y - f64::from(row as u32))
    }
}

impl<T> Index<[usize; 2]> for Grid<T> {
    type Output = T;

    fn index(&self, [column, row]: [usize; 2]) -> &T {
        &self.values[row * self.columns + column]
    }
}

impl<T> IndexMut<[usize; 2]> for Grid<T> {
    fn index_mut(&mut self, [column, row]: [usize; 2]) -> &mut T {
        &mut self.values[row * self.columns + column]
    }
}
