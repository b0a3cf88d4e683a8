//! Small dot charts: a row a variant, a dot a seed.

use super::comparison::Comparison;
use super::figures::{Figure, Spread, figures};

pub(super) struct Chart {
    pub title: String,
    /// The value at the right end. The left end is always 0.
    pub most: String,
    pub rows: Vec<Row>,
}

/// Places are percentages of the chart's width.
pub(super) struct Row {
    pub mean: String,
    /// The mean with its spread and target, in words.
    pub summary: String,
    pub mean_at: f64,
    pub seeds_at: Vec<f64>,
    pub target_at: Option<f64>,
}

/// The charts, by group.
pub(super) fn charts(comparison: &Comparison) -> Vec<(&'static str, Vec<Chart>)> {
    let figures = figures();
    let groups = figures.chunk_by(|a, b| a.group == b.group).map(|group| {
        let spreads: Vec<_> = group.iter().map(|figure| figure.spreads(comparison)).collect();
        let largest = |spreads: &[Spread]| spreads.iter().map(Spread::largest).fold(0.0, f64::max);
        // Figures of one unit in one group share a scale, so that their charts can be compared.
        let scale = |unit| {
            let alike = group.iter().zip(&spreads).filter(|(other, _)| other.unit == unit);
            round_up(alike.map(|(_, spreads)| largest(spreads)).fold(0.0, f64::max))
        };
        let charts = group
            .iter()
            .zip(&spreads)
            .map(|(figure, spreads)| chart(figure, spreads, scale(figure.unit)));
        (group[0].group, charts.collect())
    });
    groups.collect()
}

fn chart(figure: &Figure, spreads: &[Spread], most: f64) -> Chart {
    let at = |value: f64| (value / most * 1000.0).round() / 10.0;
    let row = |spread: &Spread| Row {
        mean: spread.mean().map_or("none".into(), |mean| figure.show(mean)),
        summary: spread.summary(figure),
        mean_at: at(spread.mean().unwrap_or(0.0)),
        seeds_at: spread.values.iter().copied().map(at).collect(),
        target_at: spread.target.map(at),
    };
    Chart {
        title: figure.heading(),
        most: most.to_string(),
        rows: spreads.iter().map(row).collect(),
    }
}

/// The next round number, and at least 1.
fn round_up(value: f64) -> f64 {
    let power = libm::pow(10.0, libm::log10(value.max(1.0)).floor());
    let steps = [1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0].map(|step| step * power);
    steps.into_iter().find(|&step| step >= value).unwrap_or(10.0 * power)
}
