//! The pieces that tile a block.

use serde::{Deserialize, Serialize};

use super::{BlockId, Map};
use crate::geom::{Polygon, Segment};

/// A piece of land that knows where its streets are.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parcel {
    /// Its shape.
    pub outline: Polygon,
    /// For each of [`Polygon::edges`], whether a street runs along it.
    pub on_street: Vec<bool>,
}

impl Parcel {
    /// The edges that a street runs along.
    pub fn street_edges(&self) -> impl Iterator<Item = Segment> + Clone {
        self.outline.edges().zip(&self.on_street).filter_map(|(edge, on)| on.then_some(edge))
    }
}

/// Land for one building. It always has a street.
#[derive(Clone, Debug, PartialEq)]
pub struct Lot {
    /// Its outline and streets.
    pub land: Parcel,
    /// The block that it was cut from.
    pub block: BlockId,
    /// Why the lot is odd, if it is.
    pub flaw: Option<Flaw>,
}

/// What keeps a lot from being sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    /// Its area is out of range.
    Size,
    /// A corner is under `min_angle`.
    Sharp,
    /// A waist or spike is under `min_width`.
    Thin,
    /// It is longer than `max_aspect` allows.
    Long,
    /// It fills less than `min_fill` of its bounding rectangle.
    Irregular,
    /// Its street front is under `min_frontage`.
    Frontage,
}

/// Land in a block that gets no building.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenLand {
    /// Its outline and streets.
    pub land: Parcel,
    /// The block that it was cut from.
    pub block: BlockId,
}

/// How well the blocks were cut.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LotStats {
    /// The number of lots, odd or sound.
    pub lots: u32,
    /// The number that have a [`Flaw`].
    pub odd_lots: u32,
    /// The same, by flaw.
    pub odd_lots_by_cause: OddLots,
    /// The number of pieces of open land.
    pub open_pieces: u32,
    /// Their area, in whole m².
    pub open_area: u64,
    /// Their share of all the land in blocks, to a tenth of a percent.
    pub open_percent: f64,
}

/// Odd lots, each counted under its first [`Flaw`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct OddLots {
    pub size: u32,
    pub sharp: u32,
    pub thin: u32,
    pub long: u32,
    pub irregular: u32,
    pub frontage: u32,
}

impl LotStats {
    /// Of all a map's blocks.
    pub fn of(map: &Map) -> Self {
        let lots = map.lots.iter().map(|lot| (&lot.land, lot.flaw));
        Self::count(lots, map.open.iter().map(|open| &open.land))
    }

    pub(crate) fn count<'a>(
        lots: impl Iterator<Item = (&'a Parcel, Option<Flaw>)>,
        open: impl Iterator<Item = &'a Parcel>,
    ) -> Self {
        let (mut stats, mut lot_area, mut open_area) = (Self::default(), 0.0, 0.0);
        for (land, flaw) in lots {
            stats.lots += 1;
            lot_area += land.outline.area();
            let Some(flaw) = flaw else { continue };
            stats.odd_lots += 1;
            let causes = &mut stats.odd_lots_by_cause;
            *match flaw {
                Flaw::Size => &mut causes.size,
                Flaw::Sharp => &mut causes.sharp,
                Flaw::Thin => &mut causes.thin,
                Flaw::Long => &mut causes.long,
                Flaw::Irregular => &mut causes.irregular,
                Flaw::Frontage => &mut causes.frontage,
            } += 1;
        }
        for land in open {
            stats.open_pieces += 1;
            open_area += land.outline.area();
        }
        stats.open_area = open_area.round() as u64;
        stats.open_percent = (1000.0 * open_area / (lot_area + open_area).max(1.0)).round() / 10.0;
        stats
    }
}
