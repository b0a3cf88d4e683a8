//! `isoburg check`

use std::path::PathBuf;

use super::selection::{self, Sets};
use super::{Failure, console};

/// Validate presets without generating anything
#[derive(clap::Args)]
#[command(after_help = "Example:\n  isoburg check port.toml presets/")]
pub struct Args {
    /// Built-in names, files, or folders of files
    #[arg(value_name = "PRESET", required = true)]
    presets: Vec<PathBuf>,
    #[command(flatten)]
    sets: Sets,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let origins = selection::origins(&self.presets)?;
        selection::load(&origins, &self.sets.settings())?;
        origins.iter().for_each(|origin| console::say(format!("{origin}: ok")));
        Ok(())
    }
}
