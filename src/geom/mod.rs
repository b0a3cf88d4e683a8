//! Plane geometry in metres, x east and y north. It knows nothing of cities.

pub(crate) mod boxes;
pub(crate) mod buckets;
pub(crate) mod contour;
#[doc(hidden)]
pub mod convex;
pub(crate) mod field;
mod frame;
mod grid;
pub(crate) mod inset;
mod point;
mod polygon;
#[doc(hidden)]
pub mod polyline;
mod raster;
#[doc(hidden)]
pub mod ring;

pub use frame::Frame;
pub use grid::Grid;
#[doc(hidden)]
pub use point::direction;
pub use point::{Bounds, Point, Segment};
pub(crate) use point::{angle_of, to_rim};
pub use polygon::Polygon;
