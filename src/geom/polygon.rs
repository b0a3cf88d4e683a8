//! Areas that may have holes.

use super::{Bounds, Point, Segment, ring};

/// An area. The outer ring runs counter-clockwise and holes clockwise, so the inside is always
/// to the left of an edge.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polygon {
    /// Its first point is not repeated at the end.
    pub outer: Vec<Point>,
    /// Rings of the same kind.
    pub holes: Vec<Vec<Point>>,
}

impl Polygon {
    /// A polygon without holes.
    pub fn new(outer: Vec<Point>) -> Self {
        Self { outer, holes: Vec::new() }
    }

    /// Sorts rings that do not cross: each clockwise one is a hole in the least ring around it.
    pub fn nest(rings: Vec<Vec<Point>>) -> Vec<Self> {
        let rings = rings.into_iter().filter(|ring| ring.len() >= 3);
        let (outers, holes): (Vec<_>, Vec<_>) = rings.partition(|r| ring::signed_area(r) > 0.0);
        let mut polygons: Vec<Self> = outers.into_iter().map(Self::new).collect();
        polygons.sort_by(|a, b| a.area().total_cmp(&b.area()));
        for hole in holes {
            if let Some(host) = polygons.iter_mut().find(|p| ring::contains(&p.outer, hole[0])) {
                host.holes.push(hole);
            }
        }
        polygons
    }

    /// The outer ring, then the holes.
    pub fn rings(&self) -> impl Iterator<Item = &[Point]> + Clone {
        std::iter::once(&self.outer).chain(&self.holes).map(Vec::as_slice)
    }

    /// The edges of every ring, in the order of [`Self::rings`].
    pub fn edges(&self) -> impl Iterator<Item = Segment> + Clone {
        self.rings().flat_map(ring::edges)
    }

    /// Without its holes.
    pub fn area(&self) -> f64 {
        self.rings().map(ring::signed_area).sum()
    }

    /// The least box around it.
    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.outer.iter().copied())
    }

    /// The stretches of an endless line that lie inside.
    pub fn chords(&self, line: Segment) -> Vec<Segment> {
        let is_left = |point: Point| (line.to - line.from).perp_dot(point - line.from) > 0.0;
        let crossed = self.edges().filter(|edge| is_left(edge.from) != is_left(edge.to));
        let mut shares: Vec<f64> = crossed.filter_map(|edge| Some(line.meet(edge)?.0)).collect();
        shares.sort_by(f64::total_cmp);
        shares
            .chunks_exact(2)
            .map(|pair| Segment::new(line.at(pair[0]), line.at(pair[1])))
            .collect()
    }

    /// Whether a point is inside, and in no hole.
    pub fn contains(&self, point: Point) -> bool {
        self.rings().filter(|ring| ring::contains(ring, point)).count() % 2 == 1
    }
}
