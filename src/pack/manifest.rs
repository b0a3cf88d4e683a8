//! `manifest.json`: what a pack holds, and how to make it again.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::record::is_plain_name;
use super::shard::Part;
use super::{Error, FileRecord};
use crate::preset::{Format, View};
use crate::signature::GENERATOR;

pub(super) const MANIFEST: &str = "manifest.json";
pub(super) const INDEX: &str = "index.html";
pub(super) const FORMAT: u64 = 1;

/// The list of a pack's maps and files. It holds no times and no absolute paths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    /// It rises when a field is removed or changes its meaning.
    pub format: u64,
    /// `isoburg` and its version.
    pub generator: String,
    /// Present if the pack is one shard of a batch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) shard: Option<Part>,
    /// In order of preset and seed.
    pub maps: Vec<MapEntry>,
    /// The gallery, and the other files that belong to no one map.
    #[serde(default)]
    pub pages: Vec<FileRecord>,
    /// Each resolved preset as TOML, by its SHA-256.
    pub presets: BTreeMap<String, String>,
}

/// One map of a pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapEntry {
    /// The preset's name, which is also its folder's.
    pub preset: String,
    /// The map's seed.
    pub seed: u32,
    /// Its key in [`Manifest::presets`].
    pub preset_sha256: String,
    /// Present if another version than the manifest's made this map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub generator: Option<String>,
    /// [`Map::stats`](crate::map::Map::stats), as the version that made the map wrote them.
    pub stats: serde_json::Value,
    /// Its files, in the order of their formats.
    pub files: Vec<MapFile>,
    /// Small pictures for the pages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub thumbnails: Vec<MapFile>,
}

/// A file of a map, and what it is part of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapFile {
    /// Its path, size and hash.
    #[serde(flatten)]
    pub record: FileRecord,
    /// What it is, or is a part of.
    pub format: Output,
}

/// Something that is made of a map, in one file or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Output {
    /// One of the formats.
    Format(Format),
    /// One view, for a comparison.
    View(View),
}

impl Output {
    pub(super) fn in_order(mut outputs: Vec<Self>) -> Vec<Self> {
        outputs.sort_by_key(|output| output.rank());
        outputs.dedup();
        outputs
    }

    /// Where its files stand among a map's.
    pub(super) fn rank(self) -> (bool, usize) {
        match self {
            Self::Format(format) => (false, format as usize),
            Self::View(view) => (true, view as usize),
        }
    }
}

impl MapEntry {
    pub(super) fn key(&self) -> (String, u32) {
        (self.preset.clone(), self.seed)
    }

    pub(super) fn all_files(&self) -> impl Iterator<Item = &MapFile> {
        self.files.iter().chain(&self.thumbnails)
    }

    pub(super) fn records(&self) -> Vec<&FileRecord> {
        self.all_files().map(|file| &file.record).collect()
    }

    pub(super) fn keep_only(&mut self, keep: impl Fn(Output) -> bool) {
        self.files.retain(|file| keep(file.format));
        self.thumbnails.retain(|file| keep(file.format));
    }

    /// Names the map's version if it is not ours. `generator` is that of the list it stood in.
    pub(super) fn made_by(mut self, generator: &str) -> Self {
        let generator = self.generator.take().unwrap_or_else(|| generator.into());
        Self { generator: Some(generator).filter(|name| name != GENERATOR), ..self }
    }

    pub(super) fn is_compared(&self) -> bool {
        self.files.iter().any(|file| matches!(file.format, Output::View(_)))
    }

    /// The first path that is not in the map's own folder.
    pub(super) fn stray_path(&self) -> Option<&str> {
        self.all_files().map(|file| file.record.path.as_str()).find(|path| {
            let in_folder = path.split_once('/').is_some_and(|(folder, _)| folder == self.preset);
            !in_folder || !path.split('/').all(is_plain_name)
        })
    }
}

impl Default for Manifest {
    fn default() -> Self {
        let (maps, pages, presets) = Default::default();
        Self { format: FORMAT, generator: GENERATOR.into(), shard: None, maps, pages, presets }
    }
}

impl Manifest {
    /// Reads the manifest of the pack in `folder`, and refuses one that is damaged, is of a newer
    /// format, or names a path outside the pack.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let none =
            || Error::Refused(format!("{} is not a pack: it has no {MANIFEST}", folder.display()));
        Self::read_if_present(folder)?.ok_or_else(none)
    }

    pub(super) fn read_if_present(folder: &Path) -> Result<Option<Self>, Error> {
        let path = folder.join(MANIFEST);
        match fs::read(&path) {
            Ok(bytes) => {
                Self::parse(&bytes).map(Some).map_err(|cause| Error::Manifest { path, cause })
            }
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(source) => Err(Error::Io { path, source }),
        }
    }

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Head {
            format: u64,
        }

        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let damaged = |error| format!("it is damaged, or not isoburg's ({error})");
        let Head { format } = serde_json::from_slice(bytes).map_err(damaged)?;
        if format != FORMAT {
            let remedy = if format > FORMAT { "; it needs a newer isoburg" } else { "" };
            return Err(format!(
                "its format is {format}, and {GENERATOR} reads format {FORMAT}{remedy}"
            ));
        }
        let manifest: Self = serde_json::from_slice(bytes).map_err(damaged)?;
        manifest.check().map(|()| manifest)
    }

    fn check(&self) -> Result<(), String> {
        let pages = self.pages.iter().map(|page| page.path.as_str());
        let stray_pages = pages.filter(|&path| !is_plain_name(path) || path == MANIFEST);
        if let Some(path) =
            self.maps.iter().filter_map(MapEntry::stray_path).chain(stray_pages).next()
        {
            return Err(format!(
                "it names {path:?}, which is outside the pack or its map's folder"
            ));
        }
        let mut seen = BTreeSet::new();
        for MapEntry { preset, seed, preset_sha256, .. } in &self.maps {
            if !seen.insert((preset, seed)) {
                return Err(format!("it lists {preset:?}, seed {seed}, twice"));
            }
            if !self.presets.contains_key(preset_sha256) {
                return Err(format!("it lacks the resolved preset of {preset:?}, seed {seed}"));
            }
        }
        Ok(())
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut *out, self)?;
        out.write_all(b"\n")
    }

    /// Every file but the manifest itself.
    pub fn files(&self) -> impl Iterator<Item = &FileRecord> {
        self.pages.iter().chain(self.maps.iter().flat_map(MapEntry::records))
    }

    /// Takes the maps out, each marked with its version if that is not ours.
    pub(super) fn take_maps(&mut self) -> impl Iterator<Item = MapEntry> {
        std::mem::take(&mut self.maps).into_iter().map(|map| map.made_by(&self.generator))
    }
}
