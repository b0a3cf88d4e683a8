//! A map as data, one file a format.

pub mod geojson;
