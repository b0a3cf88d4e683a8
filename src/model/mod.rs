//! A [`Map`] as 3D faces with named materials: the one source of pictures, sprites and meshes.
//!
//! [`build`] streams the model into a [`Sink`], leaving out what a [`Sight`] cannot see.

mod bridges;
mod building;
mod dice;
mod facades;
mod fences;
mod fields;
mod fronts;
mod gardens;
mod horizon;
mod land;
mod meadows;
mod mines;
mod overshadow;
mod parks;
mod promenade;
mod props;
mod ramparts;
mod roof_fittings;
mod roofs;
mod ships;
mod shore;
mod solid;
mod stage;
mod street_life;
mod streets;
mod trees;
mod vehicles;
mod wall;
mod waterfront;
mod wharves;
mod windows;
mod works;
mod yards;

pub use bridges::deck_line;
pub use glam::DVec3 as Vector;
pub use land::slab_depth;
pub use props::{Prop, PropKind};
pub use solid::{Ball, Face, Finish, Owner, Part, Sight, Solid};
pub use stage::{Coat, Patch, Sink};

use crate::map::{Map, Zoning};
use stage::Stage;

/// Sends the whole model to `sink`.
pub fn build(map: &Map, sight: Sight, sink: &mut dyn Sink) {
    let stage = &mut Stage::new(map, sight, sink);
    let zoning = Zoning::of(map);
    let streets = lay_ground(stage, &zoning);
    meadows::lay(stage);
    fields::lay(stage);
    yards::dress(stage);
    building::raise_all(stage);
    street_life::add(stage, &streets, &zoning);
    waterfront::add(stage, &zoning);
    promenade::furnish(stage, &zoning);
    ramparts::raise(stage);
    trees::plant(stage);
}

/// Sends only land, water and roads, for a plan to be drawn on.
pub fn build_ground(map: &Map, sight: Sight, sink: &mut dyn Sink) {
    lay_ground(&mut Stage::new(map, sight, sink), &Zoning::of(map));
}

fn lay_ground(stage: &mut Stage, zoning: &Zoning) -> Vec<streets::Stretch> {
    land::lay(stage);
    shore::lay(stage, zoning);
    let stretches = streets::lay(stage, zoning);
    bridges::raise(stage);
    stretches
}
