//! The size of textures, and the pieces of a picture that is larger.

use glam::UVec2;

/// The longest side of a texture. Unity shrinks a larger one.
pub const MOST_TEXTURE_PX: u32 = 2048;

/// The corner and size of each texture of a large picture, in reading order.
pub fn pieces(whole: UVec2) -> Vec<(UVec2, UVec2)> {
    let starts = |side: u32| (0..side).step_by(MOST_TEXTURE_PX as usize);
    let corners = starts(whole.y).flat_map(|y| starts(whole.x).map(move |x| UVec2::new(x, y)));
    corners.map(|corner| (corner, (whole - corner).min(UVec2::splat(MOST_TEXTURE_PX)))).collect()
}
