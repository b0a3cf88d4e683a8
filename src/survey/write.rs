//! Writes lots and open land as GeoJSON, a feature a line.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use super::Survey;
use crate::map::Flaw;

#[derive(Serialize)]
#[serde(tag = "type")]
struct Feature<'a> {
    properties: Properties<'a>,
    geometry: Polygon,
}

#[derive(Serialize)]
struct Properties<'a> {
    kind: &'static str,
    id: usize,
    block: &'a Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<Flaw>,
}

#[derive(Serialize)]
#[serde(tag = "type")]
struct Polygon {
    coordinates: [Vec<[f64; 2]>; 1],
}

/// How every written file begins, by which a later run knows that it may replace it.
pub const OPENING: &[u8] = br#"{"type":"FeatureCollection","generator":"isoburg cut","#;

impl Survey<'_> {
    /// Writes `lot` and `open` features in the coordinates that the blocks came in.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(OPENING)?;
        if let Some(crs) = &self.source.crs {
            write!(out, r#""crs":{crs},"#)?;
        }
        out.write_all(br#""features":["#)?;
        let mut id = 0;
        for (block, division) in self.source.blocks.iter().zip(&self.divisions) {
            let lots = division.lots.iter().map(|(land, flaw)| ("lot", land, *flaw));
            let open = division.open.iter().map(|land| ("open", land, None));
            for (kind, land, flaw) in lots.chain(open) {
                let outer = &land.outline.outer;
                let closed = outer.iter().chain(outer.first());
                let mut ring: Vec<_> = closed.map(|&point| block.plane.to_file(point)).collect();
                ring.dedup();
                let properties = Properties { kind, id, block: &block.id, flaw };
                let feature = Feature { properties, geometry: Polygon { coordinates: [ring] } };
                out.write_all(if id == 0 { b"\n" } else { b",\n" })?;
                serde_json::to_writer(&mut *out, &feature)?;
                id += 1;
            }
        }
        out.write_all(b"\n]}\n")
    }
}
