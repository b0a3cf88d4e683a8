//! `isoburg cut`

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use isoburg::preset::Origin;
use isoburg::survey::{Blocks, MOST_BYTES, Survey, Units, is_unedited_result};

use super::console::{self, counted};
use super::{Failure, selection::Sets};

/// Cut your own GeoJSON blocks into lots, by a preset's general lots keys
#[derive(clap::Args)]
#[command(after_help = "Example:
  isoburg cut blocks.geojson --out lots.geojson --set 'lots.area=[200,500]'")]
pub struct Args {
    /// Polygon and MultiPolygon features; every edge counts as a street
    #[arg(value_name = "BLOCKS.geojson")]
    blocks: PathBuf,
    /// The file to write, in the same coordinates; only an earlier, unedited result is replaced
    #[arg(long, value_name = "LOTS.geojson")]
    out: PathBuf,
    /// Replace the output file, whatever it holds
    #[arg(long)]
    force: bool,
    /// The coordinates are metres, not longitude and latitude
    #[arg(long)]
    planar: bool,
    /// A built-in name or a file
    #[arg(long, default_value_os_t = Origin::default().name().into())]
    preset: PathBuf,
    #[command(flatten)]
    sets: Sets,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let origin = Origin::new(&self.preset);
        let preset = origin.load(&self.sets.settings())?;
        let (source, shown) = (self.blocks.display(), self.out.display());
        let bytes = read(&self.blocks)
            .map_err(|error| Failure::BadInput(format!("cannot read {source}: {error}")))?;
        let units = if self.planar { Units::Metres } else { Units::Degrees };
        let blocks = Blocks::read(&bytes, units)
            .map_err(|error| Failure::BadInput(format!("{source}: {error}")))?;

        let unwritable = |error| Failure::Work(format!("cannot write {shown}: {error}"));
        // Only a path whose folders exist can be compared with the inputs.
        self.out
            .parent()
            .filter(|folder| !folder.exists())
            .map_or(Ok(()), fs::create_dir_all)
            .map_err(unwritable)?;
        let out = fs::canonicalize(&self.out).unwrap_or_else(|_| self.out.clone());
        let is_out = |input: &PathBuf| fs::canonicalize(input).is_ok_and(|input| input == out);
        if is_out(&self.blocks) || origin.files().iter().any(is_out) {
            return Err(Failure::BadInput(format!("--out {shown} is an input; name another file")));
        }
        let is_foreign = |bytes: Vec<u8>| !bytes.is_empty() && !is_unedited_result(&bytes);
        if !self.force && out.is_file() && read(&out).map(is_foreign).map_err(unwritable)? {
            return Err(Failure::Work(format!(
                "{shown} exists, and is not as `isoburg cut` wrote it; name another file, or pass --force"
            )));
        }
        let survey = blocks.cut(&preset.lots.general, preset.batch.seed);
        write(&survey, &out).map_err(unwritable)?;

        if blocks.skipped() > 0 {
            console::say(format!(
                "Skipped {} with no geometry.",
                counted(blocks.skipped(), "feature")
            ));
        }
        let stats = survey.stats();
        console::say(format!(
            "Cut {} into {} ({} odd), leaving {}% of the land open, in {shown}",
            counted(blocks.count(), "block"),
            counted(stats.lots as usize, "lot"),
            stats.odd_lots,
            stats.open_percent,
        ));
        Ok(())
    }
}

/// Reads one byte past the limit, which is enough to be refused.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file appears whole or not at all. A pipe or device is written to, never replaced.
fn write(survey: &Survey, path: &Path) -> io::Result<()> {
    let fill = |mut file: &File| survey.write(&mut file);
    if path.exists() && !path.is_file() {
        return fill(&File::options().write(true).open(path)?);
    }
    let folder = path.parent().unwrap_or(path);
    let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    fill(file.as_file())?;
    file.persist(path)?;
    Ok(())
}
