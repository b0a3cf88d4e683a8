//! What `build` and `compare` share: their flags, their progress and their last words.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use isoburg::pack::{Outcome, Problem, Progress, Resources, Summary};
use isoburg::preset::Setting;

use super::Failure;
use super::console::{self, counted};
use super::selection::Sets;

/// A log of a large batch gets about this many lines.
const MOST_LINES: usize = 200;

#[derive(clap::Args)]
pub struct BatchArgs {
    /// The folder to write
    #[arg(long, short, value_name = "DIR", default_value = "out")]
    pub out: PathBuf,
    /// The first seed [default: batch.seed]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u32>,
    /// How many seeds of each preset [default: batch.count]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<u64>,
    #[command(flatten)]
    sets: Sets,
    /// How many threads to use [default: one a core]
    #[arg(long, short, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Make fewer maps at once if they would take more memory than this
    #[arg(long, value_name = "MB", default_value_t = Resources::default().memory_mb)]
    memory: u64,
    /// Print only errors
    #[arg(long, short)]
    pub quiet: bool,
}

impl BatchArgs {
    pub fn settings(&self) -> Vec<Setting> {
        let seed = self.seed.map(|seed| Setting::new("--seed", format!("batch.seed={seed}")));
        let count = self.count.map(|count| Setting::new("--count", format!("batch.count={count}")));
        self.sets.settings().into_iter().chain(seed).chain(count).collect()
    }

    pub fn resources(&self) -> Resources {
        Resources {
            threads: self.jobs.and_then(|jobs| NonZero::new(jobs.into())),
            memory_mb: self.memory,
        }
    }
}

/// A bar on a terminal, and plain lines in a log.
pub struct Meter {
    bar: Option<ProgressBar>,
    quiet: bool,
    done: AtomicUsize,
    total: usize,
}

impl Meter {
    pub fn new(total: usize, quiet: bool) -> Self {
        let bar = (!quiet && io::stderr().is_terminal()).then(|| {
            let style =
                ProgressStyle::with_template("[{bar:30}] {pos}/{len}, {eta} left  {wide_msg}");
            let style = style.expect("the template is valid").progress_chars("=> ");
            let bar = ProgressBar::new(total as u64).with_style(style);
            bar.tick();
            bar
        });
        Self { bar, quiet, done: 0.into(), total }
    }

    pub fn advance(&self, Progress { preset, seed, outcome }: Progress) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if let Some(bar) = &self.bar {
            bar.set_message(format!("{preset}-{seed}"));
            return bar.inc(1);
        }
        let note = match outcome {
            Outcome::Built if done.is_multiple_of(self.total.div_ceil(MOST_LINES)) => "",
            Outcome::Failed => " failed",
            _ => return,
        };
        if !self.quiet {
            console::say(format!("[{done}/{}] {preset}-{seed}{note}", self.total));
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}

/// Says what was done, and fails if anything was not. `remedy` tells how to replace a kept file.
pub fn conclude(
    summary: &Summary,
    verb: &str,
    out: &Path,
    quiet: bool,
    remedy: &str,
) -> Result<(), Failure> {
    if !quiet && summary.built + summary.unchanged > 0 {
        let unchanged = match summary.unchanged {
            0 => String::new(),
            count => format!(", {count} up to date"),
        };
        let page = out.join("index.html");
        console::say(format!(
            "{verb} {}{unchanged}. Open {}",
            counted(summary.built, "map"),
            page.display()
        ));
    }
    let any_kept = summary.problems.iter().any(|problem| matches!(problem, Problem::Kept(_)));
    fail_on(&summary.problems, if any_kept { remedy } else { "" })
}

pub fn fail_on(problems: &[Problem], remedy: &str) -> Result<(), Failure> {
    problems.iter().for_each(console::error);
    match counted(problems.len(), "problem") {
        _ if problems.is_empty() => Ok(()),
        count if remedy.is_empty() => Err(Failure::Work(count)),
        count => Err(Failure::Work(format!("{count}; {remedy}"))),
    }
}
