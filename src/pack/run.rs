//! Makes a plan's maps in parallel, within a memory budget.

use std::io::ErrorKind;
use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::folder::Folder;
use super::formats::Fault;
use super::plan::Order;
use super::update::{Policy, update};
use super::{Error, Output, Plan, Problem, locked};
use crate::preset::Format;

/// A map and its shapes, from the peak memory of dense cities.
const BASE_BYTES: u64 = 8 << 20;
const BYTES_PER_TILE: u64 = 2560;
const HELD_BYTES: u64 = 48 << 20;
const HELD_BYTES_PER_TILE: u64 = 3 << 10;
/// The bands of pixels in flight grow with a picture's width, up to this.
const FULL_BANDS_PX: u64 = 4096;
const BAND_BYTES_PER_PX: u64 = 32 << 10;

/// How much of the machine a run may take.
#[derive(Clone, Copy, Debug)]
pub struct Resources {
    /// `None` is one thread a core.
    pub threads: Option<NonZero<usize>>,
    /// Fewer maps are made at once if their estimated memory would pass this. One always is.
    pub memory_mb: u64,
}

impl Default for Resources {
    fn default() -> Self {
        Self { threads: None, memory_mb: 4096 }
    }
}

/// What became of one map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Some or all of its files were made.
    Built,
    /// It was up to date.
    Unchanged,
    /// It is among the [`Summary::problems`].
    Failed,
}

/// One map is done.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    /// The preset's name.
    pub preset: &'a str,
    /// The map's seed.
    pub seed: u32,
    /// What became of it.
    pub outcome: Outcome,
}

/// What a run did. It succeeded only if `problems` is empty.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use = "a map may have failed"]
pub struct Summary {
    /// How many maps had files made.
    pub built: usize,
    /// How many were up to date.
    pub unchanged: usize,
    /// The maps that failed, and the files that were left as they are.
    pub problems: Vec<Problem>,
}

/// Brings every map of the plan up to date. Problems are left with the folder.
pub(super) fn run(
    plan: &Plan,
    folder: &Folder,
    policy: Policy,
    resources: Resources,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Summary, Error> {
    for order in &plan.orders {
        folder.put_preset(&order.run.preset_sha256, &order.recipe)?;
    }
    let threads = resources.threads.map_or(0, NonZero::get);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let lanes = |order: &Order| {
        let fitting = resources.memory_mb.saturating_mul(1 << 20) / memory_bytes(order);
        fitting.clamp(1, pool.current_num_threads() as u64)
    };
    let runner = Runner { folder, policy, summary: Mutex::default(), disk_is_full: false.into() };

    // Each lane makes one map at a time, and the threads without a lane help inside the maps. A
    // parallel iterator would not do: a thread that waits within one map steals another.
    for alike in plan.orders.chunk_by(|a, b| lanes(a) == lanes(b)) {
        let jobs = alike.iter().flat_map(|order| plan.seeds(order).map(move |seed| (order, seed)));
        let jobs = Mutex::new(jobs.take_while(|_| !runner.disk_is_full.load(Ordering::Relaxed)));
        let lane = || {
            for (order, seed) in std::iter::from_fn(|| locked(&jobs).next()) {
                let outcome = runner.make(order, seed);
                progress(Progress { preset: &order.run.preset, seed, outcome });
            }
        };
        pool.in_place_scope(|scope| (0..lanes(&alike[0])).for_each(|_| scope.spawn(|_| lane())));
    }
    Ok(locked(&runner.summary).clone())
}

struct Runner<'a> {
    folder: &'a Folder,
    policy: Policy,
    summary: Mutex<Summary>,
    /// Once it is, every other map would fail too, after all its work.
    disk_is_full: AtomicBool,
}

impl Runner<'_> {
    fn make(&self, order: &Order, seed: u32) -> Outcome {
        let result = Fault::catching(|| update(self.folder, order, seed, self.policy));
        let outcome = result.unwrap_or_else(|fault| {
            if let Fault::Pack(Error::Io { source, .. }) = &fault
                && matches!(source.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
            {
                self.disk_is_full.store(true, Ordering::Relaxed);
            }
            let preset = order.run.preset.clone();
            self.folder.report(Problem::Failed { preset, seed, cause: fault.to_string() });
            Outcome::Failed
        });
        let mut summary = locked(&self.summary);
        summary.built += usize::from(outcome == Outcome::Built);
        summary.unchanged += usize::from(outcome == Outcome::Unchanged);
        outcome
    }
}

/// About the most memory that one map takes while it is made.
fn memory_bytes(order: &Order) -> u64 {
    let tiles = order.preset.map.size.map(|side| side as usize);
    let is_raster = |output: &Output| {
        !matches!(output, Output::Format(Format::Svg | Format::Geojson | Format::Json))
    };
    let (area, width) = ((tiles[0] * tiles[1]) as u64, order.preset.render.width_px(tiles) as u64);
    let bands = width.min(FULL_BANDS_PX) * BAND_BYTES_PER_PX;
    let raster = if order.run.formats.iter().any(is_raster) { bands } else { 0 };
    // Sprites and meshes are held whole, and grow with the picture's area too.
    let is_held = |output: &Output| matches!(output, Output::Format(Format::Tiled | Format::Glb));
    let held = HELD_BYTES + area * HELD_BYTES_PER_TILE + width * width;
    let held = if order.run.formats.iter().any(is_held) { held } else { 0 };
    BASE_BYTES + area * BYTES_PER_TILE + raster + held
}
