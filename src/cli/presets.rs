//! `isoburg presets`

use isoburg::preset::Origin;

use super::{Failure, console, selection};

/// List the built-in presets
#[derive(clap::Args)]
#[command(after_help = "Example:\n  isoburg presets")]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let origins = Origin::built_in();
        let width = origins.iter().map(|origin| origin.name().len()).max().unwrap_or(0);
        let lines = origins.iter().zip(selection::load(&origins, &[])?).map(|(origin, preset)| {
            let size = format!("{} × {}", preset.map.size[0], preset.map.size[1]);
            format!("{:width$}  {size:>9}  {}\n", origin.name(), preset.description)
        });
        console::print(&lines.collect::<String>())
    }
}
