//! Finds the boxes that overlap, without trying every pair.

use glam::IVec2;

use super::Bounds;

/// Each pair of indices whose boxes overlap, once, with the lower index first. `cell` should be
/// about the size of a usual box.
pub fn overlapping(boxes: &[Bounds], cell: f64) -> Vec<[usize; 2]> {
    let spans: Vec<[IVec2; 2]> =
        boxes.iter().map(|b| [b.min, b.max].map(|at| (at / cell).as_ivec2())).collect();
    let Some([least, most]) = spans.iter().copied().reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
    else {
        return Vec::new();
    };
    let counts = most - least + 1;
    let key = move |cell: IVec2| ((cell.x - least.x) * counts.y + cell.y - least.y) as usize;
    let entries = spans.iter().enumerate().rev().flat_map(|(index, &[first, last])| {
        (first.x..last.x + 1).flat_map(move |x| {
            (first.y..last.y + 1).map(move |y| (key(IVec2::new(x, y)), index as u32))
        })
    });
    let (cells, mut pairs) = (Buckets::of(key(most) + 1, entries), Vec::new());
    for here in 0..=key(most) {
        let members = cells.get(here);
        for (place, first) in members.iter().map(|index| *index as usize).enumerate() {
            for second in members[place + 1..].iter().map(|index| *index as usize) {
                // A pair counts in the cell where its overlap starts.
                if boxes[first].overlaps(boxes[second])
                    & (key(spans[first][0].max(spans[second][0])) == here)
                {
                    pairs.push([first, second]);
                }
            }
        }
    }
    pairs
}

/// Lists of numbers by key, in one allocation. Each list is in reverse order of entry.
pub struct Buckets {
    starts: Vec<u32>,
    values: Vec<u32>,
}

impl Buckets {
    pub fn of(keys: usize, entries: impl Iterator<Item = (usize, u32)> + Clone) -> Self {
        let mut starts = vec![0_u32; keys + 1];
        entries.clone().for_each(|(key, _)| starts[key] += 1);
        (1..=keys).for_each(|key| starts[key] += starts[key - 1]);
        let mut values = vec![0; starts[keys] as usize];
        entries.for_each(|(key, value)| {
            starts[key] -= 1;
            values[starts[key] as usize] = value;
        });
        Self { starts, values }
    }

    pub fn get(&self, key: usize) -> &[u32] {
        &self.values[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}
