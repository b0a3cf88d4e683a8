//! A pack that is open for writing. Only this file replaces or deletes anything in one.
//!
//! Files change in three steps, so that after a kill each is either absent or known by its hash:
//! 1. Delete the old files that are still as isoburg wrote them.
//! 2. Note the new ones in the journal.
//! 3. Rename the new ones into place.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::manifest::MANIFEST;
use super::record::{State, is_plain_name};
use super::shard::Part;
use super::workspace::{Note, Staged, Workspace};
use super::{Error, FileRecord, Manifest, MapEntry, Output, Problem, locked};
use crate::signature::GENERATOR;

pub(super) struct Folder {
    pub root: PathBuf,
    workspace: Workspace,
    contents: Mutex<Contents>,
    problems: Mutex<Vec<Problem>>,
    /// The folders that files were deleted from.
    emptied: Mutex<BTreeSet<PathBuf>>,
}

#[derive(Default)]
pub(super) struct Contents {
    pub maps: BTreeMap<(String, u32), MapEntry>,
    pub presets: BTreeMap<String, String>,
    pub pages: BTreeMap<String, FileRecord>,
}

impl Contents {
    fn apply(&mut self, note: Note) {
        match note {
            Note::Preset { sha256, toml } => drop(self.presets.insert(sha256, toml)),
            Note::Map { generator, entry } if entry.stray_path().is_none() => {
                self.maps.insert(entry.key(), entry.made_by(&generator));
            }
            Note::Page(page) if is_plain_name(&page.path) => {
                self.pages.insert(page.path.clone(), page);
            }
            _ => {}
        }
    }
}

impl Folder {
    /// Locks the pack, and takes up what an unfinished run left.
    pub fn open(root: &Path) -> Result<Self, Error> {
        let workspace = Workspace::open(root)?;
        let mut manifest = Manifest::read_if_present(root)?.unwrap_or_default();
        let mut contents = Contents {
            maps: manifest.take_maps().map(|map| (map.key(), map)).collect(),
            presets: manifest.presets,
            pages: manifest.pages.into_iter().map(|page| (page.path.clone(), page)).collect(),
        };
        workspace.notes()?.into_iter().for_each(|note| contents.apply(note));
        let (problems, emptied) = Default::default();
        Ok(Self { root: root.into(), workspace, contents: contents.into(), problems, emptied })
    }

    pub fn read<T>(&self, read: impl FnOnce(&Contents) -> T) -> T {
        read(&locked(&self.contents))
    }

    pub fn entry(&self, preset: &str, seed: u32) -> Option<MapEntry> {
        self.read(|contents| contents.maps.get(&(preset.into(), seed)).cloned())
    }

    pub fn report(&self, problem: Problem) {
        locked(&self.problems).push(problem);
    }

    pub fn report_kept(&self, file: &FileRecord) {
        self.report(Problem::Kept(self.root.join(&file.path)));
    }

    pub fn stage(
        &self,
        path: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Staged, Error> {
        self.workspace.stage(path, write).map_err(Error::at(&self.root.join(path)))
    }

    pub fn put_preset(&self, sha256: &str, toml: &str) -> Result<(), Error> {
        if self.read(|contents| contents.presets.get(sha256).is_some_and(|known| known == toml)) {
            return Ok(());
        }
        self.record(Note::Preset { sha256: sha256.into(), toml: toml.into() })
    }

    /// Makes `entry` the map's entry. `staged` are those of its files that were written anew, and
    /// those of the `forced` outputs replace even edited ones.
    pub fn put_map(
        &self,
        entry: MapEntry,
        staged: Vec<Staged>,
        forced: &[Output],
    ) -> Result<(), Error> {
        let old = self.entry(&entry.preset, entry.seed);
        let old = old.as_ref().map(MapEntry::records).unwrap_or_default();
        let paths: BTreeSet<_> = entry.all_files().map(|file| &file.record.path).collect();
        for dropped in old.iter().filter(|file| !paths.contains(&file.path)) {
            self.delete(dropped)?;
        }
        let forced = entry.all_files().filter(|file| forced.contains(&file.format));
        let forced: Vec<_> = forced.map(|file| file.record.path.clone()).collect();
        self.replace(&old, staged, &forced, Note::Map { generator: GENERATOR.into(), entry })
    }

    pub fn put_page(
        &self,
        path: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Error> {
        let old = self.read(|contents| contents.pages.get(path).cloned());
        let staged = self.stage(path, write)?;
        let note = Note::Page(staged.record.clone());
        self.replace(old.as_ref().as_slice(), vec![staged], &[], note)
    }

    fn replace(
        &self,
        old: &[&FileRecord],
        staged: Vec<Staged>,
        forced: &[String],
        note: Note,
    ) -> Result<(), Error> {
        let mut arriving = Vec::new();
        for Staged { record, file } in staged {
            let path = self.root.join(&record.path);
            let force = forced.contains(&record.path);
            let is_ours = || match old.iter().find(|old| old.path == record.path) {
                Some(old) => old.state(&self.root).map(|state| state == State::Intact),
                None => Ok(false),
            };
            match record.state(&self.root)? {
                State::Missing => arriving.push((file, path)),
                State::Intact if !force => {}
                State::Intact | State::Changed if force || is_ours()? => {
                    fs::remove_file(&path).map_err(Error::at(&path))?;
                    arriving.push((file, path));
                }
                _ => self.report_kept(&record),
            }
        }
        self.record(note)?;
        for (file, path) in arriving {
            path.parent().map_or(Ok(()), fs::create_dir_all).map_err(Error::at(&path))?;
            file.persist(&path).map_err(|failed| Error::at(&path)(failed.error))?;
        }
        Ok(())
    }

    fn record(&self, note: Note) -> Result<(), Error> {
        self.workspace.note(&note)?;
        locked(&self.contents).apply(note);
        Ok(())
    }

    /// Drops the maps that are not wanted, with their files.
    pub fn keep_maps(&self, wanted: impl Fn(&MapEntry) -> bool) -> Result<(), Error> {
        let dropped: Vec<_> =
            locked(&self.contents).maps.extract_if(.., |_, map| !wanted(map)).collect();
        dropped.iter().flat_map(|(_, map)| map.records()).try_for_each(|file| self.delete(file))
    }

    /// Drops every page but one.
    pub fn keep_page(&self, wanted: &str) -> Result<(), Error> {
        let dropped: Vec<_> =
            locked(&self.contents).pages.extract_if(.., |path, _| path != wanted).collect();
        dropped.iter().try_for_each(|(_, page)| self.delete(page))
    }

    fn delete(&self, file: &FileRecord) -> Result<(), Error> {
        let path = self.root.join(&file.path);
        match file.state(&self.root)? {
            State::Intact => fs::remove_file(&path).map_err(Error::at(&path))?,
            State::Missing => {}
            State::Changed | State::NotAFile => {
                self.report_kept(file);
                return Ok(());
            }
        }
        locked(&self.emptied).extend(file.folders(&self.root));
        Ok(())
    }

    /// Writes the manifest, and returns it with all that went wrong. The pack stays locked.
    pub fn finish(&self, shard: Option<Part>) -> Result<(Manifest, Vec<Problem>), Error> {
        // Only now, for until now another thread could be about to fill one. Full ones stay.
        locked(&self.emptied).iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));

        let Contents { maps, mut presets, pages } = std::mem::take(&mut *locked(&self.contents));
        let used: BTreeSet<_> = maps.values().map(|map| &map.preset_sha256).collect();
        presets.retain(|sha256, _| used.contains(sha256));
        let (maps, pages) = (maps.into_values().collect(), pages.into_values().collect());
        let manifest = Manifest { shard, maps, pages, presets, ..Manifest::default() };

        let Staged { record, file } = self.stage(MANIFEST, |out| manifest.write(out))?;
        if record.state(&self.root)? != State::Intact {
            let path = self.root.join(MANIFEST);
            file.persist(&path).map_err(|failed| Error::at(&path)(failed.error))?;
        }
        self.workspace.clear_journal()?;
        let mut problems = std::mem::take(&mut *locked(&self.problems));
        problems.sort();
        problems.dedup();
        Ok((manifest, problems))
    }
}
