//! The errors of drawing and encoding.

use crate::preset::MAX_PICTURE_PX;

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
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

/// Keeps the kind of a failed write, so that a full disk is known as one.
impl From<Error> for std::io::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Io(error) | Error::Png(png::EncodingError::IoError(error)) => error,
            other => Self::other(other),
        }
    }
}
