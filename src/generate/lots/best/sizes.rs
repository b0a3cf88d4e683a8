//! The measures of a block's typical lot, worked out from the rules.

use crate::preset::{LotRules, Range};

/// Aims stay this far inside a limit, as a factor, because few lots are true rectangles.
const MARGIN: f64 = 1.06;

pub struct Sizes {
    pub area: f64,
    pub width: f64,
    pub depth: f64,
    /// The narrowest lot to aim for.
    pub min_width: f64,
    /// Land behind a row must be this deep to make a row for another street.
    pub min_depth: f64,
    /// Land up to this deep is one row.
    pub max_depth: f64,
    /// How far from a street land ought to be used.
    pub reach: f64,
}

impl Sizes {
    /// `luck`, from 0 to 1, moves the block's typical area from the middle of the range by the
    /// rules' jitter. Small lots are the likelier, since each large one takes the room of many.
    pub fn new(rules: &LotRules, luck: f64) -> Self {
        let Range { min, max } = rules.area;
        let middle = min.midpoint(max);
        let drawn = min + (max - min) * (0.04 + 0.9 * luck * luck.sqrt());
        let area = middle + (drawn - middle) * rules.jitter;
        let min_width = rules.min_width.max(rules.min_frontage) * MARGIN;
        let aspect = (rules.max_aspect / MARGIN / MARGIN).max(1.0);
        let width = (area / rules.depth_ratio.clamp(1.0 / aspect, aspect)).sqrt().max(min_width);
        let depth = area / width;
        let deepest = (rules.area.max * aspect).sqrt().min(rules.area.max / min_width);
        Self {
            area,
            width,
            depth,
            min_width,
            min_depth: (0.6 * depth).max(rules.min_width * MARGIN).min(depth),
            max_depth: (1.35 * depth).min(deepest).max(depth * MARGIN),
            reach: 0.57 * depth,
        }
    }

    /// The areas that sound lots can have in a row of this depth.
    pub fn areas_at(&self, rules: &LotRules, depth: f64) -> Range<f64> {
        let aspect = rules.max_aspect / MARGIN;
        let least = rules.area.min.max(depth * self.min_width).max(depth * depth / aspect);
        let most = rules.area.max.min(depth * depth * aspect).max(rules.area.min);
        Range::new(least.min(most), most)
    }

    /// The area to aim for in a row of this depth: a shallow row has wider, but smaller, lots.
    pub fn area_at(&self, depth: f64) -> f64 {
        self.width * (self.depth * depth).sqrt()
    }
}
