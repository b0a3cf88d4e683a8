//! Finds the polygons in a GeoJSON file.

use serde_json::Value;

use super::{Block, Blocks, Error, Fault, MOST_BYTES, Units, outline};
use crate::geom::Point;
use crate::map::Parcel;

impl Blocks {
    /// Reads a FeatureCollection, a Feature or a bare geometry. The first fault refuses the file.
    pub fn read(bytes: &[u8], units: Units) -> Result<Self, Error> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Error::TooLarge);
        }
        let file: Value =
            serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))?;
        let features = match (&file["features"], &file["type"]) {
            (Value::Array(features), _) => features,
            (Value::Null, Value::String(_)) if !is_type(&file, "FeatureCollection") => {
                std::slice::from_ref(&file)
            }
            _ => return Err(Error::NotGeoJson),
        };
        let crs = file.get("crs").filter(|crs| !crs.is_null()).cloned();
        let mut all = Self { blocks: Vec::new(), crs, skipped: 0 };
        for (position, feature) in features.iter().enumerate() {
            let (id, before) = (id_of(feature), all.blocks.len());
            let name = id.cloned().unwrap_or_else(|| position.into());
            geometry_of(feature).and_then(|geometry| all.add(geometry, &name, units)).map_err(
                |fault| Error::Feature { position, id: id.map(Value::to_string), fault },
            )?;
            all.skipped += usize::from(all.blocks.len() == before);
        }
        if all.blocks.is_empty() { Err(Error::NoBlocks) } else { Ok(all) }
    }

    /// Collections nest no deeper than the JSON parser allows.
    fn add(&mut self, geometry: &Value, id: &Value, units: Units) -> Result<(), Fault> {
        let polygons = if geometry.is_null() {
            &[]
        } else if is_type(geometry, "Polygon") {
            std::slice::from_ref(&geometry["coordinates"])
        } else if is_type(geometry, "MultiPolygon") {
            list(&geometry["coordinates"])?
        } else if is_type(geometry, "GeometryCollection") {
            return list(&geometry["geometries"])?.iter().try_for_each(|g| self.add(g, id, units));
        } else {
            return Err(Fault::NotPolygon(geometry["type"].to_string()));
        };
        for polygon in polygons {
            let rings = list(polygon)?.iter().map(|ring| list(ring)?.iter().map(point).collect());
            let rings: Vec<Vec<Point>> = rings.collect::<Result<_, _>>()?;
            if rings.iter().any(|ring| !ring.is_empty()) {
                let (plane, outline) = outline::checked(&rings, units)?;
                let land = Parcel { on_street: vec![true; outline.edges().count()], outline };
                self.blocks.push(Block { id: id.clone(), plane, land });
            }
        }
        Ok(())
    }
}

fn is_type(object: &Value, name: &str) -> bool {
    object["type"].as_str().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

fn geometry_of(feature: &Value) -> Result<&Value, Fault> {
    let is_bare = feature["type"].is_string() && !is_type(feature, "Feature");
    feature.get("geometry").or(is_bare.then_some(feature)).ok_or(Fault::NotFeature)
}

/// The `id` property, in any letter case, or else the feature's own `id`.
fn id_of(feature: &Value) -> Option<&Value> {
    let properties = feature["properties"].as_object().into_iter().flatten();
    let any_case = properties.filter(|(key, _)| key.eq_ignore_ascii_case("id")).map(|(_, id)| id);
    std::iter::once(&feature["properties"]["id"])
        .chain(any_case)
        .chain([&feature["id"]])
        .find(|id| !id.is_null())
}

fn list(value: &Value) -> Result<&[Value], Fault> {
    value.as_array().map(Vec::as_slice).ok_or(Fault::Coordinates)
}

fn point(position: &Value) -> Result<Point, Fault> {
    let number = |index: usize| position[index].as_f64().ok_or(Fault::Coordinates);
    Ok(Point::new(number(0)?, number(1)?))
}
