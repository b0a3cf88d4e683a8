//! Points, segments and upright boxes.

/// A position or a vector.
pub type Point = glam::DVec2;

/// The unit vector at an angle in radians, counter-clockwise from east.
pub fn direction(angle: f64) -> Point {
    let (sin, cos) = libm::sincos(angle);
    Point::new(cos, sin)
}

/// The angle of a vector in radians, from -π to π.
pub fn angle_of(vector: Point) -> f64 {
    libm::atan2(vector.y, vector.x)
}

/// From a point to the nearest side of the box from the origin to `extent`.
pub fn to_rim(at: Point, extent: Point) -> f64 {
    at.min(extent - at).min_element()
}

/// A directed straight line between two points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// Its start.
    pub from: Point,
    /// Its end.
    pub to: Point,
}

impl Segment {
    /// From one point to another.
    pub fn new(from: Point, to: Point) -> Self {
        Self { from, to }
    }

    /// From end to end.
    pub fn length(self) -> f64 {
        self.from.distance(self.to)
    }

    /// The unit vector along it, or zero if it has no length.
    pub fn direction(self) -> Point {
        (self.to - self.from).normalize_or_zero()
    }

    /// The point at a share of the way along it.
    pub fn at(self, share: f64) -> Point {
        self.from + (self.to - self.from) * share
    }

    /// Its point that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        let along = self.to - self.from;
        let share = (point - self.from).dot(along) / along.length_squared().max(f64::MIN_POSITIVE);
        self.at(share.clamp(0.0, 1.0))
    }

    /// From a point to the nearest of its own.
    pub fn distance(self, point: Point) -> f64 {
        self.nearest(point).distance(point)
    }

    /// Where the two endless lines meet, as a share along each. `None` if they are parallel.
    pub fn meet(self, other: Self) -> Option<(f64, f64)> {
        let (own, theirs) = (self.to - self.from, other.to - other.from);
        let (cross, gap) = (own.perp_dot(theirs), other.from - self.from);
        (cross.abs() > 1e-12).then(|| (gap.perp_dot(theirs) / cross, gap.perp_dot(own) / cross))
    }
}

/// An upright box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The least x and y.
    pub min: Point,
    /// The greatest x and y.
    pub max: Point,
}

impl Bounds {
    /// The least box around some points.
    pub fn of(points: impl IntoIterator<Item = Point>) -> Self {
        let empty = Self { min: Point::INFINITY, max: Point::NEG_INFINITY };
        points.into_iter().fold(empty, |all, p| Self { min: all.min.min(p), max: all.max.max(p) })
    }

    /// Its width and height.
    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        self.min.midpoint(self.max)
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Whether a point is inside, or on its edge.
    pub fn contains(self, point: Point) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    /// Whether they share more than an edge.
    pub fn overlaps(self, other: Self) -> bool {
        (self.min.x < other.max.x)
            & (self.min.y < other.max.y)
            & (other.min.x < self.max.x)
            & (other.min.y < self.max.y)
    }
}
