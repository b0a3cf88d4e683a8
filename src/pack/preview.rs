//! The folder that `watch` keeps: a page, the last good picture, and a status.

use std::path::Path;

use askama::Template;

use super::folder::Folder;
use super::formats::Fault;
use super::manifest::INDEX;
use super::{Error, Problem};
use crate::generate::generate;
use crate::preset::{self, Preset};
use crate::render::Picture;
use crate::report::{PREVIEW_PICTURE, PREVIEW_STATUS, PreviewPage, Status};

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
    let picture = folder.read(|contents| {
        contents
            .pages
            .get(PREVIEW_PICTURE)
            .map(|picture| format!("{PREVIEW_PICTURE}?{}", picture.sha256))
    });
    let status = match &drawn {
        Ok(caption) => Status { picture, caption, error: "" },
        Err(error) => Status { picture, caption: "The last save has errors", error },
    };
    folder.put_page(PREVIEW_STATUS, |file| status.write(file))?;
    folder.put_page(INDEX, |file| PreviewPage { name }.write_into(file))?;
    Ok(folder.finish(None)?.1)
}

/// Returns the picture's caption.
fn draw(preset: &Preset, folder: &Folder) -> Result<String, Fault> {
    Fault::catching(|| {
        let map = generate(preset, preset.batch.seed)?;
        let picture = Picture::new(&map, preset)?;
        folder.put_page(PREVIEW_PICTURE, |file| picture.write_svg(file))?;
        Ok(format!(
            "{} · seed {} · {} buildings",
            preset.description,
            map.seed,
            map.stats().buildings
        ))
    })
}
