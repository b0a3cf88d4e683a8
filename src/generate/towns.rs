//! Cities between their streets and their districts.

use super::sites::Site;
use super::streets::blocks::Patch;
use super::streets::network::{FaceId, Network};
use crate::map::CityId;

/// A city before it has districts.
pub struct Town<'a> {
    pub id: CityId,
    pub site: &'a Site,
    pub faces: Vec<FaceId>,
    pub fringe: Vec<Patch>,
    /// The land that it covers, in m².
    pub area: f64,
    pub is_largest: bool,
}

/// Each site with the faces that it has taken.
pub fn gather<'a>(net: &Network, sites: &'a [Site]) -> Vec<Town<'a>> {
    let largest = sites.iter().map(|site| site.area).fold(0.0, f64::max);
    let town = |(id, site): (usize, &'a Site)| Town {
        id: CityId::new(id),
        site,
        faces: Vec::new(),
        fringe: Vec::new(),
        area: 0.0,
        is_largest: site.area == largest,
    };
    let mut towns: Vec<Town> = sites.iter().enumerate().map(town).collect();
    for (face, city) in net.face_ids().filter_map(|face| Some((face, net[face].owner?))) {
        towns[city.index()].faces.push(face);
        towns[city.index()].area += net.area(face);
    }
    towns
}
