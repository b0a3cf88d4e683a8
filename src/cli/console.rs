//! Results go to standard output and messages to standard error. Neither panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use clap::builder::styling::{AnsiColor, Style};
use isoburg::preset;

use super::Failure;

/// Writes a command's result.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Work(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a line for the user.
pub fn say(message: impl Display) {
    // With standard error closed there is nowhere to complain, and the work can go on.
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn error(message: impl Display) {
    let style = if has_colour() { AnsiColor::BrightRed.on_default().bold() } else { Style::new() };
    say(format!("{style}error{style:#}: {message}"));
}

pub fn preset_error(error: &preset::Error) {
    say(format!("{}\n", if has_colour() { error.styled() } else { error.to_string() }));
}

/// "1 map", "2 maps".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn has_colour() -> bool {
    io::stderr().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|value| value != "dumb")
}
