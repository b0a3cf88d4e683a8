//! Why a picture could not be made.

use crate::preset::MAX_PICTURE_PX;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "the picture would be {} × {} px, and the limit is {MAX_PICTURE_PX} px a side: lower \
         `render.tile_px` or `render.width`",
        size[0], size[1]
    )]
    TooLarge { size: [u32; 2] },
    #[error("resvg refused a part of the picture: {0}")]
    Svg(#[from] resvg::usvg::Error),
    #[error("resvg dropped a shape of the picture")]
    ShapeDropped,
    #[error(transparent)]
    Png(#[from] png::EncodingError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
