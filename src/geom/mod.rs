//! Plane geometry in metres, x east and y north. It knows nothing of cities.

pub mod contour;
mod grid;
mod point;
mod polygon;
pub mod ring;

pub use grid::Grid;
pub use point::{Bounds, Point, Segment, angle_of, direction};
pub use polygon::Polygon;
