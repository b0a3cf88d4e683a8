//! The four types of district.

use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A type of district.
#[derive(
    strum::IntoStaticStr, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum DistrictKind {
    Suburb,
    Downtown,
    Commerce,
    Industry,
}

impl DistrictKind {
    /// In the order of presets and reports.
    pub const ALL: [Self; 4] = [Self::Suburb, Self::Downtown, Self::Commerce, Self::Industry];

    /// Its name in presets and exports.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One value for each type of district.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PerDistrict<T> {
    /// Houses and low flats.
    pub suburb: T,
    /// Towers and shared walls.
    pub downtown: T,
    /// Shops, offices and car parks.
    pub commerce: T,
    /// Works, warehouses and yards.
    pub industry: T,
}

impl<T> PerDistrict<T> {
    /// Asks for each type's value.
    pub fn from_fn(value: impl FnMut(DistrictKind) -> T) -> Self {
        let [suburb, downtown, commerce, industry] = DistrictKind::ALL.map(value);
        Self { suburb, downtown, commerce, industry }
    }
}

impl<T> Index<DistrictKind> for PerDistrict<T> {
    type Output = T;

    fn index(&self, kind: DistrictKind) -> &T {
        [&self.suburb, &self.downtown, &self.commerce, &self.industry][kind as usize]
    }
}

impl<T> IndexMut<DistrictKind> for PerDistrict<T> {
    fn index_mut(&mut self, kind: DistrictKind) -> &mut T {
        [&mut self.suburb, &mut self.downtown, &mut self.commerce, &mut self.industry]
            [kind as usize]
    }
}
