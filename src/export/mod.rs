//! A map as data, one file or folder a format. docs/formats.md describes each.

pub mod geojson;
pub mod glb;
mod image;
pub mod json;
mod listing;
mod subject;
pub mod tiled;
mod tiles;

/// What the files name as their maker.
const GENERATOR: &str = concat!("isoburg ", env!("CARGO_PKG_VERSION"));
