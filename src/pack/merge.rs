//! Joins the shards of a batch, or whole packs, into one pack.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::folder::Folder;
use super::record::State;
use super::shard::Part;
use super::workspace::Workspace;
use super::{Error, Manifest, MapEntry, Problem, Summary, archive, build, verify};
use crate::preset::MOST_MAPS;
use crate::signature::GENERATOR;

/// Enough to show what is wrong.
const MOST_LISTED: usize = 20;

/// A pack to be merged.
struct Input<'a> {
    root: &'a Path,
    maps: BTreeMap<(String, u32), MapEntry>,
    manifest: Manifest,
}

/// Copies the maps of `parts` into `out`. Gaps, mismatches and damaged files are refused before
/// anything is written. The shards of a batch become the very pack that one run would have built.
pub fn merge(parts: &[PathBuf], out: &Path, zip: Option<&Path>) -> Result<Summary, Error> {
    zip.map_or(Ok(()), archive::check_target)?;
    let mut inputs = parts.iter().map(|root| Input::read(root)).collect::<Result<Vec<_>, _>>()?;
    match inputs.iter().find_map(|input| input.manifest.shard.clone()) {
        Some(part) => keep_batch(&mut inputs, &part)?,
        None => drop_repeats(&mut inputs)?,
    }
    let mut damage = Vec::new();
    for input in &inputs {
        damage.extend(verify::check(
            input.root,
            input.maps.values().flat_map(MapEntry::records).collect(),
        )?);
    }
    refuse_any("the parts do not match their manifests", damage.iter().map(Problem::to_string))?;

    let folder = Folder::open(out)?;
    let mut summary = Summary::default();
    for input in &inputs {
        for (sha256, toml) in &input.manifest.presets {
            folder.put_preset(sha256, toml)?;
        }
        let copied =
            input.maps.par_iter().map(|(_, map)| copy(input.root, map, &folder).map(usize::from));
        let copied = copied.sum::<Result<usize, _>>()?;
        summary.built += copied;
        summary.unchanged += input.maps.len() - copied;
    }
    build::close(folder, None, zip, summary)
}

impl<'a> Input<'a> {
    fn read(root: &'a Path) -> Result<Self, Error> {
        if Workspace::is_unfinished(root) {
            return Err(Error::Refused(Problem::Unfinished(root.into()).to_string()));
        }
        let mut manifest = Manifest::read(root)?;
        if manifest.generator != GENERATOR {
            let (root, other) = (root.display(), &manifest.generator);
            return Err(Error::Refused(format!(
                "{root} was built by {other:?}, and this is {GENERATOR}"
            )));
        }
        let maps = manifest.take_maps().filter(|map| !map.is_compared());
        Ok(Self { root, maps: maps.map(|map| (map.key(), map)).collect(), manifest })
    }
}

/// Checks that the inputs are the shards of `first`'s batch, once each, and leaves each only its
/// share. A folder that comes from a cache may hold more.
fn keep_batch(inputs: &mut [Input], first: &Part) -> Result<(), Error> {
    let count = first.shard.count;
    let total: u64 = first.batch.iter().map(|run| u64::from(run.count)).sum();
    if !(1..=MOST_MAPS).contains(&count) || total > MOST_MAPS.into() {
        return Err(Error::Refused(format!(
            "a batch is at most {MOST_MAPS} maps, in as many shards"
        )));
    }
    let mut shards = BTreeMap::new();
    for input in inputs.iter_mut() {
        let root = input.root.display();
        let cause = match &input.manifest.shard {
            None => "it is not a shard, and another part is".into(),
            Some(part) if !(1..=count).contains(&part.shard.index) || part.shard.count != count => {
                format!(
                    "it is one of {} shards, and another part is one of {count}",
                    part.shard.count
                )
            }
            Some(part) if part.batch != first.batch => mismatch(part, first),
            Some(part) => match shards.insert(part.shard.index, input) {
                Some(twin) => format!("{} is the same shard", twin.root.display()),
                None => continue,
            },
        };
        return Err(Error::Refused(format!("cannot merge {root}: {cause}")));
    }
    let absent = (1..=count).filter(|index| !shards.contains_key(index));
    refuse_any("shards are missing", absent.map(|index| format!("{index}/{count}")))?;

    let mut shards: Vec<_> =
        shards.into_values().map(|input| (std::mem::take(&mut input.maps), input)).collect();
    let jobs = first.batch.iter().flat_map(|run| run.seeds().map(move |seed| (run, seed)));
    let mut gaps = Vec::new();
    for (position, (run, seed)) in jobs.enumerate() {
        let (held, input) = &mut shards[first.shard.turn(position)];
        let found = held.remove(&(run.preset.clone(), seed)).filter(|map| {
            let has = |output| map.files.iter().any(|file| file.format == output);
            map.preset_sha256 == run.preset_sha256
                && map.generator.is_none()
                && run.formats.iter().copied().all(has)
        });
        match found {
            Some(mut map) => {
                map.keep_only(|output| run.formats.contains(&output));
                input.maps.insert(map.key(), map);
            }
            None => {
                gaps.push(format!("{} lacks {}, seed {seed}", input.root.display(), run.preset))
            }
        }
    }
    refuse_any("maps are missing", gaps.into_iter())
}

fn mismatch(part: &Part, first: &Part) -> String {
    let differing = part.batch.iter().zip(&first.batch).find(|(a, b)| a != b);
    let what = match differing {
        Some((a, b)) if a.preset != b.preset => "other presets".into(),
        Some((a, b)) if a.preset_sha256 != b.preset_sha256 => format!("other keys in {}", a.preset),
        Some((a, b)) if a.formats != b.formats => format!("other formats of {}", a.preset),
        Some((a, _)) => format!("other seeds of {}", a.preset),
        None => "other presets".into(),
    };
    format!("it is a shard of another batch than the first part, with {what}")
}

/// Of whole packs: a map that two hold alike is taken once, and one that differs is refused.
fn drop_repeats(inputs: &mut [Input]) -> Result<(), Error> {
    let mut clashes = Vec::new();
    let mut rest = inputs;
    while let Some((input, later)) = rest.split_first_mut() {
        for other in later.iter_mut() {
            let repeats = other.maps.extract_if(.., |key, _| input.maps.contains_key(key));
            for ((preset, seed), _) in repeats.filter(|(key, map)| input.maps[key] != *map) {
                let (first, second) = (input.root.display(), other.root.display());
                clashes.push(format!("{preset}, seed {seed}, in {first} and {second}"));
            }
        }
        rest = later;
    }
    refuse_any("maps of one name differ", clashes.into_iter())
}

fn refuse_any(title: &str, mut faults: impl Iterator<Item = String>) -> Result<(), Error> {
    let listed: String =
        faults.by_ref().take(MOST_LISTED).map(|fault| format!("\n  {fault}")).collect();
    match faults.count() {
        _ if listed.is_empty() => Ok(()),
        0 => Err(Error::Refused(format!("{title}:{listed}"))),
        more => Err(Error::Refused(format!("{title}:{listed}\n  and {more} more"))),
    }
}

/// Whether anything had to be copied.
fn copy(from: &Path, map: &MapEntry, folder: &Folder) -> Result<bool, Error> {
    let mut staged = Vec::new();
    for file in map.records() {
        if file.state(&folder.root)? != State::Intact {
            staged.push(folder.stage(&file.path, |out| file.copy(from, out))?);
        }
    }
    let copied = !staged.is_empty();
    folder.put_map(map.clone(), staged, &[]).map(|()| copied)
}
