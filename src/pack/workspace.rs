//! The hidden folder where a run keeps its lock, its journal and its unfinished files.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use tempfile::TempPath;

use super::manifest::MapEntry;
use super::{Error, FileRecord};

const FOLDER: &str = ".isoburg-work";
const LOCK: &str = "lock";
const JOURNAL: &str = "journal";
const UNFINISHED: &str = ".part";

/// A change to the manifest. It is noted before its files take their names, so the next run
/// knows them even if this one is killed.
#[derive(Serialize, Deserialize)]
pub(super) enum Note {
    Preset { sha256: String, toml: String },
    Map { generator: String, entry: MapEntry },
    Page(FileRecord),
}

/// A whole file that does not bear its name yet. Dropping it deletes it.
pub(super) struct Staged {
    pub record: FileRecord,
    pub file: TempPath,
}

/// Holds the pack's lock until it is dropped.
pub(super) struct Workspace {
    folder: PathBuf,
    lock: File,
    journal: Mutex<Option<File>>,
}

impl Workspace {
    pub fn open(root: &Path) -> Result<Self, Error> {
        if root.exists() && !root.is_dir() {
            return Err(Error::Refused(format!(
                "{} is a file, and a pack needs a folder",
                root.display()
            )));
        }
        let folder = root.join(FOLDER);
        if folder.is_symlink() {
            return Err(Error::Refused(format!("{} is a link; remove it", folder.display())));
        }
        fs::create_dir_all(&folder).map_err(Error::at(root))?;
        let lock = File::options().write(true).create(true).truncate(false).open(folder.join(LOCK));
        let lock = lock.map_err(Error::at(root))?;
        match lock.try_lock() {
            Err(TryLockError::Error(error)) => return Err(Error::at(&folder)(error)),
            Ok(()) if lock.metadata().map_err(Error::at(&folder))?.len() == 0 => {}
            _ => return Err(Error::Busy(root.into())),
        }
        let workspace = Self { folder, lock, journal: Mutex::default() };
        workspace.sweep().map_err(Error::at(&workspace.folder))?;
        Ok(workspace)
    }

    pub fn is_unfinished(root: &Path) -> bool {
        root.join(FOLDER).join(JOURNAL).exists()
    }

    /// Deletes what a killed run was writing.
    fn sweep(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            if path.to_string_lossy().ends_with(UNFINISHED) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    pub fn stage(
        &self,
        path: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Staged> {
        // tempfile's own files are private, and a pack's are not.
        let file = tempfile::Builder::new()
            .suffix(UNFINISHED)
            .make_in(&self.folder, |path| File::create_new(path))?;
        let record = FileRecord::write(path, file.as_file(), write)?;
        Ok(Staged { record, file: file.into_temp_path() })
    }

    /// What unfinished runs noted, oldest first.
    pub fn notes(&self) -> Result<Vec<Note>, Error> {
        let path = self.folder.join(JOURNAL);
        let lines = match File::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            file => BufReader::new(file.map_err(Error::at(&path))?).split(b'\n'),
        };
        // A line that was cut short stands for files that never took their names.
        let notes = lines
            .filter_map(|line| line.map(|line| serde_json::from_slice(&line).ok()).transpose());
        notes.collect::<io::Result<_>>().map_err(Error::at(&path))
    }

    pub fn note(&self, note: &Note) -> Result<(), Error> {
        let path = self.folder.join(JOURNAL);
        let append = || {
            // The line break comes first, to end a line that was cut short.
            let mut line = vec![b'\n'];
            serde_json::to_writer(&mut line, note)?;
            let mut journal = super::locked(&self.journal);
            let file = journal.take().map_or_else(|| append_to(&path), Ok)?;
            journal.insert(file).write_all(&line)
        };
        append().map_err(Error::at(&path))
    }

    /// Call it once the manifest holds every note.
    pub fn clear_journal(&self) -> Result<(), Error> {
        *super::locked(&self.journal) = None;
        let path = self.folder.join(JOURNAL);
        if path.exists() { fs::remove_file(&path).map_err(Error::at(&path)) } else { Ok(()) }
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        // A run that opened the lock before it was deleted finds it marked, and does not trust it.
        if fs::remove_file(self.folder.join(LOCK)).is_ok() {
            let _ = self.lock.set_len(1);
        }
        // This fails, as it should, while a journal remains.
        let _ = fs::remove_dir(&self.folder);
    }
}

fn append_to(path: &Path) -> io::Result<File> {
    File::options().append(true).create(true).open(path)
}
