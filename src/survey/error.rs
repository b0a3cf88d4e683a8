//! The errors of reading blocks.

use super::MOST_BYTES;
use super::outline::{MOST_AREA, MOST_POINTS, MOST_SPAN};

/// Why a file of blocks is refused.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("it is larger than the limit of {} MB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("it is not JSON in UTF-8: {0}")]
    Json(#[from] serde_json::Error),
    #[error(
        "it is not GeoJSON: expected a FeatureCollection with a list of `features`, or a Feature"
    )]
    NotGeoJson,
    #[error("it has no Polygon or MultiPolygon to cut")]
    NoBlocks,
    /// `position` counts from 0, and `id` is as the file has it.
    #[error("feature {position}{}: {fault}", id.as_ref().map_or(String::new(), |id| format!(" (id {id})")))]
    Feature { position: usize, id: Option<String>, fault: Fault },
}

/// What is wrong with one feature. Places are in the file's coordinates.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Fault {
    #[error("it is not a Feature with a `geometry`")]
    NotFeature,
    #[error("its geometry is of type {0}, and a block must be a Polygon or a MultiPolygon")]
    NotPolygon(String),
    #[error("its `coordinates` are not rings of [x, y] or [x, y, height] numbers")]
    Coordinates,
    #[error("{0:?} is not a longitude and latitude; if the file is in metres, add --planar")]
    NotDegrees([f64; 2]),
    #[error("{0:?} is too far from the origin to be metres on a map")]
    TooFar([f64; 2]),
    #[error("it is under 1 m across; if the file is in longitude and latitude, leave out --planar")]
    NotMetres,
    #[error(
        "it is too large for a block: {:.0} m across and {:.0} m², where the limits are {MOST_SPAN} m and {MOST_AREA} m²{}",
        span.ceil(), area.ceil(),
        if *in_degrees { "; if the file is in metres, add --planar" } else { "" }
    )]
    TooLarge { span: f64, area: f64, in_degrees: bool },
    #[error("it lies across the 180th meridian; split it there, as RFC 7946 asks")]
    Antimeridian,
    #[error("it has {0} points, and the limit is {MOST_POINTS}")]
    TooManyPoints(usize),
    #[error("a ring has fewer than 3 different points")]
    TooFewPoints,
    #[error("a ring crosses or touches itself near {0:?}")]
    CrossesItself([f64; 2]),
    #[error("two of its rings cross near {0:?}")]
    RingsCross([f64; 2]),
    #[error("the hole at {0:?} is outside the block, or inside another hole")]
    StrayHole([f64; 2]),
}
