//! Pixels as a PNG file.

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
pub fn png(pixmap: Pixmap) -> Result<Vec<u8>, Error> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
    encoder.set_filter(png::Filter::NoFilter);
    let is_opaque = pixmap.pixels().iter().all(|pixel| pixel.is_opaque());
    let mut bytes = pixmap.take();
    if is_opaque {
        encoder.set_color(png::ColorType::Rgb);
        let pixels = bytes.len() / 4;
        (0..pixels).for_each(|pixel| bytes.copy_within(4 * pixel..4 * pixel + 3, 3 * pixel));
        bytes.truncate(3 * pixels);
    } else {
        encoder.set_color(png::ColorType::Rgba);
        // Only the few pixels along edges need dividing.
        for pixel in bytes.as_chunks_mut::<4>().0.iter_mut().filter(|[.., a]| (1..255).contains(a))
        {
            let [red, green, blue, alpha] = pixel.map(u32::from);
            let straight = [red, green, blue].map(|c| ((c * 255 + alpha / 2) / alpha) as u8);
            pixel[..3].copy_from_slice(&straight);
        }
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    writer.finish()?;
    Ok(file)
}
