//! Typed positions in a map's lists.

use std::ops::Index;

use super::*;

macro_rules! ids {
    ($($id:ident => $list:ident: $item:ident,)*) => {$(
        #[doc = concat!("A position in [`Map::", stringify!($list), "`].")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        pub struct $id(pub u32);

        impl $id {
            /// The id of this position.
            pub fn new(index: usize) -> Self {
                Self(index as u32)
            }

            /// Its position in the list.
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl Index<$id> for Map {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.index()]
            }
        }
    )*};
}

ids! {
    CityId => cities: City,
    DistrictId => districts: District,
    JunctionId => junctions: Junction,
    RoadId => roads: Road,
    BlockId => blocks: Block,
    LotId => lots: Lot,
    BuildingId => buildings: Building,
    TreeId => trees: Tree,
}
