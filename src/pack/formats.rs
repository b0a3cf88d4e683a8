//! Turns one map into files. A new format is a variant of [`Format`] and an arm of
//! [`Writer::format`], which may write as many files as it likes.

use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::folder::Folder;
use super::workspace::Staged;
use super::{Error, MapFile, Output};
use crate::export::{geojson, glb, json, tiled};
use crate::map::Map;
use crate::preset::{Format, Preset, View};
use crate::render::{self, Picture};
use crate::report::{self, Thumbnail};

/// Why one map failed.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error(transparent)]
    Generate(#[from] crate::generate::Error),
    #[error(transparent)]
    Render(#[from] render::Error),
    #[error(transparent)]
    Pack(#[from] Error),
    #[error("isoburg has a bug that this map meets; please report the preset and the seed")]
    Panic,
}

impl Fault {
    /// A bug that one map meets should cost no other.
    pub fn catching<T>(work: impl FnOnce() -> Result<T, Self>) -> Result<T, Self> {
        catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Self::Panic))
    }
}

/// A map's new files.
#[derive(Default)]
pub(super) struct Made {
    pub files: Vec<MapFile>,
    pub thumbnails: Vec<MapFile>,
    pub staged: Vec<Staged>,
}

pub(super) fn write(
    folder: &Folder,
    name: &str,
    map: &Map,
    preset: &Preset,
    outputs: &[Output],
) -> Result<Made, Fault> {
    let (mut made, mut picture) = (Made::default(), None);
    for &output in outputs {
        let mut writer = Writer { folder, name, map, preset, output, made: &mut made };
        match output {
            Output::Format(format) => writer.format(format, &mut picture)?,
            Output::View(view) => writer.view(view)?,
        }
    }
    Ok(made)
}

/// Writes the files of one output.
struct Writer<'a, 'm> {
    folder: &'a Folder,
    name: &'a str,
    map: &'m Map,
    preset: &'m Preset,
    output: Output,
    made: &'a mut Made,
}

impl Writer<'_, '_> {
    /// `picture` is drawn when the first format needs it, and shared with the others.
    fn format(&mut self, format: Format, picture: &mut Option<Picture>) -> Result<(), Fault> {
        let (map, preset) = (self.map, self.preset);
        let mut drawn = || picture.take().map_or_else(|| Picture::new(map, preset), Ok);
        match format {
            Format::Svg => {
                let drawn = drawn()?;
                self.file(".svg", |out| picture.insert(drawn).write_svg(out))
            }
            Format::Png => {
                let drawn = drawn()?;
                self.png(picture.insert(drawn))
            }
            Format::Geojson => self.file(".geojson", |out| geojson::write(map, out)),
            Format::Json => {
                let drawn = drawn()?;
                self.file(".json", |out| json::write(map, picture.insert(drawn).camera(), out))
            }
            Format::Tiled => {
                let files = tiled::files(map, preset, &format!("{}-{}", self.name, map.seed))?;
                files
                    .iter()
                    .try_for_each(|file| self.file(&file.ending, |out| out.write_all(&file.bytes)))
            }
            Format::Glb => {
                let drawn = drawn()?;
                let camera = picture.insert(drawn).camera();
                self.file(".glb", |out| glb::write(map, preset, camera, out).map_err(Into::into))
            }
        }
    }

    fn png(&mut self, picture: &Picture) -> Result<(), Fault> {
        let mut thumbnail = Thumbnail::new(picture.size());
        self.file(".png", |out| {
            picture.write_png_with(out, &mut |row| thumbnail.add_row(row)).map_err(Into::into)
        })?;
        self.thumbnail(".png", |out| thumbnail.write_png(out))
    }

    fn view(&mut self, view: View) -> Result<(), Fault> {
        let mut preset = self.preset.clone();
        let mut ending = String::new();
        if view != View::Picture {
            preset.render.view = view;
            ending = format!(".{}", view.name());
        }
        let picture = Picture::new(self.map, &preset)?;
        self.file(&format!("{ending}.svg"), move |out| picture.write_svg(out))?;
        let preview = at_width(self.map, &preset, report::PREVIEW_PX)?;
        self.thumbnail(&format!("{ending}.png"), |out| preview.write_png(out).map_err(Into::into))
    }

    /// Writes `<preset>/<preset>-<seed><ending>`.
    fn file(
        &mut self,
        ending: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Fault> {
        let file = self.stage("", ending, write)?;
        self.made.files.push(file);
        Ok(())
    }

    fn thumbnail(
        &mut self,
        ending: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Fault> {
        let file = self.stage("thumbnails/", ending, write)?;
        self.made.thumbnails.push(file);
        Ok(())
    }

    fn stage(
        &mut self,
        subfolder: &str,
        ending: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<MapFile, Error> {
        let path = format!("{0}/{subfolder}{0}-{1}{ending}", self.name, self.map.seed);
        let staged = self.folder.stage(&path, write)?;
        let file = MapFile { record: staged.record.clone(), format: self.output };
        self.made.staged.push(staged);
        Ok(file)
    }
}

/// The preset's picture at another size.
pub(super) fn at_width(map: &Map, preset: &Preset, width: u32) -> Result<Picture, render::Error> {
    let mut preset = preset.clone();
    (preset.render.tile_px, preset.render.width) = (None, Some(width));
    Picture::new(map, &preset)
}
