//! What stops a command on a pack, and what only spoils a part of it.

use std::io;
use std::path::{Path, PathBuf};

/// Why a command on a pack stopped.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Error {
    /// The request is at fault, and nothing was written.
    #[error("{0}")]
    Refused(String),
    #[error("{} cannot be used: {cause}", path.display())]
    Manifest { path: PathBuf, cause: String },
    #[error("another isoburg is at work in {}; wait for it, or choose another folder", .0.display())]
    Busy(PathBuf),
    #[error("{}: {source}", path.display())]
    Io { path: PathBuf, source: io::Error },
    #[error("cannot start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

impl Error {
    /// Whether the input is at fault, rather than the work.
    pub fn is_bad_input(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::Manifest { .. })
    }

    /// For `map_err`.
    pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> Self + Copy {
        move |source| Self::Io { path: path.into(), source }
    }
}

/// A fault in one map or file. The rest of the pack is sound.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Problem {
    #[error("{preset}, seed {seed}: {cause}")]
    Failed { preset: String, seed: u32, cause: String },
    #[error("{} was edited, or isoburg did not write it; it is left as it is", .0.display())]
    Kept(PathBuf),
    #[error("{} is missing", .0.display())]
    Missing(PathBuf),
    #[error("{} has changed", .0.display())]
    Changed(PathBuf),
    #[error("a run in {} is not finished; run the same command again", .0.display())]
    Unfinished(PathBuf),
}
