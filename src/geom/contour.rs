//! Outlines of the part of a grid that lies above a level (marching squares).

use super::{Grid, Point};

/// The four steps between lattice points, counter-clockwise from east.
const STEPS: [[isize; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// Closed rings around all that is above `level`, in cells, with the high side on their left.
/// A ring that meets the grid's rim follows it.
pub fn above(grid: &Grid<f32>, level: f32) -> Vec<Vec<Point>> {
    let value = |[x, y]: [isize; 2]| {
        let inside = (x as usize) < grid.columns && (y as usize) < grid.rows;
        inside.then(|| grid[[x as usize, y as usize]])
    };
    let is_high = |at: [isize; 2]| value(at).is_some_and(|v| v > level);
    let step = |[x, y]: [isize; 2], way: usize| [x + STEPS[way % 4][0], y + STEPS[way % 4][1]];
    let point = |[x, y]: [isize; 2]| Point::new(x as f64, y as f64);

    // Every ring passes east of some high point, so those passages are enough to start from.
    let mut passed = vec![false; grid.values.len()];
    let mut rings = Vec::new();
    for (row, values) in grid.values.chunks(grid.columns).enumerate() {
        for (column, &own) in values.iter().enumerate() {
            let is_start = own > level && values.get(column + 1).is_none_or(|&east| east <= level);
            if !is_start || passed[row * grid.columns + column] {
                continue;
            }
            let start = [column as isize, row as isize];
            let (mut high, mut way, mut ring) = (start, 0, Vec::new());
            loop {
                let index = high[1] as usize * grid.columns + high[0] as usize;
                passed[index] |= way == 0;
                let (top, low) = (grid.values[index], step(high, way));
                let share = value(low).map_or(0.0, |bottom| (top - level) / (top - bottom));
                ring.push(point(high).lerp(point(low), f64::from(share)));
                (high, way) = if !is_high(step(high, way + 1)) {
                    (high, (way + 1) % 4)
                } else if !is_high(step(low, way + 1)) {
                    (step(high, way + 1), way)
                } else {
                    (step(low, way + 1), (way + 3) % 4)
                };
                if high == start && way == 0 {
                    break;
                }
            }
            ring.dedup();
            if ring.len() > 1 && ring.first() == ring.last() {
                ring.pop();
            }
            if ring.len() >= 3 {
                rings.push(ring);
            }
        }
    }
    rings
}
