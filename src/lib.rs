//! isoburg turns TOML presets into packs of isometric city maps.

// Data flows one way: a module imports only those above it.
pub mod geom;

pub mod preset;

mod random;

pub mod map;

pub mod generate;

pub mod model;

pub mod render;

pub mod survey;

pub mod export;

pub mod report;

pub mod pack;
