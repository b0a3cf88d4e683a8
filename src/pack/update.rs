//! Brings one map up to date, and does no more than that takes.

use super::folder::Folder;
use super::formats::{self, Fault};
use super::plan::Order;
use super::record::State;
use super::{Error, MapEntry, Outcome, Output};
use crate::generate::generate;

#[derive(Clone, Copy, Default)]
pub(super) struct Policy {
    /// Make the map anew, and overwrite its files of the formats asked for.
    pub force: bool,
    /// Drop the formats that are not asked for. Otherwise a map keeps those it has.
    pub prune: bool,
}

pub(super) fn update(
    folder: &Folder,
    order: &Order,
    seed: u32,
    policy: Policy,
) -> Result<Outcome, Fault> {
    let run = &order.run;
    let old = folder.entry(&run.preset, seed);
    let had =
        old.iter().filter(|_| !policy.prune).flat_map(|old| &old.files).map(|file| file.format);
    let wanted = Output::in_order(had.chain(run.formats.iter().copied()).collect());

    let is_current =
        |old: &MapEntry| old.preset_sha256 == run.preset_sha256 && old.generator.is_none();
    let current = old.clone().filter(|old| !policy.force && is_current(old));
    let reused = current.map(|current| reusable(folder, current, &wanted)).transpose()?;
    let mut lacking = wanted;
    lacking.retain(|&output| {
        !reused.iter().flat_map(|map| &map.files).any(|file| file.format == output)
    });

    if let (Some(entry), []) = (&reused, lacking.as_slice()) {
        if reused != old {
            folder.put_map(entry.clone(), Vec::new(), &[])?;
        }
        return Ok(Outcome::Unchanged);
    }

    let map = generate(&order.preset, seed)?;
    let mut made = formats::write(folder, &run.preset, &map, &order.preset, &lacking)?;
    if let Some(reused) = reused {
        made.files.extend(reused.files);
        made.thumbnails.extend(reused.thumbnails);
    }
    for files in [&mut made.files, &mut made.thumbnails] {
        files.sort_by_key(|file| file.format.rank());
    }
    let entry = MapEntry {
        preset: run.preset.clone(),
        seed,
        preset_sha256: run.preset_sha256.clone(),
        generator: None,
        stats: serde_json::json!(map.stats()),
        files: made.files,
        thumbnails: made.thumbnails,
    };
    folder.put_map(entry, made.staged, if policy.force { &run.formats } else { &[] })?;
    Ok(Outcome::Built)
}

/// The entry with only the wanted outputs that have all their files.
fn reusable(folder: &Folder, mut entry: MapEntry, wanted: &[Output]) -> Result<MapEntry, Error> {
    entry.keep_only(|output| wanted.contains(&output));
    let mut incomplete = Vec::new();
    for file in entry.all_files() {
        match file.record.state(&folder.root)? {
            State::Intact => {}
            State::Missing => incomplete.push(file.format),
            State::Changed | State::NotAFile => folder.report_kept(&file.record),
        }
    }
    entry.keep_only(|output| !incomplete.contains(&output));
    Ok(entry)
}
