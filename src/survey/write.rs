//! Writes lots and open land as GeoJSON, a feature a line.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::Value;

use super::Survey;
use super::rounding::{Rings, Rounder};
use crate::map::Flaw;
use crate::signature::{Hashing, sha256};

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
    coordinates: Rings,
}

/// A file ends with the hash of all before it, in a member that GeoJSON readers ignore.
fn seal(sha256: &str) -> String {
    format!("\"sha256\":\"{sha256}\"}}\n")
}

/// Whether a file is just as [`Survey::write`] wrote it, and so holds nobody's work.
pub fn is_unedited_result(file: &[u8]) -> bool {
    let seal_bytes = seal(&sha256(&[])).len();
    let (body, end) = file.split_at(file.len().saturating_sub(seal_bytes));
    end == seal(&sha256(body)).as_bytes()
}

impl Survey<'_> {
    /// Writes `lot` and `open` features in the coordinates that the blocks came in.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let mut body = BufWriter::with_capacity(1 << 16, Hashing::new(&mut *out));
        self.write_body(&mut body)?;
        let sha256 = body.into_inner()?.sha256();
        out.write_all(seal(&sha256).as_bytes())
    }

    fn write_body(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(br#"{"type":"FeatureCollection","generator":"isoburg cut","#)?;
        if let Some(crs) = &self.source.crs {
            write!(out, r#""crs":{crs},"#)?;
        }
        out.write_all(br#""features":["#)?;
        let (mut id, mut rounder) = (0, Rounder::new());
        for (block, division) in self.source.blocks.iter().zip(&self.divisions) {
            let lots = division.lots.iter().map(|(land, flaw)| ("lot", land, *flaw));
            let open = division.open.iter().map(|land| ("open", land, None));
            for (kind, land, flaw) in lots.chain(open) {
                let parts = rounder.round(&land.outline.outer, block.plane);
                for (index, coordinates) in parts.into_iter().enumerate() {
                    // What rounding parts from a lot is open land.
                    let (kind, flaw) = if index == 0 { (kind, flaw) } else { ("open", None) };
                    let properties = Properties { kind, id, block: &block.id, flaw };
                    out.write_all(if id == 0 { b"\n" } else { b",\n" })?;
                    serde_json::to_writer(
                        &mut *out,
                        &Feature { properties, geometry: Polygon { coordinates } },
                    )?;
                    id += 1;
                }
            }
        }
        out.write_all(b"\n],")
    }
}
