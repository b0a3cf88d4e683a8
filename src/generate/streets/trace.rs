//! Follows a line across a face until it meets the face's outline.

use super::flow::Flow;
use super::outline::{Anchor, Outline};
use crate::geom::{Point, direction};

const STEP_M: f64 = 24.0;
/// The sine of the sharpest turn in one step.
const SHARPEST_TURN: f64 = 0.17;
/// The sine of the least angle at which a line runs straight into an outline.
const SQUARE_ENOUGH: f64 = 0.68;
const WANDER_WAVELENGTH_M: f64 = 190.0;

/// What steers a line.
#[derive(Clone, Copy)]
pub struct Guide {
    pub course: Course,
    /// Outside this circle the line follows the land instead.
    pub within: Option<(Point, f64)>,
    /// Whether it turns to meet an outline that it would otherwise graze.
    pub turns_in: bool,
}

#[derive(Clone, Copy)]
pub enum Course {
    Straight,
    /// Straight on the whole, swinging to either side by up to this many radians.
    Wander {
        swing: f64,
    },
    Around(Point),
    /// Along the grain of the land, swinging to either side by up to `wander` radians.
    Flow {
        wander: f64,
        phase: f64,
    },
}

impl Guide {
    pub fn new(course: Course) -> Self {
        Self { course, within: None, turns_in: true }
    }

    pub const RULED: Self = Self { course: Course::Straight, within: None, turns_in: false };

    fn course_at(&self, at: Point) -> Course {
        let is_outside = self.within.is_some_and(|(centre, reach)| centre.distance(at) > reach);
        if is_outside { Course::Flow { wander: 0.0, phase: 0.0 } } else { self.course }
    }
}

pub struct Tracer<'a> {
    pub outline: &'a Outline,
    pub flow: &'a Flow,
    pub guide: Guide,
    /// How far the line should keep from the outline.
    pub clearance: f64,
}

impl Tracer<'_> {
    /// The points from `start` to the outline, and where the last one lies on it.
    pub fn run(&self, start: Point, mut heading: Point) -> Option<(Vec<Point>, Anchor)> {
        let (mut line, mut at, mut free_m) = (vec![start], start, 0.0);
        let is_ruled = matches!(self.guide.course, Course::Straight) && !self.guide.turns_in;
        let mut stride = heading;
        for step in 0..(self.outline.perimeter / STEP_M) as usize + 2 {
            let before = stride;
            stride = self.steer(at, &mut heading, step as f64 * STEP_M);
            if free_m < STEP_M {
                let ahead = self.outline.cast(at, stride)?;
                let (gap, toward) = self.outline.nearest_ahead(at, stride);
                let is_square = self.outline.sine_at(ahead, stride) > SQUARE_ENOUGH;
                let distance = ahead.at.distance(at);
                let grazes =
                    gap < self.clearance + STEP_M / 2.0 && !(is_square && distance < 1.6 * gap);
                let end = if grazes && self.guide.turns_in && step > 0 {
                    Some(self.outline.cast(at, (stride + toward * 1.4).normalize())?)
                } else {
                    (is_ruled || distance < 1.5 * STEP_M).then_some(ahead)
                };
                if let Some(end) = end {
                    bend(&mut line, at, before, (end.at - at).normalize_or_zero());
                    line.push(end.at);
                    return Some((line, end));
                }
                free_m = self.outline.distance(at) - self.clearance - STEP_M;
            }
            bend(&mut line, at, before, stride);
            at += stride * STEP_M;
            free_m -= STEP_M;
        }
        None
    }

    /// Turns `heading` as the guide asks, and returns the direction of the next step.
    fn steer(&self, at: Point, heading: &mut Point, travelled: f64) -> Point {
        match self.guide.course_at(at) {
            Course::Straight => *heading,
            Course::Wander { swing } => swung(*heading, swing, 0.0, travelled),
            Course::Around(centre) => {
                let out = at - centre;
                let sense = out.perp_dot(*heading).signum();
                let sine = (STEP_M / 2.0 / out.length()).min(0.5);
                let inward = Point::new((1.0 - sine * sine).sqrt(), sine * sense);
                *heading = (out.normalize_or(Point::X).perp() * sense).rotate(inward);
                *heading
            }
            Course::Flow { wander, phase } => {
                let wanted = self.flow.way(at + *heading * STEP_M / 2.0, *heading);
                let sine = heading.perp_dot(wanted).clamp(-SHARPEST_TURN, SHARPEST_TURN);
                *heading = heading.rotate(Point::new((1.0 - sine * sine).sqrt(), sine));
                swung(*heading, wander, phase, travelled)
            }
        }
    }
}

fn swung(heading: Point, swing: f64, phase: f64, travelled: f64) -> Point {
    if swing == 0.0 {
        return heading;
    }
    let turn = std::f64::consts::TAU * travelled / WANDER_WAVELENGTH_M;
    heading.rotate(direction(swing * libm::sin(phase + turn)))
}

/// Adds a point where the line changes direction.
fn bend(line: &mut Vec<Point>, at: Point, before: Point, after: Point) {
    if before.perp_dot(after).abs() > 1e-6 && line.last() != Some(&at) {
        line.push(at);
    }
}
