//! Pixels as a PNG file.

use std::io::Write;

use glam::UVec2;
use tiny_skia::Pixmap;

use crate::render::Error;

/// The longest side of a texture. Unity shrinks a larger one.
pub const MOST_TEXTURE_PX: u32 = 2048;
/// Flat colours compress well with little effort and no filter.
const DEFLATE_LEVEL: u8 = 2;

/// The corner and size of each texture of a large picture, in reading order.
pub fn pieces(whole: UVec2) -> Vec<(UVec2, UVec2)> {
    let starts = |side: u32| (0..side).step_by(MOST_TEXTURE_PX as usize);
    let corners = starts(whole.y).flat_map(|y| starts(whole.x).map(move |x| UVec2::new(x, y)));
    corners.map(|corner| (corner, (whole - corner).min(UVec2::splat(MOST_TEXTURE_PX)))).collect()
}

/// The file has alpha only if it needs it.
pub fn png(pixmap: &Pixmap) -> Result<Vec<u8>, Error> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
    encoder.set_filter(png::Filter::NoFilter);
    let (width, pixels) = (pixmap.width() as usize, pixmap.data().as_chunks::<4>().0);
    let is_opaque = pixels.iter().fold(u8::MAX, |alpha, pixel| alpha & pixel[3]) == u8::MAX;
    encoder.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let mut row = vec![0; width * if is_opaque { 3 } else { 4 }];
    for pixels in pixels.chunks(width) {
        if is_opaque {
            let pairs = row.as_chunks_mut().0.iter_mut().zip(pixels);
            pairs.for_each(|(own, &[red, green, blue, _])| *own = [red, green, blue]);
        } else {
            let pairs = row.as_chunks_mut().0.iter_mut().zip(pixels);
            pairs.for_each(|(own, pixel)| *own = straight(*pixel));
        }
        stream.write_all(&row)?;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(file)
}

/// Undoes premultiplying. Only the few pixels along edges need dividing.
fn straight(pixel @ [red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let whole =
        |part: u8| ((u32::from(part) * 255 + u32::from(alpha / 2)) / u32::from(alpha)) as u8;
    if matches!(alpha, 0 | u8::MAX) {
        pixel
    } else {
        [whole(red), whole(green), whole(blue), alpha]
    }
}
