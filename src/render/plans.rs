//! The two views for tuning presets: districts in colours, and lots with the odd ones marked.

use super::easel::Easel;
use crate::geom::{Point, convex};
use crate::map::{Map, Paint};
use crate::model::{Coat, Patch, Sink};
use crate::preset::{DistrictKind, Material, View};

/// The colours of a view, with their meanings.
pub fn legend(view: View) -> &'static [(Material, &'static str)] {
    match view {
        View::Picture => &[],
        View::Districts => &[
            (Material::Suburb, "Suburb"),
            (Material::Downtown, "Downtown"),
            (Material::Commerce, "Commerce"),
            (Material::Industry, "Industry"),
        ],
        View::Lots => &[
            (Material::SoundLot, "Sound lot"),
            (Material::OddLot, "Odd lot"),
            (Material::OpenLand, "Open land"),
        ],
    }
}

fn colour_of(kind: DistrictKind) -> Material {
    legend(View::Districts)[kind as usize].0
}

pub fn paint(map: &Map, view: View, easel: &mut Easel) {
    let (pixel, mut draped) = (1.0 / easel.sight.px_per_m, Vec::new());
    let mut lay = |patch: Patch, ring: &[Point]| {
        draped.clear();
        map.terrain.drape(ring, 0.3 * pixel, &mut draped);
        easel.ground(patch, &draped);
    };
    // The plan goes over the sidewalks, which lap onto it.
    let coat = Coat::Markings;
    for block in &map.blocks {
        let district =
            Paint::new(colour_of(map[block.district].kind), block.district.index() as u8);
        let paint = if view == View::Lots { Material::PlanLine.into() } else { district };
        block.land.outline.rings().for_each(|ring| lay(coat.patch(2, paint), ring));
    }
    if view == View::Districts {
        let masses = map.buildings.iter().flat_map(|building| &building.masses);
        return masses.for_each(|mass| lay(coat.patch(3, Material::Shadow), &mass.plan));
    }
    // Each piece is drawn a little small, and the block shows between them as lines.
    let lots = map.lots.iter().map(|lot| {
        (&lot.land, if lot.flaw.is_some() { Material::OddLot } else { Material::SoundLot })
    });
    for (land, material) in lots.chain(map.open.iter().map(|open| (&open.land, Material::OpenLand)))
    {
        let line = (0.6 * pixel).clamp(0.12, 0.7);
        land.outline
            .rings()
            .for_each(|ring| lay(coat.patch(3, material), &convex::inset(ring, line)));
    }
}
