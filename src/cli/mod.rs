//! One file a command: arguments, progress, messages, exit codes.

mod check;
mod console;
mod cut;
mod failure;
mod init;
mod presets;
mod schema;
mod selection;
mod show;

use std::process::ExitCode;

use clap::Parser;

use failure::Failure;

/// Turns TOML presets into packs of isometric city maps
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = EXAMPLES)]
enum Command {
    Check(check::Args),
    Show(show::Args),
    Init(init::Args),
    Presets(presets::Args),
    Schema(schema::Args),
    Cut(cut::Args),
}

const EXAMPLES: &str = "Examples:
  isoburg build                       Six towns, in out/
  isoburg init port.toml              A preset of your own
  isoburg watch port.toml             A preview that follows each save
  isoburg compare town port.toml      The same seeds, side by side

Exit codes: 0 done, 1 the work failed, 2 bad arguments or input.";

pub fn run() -> ExitCode {
    let result = match Command::parse() {
        Command::Check(args) => args.run(),
        Command::Show(args) => args.run(),
        Command::Init(args) => args.run(),
        Command::Presets(args) => args.run(),
        Command::Schema(args) => args.run(),
        Command::Cut(args) => args.run(),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
