//! `isoburg merge`

use std::path::PathBuf;

use isoburg::pack;

use super::Failure;
use super::batch::conclude;

/// Join the shards of a batch into one pack, refusing gaps and mismatches
#[derive(clap::Args)]
#[command(after_help = "Example:\n  isoburg merge part-1 part-2 part-3 --out pack --zip pack.zip")]
pub struct Args {
    /// The folders of all the shards, or of whole packs
    #[arg(value_name = "DIR", required = true)]
    parts: Vec<PathBuf>,
    /// The folder to write
    #[arg(long, short, value_name = "DIR", default_value = "out")]
    out: PathBuf,
    /// Also write the pack as a zip archive
    #[arg(long, value_name = "FILE")]
    zip: Option<PathBuf>,
    /// Print only errors
    #[arg(long, short)]
    quiet: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let summary = pack::merge(&self.parts, &self.out, self.zip.as_deref())?;
        conclude(
            &summary,
            "Merged",
            &self.out,
            self.quiet,
            "move the files away, or choose another --out",
        )
    }
}
