//! Builds a plan into a pack.

use std::path::{Path, PathBuf};

use super::folder::Folder;
use super::manifest::INDEX;
use super::run::run;
use super::shard::Part;
use super::update::Policy;
use super::{Error, Plan, Progress, Resources, Summary, archive, gallery};

/// How to treat what is already in the pack, and what else to make.
#[derive(Clone, Debug, Default)]
pub struct BuildOptions {
    /// Make every map anew, and overwrite its files even if they were edited.
    pub force: bool,
    /// Drop the maps and formats that the plan does not hold.
    pub prune: bool,
    /// Also write the pack as an archive, unless there are problems.
    pub zip: Option<PathBuf>,
    /// Threads and memory.
    pub resources: Resources,
}

/// Makes the maps that `out` lacks, then its gallery and manifest. `progress` is called from the
/// working threads, as each map is done.
pub fn build(
    plan: &Plan,
    out: &Path,
    options: &BuildOptions,
    progress: impl Fn(Progress) + Sync,
) -> Result<Summary, Error> {
    options.zip.as_deref().map_or(Ok(()), archive::check_target)?;
    let folder = Folder::open(out)?;
    // Pruning comes first, to make room.
    if options.prune {
        folder.keep_maps(|map| plan.holds(&map.preset, map.seed))?;
        folder.keep_page(INDEX)?;
    }
    let policy = Policy { force: options.force, prune: options.prune };
    let summary = run(plan, &folder, policy, options.resources, &progress)?;
    let batch = plan.orders.iter().map(|order| order.run.clone()).collect();
    let part = plan.shard.map(|shard| Part { shard, batch });
    close(folder, part, options.zip.as_deref(), summary)
}

/// Writes the gallery, the manifest and the archive.
pub(super) fn close(
    folder: Folder,
    part: Option<Part>,
    zip: Option<&Path>,
    summary: Summary,
) -> Result<Summary, Error> {
    folder.put_page(INDEX, |out| folder.read(|contents| gallery::write(contents, out)))?;
    let (manifest, problems) = folder.finish(part)?;
    if let Some(zip) = zip.filter(|_| problems.is_empty()) {
        archive::write(&folder.root, &manifest, zip)?;
    }
    Ok(Summary { problems, ..summary })
}
