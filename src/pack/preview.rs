//! The folder that `watch` keeps: a page, the last good picture, and a status.

use std::path::Path;

use askama::Template;

use super::folder::Folder;
use super::formats::{Fault, at_width};
use super::manifest::INDEX;
use super::{Error, Problem};
use crate::generate::generate;
use crate::preset::{self, Preset};
use crate::render::Picture;
use crate::report::{PREVIEW_STATUS, PreviewPage, Status};

/// A browser shows the PNG at once, and takes the SVG only to zoom.
const PNG: &str = "preview.png";
const SVG: &str = "preview.svg";
const PNG_PX: u32 = 1600;

/// Draws the preset's first seed for the page `out/index.html`, which refreshes itself. For an
/// error, the page shows that, and keeps its picture.
pub fn preview(
    name: &str,
    loaded: Result<&Preset, &preset::Error>,
    out: &Path,
) -> Result<Vec<Problem>, Error> {
    let folder = Folder::open(out)?;
    let drawn = loaded.map_err(ToString::to_string).and_then(|preset| {
        draw(preset, &folder).map_err(|fault| {
            let problem = Problem::Failed {
                preset: name.into(),
                seed: preset.batch.seed,
                cause: fault.to_string(),
            };
            folder.report(problem.clone());
            format!("error: {problem}")
        })
    });
    let sources = folder.read(|contents| {
        let files = [PNG, SVG].into_iter().filter_map(|path| contents.pages.get(path));
        files.map(|file| format!("{}?{}", file.path, file.sha256)).collect()
    });
    let status = match &drawn {
        Ok(caption) => Status { sources, caption, error: "" },
        Err(error) => Status { sources, caption: "The last save has errors", error },
    };
    folder.put_page(PREVIEW_STATUS, |file| status.write(file))?;
    folder.put_page(INDEX, |file| PreviewPage { name }.write_into(file))?;
    Ok(folder.finish(None)?.1)
}

/// Returns the picture's caption.
fn draw(preset: &Preset, folder: &Folder) -> Result<String, Fault> {
    Fault::catching(|| {
        let map = generate(preset, preset.batch.seed)?;
        let (full, small) =
            rayon::join(|| Picture::new(&map, preset), || at_width(&map, preset, PNG_PX));
        let (full, small) = (full?, small?);
        let (svg, png) = rayon::join(
            || folder.put_page(SVG, |file| full.write_svg(file)),
            || folder.put_page(PNG, |file| small.write_png(file).map_err(Into::into)),
        );
        svg.and(png)?;
        Ok(format!(
            "{} · seed {} · {} buildings",
            preset.description,
            map.seed,
            map.stats().buildings
        ))
    })
}
