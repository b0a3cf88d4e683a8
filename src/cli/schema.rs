//! `isoburg schema`

use isoburg::preset;

use super::{Failure, console};

/// Print the JSON Schema of presets, for completion in editors
#[derive(clap::Args)]
#[command(after_help = "Example:
  isoburg schema > isoburg.schema.json
Then start a preset with the line `#:schema ./isoburg.schema.json`.")]
pub struct Args {
    /// Print the reference page of the keys instead
    #[arg(long)]
    markdown: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        if self.markdown {
            console::print(&preset::key_reference()?)
        } else {
            console::print(&format!("{:#}\n", preset::json_schema()?))
        }
    }
}
