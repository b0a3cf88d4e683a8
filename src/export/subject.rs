//! What a sprite or a node shows.

use serde::Serialize;

use crate::map::Map;
use crate::model::Owner;

/// Its id is the one in the `json` format.
#[derive(Serialize)]
pub struct Subject<'a> {
    pub kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#type: Option<&'a str>,
}

impl<'a> Subject<'a> {
    pub fn of(map: &'a Map, owner: Owner) -> Self {
        let (kind, id, r#type) = match owner {
            Owner::Building(id) => ("building", Some(id.0), Some(&*map[id].kind)),
            Owner::Tree(id) => ("tree", Some(id.0), Some(map[id].kind.into())),
            Owner::Bridge(id) => ("road", Some(id.0), Some("bridge")),
            Owner::Scenery => ("scenery", None, None),
        };
        Self { kind, id, r#type }
    }
}
