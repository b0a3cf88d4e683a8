//! Where each pattern of streets cuts a face in two.

use super::Planner;
use super::cutting::{Knife, Laid};
use super::flow::{cross, nearest_way};
use super::network::{EdgeKind, FaceId};
use super::outline::{Cut, Outline};
use super::trace::{Course, Guide};
use crate::generate::sites::Site;
use crate::geom::{Frame, Point, angle_of, direction};
use crate::preset::StreetPattern;
use crate::random::Stream;

/// How far organic streets swing at a crookedness of 1, in radians.
const WANDER: f64 = 0.42;
/// A face this many times its cell is cut anywhere, if its pattern finds no place.
const OVERSIZE: f64 = 1.55;
/// How many of a pattern's lines are tried, from the middle out.
const LINES_TRIED: usize = 4;

#[derive(Clone, Copy, Debug)]
pub enum Plan {
    /// The lines of a lattice, whose long side runs along the frame's axis.
    Lattice(Frame),
    /// Rings around a point, from a first radius, and spokes.
    Rings(Point, f64),
    /// Along and across the grain of the land, wandering by this many radians.
    Grain(f64),
    /// Square to the face's own sides.
    Patchwork,
}

/// The size of face that cutting aims at, between the middles of streets.
#[derive(Clone, Copy)]
pub struct Cell {
    pub length: f64,
    pub depth: f64,
}

impl Cell {
    pub fn area(self) -> f64 {
        self.length * self.depth
    }

    pub fn clearance(self) -> f64 {
        (0.62 * self.depth.min(self.length)).clamp(28.0, 120.0)
    }
}

impl Planner<'_> {
    pub(super) fn block_cell(&self) -> Cell {
        let (keys, street) = (&self.preset.cities, self.preset.roads.street_width);
        let [one, other] = [keys.block_length + street, keys.block_depth + street];
        Cell { length: one.max(other), depth: one.min(other) }
    }

    pub(super) fn wander(&self) -> f64 {
        WANDER * self.preset.cities.crookedness
    }

    /// The radius of a radial city's central block.
    pub(super) fn hub_radius(&self) -> f64 {
        self.block_cell().clearance() + 14.0
    }

    pub(super) fn core_plan(&self, site: &Site) -> Plan {
        match site.pattern {
            StreetPattern::Grid => Plan::Lattice(Frame::new(site.centre, site.axis)),
            StreetPattern::Radial => Plan::Rings(site.centre, self.hub_radius()),
            StreetPattern::Organic => Plan::Grain(self.wander()),
        }
    }

    /// A grid's outer quarters turn: to their shore if they have one, or else by chance.
    pub(super) fn quarter_plan(&self, site: &Site, outline: &Outline, random: &mut Stream) -> Plan {
        let shift = self.preset.cities.shift.to_radians();
        let is_core = outline.distance(site.centre) < 40.0;
        if site.pattern != StreetPattern::Grid || is_core || shift == 0.0 {
            return self.core_plan(site);
        }
        let shores =
            outline.corners.iter().filter(|c| self.net.edge(c.side).kind == EdgeKind::Shore);
        let shore: Point = shores.map(|corner| cross(corner.way) * corner.edge.length()).sum();
        let turn = if shore.length() > 100.0 {
            angle_of(nearest_way(shore, Point::X)).clamp(-shift, shift)
        } else if random.chance(0.55) {
            shift * random.between(0.55, 1.0) * random.pick(&[-1.0, 1.0])
        } else {
            return self.core_plan(site);
        };
        let axis = direction(turn).rotate(*random.pick(&[Point::X, Point::Y]));
        Plan::Lattice(Frame::new(outline.centroid(), axis))
    }

    /// Cuts a face once, unless it is small enough or no cut is allowed.
    pub(super) fn split(
        &mut self,
        face: FaceId,
        plan: Plan,
        cell: Cell,
        kind: EdgeKind,
        random: &mut Stream,
    ) -> Option<Laid> {
        let outline = Outline::of(&self.net, face);
        if outline.area < 0.9 * cell.area() {
            return None;
        }
        let knife = Knife { guide: Guide::RULED, clearance: cell.clearance(), kind };
        let cut = match plan {
            Plan::Lattice(frame) => self.on_lattice(&outline, frame, knife),
            Plan::Rings(centre, first) => self.on_rings(&outline, centre, first, cell, knife),
            Plan::Grain(wander) => {
                let guide = Guide::new(Course::Flow { wander, phase: random.angle() });
                let axis = self.flow.way(outline.centroid(), outline.long_axis());
                self.in_shares(&outline, axis, cell, Knife { guide, ..knife }, random)
            }
            Plan::Patchwork => self.in_shares(&outline, outline.long_axis(), cell, knife, random),
        };
        let is_oversize = outline.area > OVERSIZE * cell.area();
        let cut =
            cut.or_else(|| is_oversize.then(|| self.anywhere(&outline, plan, knife)).flatten())?;
        Some(self.lay(&outline, &cut, kind))
    }

    fn on_lattice(&self, outline: &Outline, frame: Frame, knife: Knife) -> Option<Cut> {
        let cell = self.block_cell();
        let bounds = frame.bounds(outline.points());
        let mut axes = [(0, cell.length), (1, cell.depth)];
        // Long streets go first, unless the face is much longer than it is deep.
        if bounds.size().x < 1.3 * bounds.size().y {
            axes.reverse();
        }
        axes.into_iter().find_map(|(axis, pitch)| {
            let across = Point::AXES[axis].rotate(frame.axis);
            let span = [bounds.min[axis] + knife.clearance, bounds.max[axis] - knife.clearance];
            multiples(pitch, span).find_map(|offset| {
                let at = outline.middle_on(frame.origin + across * offset, across.perp())?;
                self.through(outline, at, across.perp(), knife)
            })
        })
    }

    fn on_rings(
        &self,
        outline: &Outline,
        centre: Point,
        first: f64,
        cell: Cell,
        knife: Knife,
    ) -> Option<Cut> {
        let middle = outline.centroid() - centre;
        let out = middle.normalize_or(Point::X);
        let farthest = outline.points().map(|at| at.distance(centre)).fold(0.0, f64::max);
        let nearest = outline.distance(centre);
        let (depth, length) = (farthest - nearest, outline.area / (farthest - nearest));
        let ring = || {
            let span = [nearest + knife.clearance - first, farthest - knife.clearance - first];
            let knife = Knife {
                guide: Guide { turns_in: false, ..Guide::new(Course::Around(centre)) },
                ..knife
            };
            multiples(self.block_cell().depth, span).find_map(|offset| {
                let at = inside_on_circle(outline, centre, first + offset, out)?;
                self.through(outline, at, (at - centre).perp().normalize(), knife)
            })
        };
        let spoke = || {
            let turns = [0.0, 0.15, -0.15].into_iter().filter(|_| length > 1.3 * cell.length);
            turns
                .map(|share| out.rotate(direction(share * length / middle.length())))
                .find_map(|way| self.through(outline, outline.middle_on(centre, way)?, way, knife))
        };
        // A spoke waits until the rings have parted the near from the far.
        let spoke_first = length / cell.length > depth / cell.depth && nearest > 0.5 * farthest;
        if spoke_first { spoke().or_else(ring) } else { ring().or_else(spoke) }
    }

    /// Cuts at a whole share of the face's length or depth. A street that ends at the outline
    /// near there is carried on, which makes a crossroads.
    fn in_shares(
        &self,
        outline: &Outline,
        axis: Point,
        cell: Cell,
        knife: Knife,
        random: &mut Stream,
    ) -> Option<Cut> {
        let extent = |axis: Point| {
            let places = outline.points().map(|at| at.dot(axis));
            places.fold([f64::INFINITY, f64::NEG_INFINITY], |[a, b], at| [a.min(at), b.max(at)])
        };
        let size = |axis: Point| extent(axis)[1] - extent(axis)[0];
        let long = if size(axis) >= size(axis.perp()) { axis } else { axis.perp() };
        let mut parts = [
            (long.perp(), outline.area / size(long) / cell.depth - 0.15),
            (long, size(long) / cell.length),
        ];
        if parts[1].1 > parts[0].1 {
            parts.reverse();
        }
        parts.into_iter().filter(|part| part.1 > 1.35).find_map(|(across, cells)| {
            let ([low, high], count) = (extent(across), (cells.round()).max(2.0));
            let share = (count / 2.0).floor() / count;
            let share = if random.chance(0.5) { share } else { 1.0 - share };
            let ideal = low + (high - low) * (share + random.between(-0.05, 0.05));
            let carried_on = (0..outline.corners.len()).find_map(|corner| {
                let is_near =
                    (outline.at_corner(corner).at.dot(across) - ideal).abs() < 0.17 * (high - low);
                let way = self
                    .arrival(outline, corner)
                    .filter(|way| is_near && way.dot(across).abs() < 0.5)?;
                self.onward(outline, corner, way, knife)
            });
            carried_on.or_else(|| {
                [0.0, 0.08, -0.08, 0.17, -0.17].into_iter().find_map(|nudge| {
                    let origin = across * (ideal + nudge * (high - low));
                    self.through(
                        outline,
                        outline.middle_on(origin, across.perp())?,
                        across.perp(),
                        knife,
                    )
                })
            })
        })
    }

    /// The direction of the one line that ends at a corner from outside.
    fn arrival(&self, outline: &Outline, corner: usize) -> Option<Point> {
        let (net, side) = (&self.net, outline.corners[corner].side);
        let out = &net[net[side].from].out;
        let mut others =
            out.iter().filter(|other| **other != side && other.twin() != net[side].previous);
        others.next().filter(|_| out.len() == 3).map(|other| -net.segment(*other).direction())
    }

    /// Straight cuts at several angles and places, the shortest first.
    fn anywhere(&self, outline: &Outline, plan: Plan, knife: Knife) -> Option<Cut> {
        let knife = Knife { guide: Guide::new(Course::Straight), ..knife };
        let (axis, turns): (Point, &[f64]) = match plan {
            Plan::Lattice(frame) if self.preset.cities.shift == 0.0 => (frame.axis, &[0.0]),
            Plan::Lattice(frame) => (frame.axis, &[0.0, 0.5, -0.5]),
            _ => (outline.long_axis(), &[0.0, 0.5, -0.5]),
        };
        turns.iter().find_map(|turn| {
            let frame = Frame::new(Point::ZERO, axis.rotate(direction(*turn)));
            let bounds = frame.bounds(outline.points());
            let mut ways = [frame.axis, frame.axis.perp()];
            if bounds.size().x > bounds.size().y {
                ways.reverse();
            }
            ways.into_iter().find_map(|way| {
                [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].into_iter().find_map(|share| {
                    let at =
                        outline.middle_on(frame.world(bounds.min.lerp(bounds.max, share)), way)?;
                    let ruled = Knife { guide: Guide::RULED, ..knife };
                    let turned_in =
                        || (turns.len() > 1).then(|| self.through(outline, at, way, knife));
                    self.through(outline, at, way, ruled).or_else(|| turned_in().flatten())
                })
            })
        })
    }
}

/// A few multiples of `pitch` within a span, from its middle out.
fn multiples(pitch: f64, [low, high]: [f64; 2]) -> impl Iterator<Item = f64> {
    let middle = low.midpoint(high) / pitch;
    let toward = if middle > middle.round() { 1.0 } else { -1.0 };
    let steps = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0].into_iter();
    let places = steps.map(move |step| (middle.round() + step * toward) * pitch);
    places.filter(move |place| (low..=high).contains(place)).take(LINES_TRIED)
}

/// A point of a circle that lies well inside a face, as near to the direction `out` as may be.
fn inside_on_circle(outline: &Outline, centre: Point, radius: f64, out: Point) -> Option<Point> {
    let points: Vec<Point> = outline.points().collect();
    let turns = [0.0, 0.12, -0.12, 0.3, -0.3].into_iter();
    let mut places = turns.map(|turn| centre + out.rotate(direction(turn)) * radius);
    places.find(|at| crate::geom::ring::contains(&points, *at) && outline.distance(*at) > 10.0)
}
