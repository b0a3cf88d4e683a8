//! A comparison as `metrics.csv` and `summary.md`.

use std::io::{self, Write};

use super::comparison::Comparison;
use super::figures::figures;

impl Comparison<'_> {
    /// A row for each variant and seed.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let (figures, mut csv) = (figures(), csv::Writer::from_writer(out));
        let swept =
            self.variants().take(1).flat_map(|variant| &variant.swept).map(|setting| setting.key());
        let head = ["variant", "preset"].into_iter().chain(swept).chain(["seed"]);
        csv.write_record(
            head.chain(figures.iter().map(|figure| figure.column.as_str())).map(cell),
        )?;
        for (column, label) in self.columns.iter().zip(self.labels()) {
            let swept = column.variant.swept.iter().map(|setting| setting.value());
            let names: Vec<_> =
                [&*label, &column.variant.name].into_iter().chain(swept).map(cell).collect();
            for (seed, sample) in self.seeds.iter().zip(&column.samples) {
                let Some(sample) = sample else { continue };
                let values =
                    figures.iter().map(|figure| (figure.of(&sample.stats) * 1e3).round() / 1e3);
                let numbers = values.map(|value| value.to_string());
                csv.write_record(names.iter().cloned().chain([seed.to_string()]).chain(numbers))?;
            }
        }
        csv.flush()
    }

    pub fn write_markdown(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "## Comparison of {}\n", text(&self.title()))?;
        let differences = self.differences();
        if differences.is_empty() {
            writeln!(out, "No key differs.")?;
        } else {
            self.write_table(
                out,
                "Key",
                differences.into_iter().map(|each| (each.key, each.values)),
            )?;
        }
        writeln!(out, "\nMeans over {}, with the least and the most.\n", self.seed_range())?;
        let rows = figures().into_iter().map(|figure| {
            (
                figure.heading(),
                figure.spreads(self).iter().map(|spread| spread.summary(&figure)).collect(),
            )
        });
        self.write_table(out, "Figure", rows)
    }

    fn write_table(
        &self,
        out: &mut dyn Write,
        corner: &str,
        rows: impl Iterator<Item = (String, Vec<String>)>,
    ) -> io::Result<()> {
        let rule = ("---".into(), vec!["---".into(); self.columns.len()]);
        for (head, cells) in [(corner.into(), self.labels()), rule].into_iter().chain(rows) {
            let cells: Vec<_> = cells.iter().map(|cell| text(cell)).collect();
            writeln!(out, "| {} | {} |", text(&head), cells.join(" | "))?;
        }
        Ok(())
    }

    pub(super) fn seed_range(&self) -> String {
        match self.seeds.as_slice() {
            [first, .., last] => format!("seeds {first} to {last}"),
            seeds => seeds.iter().map(|seed| format!("seed {seed}")).collect(),
        }
    }
}

/// A spreadsheet would run a cell that starts like a formula.
fn cell(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err();
    if is_formula { format!("'{text}") } else { text.into() }
}

/// Markdown that shows as the plain text.
fn text(plain: &str) -> String {
    let escape = |letter: char| match letter {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' | '@' | ':' => {
            format!("\\{letter}")
        }
        _ if letter.is_control() => " ".into(),
        _ => letter.to_string(),
    };
    plain.chars().map(escape).collect()
}
