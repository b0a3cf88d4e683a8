//! The arguments that choose presets and change their keys.

use std::path::PathBuf;

use isoburg::preset::{self, Origin, Preset, Setting};

use super::Failure;

#[derive(clap::Args)]
pub struct Sets {
    /// Set one key, as in terrain.relief=0.5; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    sets: Vec<String>,
}

impl Sets {
    pub fn settings(&self) -> Vec<Setting> {
        self.sets.iter().map(|text| Setting::new("--set", text)).collect()
    }
}

/// What each PRESET argument stands for.
pub fn origins(arguments: &[PathBuf]) -> Result<Vec<Origin>, Failure> {
    Ok(all(arguments.iter().map(Origin::expand))?.concat())
}

/// Loads every preset, and reports the faults of all together.
pub fn load(origins: &[Origin], settings: &[Setting]) -> Result<Vec<Preset>, Failure> {
    all(origins.iter().map(|origin| origin.load(settings)))
}

/// Every value, or else every distinct error.
pub fn all<T>(results: impl Iterator<Item = Result<T, preset::Error>>) -> Result<Vec<T>, Failure> {
    let (mut values, mut errors) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok(value) => values.push(value),
            Err(error) if errors.contains(&error) => {}
            Err(error) => errors.push(error),
        }
    }
    if errors.is_empty() { Ok(values) } else { Err(Failure::Presets(errors)) }
}
