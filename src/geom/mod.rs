//! Plane geometry in metres, x east and y north. It knows nothing of cities.

pub mod boxes;
pub mod buckets;
pub mod contour;
pub mod convex;
pub mod field;
mod frame;
mod grid;
pub mod inset;
mod point;
mod polygon;
pub mod polyline;
mod raster;
pub mod ring;

pub use frame::Frame;
pub use grid::Grid;
pub use point::{Bounds, Point, Segment, angle_of, direction};
pub use polygon::Polygon;
