//! A map as data, one file or folder a format. docs/formats.md describes each.

pub mod geojson;
pub mod glb;
pub mod json;
mod listing;
mod subject;
mod textures;
pub mod tiled;
mod tiles;
