//! Fields in crop rows, with their hedgerows, bales and herds.

use super::dice::Dice;
use super::land::{sunward_slope, tilted};
use super::stage::{Coat, Patch, Stage};
use super::{Owner, Prop, PropKind};
use crate::geom::{Bounds, Frame, Point, Segment, convex, ring};
use crate::map::{Crop, Field, Paint};
use crate::preset::Material;

pub fn lay(stage: &mut Stage) {
    let dice = Dice::new(stage.map.seed, "fields");
    for (index, field) in stage.map.fields.iter().enumerate() {
        let (dice, outline) = (dice.with(index), &field.outline.outer);
        let (material, row_gap) = match field.crop {
            Crop::Wheat => (Material::Wheat, Some(5.0)),
            Crop::Rapeseed => (Material::Rapeseed, Some(7.0)),
            Crop::Greens => (Material::Greens, Some(3.2)),
            Crop::Ploughed => (Material::Ploughed, Some(2.8)),
            Crop::Pasture | Crop::Orchard => (Material::Pasture, None),
        };
        let centre = ring::centroid(outline);
        let normal = tilted(stage, (sunward_slope(stage, centre) * 25.0).round() / 25.0);
        let mut soil = outline.clone();
        if stage.sight.shows(1.6) {
            stage.lay(Coat::Fields.patch(0, Material::Hedge), outline);
            for edge in ring::edges(outline) {
                let inward = edge.direction().perp() * 0.9;
                soil = convex::left_of(&soil, Segment::new(edge.from + inward, edge.to + inward));
            }
        }
        let paint = Paint::new(material, dice.below(0, 2));
        stage.lay(Patch { normal, ..Coat::Fields.patch(1, paint) }, &soil);

        let frame = Frame::new(centre, field.rows);
        let local = frame.bounds(soil.iter().copied());
        if let Some(gap) = row_gap.filter(|_| stage.sight.shows(3.0)) {
            furrows(stage, &soil, frame, local, f64::max(gap, 5.0 / stage.sight.px_per_m));
        }
        graze(stage, field, frame, local, dice);
    }
}

fn furrows(stage: &mut Stage, soil: &[Point], frame: Frame, local: Bounds, gap: f64) {
    const HEADLAND_M: f64 = 2.0;
    let rows = (local.size().y / gap).floor();
    for row in 0..rows as usize {
        let y = local.min.y + local.size().y * (row as f64 + 0.5) / rows;
        let line = Segment::new(frame.at(0.0, y), frame.at(1.0, y));
        if let Some([from, to]) =
            convex::chord(soil, line).filter(|[a, b]| b - a > 3.0 * HEADLAND_M)
        {
            let patch = Coat::Fields.patch(2, Material::Furrow);
            stage.lay_strip(
                patch,
                line.at(from + HEADLAND_M),
                line.at(to - HEADLAND_M),
                gap.min(4.0) * 0.36,
            );
        }
    }
}

fn graze(stage: &mut Stage, field: &Field, frame: Frame, local: Bounds, dice: Dice) {
    let kind = match field.crop {
        Crop::Wheat => PropKind::Bale,
        Crop::Pasture => PropKind::Cow,
        _ => return,
    };
    for index in 0..if dice.chance(1, 0.7) { 12 } else { 0 } {
        let dice = dice.with(index + 2);
        let share = Point::new(dice.between(0, 0.15, 0.85), dice.between(1, 0.15, 0.85));
        let at = frame.world(local.min + local.size() * share);
        let heading = [Point::X, Point::Y, Point::NEG_X][usize::from(dice.below(2, 3))];
        if convex::holds(&field.outline.outer, at, 3.0) {
            stage.place(Owner::Scenery, Prop::new(kind, dice.below(3, 3)).heading(heading), at);
        }
    }
}
