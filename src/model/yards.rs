//! The ground of blocks and yards, and the features that lie on it.

use super::dice::Dice;
use super::stage::{Coat, Stage};
use super::{Owner, Prop, fences, gardens, mines, parks, works};
use crate::geom::{Frame, Point, Segment};
use crate::map::{Map, Paint, PlotKind, Site, Yard};
use crate::preset::{DistrictKind, Dressing, Material};

/// The box that a feature takes, around the origin of its frame.
#[derive(Clone, Copy)]
pub struct Spot {
    pub frame: Frame,
    pub size: Point,
    pub dice: Dice,
}

impl Spot {
    /// The same box, with its longer side along x.
    pub fn lengthwise(self) -> Self {
        if self.size.x >= self.size.y {
            return self;
        }
        Self { frame: self.frame.turned(), size: Point::new(self.size.y, self.size.x), ..self }
    }

    pub fn corners(self, inset: f64) -> [Point; 4] {
        self.frame.centred(self.size.x - 2.0 * inset, self.size.y - 2.0 * inset)
    }

    /// Paints the box, less a margin. Higher ranks cover lower ones.
    pub fn paint(self, stage: &mut Stage, rank: u8, paint: impl Into<Paint>, inset: f64) {
        stage.lay(Coat::Yards.patch(3 + rank, paint), &self.corners(inset));
    }

    /// Equal boxes of at least this size that fill it, or itself if it is smaller.
    pub fn cells(self, least: Point) -> impl Iterator<Item = Self> {
        let counts = (self.size / least).floor().max(Point::ONE);
        (0..counts.element_product() as usize).map(move |index| {
            let place =
                Point::new((index % counts.x as usize) as f64, (index / counts.x as usize) as f64);
            let origin = self.frame.world(((place + 0.5) / counts - 0.5) * self.size);
            Self {
                frame: Frame { origin, ..self.frame },
                size: self.size / counts,
                dice: self.dice.with(index),
            }
        })
    }

    /// Stands a prop in the middle.
    pub fn place(self, stage: &mut Stage, prop: Prop) {
        stage.place(Owner::Scenery, prop, self.frame.origin);
    }
}

pub fn dress(stage: &mut Stage) {
    let (map, dice) = (stage.map, Dice::new(stage.map.seed, "yards"));
    let base = |kind: DistrictKind| match kind {
        DistrictKind::Suburb => Material::Lawn,
        DistrictKind::Industry => Material::Concrete,
        DistrictKind::Downtown | DistrictKind::Commerce => Material::Paving,
    };
    for block in &map.blocks {
        stage
            .lay_polygon(Coat::Yards.patch(0, base(map[block.district].kind)), &block.land.outline);
    }
    for (index, yard) in map.yards.iter().enumerate() {
        let under =
            yard.site.block(map).map(|block| Paint::from(base(map[map[block].district].kind)));
        // Neighbouring lawns differ only slightly, which is lost in a small picture.
        let is_alike = |under: Paint| {
            under.material == yard.ground.material
                && (under == yard.ground || !stage.sight.shows(0.5))
        };
        if !under.is_some_and(is_alike) {
            stage.lay_polygon(Coat::Yards.patch(1, yard.ground), &yard.site.land(map).outline);
        }
        if stage.sight.shows(0.35) {
            pave(stage, yard);
        }
        fences::enclose(stage, yard);
        for (slot, feature) in yard.features.iter().enumerate() {
            let frame = Frame::new(yard.frame.world(feature.area.centre()), yard.frame.axis);
            let spot = Spot { frame, size: feature.area.size(), dice: dice.with(index).with(slot) };
            if stage.sight.shows(spot.size.min_element() * 0.5) {
                build(stage, feature.kind, spot, mined(map, yard.site));
            }
        }
    }
}

/// What is dug on a yard's land.
fn mined(map: &Map, site: Site) -> Option<Material> {
    let Site::Plot(plot) = site else { return None };
    match map.plots[plot].kind {
        PlotKind::Stone => Some(Material::Rock),
        PlotKind::Coal => Some(Material::Coal),
        PlotKind::Ore => Some(Material::Ore),
        PlotKind::Farm | PlotKind::Oil => None,
    }
}

/// The joints between the slabs of a square or a works' yard.
fn pave(stage: &mut Stage, yard: &Yard) {
    let gap = match yard.ground.material {
        Material::Plaza => 4.0,
        Material::Paving => 6.0,
        Material::Concrete => 9.0,
        _ => return,
    };
    let land = &yard.site.land(stage.map).outline;
    for frame in [yard.frame, yard.frame.turned()] {
        let bounds = frame.bounds(land.outer.iter().copied());
        for row in 1..(bounds.size().y / gap).ceil() as usize {
            let y = bounds.min.y + row as f64 * gap;
            for joint in land.chords(Segment::new(frame.at(0.0, y), frame.at(1.0, y))) {
                stage.lay_strip(Coat::Yards.patch(2, Material::Joint), joint.from, joint.to, 0.22);
            }
        }
    }
}

fn build(stage: &mut Stage, kind: Dressing, spot: Spot, mined: Option<Material>) {
    let builder = match kind {
        Dressing::Path => gardens::path,
        Dressing::Drive => gardens::drive,
        Dressing::Patio | Dressing::Tables => gardens::tables,
        Dressing::Lawn => gardens::lawn,
        Dressing::Stalls => gardens::stalls,
        Dressing::Pipes => works::pipes,
        Dressing::Pool => gardens::pool,
        Dressing::Shed => gardens::shed,
        Dressing::Beds => gardens::beds,
        Dressing::Flowers => gardens::flowers,
        Dressing::Fountain => parks::fountain,
        Dressing::Monument => parks::monument,
        Dressing::Bandstand => parks::bandstand,
        Dressing::Parterre => parks::parterre,
        Dressing::Pond => parks::pond,
        Dressing::Court => parks::court,
        Dressing::Pitch => parks::pitch,
        Dressing::Playground => parks::playground,
        Dressing::Graves => parks::graves,
        Dressing::Parking => works::parking,
        Dressing::Lorries => works::lorries,
        Dressing::Containers => works::containers,
        Dressing::Tanks => works::tanks,
        Dressing::Crates => works::crates,
        Dressing::Logs => works::logs,
        Dressing::Heaps => return works::heaps(stage, spot, mined),
        Dressing::Bales => works::bales,
        Dressing::Pumps => works::pumps,
        Dressing::Pylon => works::pylon,
        Dressing::Transformers => works::transformers,
        Dressing::Pit => mines::pit,
        Dressing::Headframe => {
            return mines::headframe(stage, spot, mined.unwrap_or(Material::Coal));
        }
        Dressing::Pumpjacks => mines::pumpjacks,
    };
    builder(stage, spot);
}
