//! `sheet.png`: the variants' small pictures side by side, labelled.

use std::io::{self, Write};
use std::path::Path;

use resvg::usvg;
use tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use super::comparison::{Comparison, PREVIEW_PX, VIEWS, telling_view, view_name};
use super::thumbnail::write_rgba;
use crate::render::lettering;

const MOST_COLUMNS: usize = 6;
/// Seeds are added while the sheet stays within this many rows. The first always is.
const MOST_ROWS: usize = 6;
const GAP_PX: u32 = 16;
const LABEL_PX: u32 = 44;
const TITLE_PX: u32 = 64;
/// Letters stand this high in their strip, on a baseline this far down it.
const LETTER_SHARE: f64 = 0.55;
const BASELINE_SHARE: f64 = 0.75;
const LONGEST_LABEL: usize = 200;

struct Cell {
    label: String,
    picture: Option<Pixmap>,
}

impl Comparison<'_> {
    /// `root` is the folder that holds the small pictures.
    pub fn write_sheet(&self, root: &Path, out: &mut dyn Write) -> io::Result<()> {
        let rows = self.sheet_rows(root);
        let height = |row: &[Cell]| {
            let pictures = row.iter().filter_map(|cell| cell.picture.as_ref());
            LABEL_PX + pictures.map(Pixmap::height).max().unwrap_or(0) + GAP_PX
        };
        let columns = rows.iter().map(Vec::len).max().unwrap_or(1) as u32;
        let size = [
            GAP_PX + columns * (PREVIEW_PX + GAP_PX),
            TITLE_PX + rows.iter().map(|row| height(row)).sum::<u32>(),
        ];
        let mut sheet = Pixmap::new(size[0], size[1])
            .ok_or_else(|| io::Error::other("the sheet is too large"))?;
        sheet.fill(Color::WHITE);

        let mut letters = line(&self.title(), [GAP_PX, 0], [size[0] - 2 * GAP_PX, TITLE_PX]);
        let mut top = TITLE_PX;
        for row in &rows {
            for (cell, left) in row.iter().zip((GAP_PX..).step_by((PREVIEW_PX + GAP_PX) as usize)) {
                letters += &line(&cell.label, [left, top], [PREVIEW_PX, LABEL_PX]);
                if let Some(picture) = &cell.picture {
                    let (x, y) = (left as i32, (top + LABEL_PX) as i32);
                    sheet.draw_pixmap(
                        x,
                        y,
                        picture.as_ref(),
                        &PixmapPaint::default(),
                        Transform::identity(),
                        None,
                    );
                }
            }
            top += height(row);
        }

        let [width, height] = size;
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" fill="#1f2933">{letters}</svg>"##
        );
        let tree = usvg::Tree::from_str(&svg, &Default::default(), &Default::default())
            .map_err(io::Error::other)?;
        resvg::render(&tree, Transform::identity(), &mut sheet.as_mut());
        write_rgba(size, sheet.data(), out)
    }

    /// For each seed, the variants' pictures, and under them the view that tells most.
    fn sheet_rows(&self, root: &Path) -> Vec<Vec<Cell>> {
        let mut views = vec![0, telling_view(&self.differences())];
        views.dedup();
        let labelled: Vec<_> = self.columns.iter().zip(self.labels()).collect();
        let lines = labelled.chunks(self.grid_width().min(MOST_COLUMNS));
        let seeds = (MOST_ROWS / (lines.len() * views.len())).max(1);

        let mut rows = Vec::new();
        for (index, seed) in self.seeds.iter().enumerate().take(seeds) {
            for &view in &views {
                let suffix = if view == 0 {
                    String::new()
                } else {
                    format!(" · {}", view_name(VIEWS[view]))
                };
                rows.extend(lines.clone().map(|line| {
                    let cells = line.iter().map(|(column, label)| Cell {
                        label: format!("{label} · seed {seed}{suffix}"),
                        // A failed map or a spoilt file has been reported, and leaves a blank.
                        picture: column.samples[index].as_ref().and_then(|sample| {
                            Pixmap::load_png(root.join(&sample.views[view].small)).ok()
                        }),
                    });
                    cells.collect()
                }));
            }
        }
        rows
    }

    /// How many variants stand in a row: with sweeps, the values of the last.
    fn grid_width(&self) -> usize {
        let Some(first) = self.variants().next() else { return 1 };
        let Some((_, outer)) = first.swept.split_last() else { return self.columns.len() };
        self.variants()
            .take_while(|variant| variant.name == first.name && variant.swept.starts_with(outer))
            .count()
    }
}

/// One line of lettering as an SVG path, shrunk to fit its strip.
fn line(text: &str, corner: [u32; 2], strip: [u32; 2]) -> String {
    let text: String = text.chars().take(LONGEST_LABEL).collect();
    let ([left, top], [width, height]) = (corner.map(f64::from), strip.map(f64::from));
    let size = height * LETTER_SHARE;
    let size = size * (width / lettering::width(&text, size)).min(1.0);
    format!(
        r#"<path d="{}"/>"#,
        lettering::outline(&text, size, left, top + height * BASELINE_SHARE)
    )
}
