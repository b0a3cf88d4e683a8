//! `sheet.png`: the variants' small pictures side by side, labelled.

use std::io::{self, Write};
use std::path::Path;

use tiny_skia::{Color, Pixmap};

use super::comparison::{Comparison, PREVIEW_PX, VIEWS, telling_view};
use crate::render::contact::{Cell, ContactSheet};
use crate::render::png;

const MOST_COLUMNS: usize = 6;
/// Seeds are added while the sheet stays within this many rows. The first always is.
const MOST_ROWS: usize = 6;
const LABEL_PX: u32 = 44;

impl Comparison<'_> {
    /// `root` is the folder that holds the small pictures.
    pub fn write_sheet(&self, root: &Path, out: &mut dyn Write) -> io::Result<()> {
        let sheet = ContactSheet {
            title: self.title(),
            rows: self.sheet_rows(root),
            cell_px: PREVIEW_PX,
            label_px: LABEL_PX,
            paper: Color::WHITE,
        };
        out.write_all(&png::of_pixmap(&sheet.pixmap()?)?)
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
                let suffix =
                    if view == 0 { String::new() } else { format!(" · {}", VIEWS[view].name()) };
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
