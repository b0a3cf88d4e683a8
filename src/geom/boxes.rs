//! Upright boxes against each other and against polygons.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;

use super::{Bounds, Frame, Point, Polygon, Segment};

/// Slack for edges that lie along a box's side.
const TOUCH_M: f64 = 0.02;

/// The outline of boxes that hang together.
pub fn union(boxes: &[Bounds]) -> Polygon {
    let rings: Vec<Vec<[f64; 2]>> =
        boxes.iter().map(|b| Frame::UPRIGHT.corners(*b).map(|p| p.to_array()).to_vec()).collect();
    let shape = rings.simplify_shape(FillRule::NonZero).into_iter().next().unwrap_or_default();
    let mut rings = shape.into_iter().map(|ring| ring.into_iter().map(Point::from).collect());
    Polygon { outer: rings.next().unwrap_or_default(), holes: rings.collect() }
}

/// A large box inside the area that `edges` enclose, astride the upright line at `x`.
///
/// Its lower and upper sides are tried at the heights of the area's corners.
pub fn inscribed(edges: &[Segment], x: f64) -> Option<Bounds> {
    let crossings = edges.iter().filter(|e| (e.from.x > x) != (e.to.x > x));
    let crossings = crossings.map(|e| e.at((x - e.from.x) / (e.to.x - e.from.x)).y);
    let low = crossings.clone().fold(f64::INFINITY, f64::min);
    let high = crossings.filter(|y| *y > low).fold(f64::INFINITY, f64::min);
    if !high.is_finite() {
        return None;
    }
    let span = high - low;
    let corners =
        edges.iter().map(|e| e.from.y).filter(|y| low + TOUCH_M < *y && *y < high - TOUCH_M);
    let bottoms = corners.clone().filter(|y| *y < low + span * 0.3).take(3).chain([low]);
    let tops = corners.filter(|y| *y > low + span * 0.5).take(4).chain([high, low + span * 0.7]);
    bottoms
        .flat_map(|bottom| tops.clone().map(move |top| widest(edges, x, bottom, top)))
        .max_by(|a, b| a.size().element_product().total_cmp(&b.size().element_product()))
}

/// The widest box between two heights that reaches out from `x` without crossing an edge.
fn widest(edges: &[Segment], x: f64, bottom: f64, top: f64) -> Bounds {
    let (mut left, mut right) = (f64::NEG_INFINITY, f64::INFINITY);
    for edge in edges {
        let (least, most) = (edge.from.y.min(edge.to.y), edge.from.y.max(edge.to.y));
        if most <= bottom + TOUCH_M || least >= top - TOUCH_M {
            continue;
        }
        let rise = edge.to.y - edge.from.y;
        let [a, b] = if rise == 0.0 {
            [edge.from.x, edge.to.x]
        } else {
            [least.max(bottom), most.min(top)].map(|y| edge.at((y - edge.from.y) / rise).x)
        };
        if a + b < 2.0 * x {
            left = left.max(a.max(b));
        } else {
            right = right.min(a.min(b));
        }
    }
    let (left, right) =
        if (right - left).is_finite() && left < right { (left, right) } else { (x, x) };
    Bounds { min: Point::new(left, bottom), max: Point::new(right, top) }
}
