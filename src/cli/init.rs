//! `isoburg init`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use isoburg::preset::{self, Origin};

use super::{Failure, console};

/// Write a short commented preset to start from
#[derive(clap::Args)]
#[command(after_help = "Example:\n  isoburg init port.toml --extends city")]
pub struct Args {
    /// The file to create; an existing one is never replaced
    file: PathBuf,
    /// The built-in preset to start from
    #[arg(long, value_name = "NAME", default_value_t = Origin::default().name(), value_parser = built_in)]
    extends: String,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (text, path) = (preset::starter(&self.extends)?, self.file.display());
        if let Origin::BuiltIn(name) = Origin::new(&self.file) {
            return Err(Failure::BadInput(format!(
                "`{name}` would always mean the built-in preset; name the file {name}.toml"
            )));
        }
        let failed = |error: io::Error| Failure::Work(format!("cannot write {path}: {error}"));
        self.file
            .parent()
            .filter(|folder| !folder.exists())
            .map_or(Ok(()), fs::create_dir_all)
            .map_err(failed)?;
        let mut file = File::create_new(&self.file).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => Failure::BadInput(format!("{path} already exists")),
            _ => failed(error),
        })?;
        file.write_all(text.as_bytes()).map_err(failed)?;
        console::say(format!("Wrote {path}. `isoburg watch` on it previews each change."));
        Ok(())
    }
}

fn built_in(name: &str) -> Result<String, String> {
    let names: Vec<_> = Origin::built_in().iter().map(Origin::name).collect();
    names
        .iter()
        .find(|each| *each == name)
        .cloned()
        .ok_or_else(|| format!("expected one of {}", names.join(", ")))
}
