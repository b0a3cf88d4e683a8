//! What tall buildings hide, known before anything is modelled.
//!
//! The view is cut into columns. Each keeps the steps by which the skyline rises from front to
//! back, so the height hidden at any point is one binary search away.

use super::Sight;
use crate::geom::{Bounds, Frame, Point, Segment, ring};
use crate::map::{Building, Footing, Map, Mass};
use crate::preset::{Facade, MassShape};

const COLUMN_M: f64 = 2.0;
/// Lower masses hide too little to be worth asking about.
const LEAST_HEIGHT_M: f64 = 9.5;
/// Kept in hand for soft edges, in pixels.
const SLACK_PX: f64 = 1.5;

pub struct Horizon {
    /// Its x axis points to the right, and its y axis away from the viewer.
    view: Frame,
    /// How far a line of sight falls for each metre that it runs.
    fall: f64,
    slack: f64,
    columns: Vec<Vec<Step>>,
}

/// Behind `depth`, everything is hidden below the line of sight that is at `level` over y = 0.
#[derive(Clone, Copy)]
struct Step {
    depth: f32,
    level: f32,
}

impl Horizon {
    pub fn of(map: &Map, sight: Sight) -> Self {
        let mut horizon = Self {
            view: Frame::UPRIGHT,
            fall: 0.0,
            slack: SLACK_PX / sight.px_per_m,
            columns: Vec::new(),
        };
        let Some(eye) = sight.eye.filter(|_| sight.drops_hidden) else { return horizon };
        let (right, reach) = (eye.truncate().normalize().perp(), map.terrain.extent().length());
        horizon.view = Frame::new(-right * reach, right);
        horizon.fall = eye.z / eye.truncate().length();
        horizon.columns = vec![Vec::new(); (2.0 * reach / COLUMN_M) as usize + 1];

        let masses = map.buildings.iter().flat_map(|b| {
            b.masses.iter().filter(|m| m.top - b.level > LEAST_HEIGHT_M && is_solid(b, m))
        });
        let mut masses: Vec<(f64, &Mass)> =
            masses.map(|mass| (horizon.view.local(ring::centroid(&mass.plan)).y, mass)).collect();
        masses.sort_by(|a, b| a.0.total_cmp(&b.0));
        masses.iter().for_each(|(_, mass)| horizon.add(mass));
        horizon
    }

    fn add(&mut self, mass: &Mass) {
        let plan: Vec<Point> = mass.plan.iter().map(|corner| self.view.local(*corner)).collect();
        let bounds = Bounds::of(plan.iter().copied());
        let far_edge = |x: f64| {
            let far = ring::edges(&plan).find(|edge| edge.to.x <= x && x < edge.from.x)?;
            Some(far.at((x - far.from.x) / (far.to.x - far.from.x)).y)
        };
        let (first, last) =
            ((bounds.min.x + self.slack) / COLUMN_M, (bounds.max.x - self.slack) / COLUMN_M);
        for column in first.ceil() as usize..(last as usize).min(self.columns.len()) {
            let [Some(left), Some(right)] =
                [0.0, 1.0].map(|side| far_edge((column as f64 + side) * COLUMN_M))
            else {
                continue;
            };
            let level = (mass.top + left.min(right) * self.fall - self.slack) as f32;
            let last = self.columns[column].last().copied();
            if last.is_none_or(|last| level > last.level) {
                let depth =
                    (left.min(right) as f32 - 0.1).max(last.map_or(f32::MIN, |last| last.depth));
                self.columns[column].push(Step { depth, level });
            }
        }
    }

    /// The height up to which all of a line on the ground is hidden, or `floor` if that is more.
    pub fn over(&self, line: Segment, floor: f64) -> f64 {
        if self.columns.is_empty() {
            return floor;
        }
        let (a, b) = (self.view.local(line.from), self.view.local(line.to));
        let (left, right) = if a.x < b.x { (a, b) } else { (b, a) };
        let depth_at = |x: f64| {
            left.y + (right.y - left.y) * ((x - left.x) / (right.x - left.x + 1e-9)).clamp(0.0, 1.0)
        };
        let mut hidden = f64::MAX;
        for column in (left.x / COLUMN_M) as usize..=(right.x / COLUMN_M) as usize {
            let Some(steps) = self.columns.get(column) else { return floor };
            let [from, to] = [0.0, 1.0].map(|side| depth_at((column as f64 + side) * COLUMN_M));
            let nearer =
                &steps[..steps.partition_point(|step| f64::from(step.depth) <= from.min(to))];
            hidden = hidden.min(
                nearer
                    .last()
                    .map_or(floor, |step| f64::from(step.level) - from.max(to) * self.fall),
            );
            if hidden <= floor {
                return floor;
            }
        }
        hidden
    }

    /// Whether all is hidden that lies within `radius` of a point, below the height `top`.
    pub fn hides(&self, at: Point, radius: f64, top: f64) -> bool {
        let (near, side) = (at - self.view.axis.perp() * radius, self.view.axis * radius);
        let top = top + 2.0 * radius * self.fall;
        self.over(Segment::new(near - side, near + side), top) > top
    }
}

/// Whether a mass has upright walls, and only such masses under it down to the ground.
fn is_solid(building: &Building, mass: &Mass) -> bool {
    let is_walled = mass.facade != Facade::Posts
        && !matches!(mass.shape, MassShape::Taper | MassShape::Waisted);
    let is_borne = match mass.footing {
        Footing::On(index) => {
            let under = &building.masses[index];
            is_solid(building, under)
                && mass.plan.iter().all(|corner| ring::contains(&under.plan, *corner))
        }
        Footing::Joined | Footing::Apart => true,
    };
    is_walled && is_borne
}
