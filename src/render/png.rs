//! Pixels as a PNG. A drawing is streamed: some bands are rasterized while the last ones are encoded.

use std::io::{self, Write};

use glam::IVec2;
use tiny_skia::Pixmap;

use super::drawing::Drawing;
use super::outline::{Area, UNITS_PER_PX};
use super::{Error, raster};

/// A region's size in pixels. It is fixed, so that no pixel depends on the number of threads.
const REGION_PX: IVec2 = IVec2::new(4096, 256);
/// The most regions that are rasterized together, 4 MB each.
const MOST_REGIONS: usize = 16;
/// Flat colours compress well with little effort and no filter.
const DEFLATE_LEVEL: u8 = 2;

/// Writes a PNG whose rows `fill` gives as straight RGB, or RGBA if it is not opaque.
pub fn encode(
    [width, height]: [u32; 2],
    is_opaque: bool,
    out: &mut dyn Write,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
    encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    fill(&mut stream)?;
    stream.finish()?;
    Ok(writer.finish()?)
}

/// A pixmap as a file, which has alpha only if it needs it.
pub fn of_pixmap(pixmap: &Pixmap) -> Result<Vec<u8>, Error> {
    let (mut file, mut row, width) = (Vec::new(), Vec::new(), pixmap.width() as usize);
    let is_opaque =
        pixmap.pixels().iter().fold(u8::MAX, |all, pixel| all & pixel.alpha()) == u8::MAX;
    encode([pixmap.width(), pixmap.height()], is_opaque, &mut file, |stream| {
        for start in (0..pixmap.pixels().len()).step_by(width) {
            row.clear();
            append(&mut row, pixmap, start..start + width, is_opaque);
            stream.write_all(&row)?;
        }
        Ok(())
    })?;
    Ok(file)
}

pub fn write(
    drawing: &Drawing,
    out: &mut dyn Write,
    each_row: &mut dyn FnMut(&[u8]),
) -> Result<(), Error> {
    let is_opaque = drawing.background.alpha() == 255;
    encode(drawing.window.size_px(), is_opaque, out, |stream| {
        rasterize(drawing, is_opaque, |row| {
            each_row(row);
            stream.write_all(row)
        })
    })
}

fn rasterize(
    drawing: &Drawing,
    is_opaque: bool,
    mut each_row: impl FnMut(&[u8]) -> io::Result<()>,
) -> Result<(), Error> {
    let (regions, per_band) = regions(drawing.window);
    let threads = rayon::current_num_threads();
    let together = if threads == 1 { 1 } else { (3 * threads).min(MOST_REGIONS) };
    let (mut finished, mut working, mut row) =
        (Vec::<Pixmap>::new(), Vec::<Pixmap>::new(), Vec::new());
    for batch in regions.chunks(together.div_ceil(per_band) * per_band).chain([&[][..]]) {
        // Pixmaps are used again where they fit: fresh memory costs more than filling it.
        let fitting = working
            .iter()
            .zip(batch)
            .take_while(|(old, region)| [old.width(), old.height()] == region.size_px());
        working.truncate(fitting.count());
        for region in &batch[working.len()..] {
            working.push(raster::blank(*region)?);
        }
        let mut outcomes: Vec<Result<(), Error>> = batch.iter().map(|_| Ok(())).collect();
        rayon::in_place_scope(|scope| {
            for ((region, pixmap), outcome) in batch.iter().zip(&mut working).zip(&mut outcomes) {
                scope.spawn(move |_| {
                    *outcome = raster::paint_all(drawing, *region, &mut pixmap.as_mut())
                });
            }
            for band in finished.chunks(per_band) {
                for y in 0..band[0].height() as usize {
                    row.clear();
                    for pixmap in band {
                        let stride = pixmap.width() as usize;
                        append(&mut row, pixmap, y * stride..(y + 1) * stride, is_opaque);
                    }
                    each_row(&row)?;
                }
            }
            Ok::<(), Error>(())
        })?;
        outcomes.into_iter().collect::<Result<(), Error>>()?;
        std::mem::swap(&mut finished, &mut working);
    }
    Ok(())
}

/// The regions in reading order, and how many make a band.
fn regions(window: Area) -> (Vec<Area>, usize) {
    let (unit, [width, _]) = (UNITS_PER_PX as i32, window.size_px());
    let per_band = width.div_ceil(REGION_PX.x as u32);
    let step = IVec2::new(width.div_ceil(per_band) as i32, REGION_PX.y) * unit;
    let corners = (window.min.y..window.max.y).step_by(step.y as usize).flat_map(|y| {
        (0..per_band as i32).map(move |column| IVec2::new(window.min.x + column * step.x, y))
    });
    (
        corners.map(|min| Area { min, max: (min + step).min(window.max) }).collect(),
        per_band as usize,
    )
}

fn append(row: &mut Vec<u8>, pixmap: &Pixmap, pixels: std::ops::Range<usize>, is_opaque: bool) {
    if !is_opaque {
        let start = row.len();
        row.extend_from_slice(pixmap.data().as_chunks::<4>().0[pixels].as_flattened());
        return row[start..].as_chunks_mut().0.iter_mut().for_each(straighten);
    }
    // Each pixel is written whole, and the next one covers its alpha.
    let (start, end) = (row.len(), row.len() + 3 * pixels.len());
    row.resize(end + 1, 0);
    for (index, pixel) in pixmap.data().as_chunks::<4>().0[pixels].iter().enumerate() {
        row[start + 3 * index..][..4].copy_from_slice(pixel);
    }
    row.truncate(end);
}

/// Undoes premultiplying. Only the few pixels along edges need dividing.
fn straighten([colour @ .., alpha]: &mut [u8; 4]) {
    if !matches!(*alpha, 0 | u8::MAX) {
        let alpha = u32::from(*alpha);
        *colour = colour.map(|part| ((u32::from(part) * 255 + alpha / 2) / alpha) as u8);
    }
}
