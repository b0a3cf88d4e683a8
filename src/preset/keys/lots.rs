//! `[lots]`, and the same keys for each type of district.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DistrictKind, PerDistrict};
use crate::preset::{Conflict, Range};

/// How blocks are cut into lots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct LotKeys {
    /// The general keys.
    #[serde(flatten)]
    pub general: LotRules,
    /// Each district's keys, with the general ones filled in.
    #[serde(flatten)]
    pub district: PerDistrict<LotRules>,
}

impl LotKeys {
    /// A district that only repeats a conflict of the general keys is not named again.
    pub(crate) fn conflicts(&self) -> Vec<Conflict> {
        let mut all = self.general.conflicts("lots");
        for kind in DistrictKind::ALL {
            let mut own = self.district[kind].conflicts(&format!("lots.{}", kind.name()));
            own.retain(|conflict| all.iter().all(|known| known.message != conflict.message));
            all.extend(own);
        }
        all
    }
}

/// The rules of one cut.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct LotRules {
    /// The method: "best" gives only sound lots, and the three published ones keep their odd lots.
    pub cut: Cut,
    /// The area of a sound lot, in m².
    #[schemars(range(min = 20, max = 100_000))]
    pub area: Range<f64>,
    /// The narrowest waist or spike of a sound lot, in m.
    #[schemars(range(min = 1, max = 200))]
    pub min_width: f64,
    /// The sharpest corner of a sound lot, in degrees.
    #[schemars(range(min = 0, max = 90))]
    pub min_angle: f64,
    /// How many times longer than wide a sound lot's bounding rectangle may be.
    #[schemars(range(min = 1.2, max = 20))]
    pub max_aspect: f64,
    /// The share of its bounding rectangle that a sound lot fills.
    #[schemars(range(min = 0, max = 1))]
    pub min_fill: f64,
    /// The least street front of a sound lot, in m.
    #[schemars(range(min = 0.5, max = 200))]
    pub min_frontage: f64,
    /// How much neighbouring lots differ, from 0 (even cuts) to 1.
    #[schemars(range(min = 0, max = 1))]
    pub jitter: f64,
    /// For "best": how many times deeper than wide a typical lot is.
    #[schemars(range(min = 0.5, max = 6))]
    pub depth_ratio: f64,
    /// For "best": how hard it searches where rows leave street land unused. 0 is no search.
    #[schemars(range(min = 0, max = 1000))]
    pub effort: u32,
    /// For "best" and "centroid": whether to cut from interior corners before anything else.
    pub corners_first: bool,
    /// The angle inside a piece, in degrees, from which a corner counts as an interior corner.
    #[schemars(range(min = 181, max = 359))]
    pub interior_angle: f64,
    /// For "centroid": whether a lot with a narrow section becomes open land.
    pub narrow_filter: bool,
    /// A narrow section is an edge shorter than this, in m, between two edges square to it.
    #[schemars(range(min = 0, max = 200))]
    pub narrow_length: f64,
    /// How many degrees those two edges may be from square.
    #[schemars(range(min = 0, max = 60))]
    pub narrow_tolerance: f64,
    /// For "centroid": whether a lot with a sharp angle becomes open land.
    pub sharp_filter: bool,
    /// An angle under this many degrees is sharp.
    #[schemars(range(min = 0, max = 90))]
    pub sharp_angle: f64,
}

impl LotRules {
    /// Limits that no lot could meet, under the cut that makes only sound ones.
    fn conflicts(&self, section: &str) -> Vec<Conflict> {
        let (area, width, frontage) = (self.area.max, self.min_width, self.min_frontage);
        let conflict = |key: &str, message: String| Conflict {
            keys: vec![format!("{section}.{key}"), format!("{section}.area")],
            message,
        };
        let too_wide = (width * width > area).then(|| {
            conflict(
                "min_width",
                format!("no lot of at most {area} m² is {width} m wide both ways"),
            )
        });
        let too_long = (frontage > (area * self.max_aspect).sqrt().min(area / width)).then(|| {
            conflict(
                "min_frontage",
                format!("no sound lot of at most {area} m² has a side of {frontage} m"),
            )
        });
        too_wide.or(too_long).filter(|_| self.cut == Cut::Best).into_iter().collect()
    }
}

/// A method of cutting a block into lots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Cut {
    /// Rows along each street, then a search wherever street land is left unused.
    Best,
    /// Square to the longest edge, from its middle.
    LongestEdge,
    /// From interior corners, then from the nearest edge through the centroid.
    Centroid,
    /// Across the smallest bounding rectangle, keeping a street for both halves if it can.
    OrientedBox,
}
