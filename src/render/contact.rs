//! Pictures of one width in rows, each under its label.

use tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use super::{Error, lettering, raster};

const GAP_PX: u32 = 16;
const TITLE_PX: u32 = 64;
/// Letters stand this high in their strip, on a baseline this far down it.
const LETTER_SHARE: f64 = 0.55;
const BASELINE_SHARE: f64 = 0.75;
const LONGEST_LABEL: usize = 200;

pub struct Cell {
    pub label: String,
    /// `None` leaves a blank.
    pub picture: Option<Pixmap>,
}

pub struct ContactSheet {
    /// It takes no room if it is empty.
    pub title: String,
    pub rows: Vec<Vec<Cell>>,
    pub cell_px: u32,
    pub label_px: u32,
    pub paper: Color,
}

impl ContactSheet {
    pub fn pixmap(&self) -> Result<Pixmap, Error> {
        let tallest = |row: &[Cell]| {
            let pictures = row.iter().filter_map(|cell| cell.picture.as_ref());
            pictures.map(Pixmap::height).max().unwrap_or(0)
        };
        let height = |row: &[Cell]| self.label_px + tallest(row) + GAP_PX;
        let mut top = if self.title.is_empty() { 0 } else { TITLE_PX };
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(1) as u32;
        let step = self.cell_px + GAP_PX;
        let size =
            [GAP_PX + columns * step, top + self.rows.iter().map(|row| height(row)).sum::<u32>()];
        let mut sheet = Pixmap::new(size[0], size[1]).ok_or(Error::TooLarge { size })?;
        sheet.fill(self.paper);
        let mut letters = line(&self.title, [GAP_PX, 0], [size[0] - 2 * GAP_PX, TITLE_PX]);
        for row in &self.rows {
            for (cell, left) in row.iter().zip((GAP_PX..).step_by(step as usize)) {
                letters += &line(&cell.label, [left, top], [self.cell_px, self.label_px]);
                if let Some(picture) = &cell.picture {
                    let (x, y) = (left as i32, (top + self.label_px) as i32);
                    let paint = PixmapPaint::default();
                    sheet.draw_pixmap(x, y, picture.as_ref(), &paint, Transform::identity(), None);
                }
            }
            top += height(row);
        }
        let tree = raster::tree(format!(r##"<path fill="#1f2933" d="{letters}"/>"##).as_bytes())?;
        resvg::render(&tree, Transform::identity(), &mut sheet.as_mut());
        Ok(sheet)
    }
}

/// Path data for one line of lettering, shrunk to fit its strip.
fn line(text: &str, corner: [u32; 2], strip: [u32; 2]) -> String {
    let text: String = text.chars().take(LONGEST_LABEL).collect();
    let ([left, top], [width, height]) = (corner.map(f64::from), strip.map(f64::from));
    let size = height * LETTER_SHARE;
    let size = size * (width / lettering::width(&text, size)).min(1.0);
    lettering::outline(&text, size, left, top + height * BASELINE_SHARE)
}
