//! Shrinks a picture as its rows stream past, so that a thumbnail needs no second rendering.

use std::io::{self, Write};

use crate::render::png;

const WIDTH_PX: usize = 400;
/// A thumbnail's pixel averages at least this many of the picture's in each direction.
const SAMPLES: usize = 4;

pub(crate) struct Thumbnail {
    source: [usize; 2],
    size: [usize; 2],
    rows_seen: usize,
    /// For each pixel: red, green and blue weighted by alpha, alpha, and the number of samples.
    sums: Vec<[u32; 5]>,
}

impl Thumbnail {
    pub fn new(source: [u32; 2]) -> Self {
        let source = source.map(|side| side.max(1) as usize);
        let longest = source[0].max(source[1]);
        let size = source.map(|side| (side * WIDTH_PX.min(longest)).div_ceil(longest));
        Self { source, size, rows_seen: 0, sums: vec![[0; 5]; size[0] * size[1]] }
    }

    /// Takes the next row, as RGB or RGBA.
    pub fn add_row(&mut self, row: &[u8]) {
        let ([width, height], [columns, rows]) = (self.source, self.size);
        let (y, step) = (self.rows_seen, (width / columns / SAMPLES).max(1));
        self.rows_seen += 1;
        if y % step != 0 {
            return;
        }
        let sums = &mut self.sums[y * rows / height * columns..][..columns];
        for (x, pixel) in row.chunks_exact(row.len() / width).enumerate().step_by(step) {
            let alpha = u32::from(pixel.get(3).copied().unwrap_or(u8::MAX));
            let sum = &mut sums[x * columns / width];
            (0..3).for_each(|channel| sum[channel] += u32::from(pixel[channel]) * alpha);
            sum[3] += alpha;
            sum[4] += 1;
        }
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let pixels = self.sums.iter().flat_map(|&[red, green, blue, alpha, samples]| {
            let [red, green, blue] = [red, green, blue].map(|sum| sum / alpha.max(1));
            [red, green, blue, alpha / samples.max(1)].map(|channel| channel as u8)
        });
        let (size, pixels) = (self.size.map(|side| side as u32), pixels.collect::<Vec<_>>());
        Ok(png::encode(size, false, out, |rows| Ok(rows.write_all(&pixels)?))?)
    }
}
