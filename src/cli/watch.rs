//! `isoburg watch`

use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use isoburg::pack;
use isoburg::preset::{Origin, Setting};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::selection::Sets;
use super::{Failure, console};

/// An editor saves in several steps, within about this long.
const SAVE_TIME: Duration = Duration::from_millis(20);

/// Redraw a preview whenever a preset or one of its parents is saved
#[derive(clap::Args)]
#[command(after_help = "Example:
  isoburg watch port.toml
Then open out/preview/index.html. The page refreshes itself, and Ctrl-C stops.")]
pub struct Args {
    /// The preset's file
    preset: PathBuf,
    /// The folder of the preview
    #[arg(long, short, value_name = "DIR", default_value = "out/preview")]
    out: PathBuf,
    /// The seed to show [default: batch.seed]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    #[command(flatten)]
    sets: Sets,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let origin = Origin::new(&self.preset);
        let mut settings = self.sets.settings();
        settings.extend(self.seed.map(|seed| Setting::new("--seed", format!("batch.seed={seed}"))));
        if !origin.files().first().is_some_and(|file| file.is_file()) {
            origin.load(&[])?;
            let remedy = format!("`isoburg init FILE --extends {origin}` writes one");
            return Err(Failure::BadInput(format!(
                "`{origin}` is not a file that can change; {remedy}"
            )));
        }

        let mut saves = Saves::new()?;
        // Watching starts before reading, so that no save falls between the two.
        saves.follow(&origin.files())?;
        self.redraw(&origin, &settings)?;
        console::say(format!("Watching {origin}. Open {}", self.out.join("index.html").display()));
        loop {
            saves.wait()?;
            saves.follow(&origin.files())?;
            self.redraw(&origin, &settings)?;
        }
    }

    fn redraw(&self, origin: &Origin, settings: &[Setting]) -> Result<(), Failure> {
        let start = Instant::now();
        let loaded = origin.load(settings);
        let problems = pack::preview(&origin.name(), loaded.as_ref(), &self.out)?;
        problems.iter().for_each(console::error);
        match loaded {
            Err(error) => console::preset_error(&error),
            Ok(_) if problems.is_empty() => {
                console::say(format!("Drawn in {} ms", start.elapsed().as_millis()))
            }
            Ok(_) => {}
        }
        Ok(())
    }
}

/// Watches folders rather than files, because many editors save by replacing the file.
struct Saves {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    files: BTreeSet<PathBuf>,
}

impl Saves {
    fn new() -> Result<Self, Failure> {
        let (sender, events) = mpsc::channel();
        let watcher = notify::recommended_watcher(sender).map_err(cannot_watch)?;
        Ok(Self { watcher, events, files: BTreeSet::new() })
    }

    fn follow(&mut self, files: &[PathBuf]) -> Result<(), Failure> {
        // A link changes when it is replaced, and when its target is.
        let targets = files.iter().filter_map(|file| file.canonicalize().ok());
        let places = files.iter().cloned().chain(targets).filter_map(|file| nearest_entry(&file));
        self.files = places.collect();
        for folder in self.files.iter().filter_map(|file| file.parent()) {
            self.watcher.watch(folder, RecursiveMode::NonRecursive).map_err(cannot_watch)?;
        }
        Ok(())
    }

    fn wait(&self) -> Result<(), Failure> {
        for event in &self.events {
            let event = event.map_err(cannot_watch)?;
            // The path may also be a file's folder, if that is moved or deleted.
            let is_ours = |path: &PathBuf| self.files.iter().any(|file| file.starts_with(path));
            if event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(is_ours) {
                thread::sleep(SAVE_TIME);
                self.events.try_iter().for_each(drop);
                return Ok(());
            }
        }
        Err(Failure::work("the system stopped reporting changes to files"))
    }
}

/// The file as events name it, or else the first of its folders that does not exist yet.
fn nearest_entry(file: &Path) -> Option<PathBuf> {
    let file = path::absolute(file).ok()?;
    file.ancestors()
        .find_map(|entry| Some(entry.parent()?.canonicalize().ok()?.join(entry.file_name()?)))
}

fn cannot_watch(error: notify::Error) -> Failure {
    Failure::Work(format!("cannot watch for saves: {error}"))
}
