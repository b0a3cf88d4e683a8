//! Checks a pack against its manifest.

use std::path::Path;

use rayon::prelude::*;

use super::record::State;
use super::workspace::Workspace;
use super::{Error, FileRecord, Manifest, Problem};

/// Names each file of the manifest that is missing or has changed. Other files are not its concern.
pub fn verify(folder: &Path) -> Result<Vec<Problem>, Error> {
    if Workspace::is_unfinished(folder) {
        return Ok(vec![Problem::Unfinished(folder.into())]);
    }
    check(folder, Manifest::read(folder)?.files().collect())
}

pub(super) fn check(folder: &Path, files: Vec<&FileRecord>) -> Result<Vec<Problem>, Error> {
    let problem = |file: &FileRecord| {
        let path = folder.join(&file.path);
        Ok(match file.state(folder)? {
            State::Intact => None,
            State::Missing => Some(Problem::Missing(path)),
            State::Changed | State::NotAFile => Some(Problem::Changed(path)),
        })
    };
    files.into_par_iter().filter_map(|file| problem(file).transpose()).collect()
}
