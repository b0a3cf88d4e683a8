//! Which way a piece of land faces, and the box that it has room for.

use crate::geom::{Bounds, Frame, Point, Segment, boxes};
use crate::map::Parcel;
use crate::preset::{BuildingType, Role};

/// A corner lot faces its shorter street, if that side is at least this long.
const LEAST_FRONT_M: f64 = 11.0;
/// On a tight lot, margins may shrink to this share.
const TIGHTEST: f64 = 0.55;

pub struct Room<'a> {
    pub land: &'a Parcel,
    pub area: f64,
    /// Its x axis runs along the front, and its y axis into the land.
    pub frame: Frame,
    /// The land's edges in that frame.
    pub edges: Vec<Segment>,
    pub free: Bounds,
}

impl<'a> Room<'a> {
    pub fn of(land: &'a Parcel) -> Self {
        let by_length = |a: &Segment, b: &Segment| a.length().total_cmp(&b.length());
        let longest = land
            .street_edges()
            .max_by(by_length)
            .or_else(|| land.outline.edges().max_by(by_length));
        let longest = longest.unwrap_or(Segment::new(Point::ZERO, Point::X));
        let area = land.outline.area();
        let is_end = |edge: &Segment| {
            area < 1200.0
                && edge.length() > LEAST_FRONT_M
                && edge.direction().dot(longest.direction()).abs() < 0.1
        };
        let front = land.street_edges().find(is_end).unwrap_or(longest);
        let frame = Frame::new(front.from, front.direction());
        let edges: Vec<Segment> = land
            .outline
            .edges()
            .map(|edge| Segment::new(frame.local(edge.from), frame.local(edge.to)))
            .collect();
        let free = boxes::inscribed(&edges, front.length() / 2.0)
            .unwrap_or(Bounds { min: Point::ZERO, max: Point::ZERO });
        Self { land, area, frame, edges, free }
    }

    pub fn suits(&self, kind: &BuildingType) -> bool {
        kind.lot_area.contains(self.area)
            && (!has_building(kind) || self.within_margins(kind).is_some())
    }

    /// The box that a type may build in, if its least size fits.
    pub fn within_margins(&self, kind: &BuildingType) -> Option<Bounds> {
        let [front, side, back] = kind.margins;
        let spare = self.free.size() - Point::new(kind.width.min, kind.depth.min);
        let share =
            (spare / Point::new(2.0 * side, front + back).max(Point::splat(1e-6))).min(Point::ONE);
        (share.min_element() >= TIGHTEST).then(|| Bounds {
            min: self.free.min + Point::new(side, front) * share,
            max: self.free.max - Point::new(side, back) * share,
        })
    }
}

pub fn has_building(kind: &BuildingType) -> bool {
    kind.role != Role::Open && !kind.masses.is_empty()
}
