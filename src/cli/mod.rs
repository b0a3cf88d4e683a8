//! One file a command: arguments, progress, messages, exit codes.

mod batch;
mod build;
mod check;
mod compare;
mod console;
mod cut;
mod failure;
mod init;
mod merge;
mod presets;
mod schema;
mod selection;
mod show;
mod verify;
mod watch;

use std::process::ExitCode;

use clap::Parser;

use failure::Failure;

/// Turns TOML presets into packs of isometric city maps
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = EXAMPLES)]
enum Command {
    Build(build::Args),
    Compare(compare::Args),
    Watch(watch::Args),
    Check(check::Args),
    Show(show::Args),
    Init(init::Args),
    Presets(presets::Args),
    Schema(schema::Args),
    Verify(verify::Args),
    Merge(merge::Args),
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
        Command::Build(args) => args.run(),
        Command::Compare(args) => args.run(),
        Command::Watch(args) => args.run(),
        Command::Check(args) => args.run(),
        Command::Show(args) => args.run(),
        Command::Init(args) => args.run(),
        Command::Presets(args) => args.run(),
        Command::Schema(args) => args.run(),
        Command::Verify(args) => args.run(),
        Command::Merge(args) => args.run(),
        Command::Cut(args) => args.run(),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
