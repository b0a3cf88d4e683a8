//! `isoburg show`

use std::path::PathBuf;

use isoburg::preset::Origin;

use super::selection::Sets;
use super::{Failure, console};

/// Print a preset fully resolved, as TOML that builds the same maps
#[derive(clap::Args)]
#[command(after_help = "Example:\n  isoburg show city --set render.theme=night > night-city.toml")]
pub struct Args {
    /// A built-in name or a file
    preset: PathBuf,
    #[command(flatten)]
    sets: Sets,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        console::print(&Origin::new(self.preset).load(&self.sets.settings())?.to_toml())
    }
}
