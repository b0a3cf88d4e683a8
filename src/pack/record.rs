//! A file's size and hash: how a pack knows its own files.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Error;
use crate::signature::Hashing;

const BUFFER_BYTES: usize = 64 << 10;

/// One file, as isoburg wrote it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileRecord {
    /// From the pack's folder, with `/` between its parts.
    pub path: String,
    /// Its size.
    pub bytes: u64,
    /// Its hash, in hexadecimal.
    pub sha256: String,
}

/// What stands at a record's path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum State {
    Missing,
    Intact,
    Changed,
    /// A folder or a link. A link could lead out of the pack, so none is followed.
    NotAFile,
}

impl FileRecord {
    /// Streams what `write` writes into `file`, and hashes it on the way.
    pub(super) fn write(
        path: &str,
        file: impl Write,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Self> {
        let mut buffer = BufWriter::with_capacity(BUFFER_BYTES, Hashing::new(file));
        write(&mut buffer)?;
        let hashing = buffer.into_inner()?;
        Ok(Self { path: path.into(), bytes: hashing.bytes, sha256: hashing.sha256() })
    }

    /// Copies the recorded file to `out`, and fails if it has changed.
    pub(super) fn copy(&self, root: &Path, out: impl Write) -> io::Result<()> {
        let path = root.join(&self.path);
        let changed = || io::Error::other(format!("{} has changed", path.display()));
        self.matches(&path, out)?.then_some(()).ok_or_else(changed)
    }

    pub(super) fn state(&self, root: &Path) -> Result<State, Error> {
        let path = root.join(&self.path);
        if self
            .folders(root)
            .any(|folder| fs::symlink_metadata(folder).is_ok_and(|found| !found.is_dir()))
        {
            return Ok(State::NotAFile);
        }
        let state = fs::symlink_metadata(&path).and_then(|found| {
            if !found.is_file() {
                return Ok(State::NotAFile);
            }
            let intact = found.len() == self.bytes && self.matches(&path, io::sink())?;
            Ok(if intact { State::Intact } else { State::Changed })
        });
        match state {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(State::Missing),
            other => other.map_err(Error::at(&path)),
        }
    }

    /// The folders between the pack's and the file.
    pub(super) fn folders(&self, root: &Path) -> impl Iterator<Item = PathBuf> {
        self.path.match_indices('/').map(|(end, _)| root.join(&self.path[..end]))
    }

    fn matches(&self, path: &Path, out: impl Write) -> io::Result<bool> {
        let mut file = io::BufReader::with_capacity(BUFFER_BYTES, File::open(path)?);
        Ok(Self::write(&self.path, out, |out| io::copy(&mut file, out).map(drop))? == *self)
    }
}

/// Whether `name` is one visible file or folder, here and in an archive.
pub(super) fn is_plain_name(name: &str) -> bool {
    matches!(Path::new(name).components().next(), Some(Component::Normal(_)))
        && !name.starts_with('.')
        && !name.contains(|letter: char| letter.is_control() || matches!(letter, '/' | '\\'))
}
