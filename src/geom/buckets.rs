//! Finds the boxes that overlap, without trying every pair.

use super::Bounds;

/// Each pair of indices whose boxes overlap, once, with the lower index first. `cell` should be
/// about the size of a usual box.
pub fn overlapping(boxes: &[Bounds], cell: f64) -> Vec<[usize; 2]> {
    let cell_of = |at: super::Point| (at / cell).as_ivec2();
    let mut entries = Vec::new();
    for (index, bounds) in boxes.iter().enumerate() {
        let (min, max) = (cell_of(bounds.min), cell_of(bounds.max));
        entries.extend((min.x..=max.x).flat_map(|x| (min.y..=max.y).map(move |y| ([x, y], index))));
    }
    entries.sort_unstable();
    let mut pairs = Vec::new();
    for bucket in entries.chunk_by(|a, b| a.0 == b.0) {
        for (place, &(own, first)) in bucket.iter().enumerate() {
            for &(_, second) in &bucket[place + 1..] {
                let (one, other) = (boxes[first], boxes[second]);
                // A pair counts in the cell where its overlap starts.
                if one.overlaps(other) && cell_of(one.min.max(other.min)).to_array() == own {
                    pairs.push([first, second]);
                }
            }
        }
    }
    pairs
}
