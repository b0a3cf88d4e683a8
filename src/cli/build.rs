//! `isoburg build`

use std::path::PathBuf;

use isoburg::pack::{self, BuildOptions, Plan, Shard};
use isoburg::preset::{Origin, Setting};

use super::batch::{BatchArgs, Meter, conclude};
use super::{Failure, console, selection};

/// Build a pack of maps, or bring one up to date
#[derive(clap::Args)]
#[command(after_help = "Examples:
  isoburg build
  isoburg build town port.toml --count 8 --formats svg,png,geojson
  isoburg build presets/ --shard 2/4 --out part-2")]
pub struct Args {
    /// Built-in names, files, or folders of files
    #[arg(value_name = "PRESET", default_value = "town")]
    presets: Vec<PathBuf>,
    /// The files to write for each map, of svg,png,geojson,json,tiled,glb [default: batch.formats]
    #[arg(long, value_name = "LIST")]
    formats: Option<String>,
    #[command(flatten)]
    batch: BatchArgs,
    /// Make every map anew, and overwrite its files even if they were edited
    #[arg(long)]
    force: bool,
    /// Delete the pack's other maps and formats, but never an edited file
    #[arg(long)]
    prune: bool,
    /// Build only the Ith of N shares, from 1; `merge` joins them
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Also write the pack as a zip archive
    #[arg(long, value_name = "FILE")]
    zip: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let Self { presets, formats, batch, force, prune, shard, zip } = self;
        let mut settings = batch.settings();
        settings
            .extend(formats.map(|list| Setting::new("--formats", format!("batch.formats={list}"))));
        let origins = selection::origins(&presets)?;
        let presets = selection::load(&origins, &settings)?;
        let plan = Plan::new(origins.iter().map(Origin::name).zip(presets))?.shard(shard);

        let options = BuildOptions { force, prune, zip, resources: batch.resources() };
        let meter = Meter::new(plan.count(), batch.quiet);
        let summary =
            pack::build(&plan, &batch.out, &options, move |progress| meter.advance(progress))?;
        if let Some(zip) = options.zip.filter(|_| !summary.problems.is_empty()) {
            console::error(format!("{} is not written, as the pack has problems", zip.display()));
        }
        let remedy =
            "move a file away to have it made again, or replace the maps' files with --force";
        conclude(&summary, "Built", &batch.out, batch.quiet, remedy)
    }
}
