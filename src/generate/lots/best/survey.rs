//! Lays out lots in one pass, with no search, and prices the result.

use std::cell::OnceCell;

use super::super::piece::{Edge, Halves, Piece};
use super::super::rectangle::Rectangle;
use super::super::soundness::{Soundness, cosine};
use super::band::Band;
use super::front::{Front, Sounding};
use super::plot::Plot;
use super::sizes::Sizes;
use super::{row, slice};
use crate::geom::Point;
use crate::map::Flaw;
use crate::preset::LotRules;
use crate::random::Stream;

/// The shares of a lot's area that are tried as a tip to trim.
const TRIMS: [f64; 2] = [0.1, 0.27];
/// Only a corner under 75° is a tip.
const TIP_COSINE: f64 = 0.26;
/// A lot of this many times the typical area is worth halving.
const ROOMY: f64 = 1.55;
/// A cut that only shaves slivers is stopped after this many in a row.
const MAX_SLIVERS: u32 = 12;
/// A piece counts as one more step for so many edges.
const EDGES_PER_STEP: u64 = 12;

struct Task {
    piece: Piece,
    /// The direction of the street that it was cut along.
    facing: Point,
    slivers: u32,
}

pub struct Surveyor<'a> {
    pub rules: &'a LotRules,
    pub sizes: Sizes,
    pub random: &'a mut Stream,
    soundness: Soundness<'a>,
    interior_cosine: f64,
    block: &'a [Piece],
    band: OnceCell<Band>,
    tasks: Vec<Task>,
    /// How many pieces it has looked at: the measure of work.
    pub steps: u64,
}

impl<'a> Surveyor<'a> {
    pub fn new(block: &'a [Piece], rules: &'a LotRules, random: &'a mut Stream) -> Self {
        Self {
            rules,
            sizes: Sizes::new(rules, random.unit()),
            random,
            soundness: Soundness::new(rules),
            interior_cosine: cosine(rules.interior_angle - 180.0),
            block,
            band: OnceCell::new(),
            tasks: Vec::new(),
            steps: 0,
        }
    }

    /// Cuts the pieces into `plots` and gives their cost. It gives up once that reaches `bound`.
    pub fn lay_out(
        &mut self,
        pieces: impl IntoIterator<Item = Piece>,
        bound: f64,
        plots: &mut Vec<Plot>,
    ) -> f64 {
        self.tasks.clear();
        let task = |piece| Task { piece, facing: Point::ZERO, slivers: 0 };
        self.tasks.extend(pieces.into_iter().map(task));
        // The smallest goes first: it is the likeliest to fail, which ends a trial early.
        self.tasks.sort_by(|a, b| b.piece.area.total_cmp(&a.piece.area));
        let mut cost = 0.0;
        while cost < bound
            && let Some(task) = self.tasks.pop()
        {
            self.steps += 1 + task.piece.edges.len() as u64 / EDGES_PER_STEP;
            let done = plots.len();
            self.settle(task, plots);
            cost += plots[done..].iter().map(|plot| plot.cost).sum::<f64>();
        }
        cost
    }

    fn settle(&mut self, task: Task, plots: &mut Vec<Plot>) {
        let piece = task.piece;
        if self.soundness.is_too_small(&piece) || !self.soundness.has_frontage(&piece) {
            return plots.push(self.open(piece));
        }
        if !self.soundness.is_too_large(&piece) {
            let flaw = match self.soundness.judge(&piece) {
                Ok(fill) => match self.halve_if_roomy(&piece, task.facing) {
                    Some((halves, facing)) => return self.queue(halves, facing, 0),
                    None => return plots.push(Plot::lot(piece, fill, &self.sizes)),
                },
                Err(flaw) => flaw,
            };
            let can_halve = piece.area > 2.0 * self.rules.area.min;
            if !(can_halve && flaw == Flaw::Long)
                && let Some((kept, tip)) = self.trim(&piece)
            {
                return plots.extend([kept, self.open(tip)]);
            }
            if !can_halve {
                return plots.push(self.open(piece));
            }
        }
        let cut = (task.slivers < MAX_SLIVERS).then(|| self.divide(&piece, task.facing));
        let Some(([a, b], facing)) = cut.flatten() else { return plots.push(self.open(piece)) };
        let is_sliver = a.area.min(b.area) < 0.1 * self.rules.area.min;
        let slivers = if is_sliver { task.slivers + 1 } else { 0 };
        self.queue([a, b], facing, slivers);
    }

    fn queue(&mut self, [a, b]: Halves, facing: Point, slivers: u32) {
        let halves = if a.area > b.area { [a, b] } else { [b, a] };
        self.tasks.extend(halves.map(|piece| Task { piece, facing, slivers }));
    }

    /// Halves a sound lot that is well over the block's typical size, if both halves are sound.
    /// Jitter spares some, so that a broad lot can stand among narrow ones.
    fn halve_if_roomy(&mut self, piece: &Piece, facing: Point) -> Option<(Halves, Point)> {
        let is_roomy = piece.area > (ROOMY * self.sizes.area).max(2.0 * self.rules.area.min);
        if !is_roomy || self.random.chance(self.rules.jitter / 4.0) {
            return None;
        }
        let cut = self.divide(piece, facing)?;
        cut.0.iter().all(|half| self.soundness.judge(half).is_ok()).then_some(cut)
    }

    fn divide(&mut self, piece: &Piece, facing: Point) -> Option<(Halves, Point)> {
        let (rules, sizes) = (self.rules, &self.sizes);
        let front = Front::main(piece, facing, sizes)?;
        let luck = self.random.between(-1.0, 1.0);
        let along_street =
            Sounding::take(piece, &front, front.line.length / 2.0).and_then(|sounding| {
                if sounding.depth > sizes.max_depth {
                    return row::cut(piece, &front, &sounding, sizes.depth, sizes)
                        .or_else(|| piece.cut_from(sounding.from, front.line.inward()));
                }
                let at_corner = || slice::from_corner(piece, &front, self.interior_cosine, sizes);
                (rules.corners_first.then(at_corner).flatten())
                    .or_else(|| slice::cut(piece, &front, sounding.depth, luck, rules, sizes))
            });
        let halves = along_street.or_else(|| {
            let rectangle = Rectangle::around(piece);
            piece.cut_along(rectangle.centre, rectangle.axis.perp())
        })?;
        Some((halves, front.line.direction))
    }

    /// Cuts the sharpest corner off a piece, square to one of its edges, if that leaves a sound lot.
    fn trim(&mut self, piece: &Piece) -> Option<(Plot, Piece)> {
        let spare = piece.area - self.rules.area.min;
        let sharpest = |a: &usize, b: &usize| piece.turn(*a).x.total_cmp(&piece.turn(*b).x);
        let corner = (0..piece.edges.len()).filter(|&i| piece.turn(i).y > 0.0).min_by(sharpest)?;
        let (tip, turn) = (piece.edges[corner].from, piece.turn(corner));
        if turn.x > -TIP_COSINE {
            return None;
        }
        let mut ways =
            [piece.edges[corner].direction, -piece.edges[piece.previous(corner)].direction];
        // Square to the edge that the rest of the piece is square to.
        let squareness = |way: Point| -> f64 {
            piece
                .edges
                .iter()
                .map(|e| e.length * (2.0 * e.direction.dot(way).abs() - 1.0).abs())
                .sum()
        };
        if squareness(ways[0]) < squareness(ways[1]) {
            ways.swap(0, 1);
        }
        for share in TRIMS {
            let area = (share * piece.area).min(0.98 * spare);
            let length = (2.0 * area * -turn.x / turn.y).sqrt();
            for way in ways {
                self.steps += 1;
                let Some([a, b]) = piece.cut_along(tip + way * length, way.perp()) else {
                    continue;
                };
                let (kept, tip) = if a.area > b.area { (a, b) } else { (b, a) };
                if let Ok(fill) = self.soundness.judge(&kept) {
                    return Some((Plot::lot(kept, fill, &self.sizes), tip));
                }
            }
            if area < share * piece.area {
                break;
            }
        }
        None
    }

    fn open(&self, piece: Piece) -> Plot {
        let reach = self.sizes.reach;
        let is_small = piece.area < 1.5 * self.sizes.area;
        let street_land = if is_small && piece.streets().next().is_some() {
            piece.area
        } else if self.band.get().is_none() && self.is_out_of_reach(&piece) {
            // An easy block never needs its band.
            0.0
        } else {
            self.band.get_or_init(|| Band::new(self.block, reach)).area_of(&piece)
        };
        Plot::open(piece, street_land, &self.sizes)
    }

    fn is_out_of_reach(&self, piece: &Piece) -> bool {
        let reaches = |a: &Edge, b: &Edge| {
            a.is_within(self.sizes.reach, b.from) || a.is_within(self.sizes.reach, b.to())
        };
        let mut streets = self.block.iter().flat_map(Piece::streets);
        !streets.any(|street| piece.edges.iter().any(|e| reaches(street, e) || reaches(e, street)))
    }
}
