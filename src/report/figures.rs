//! The figures that a comparison measures on each map.

use super::comparison::{Column, Comparison};
use crate::map::{LotStats, Stats};
use crate::preset::DistrictKind;

const TOTALS: &str = "Totals";
const AREAS: &str = "Lot areas";

pub(super) struct Figure {
    /// Its name in `metrics.csv`.
    pub column: String,
    pub group: &'static str,
    title: String,
    pub unit: &'static str,
    measure: Box<dyn Fn(&Stats) -> f64>,
    /// The district whose percentage it is, and so has a target.
    district: Option<DistrictKind>,
}

/// One figure of one variant, over the seeds.
pub(super) struct Spread {
    pub values: Vec<f64>,
    pub target: Option<f64>,
}

pub(super) fn figures() -> Vec<Figure> {
    let totals = [
        Figure::new(TOTALS, "buildings", "Buildings", "", |stats| stats.buildings.into()),
        Figure::new(TOTALS, "lots", "Lots", "", |stats| stats.lots.lots.into()),
        Figure::new(TOTALS, "open_land_pct", "Open land", "% of blocks", |stats| {
            stats.lots.open_percent
        }),
        Figure::new(TOTALS, "road_km", "Road length", "km", |stats| {
            f64::from(stats.road_length) / 1000.0
        }),
    ];
    let districts = DistrictKind::ALL.map(|kind| {
        let (column, title) =
            (format!("{}_pct", kind.name()), kind.name()[..1].to_uppercase() + &kind.name()[1..]);
        let figure = Figure::new("Districts", &column, &title, "% of blocks", move |stats| {
            stats.district_percent[kind]
        });
        Figure { district: Some(kind), ..figure }
    });
    let areas = [
        Figure::new(AREAS, "lot_m2_p10", "Lot area, 10th percentile", "m²", |stats| {
            stats.lot_area.p10.into()
        }),
        Figure::new(AREAS, "lot_m2_median", "Lot area, median", "m²", |stats| {
            stats.lot_area.median.into()
        }),
        Figure::new(AREAS, "lot_m2_p90", "Lot area, 90th percentile", "m²", |stats| {
            stats.lot_area.p90.into()
        }),
    ];
    let odd = [
        odd("odd_lots_pct", "Odd lots", |lots| lots.odd_lots),
        odd("odd_size_pct", "Too small or large", |lots| lots.odd_lots_by_cause.size),
        odd("odd_sharp_pct", "Sharp", |lots| lots.odd_lots_by_cause.sharp),
        odd("odd_thin_pct", "Thin", |lots| lots.odd_lots_by_cause.thin),
        odd("odd_long_pct", "Long", |lots| lots.odd_lots_by_cause.long),
        odd("odd_irregular_pct", "Irregular", |lots| lots.odd_lots_by_cause.irregular),
        odd("odd_frontage_pct", "Short of street front", |lots| lots.odd_lots_by_cause.frontage),
    ];
    totals.into_iter().chain(districts).chain(areas).chain(odd).collect()
}

fn odd(column: &str, title: &str, count: fn(&LotStats) -> u32) -> Figure {
    Figure::new("Odd lots, by cause", column, title, "% of lots", move |stats| {
        100.0 * f64::from(count(&stats.lots)) / f64::from(stats.lots.lots.max(1))
    })
}

impl Figure {
    fn new(
        group: &'static str,
        column: &str,
        title: &str,
        unit: &'static str,
        measure: impl Fn(&Stats) -> f64 + 'static,
    ) -> Self {
        Self {
            column: column.into(),
            group,
            title: title.into(),
            unit,
            measure: Box::new(measure),
            district: None,
        }
    }

    pub fn of(&self, stats: &Stats) -> f64 {
        (self.measure)(stats)
    }

    pub fn heading(&self) -> String {
        if self.unit.is_empty() {
            self.title.clone()
        } else {
            format!("{} ({})", self.title, self.unit)
        }
    }

    pub fn show(&self, value: f64) -> String {
        let decimals = usize::from(value < 100.0 && !self.unit.is_empty());
        format!("{value:.decimals$}")
    }

    /// One for each variant.
    pub fn spreads(&self, comparison: &Comparison) -> Vec<Spread> {
        let spread = |column: &Column| Spread {
            values: column.samples.iter().flatten().map(|sample| self.of(&sample.stats)).collect(),
            target: self.district.map(|kind| column.variant.preset.districts.percent[kind]),
        };
        comparison.columns.iter().map(spread).collect()
    }
}

impl Spread {
    pub fn mean(&self) -> Option<f64> {
        (!self.values.is_empty())
            .then(|| self.values.iter().sum::<f64>() / self.values.len() as f64)
    }

    /// What a chart must have room for.
    pub fn largest(&self) -> f64 {
        self.values.iter().chain(&self.target).copied().fold(0.0, f64::max)
    }

    /// As "12.0 (10.5 to 13.1), target 12.0".
    pub fn summary(&self, figure: &Figure) -> String {
        let Some(mean) = self.mean() else { return "no map".into() };
        let [least, most] = [f64::min, f64::max]
            .map(|pick| figure.show(self.values.iter().copied().fold(mean, pick)));
        let range = if least == most { String::new() } else { format!(" ({least} to {most})") };
        let target =
            self.target.map_or(String::new(), |target| format!(", target {}", figure.show(target)));
        format!("{}{range}{target}", figure.show(mean))
    }
}
