//! Plans a batch, runs it on rayon, and writes its files and manifest.
//!
//! `formats` turns a map into files. `folder` alone decides what may be replaced, and every
//! command that writes a pack goes through it.

mod archive;
mod build;
mod compare;
mod error;
mod folder;
mod formats;
mod gallery;
mod manifest;
mod merge;
mod plan;
mod preview;
mod record;
mod run;
mod shard;
mod update;
mod verify;
mod workspace;

pub use build::{BuildOptions, build};
pub use compare::{MOST_VARIANTS, compare};
pub use error::{Error, Problem};
pub use manifest::{Manifest, MapEntry, MapFile, Output};
pub use merge::merge;
pub use plan::Plan;
pub use preview::preview;
pub use record::FileRecord;
pub use run::{Outcome, Progress, Resources, Summary};
pub use shard::Shard;
pub use verify::verify;

pub use crate::report::Variant;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Nothing here is left half changed under a lock, so one that a panic poisoned is still good.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
