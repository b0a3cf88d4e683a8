//! `isoburg verify`

use std::path::PathBuf;

use isoburg::pack;

use super::batch::fail_on;
use super::{Failure, console};

/// Check a pack against its manifest, and name each missing or changed file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  isoburg verify out")]
pub struct Args {
    /// The pack's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        fail_on(&pack::verify(&self.folder)?, "")?;
        console::say(format!("{} matches its manifest.", self.folder.display()));
        Ok(())
    }
}
