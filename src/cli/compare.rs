//! `isoburg compare`

use std::path::PathBuf;

use isoburg::pack::{self, MOST_VARIANTS, Plan, Variant};
use isoburg::preset::{Origin, Setting};

use super::batch::{BatchArgs, Meter, conclude};
use super::{Failure, selection};

/// Show presets, or the values of a key, side by side on the same seeds
#[derive(clap::Args)]
#[command(after_help = "Examples:
  isoburg compare a.toml b.toml
  isoburg compare town --sweep lots.cut=longest-edge,centroid,best --count 4")]
pub struct Args {
    /// Built-in names, files, or folders of files; the first gives the seeds
    #[arg(value_name = "PRESET", default_value = "town")]
    presets: Vec<PathBuf>,
    /// Make a variant for each value of a key; two sweeps make a grid
    #[arg(long = "sweep", value_name = "KEY=A,B,C")]
    sweeps: Vec<String>,
    #[command(flatten)]
    batch: BatchArgs,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let Self { presets, sweeps, batch } = self;
        let origins = selection::origins(&presets)?;
        let names: Vec<_> = origins.iter().map(Origin::name).collect();
        Plan::check_names(names.iter().map(String::as_str))?;
        let settings = batch.settings();
        let grid = grid(&sweeps, &settings, origins.len())?;

        let cells = origins.iter().flat_map(|origin| grid.iter().map(move |swept| (origin, swept)));
        let variants = selection::all(cells.map(|(origin, swept)| {
            let preset = origin.load(&[settings.as_slice(), swept].concat())?;
            Ok(Variant { name: origin.name(), swept: swept.clone(), preset })
        }))?;

        let seeds = variants.first().map_or(0, |first| first.preset.batch.count as usize);
        let meter = Meter::new(variants.len() * seeds, batch.quiet);
        let summary = pack::compare(&variants, &batch.out, batch.resources(), move |progress| {
            meter.advance(progress)
        })?;
        conclude(
            &summary,
            "Compared",
            &batch.out,
            batch.quiet,
            "move the files away, or choose another --out",
        )
    }
}

/// Every combination of the sweeps' values. The last sweep changes fastest.
fn grid(
    sweeps: &[String],
    settings: &[Setting],
    presets: usize,
) -> Result<Vec<Vec<Setting>>, Failure> {
    let mut grid: Vec<Vec<Setting>> = vec![Vec::new()];
    for sweep in sweeps.iter().map(|text| Setting::new("--sweep", text)) {
        let (key, values) = (sweep.key(), sweep.split());
        let cause = if key.split('.').next() == Some("batch") {
            "every variant gets the same seeds and files".into()
        } else if settings.iter().chain(&grid[0]).any(|other| other.key() == key) {
            "another flag sets it too".into()
        } else if presets * grid.len() * values.len() > MOST_VARIANTS {
            format!("that makes more than {MOST_VARIANTS} variants, the limit")
        } else {
            let rows = grid
                .iter()
                .flat_map(|row| values.chunks(1).map(|value| [row.as_slice(), value].concat()));
            grid = rows.collect();
            continue;
        };
        return Err(Failure::BadInput(format!("cannot sweep `{key}`: {cause}")));
    }
    Ok(grid)
}
