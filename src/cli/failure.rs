//! Why a command stopped, and with which exit code.

use std::fmt::Display;
use std::process::ExitCode;

use isoburg::{pack, preset};

use super::console;

pub enum Failure {
    /// Exit code 2.
    Presets(Vec<preset::Error>),
    /// Exit code 2.
    BadInput(String),
    /// Exit code 1.
    Work(String),
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    pub fn work(cause: impl Display) -> Self {
        Self::Work(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        match &self {
            Self::Presets(errors) => errors.iter().for_each(console::preset_error),
            Self::BadInput(message) | Self::Work(message) => console::error(message),
        }
        ExitCode::from(if matches!(self, Self::Work(_)) { 1 } else { 2 })
    }
}

impl From<preset::Error> for Failure {
    fn from(error: preset::Error) -> Self {
        Self::Presets(vec![error])
    }
}

impl From<pack::Error> for Failure {
    fn from(error: pack::Error) -> Self {
        if error.is_bad_input() { Self::bad_input(error) } else { Self::work(error) }
    }
}
