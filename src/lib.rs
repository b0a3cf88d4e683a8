//! isoburg turns TOML presets into packs of isometric city maps.
//!
//! ```
//! use isoburg::{generate::generate, pack, preset::Preset, render::Picture};
//!
//! let preset = Preset::load("village", &["render.width=800", "batch.count=2"])?;
//!
//! // One map, and its picture.
//! let map = generate(&preset, 7)?;
//! let mut png = Vec::new();
//! Picture::new(&map, &preset)?.write_png(&mut png)?;
//!
//! // Or a whole pack, of which a second call makes only what changed.
//! # let folder = tempfile::tempdir()?;
//! # let out = folder.path();
//! let plan = pack::Plan::new([("village".into(), preset)])?;
//! let summary = pack::build(&plan, out, &pack::BuildOptions::default(), |_| ())?;
//! assert_eq!((summary.built, summary.problems), (2, vec![]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Load a preset, and change its keys | [`preset::Preset`] |
//! | Make one map, as plain data | [`generate::generate`], [`map::Map`] |
//! | Draw it | [`render::Picture`] |
//! | Write it for a game or a GIS | [`export`] |
//! | Build, compare, merge and verify packs | [`pack`] |
//! | Cut blocks of your own into lots | [`survey`] |
//!
//! What these pages do not show is there for the crate's own tests, and may change in any version.

#![warn(missing_docs)]

// Data flows one way: a module imports only those above it.
pub mod geom;

mod signature;

pub mod preset;

mod random;

pub mod map;

pub mod generate;

#[doc(hidden)]
pub mod model;

pub mod render;

pub mod survey;

pub mod export;

mod report;

pub mod pack;
