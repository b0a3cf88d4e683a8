//! Cuts a figure into upright strips, each with one depth that is right in all its columns.
//!
//! 1. Take the figures in painting order.
//! 2. In each column, a depth must lie within the footprint, and behind nothing that it covers.
//! 3. Grow a strip while one depth suits all its columns.
//! 4. Lap each strip a pixel over a farther neighbour, so that no seam opens when a game zooms.

use std::ops::Range;

use tiny_skia::IntRect;

/// One column of a figure's pixels. Depths are in drawing units.
pub struct Column {
    /// From its first visible pixel to its last, in the picture.
    pub rows: Range<i32>,
    pub least: i32,
    pub best: i32,
    pub most: i32,
}

pub struct Strip {
    /// Its columns of the figure.
    pub own: Range<usize>,
    /// The same, with those that it shares with its neighbours.
    pub lapped: Range<usize>,
    pub depth: i32,
}

impl Strip {
    /// Its boxes among the pixels of a figure whose first row is `top`: one, unless it is too tall.
    pub fn parts(&self, columns: &[Column], top: i32, most_px: u32) -> Vec<IntRect> {
        let inked = columns[self.lapped.clone()].iter().filter(|column| !column.rows.is_empty());
        let rows = inked.map(|column| column.rows.start - top..column.rows.end - top);
        let rows = rows.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0);
        let [left, right] = [self.lapped.start as i32, self.lapped.end as i32];
        let part = |y: i32| IntRect::from_ltrb(left, y, right, rows.end.min(y + most_px as i32));
        rows.clone().step_by(most_px as usize).filter_map(part).collect()
    }
}

/// From this row down to the next step's, the nearest sprite so far has this depth.
#[derive(Clone, Copy)]
struct Step {
    row: i32,
    depth: i32,
}

/// The depth of what has been painted, as steps down each column of the picture.
pub struct Horizon(Vec<Vec<Step>>);

impl Horizon {
    pub fn new(width: u32) -> Self {
        Self(vec![vec![Step { row: i32::MIN, depth: i32::MIN }]; width as usize])
    }

    /// Cuts the next figure, whose first column is the picture's column `left`.
    pub fn cut(&mut self, left: i32, columns: &[Column], most_px: usize) -> Vec<Strip> {
        let mut strips: Vec<Strip> = Vec::new();
        let [mut least, mut best, mut most] = [0; 3];
        for (x, column) in columns.iter().enumerate().filter(|(_, c)| !c.rows.is_empty()) {
            let covered = self.nearest(left + x as i32, &column.rows);
            let (low, high) = (column.least.max(covered), column.most.max(covered));
            let last = strips.last_mut().filter(|strip| x - strip.own.start + 3 <= most_px);
            if let Some(strip) = last.filter(|_| least.max(low) <= most.min(high)) {
                [least, best, most] = [least.max(low), best.max(column.best), most.min(high)];
                (strip.own.end, strip.lapped.end) = (x + 1, x + 1);
                strip.depth = best.clamp(least, most);
            } else {
                [least, best, most] = [low, column.best, high];
                strips.push(Strip { own: x..x + 1, lapped: x..x + 1, depth: best.max(low) });
            }
        }
        for next in 1..strips.len() {
            if strips[next - 1].own.end < strips[next].own.start {
                continue;
            } else if strips[next - 1].depth > strips[next].depth {
                strips[next - 1].lapped.end += 1;
            } else {
                strips[next].lapped.start -= 1;
            }
        }
        for strip in &strips {
            for x in strip.lapped.clone() {
                self.cover(left + x as i32, &columns[x].rows, strip.depth);
            }
        }
        strips
    }

    /// The greatest depth in these rows of a column.
    fn nearest(&self, x: i32, rows: &Range<i32>) -> i32 {
        let Some(steps) = self.0.get(x as usize) else { return i32::MIN };
        let first = steps.partition_point(|step| step.row <= rows.start) - 1;
        let within = steps[first..].iter().take_while(|step| step.row < rows.end);
        within.map(|step| step.depth).fold(i32::MIN, i32::max)
    }

    fn cover(&mut self, x: i32, rows: &Range<i32>, depth: i32) {
        let depth = depth.max(self.nearest(x, rows));
        let Some(steps) = self.0.get_mut(x as usize).filter(|_| !rows.is_empty()) else { return };
        let first = steps.partition_point(|step| step.row < rows.start);
        let end = steps.partition_point(|step| step.row <= rows.end);
        let below = Step { row: rows.end, depth: steps[end - 1].depth };
        steps.splice(first..end, [Step { row: rows.start, depth }, below]);
    }
}
