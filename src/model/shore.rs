//! Water in bands of depth, with its beaches, quays, surf and waves.

use std::ops::Range;

use super::Vector;
use super::dice::Dice;
use super::stage::{Coat, Patch, Stage};
use crate::geom::field::ease;
use crate::geom::{Frame, Grid, Point, contour, convex, ring, to_rim};
use crate::map::{Paint, TILE_M, Terrain, Zoning};
use crate::preset::{DistrictKind, Material};

/// The distances from the shore at which the water darkens.
const DEPTHS: [(f32, Paint); 3] = [
    (28.0, Paint::new(Material::Water, 2)),
    (52.0, Paint::new(Material::DeepWater, 0)),
    (90.0, Paint::new(Material::DeepWater, 1)),
];
/// How far the water lies below a quay.
pub const QUAY_M: f64 = 1.8;
/// A shorter quay would look like a stray patch.
const LEAST_QUAY_M: f64 = 45.0;
const PROMENADE_M: f64 = 12.0;
const TAPER_M: f64 = 24.0;

/// A point of a shore.
#[derive(Clone, Copy)]
pub struct Bank {
    pub at: Point,
    /// A step of one metre toward the water.
    pub seaward: Point,
}

impl Bank {
    fn lerp(self, next: Self, share: f64) -> Self {
        Self { at: self.at.lerp(next.at, share), seaward: self.seaward.lerp(next.seaward, share) }
    }
}

/// Every shore, with the water on its left, broken where the water leaves the map.
pub fn shores(stage: &Stage) -> Vec<Vec<Bank>> {
    let on_rim = |at: Point| stage.map.terrain.to_rim(at) < 0.01;
    let mut shores = Vec::new();
    for ring in stage.map.waters.iter().flat_map(|water| water.outline.rings()) {
        let closed: Vec<Point> = ring.iter().chain(&ring[..1]).copied().collect();
        for line in closed.chunk_by(|a, b| !on_rim(a.midpoint(*b))).filter(|line| line.len() > 1) {
            let last = line.len() - 1;
            let bank = |i: usize| {
                // An island's shore ends where it began.
                let (before, after) = match i {
                    _ if line[0] == line[last] && (i == 0 || i == last) => (last - 1, 1),
                    _ => (i.max(1) - 1, last.min(i + 1)),
                };
                let moved = convex::mitred(line[before], line[i], line[after], 1.0);
                Bank { at: line[i], seaward: moved - line[i] }
            };
            shores.push((0..=last).map(bank).collect());
        }
    }
    shores
}

pub fn lay(stage: &mut Stage, zoning: &Zoning) {
    let terrain = &stage.map.terrain;
    for water in &stage.map.waters {
        stage.lay_polygon(Coat::Water.patch(0, Paint::new(Material::Water, 1)), &water.outline);
    }
    let shore = &terrain.shore;
    let offshore = Grid::from_fn(shore.columns, shore.rows, |column, row| {
        let distance = -shore[[column, row]];
        let shoals = swell(Point::new(column as f64, row as f64) * TILE_M * 0.6) as f32;
        distance + (distance - 12.0).max(0.0) * 0.3 * shoals
    });
    for (rank, (distance, paint)) in (1..).zip(DEPTHS) {
        // Small deeps in a river would look like stains.
        let outlines = contour::above(&offshore, distance).into_iter();
        for outline in outlines.filter(|outline| ring::signed_area(outline).abs() > 9.0) {
            stage.lay_contour(Coat::Water.patch(rank, paint), outline);
        }
    }
    let pixel = 1.0 / stage.sight.px_per_m;
    for shore in shores(stage) {
        // Open water throws up a broad beach, and a river only a strip of sand.
        let openness = |bank: &Bank| openness(terrain, bank.at, bank.seaward);
        band(stage, Coat::Shore.patch(0, Material::Sand), &shore, |bank| {
            let bar = 3.2 * ease(-0.25, 0.5, swell(bank.at * 1.3));
            [-(bar + openness(bank) * (7.5 + 6.0 * swell(bank.at * 0.8))), 1.0]
        });
        if stage.sight.shows(2.0) {
            band(stage, Coat::Water.patch(7, Material::Water), &shore, |bank| {
                let depth = -terrain.shore_distance(bank.at + bank.seaward * 12.0);
                [
                    0.5,
                    (depth * 0.68).max(1.0)
                        + (1.0 + swell(bank.at * 2.3)) * (0.8 + 3.5 * openness(bank))
                        + 4.0 * openness(bank),
                ]
            });
        }
        band(stage, Coat::Water.patch(8, Material::Shallows), &shore, |bank| {
            let midstream = -terrain.shore_distance(bank.at + bank.seaward * 7.0);
            // It laps onto the sand, or the deeper water under it would show as a line.
            [
                -pixel.min(1.0),
                (midstream * 0.5).clamp(0.8, 3.5)
                    + openness(bank) * (3.5 + 2.0 * swell(bank.at * 1.7)),
            ]
        });
        for (run, is_quay) in runs(&shore, zoning) {
            if is_quay {
                quay(stage, run, zoning);
            } else if stage.sight.shows(1.0) {
                band(stage, Coat::Water.patch(9, Material::Foam), run, |bank| {
                    [-pixel.min(1.0), 0.5 + openness(bank) * (0.9 + 0.7 * swell(bank.at * 5.0))]
                });
            }
        }
    }
    waves(stage);
}

/// A shore in stretches, each with whether it is a quay.
pub fn runs<'a>(shore: &'a [Bank], zoning: &Zoning) -> Vec<(&'a [Bank], bool)> {
    let is_busy = |bank: &Bank| zoning.is_busy(bank.at - bank.seaward * 8.0);
    let (mut runs, mut start) = (Vec::<(Range<usize>, bool)>::new(), 0);
    let length =
        |run: &[Bank]| run.windows(2).map(|pair| pair[0].at.distance(pair[1].at)).sum::<f64>();
    for run in shore.chunk_by(|a, b| is_busy(a) == is_busy(b)) {
        // A quay runs on through a short gap, and a short one is left out.
        let is_quay = if length(run) < LEAST_QUAY_M {
            runs.last().is_some_and(|last| last.1)
        } else {
            is_busy(&run[0])
        };
        let end = start + run.len();
        match runs.last_mut() {
            Some((last, was_quay)) if *was_quay == is_quay => last.end = end,
            _ => runs.push((start.max(1) - 1..end, is_quay)),
        }
        start = end;
    }
    runs.into_iter()
        .filter(|run| run.0.len() > 1)
        .map(|(run, is_quay)| (&shore[run], is_quay))
        .collect()
}

/// Places `gap` apart along a shore. Each has its x axis toward the water.
pub fn paces(run: &[Bank], gap: f64) -> Vec<Frame> {
    let (mut frames, mut next) = (Vec::new(), gap / 2.0);
    for pair in run.windows(2) {
        let length = pair[0].at.distance(pair[1].at);
        while next < length {
            let bank = pair[0].lerp(pair[1], next / length);
            frames.push(Frame::new(bank.at, bank.seaward.normalize_or(Point::X)));
            next += gap;
        }
        next -= length;
    }
    frames
}

/// From 0 on a river's bank to 1 by open water.
pub fn openness(terrain: &Terrain, at: Point, seaward: Point) -> f64 {
    ((-terrain.shore_distance(at + seaward * 45.0) - 15.0) / 25.0).clamp(0.0, 1.0)
}

/// A slow wobble from -1 to 1.
pub fn swell(at: Point) -> f64 {
    (libm::sin(at.x * 0.031 + at.y * 0.012) + libm::sin(at.y * 0.027 - at.x * 0.017 + 1.0)) / 2.0
}

/// Paints a strip along a shore, between two distances toward the water.
fn band(stage: &mut Stage, patch: Patch, shore: &[Bank], reach: impl Fn(&Bank) -> [f64; 2]) {
    let extent = stage.map.terrain.extent();
    let mut outline = vec![Point::ZERO; shore.len() * 2];
    for (i, bank) in shore.iter().enumerate() {
        [outline[i], outline[shore.len() * 2 - 1 - i]] =
            reach(bank).map(|out| (bank.at + bank.seaward * out).clamp(Point::ZERO, extent));
    }
    stage.lay(patch, &outline);
}

fn quay(stage: &mut Stage, run: &[Bank], zoning: &Zoning) {
    // It narrows to its wall at both ends, unless it goes right round an island or off the map.
    let (ends, extent) = ([run[0].at, run[run.len() - 1].at], stage.map.terrain.extent());
    let width = |at: Point| {
        let open = ends.iter().filter(|end| ends[0] != ends[1] && to_rim(**end, extent) > 1.0);
        let to_end = open.map(|end| end.distance(at)).fold(TAPER_M, f64::min);
        0.7 + (PROMENADE_M - 0.7) * ease(0.0, TAPER_M, to_end)
    };
    let run = &refined(run, |a, b| width(a.at) != width(b.at));
    band(stage, Coat::Shore.patch(1, Material::Plaza), run, |bank| [-width(bank.at), 1.0]);
    let is_works = |at: Point| zoning.at(at) == Some(DistrictKind::Industry);
    let is_docks =
        |bank: &Bank| [8.0, 20.0].iter().any(|inland| is_works(bank.at - bank.seaward * *inland));
    for docks in run.chunk_by(|a, b| is_docks(a) && is_docks(b)).filter(|run| run.len() > 1) {
        band(stage, Coat::Shore.patch(2, Material::Concrete), docks, |bank| [-width(bank.at), 1.0]);
    }
    if stage.sight.shows(0.4) {
        let joint = Coat::Shore.patch(3, Material::Joint);
        band(stage, joint, run, |_| [-2.2, -0.7]);
        for pace in paces(run, 4.0) {
            let inland = pace.at(-width(pace.origin), 0.0).clamp(Point::ZERO, extent);
            stage.lay_strip(joint, pace.origin, inland, 0.25);
        }
    }
    for pair in run.windows(2) {
        let outward = (pair[1].at - pair[0].at).normalize_or_zero().perp();
        // Few tones, so that a wall is a few shapes.
        let normal = ((outward * 3.0).round().normalize_or_zero()).extend(0.0);
        if stage.sight.faces(outward.extend(0.0)) {
            let lap = outward.perp() * (0.4 / stage.sight.px_per_m);
            let [a, b] = [pair[0].at + lap, pair[1].at - lap].map(|at| at.extend(stage.height(at)));
            let drop = Vector::Z * QUAY_M;
            let patch = Patch { normal, ..Coat::Banks.patch(0, Material::Quay) };
            stage.hang(patch, &[b - drop, a - drop, a, b]);
        }
    }
    band(stage, Coat::Banks.patch(1, Material::Trim), run, |_| [-0.7, 0.1]);
}

/// A run with points every few metres between those pairs of its own that need them.
fn refined(run: &[Bank], needs: impl Fn(Bank, Bank) -> bool) -> Vec<Bank> {
    let mut banks = vec![run[0]];
    for (&a, &b) in run.iter().zip(&run[1..]) {
        let steps = if needs(a, b) { (a.at.distance(b.at) / 5.0).ceil() } else { 1.0 };
        banks.extend((1..steps as usize).map(|step| a.lerp(b, step as f64 / steps)));
        banks.push(b);
    }
    banks
}

fn waves(stage: &mut Stage) {
    let Some(eye) = stage.sight.eye.filter(|_| stage.sight.shows(1.2)) else { return };
    let (across, terrain) = (eye.truncate().normalize().perp(), &stage.map.terrain);
    let dice = Dice::new(stage.map.seed, "waves");
    let [columns, rows] = terrain.tiles();
    for (column, row) in (1..rows - 1).flat_map(|row| (1..columns - 1).map(move |c| (c, row))) {
        if terrain.shore[[column, row]] > -2.0 {
            continue;
        }
        let dice = dice.with(row * columns + column);
        let at = Point::new(column as f64 + dice.unit(0), row as f64 + dice.unit(1)) * TILE_M;
        if terrain.shore_distance(at) < -8.0 && dice.chance(2, 0.26 + 0.2 * swell(at * 0.7)) {
            let up = across.perp();
            for (centre, half) in
                [(at, dice.between(3, 2.0, 4.0)), (at + across * 2.5 - up * 2.4, 1.7)]
            {
                let (long, thick) = (across * half, up * 0.42);
                let crest = [centre - long, centre - thick, centre + long, centre + thick];
                stage.lay(Coat::Water.patch(9, Material::Foam), &crest);
            }
        }
    }
}
