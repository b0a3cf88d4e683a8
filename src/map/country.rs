//! What lies between the cities. Nothing here overlaps a road, water or anything else here.

use crate::geom::{Point, Polygon};

use super::Parcel;

/// A convex field.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// It has no holes.
    pub outline: Polygon,
    /// What grows on it.
    pub crop: Crop,
    /// The unit vector along its rows.
    pub rows: Point,
}

/// What a field grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Crop {
    Wheat,
    Rapeseed,
    Greens,
    Ploughed,
    Pasture,
    Orchard,
}

/// A rectangle of fairly level land beside a road, for a farmstead or the works on a deposit.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    /// Its first edge is on the road.
    pub land: Parcel,
    /// What it is used for.
    pub kind: PlotKind,
}

/// A farm, or what a deposit yields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum PlotKind {
    Farm,
    Stone,
    Coal,
    Ore,
    Oil,
}

/// A tree, or something as small and wild.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tree {
    /// The foot of its trunk.
    pub at: Point,
    /// What it is.
    pub kind: TreeKind,
    /// From 0, a young one, to 1, the largest of its kind. A large crown is about 9 m across.
    pub size: f32,
}

/// The shape of a [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum TreeKind {
    Broadleaf,
    Conifer,
    Poplar,
    Blossom,
    Bush,
    Rock,
}
