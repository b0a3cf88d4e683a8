//! GeoJSON (RFC 7946), one feature a line, with the map's south-west corner at (0, 0).

use std::f64::consts::TAU;
use std::io::{self, Write};

use serde_json::{Value, json};

use crate::geom::{Frame, Point, Polygon, direction};
use crate::map::Map;

const METRES_PER_DEGREE: f64 = 111_320.0;
/// Coordinates have 8 decimals, which is about a millimetre.
const STEPS_PER_DEGREE: i64 = 100_000_000;
const LOOP_SIDES: u32 = 12;

#[derive(Clone, Copy)]
enum Geometry<'a> {
    Point(Point),
    Line(&'a [Point]),
    Area(&'a Polygon),
}

/// Writes a map.
pub fn write(map: &Map, out: &mut dyn Write) -> io::Result<()> {
    use Geometry::{Area, Line};
    out.write_all(br#"{"type":"FeatureCollection","features":["#)?;
    let mut features = Features { out, text: Vec::new(), is_first: true };
    for (id, city) in map.cities.iter().enumerate() {
        let properties = json!({
            "kind": "city", "id": id, "name": city.name, "tiles": city.tiles,
            "streets": city.streets, "character": city.character,
        });
        features.add(Geometry::Point(city.centre), &properties)?;
    }
    for (id, district) in map.districts.iter().enumerate() {
        let properties = json!({
            "kind": "district", "id": id, "name": district.name, "city": district.city,
            "district": district.kind,
        });
        features.add(Geometry::Point(district.centre), &properties)?;
    }
    for (id, water) in map.waters.iter().enumerate() {
        features.add(Area(&water.outline), &json!({"kind": "water", "id": id}))?;
    }
    for (id, road) in map.roads.iter().enumerate() {
        let properties = json!({
            "kind": "road", "id": id, "class": road.class, "width": road.width,
            "bridge": road.bridge, "city": road.city,
        });
        let Some(radius) = map[road.ends[1]].turning_circle.or(map[road.ends[0]].turning_circle)
        else {
            features.add(Line(&road.line), &properties)?;
            continue;
        };
        let mut line = road.line.clone();
        if map[road.ends[1]].turning_circle.is_none() {
            line.reverse();
        }
        let turn = turning_loop(&mut line, radius - road.width / 2.0);
        features.add(Line(&line), &properties)?;
        features.add(Line(&turn), &properties)?;
    }
    for (id, block) in map.blocks.iter().enumerate() {
        let district = &map[block.district];
        let properties = json!({
            "kind": "block", "id": id, "city": district.city, "district": district.kind,
            "district_id": block.district,
        });
        features.add(Area(&block.land.outline), &properties)?;
    }
    for (id, lot) in map.lots.iter().enumerate() {
        let properties = json!({"kind": "lot", "id": id, "block": lot.block, "flaw": lot.flaw});
        features.add(Area(&lot.land.outline), &properties)?;
    }
    for (id, open) in map.open.iter().enumerate() {
        let properties = json!({"kind": "open", "id": map.lots.len() + id, "block": open.block});
        features.add(Area(&open.land.outline), &properties)?;
    }
    for (id, building) in map.buildings.iter().enumerate() {
        let properties = json!({
            "kind": "building", "id": id, "lot": building.lot, "type": *building.kind,
            "height": (building.height() * 100.0).round() / 100.0,
        });
        features.add(Area(&building.footprint()), &properties)?;
    }
    for (id, field) in map.fields.iter().enumerate() {
        features
            .add(Area(&field.outline), &json!({"kind": "field", "id": id, "crop": field.crop}))?;
    }
    for (id, plot) in map.plots.iter().enumerate() {
        features
            .add(Area(&plot.land.outline), &json!({"kind": "plot", "id": id, "use": plot.kind}))?;
    }
    features.out.write_all(b"\n]}\n")
}

/// Stops a line short, at a closed loop around its last point. As a road, that paves the circle.
fn turning_loop(line: &mut [Point], radius: f64) -> Vec<Point> {
    let [.., before, end] = line else { return Vec::new() };
    let frame = Frame::new(*end, (*before - *end).normalize());
    let turns =
        (0..LOOP_SIDES).chain([0]).map(|side| TAU * f64::from(side) / f64::from(LOOP_SIDES));
    let points: Vec<Point> = turns.map(|turn| frame.world(direction(turn) * radius)).collect();
    *end = points[0];
    points
}

struct Features<'a> {
    out: &'a mut dyn Write,
    text: Vec<u8>,
    is_first: bool,
}

impl Features<'_> {
    fn add(&mut self, geometry: Geometry, properties: &Value) -> io::Result<()> {
        let text = &mut self.text;
        text.clear();
        text.extend(if std::mem::take(&mut self.is_first) { &b"\n"[..] } else { b",\n" });
        text.extend(br#"{"type":"Feature","properties":"#);
        serde_json::to_writer(&mut *text, properties)?;
        let name = match geometry {
            Geometry::Point(_) => "Point",
            Geometry::Line(_) => "LineString",
            Geometry::Area(_) => "Polygon",
        };
        write!(text, r#","geometry":{{"type":"{name}","coordinates":"#)?;
        match geometry {
            Geometry::Point(at) => position(text, &at),
            Geometry::Line(line) => list(text, line, position),
            Geometry::Area(area) => list(text, area.rings(), |text, ring| {
                list(text, ring.iter().chain(ring.first()), position);
            }),
        }
        text.extend(b"}}");
        self.out.write_all(text)
    }
}

fn list<T>(
    text: &mut Vec<u8>,
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut Vec<u8>, T),
) {
    text.push(b'[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            text.push(b',');
        }
        write(text, item);
    }
    text.push(b']');
}

fn position(text: &mut Vec<u8>, at: &Point) {
    list(text, at.to_array(), |text, metres| {
        let steps = (metres / METRES_PER_DEGREE * STEPS_PER_DEGREE as f64).round() as i64;
        let mut digits = itoa::Buffer::new();
        text.extend((steps < 0).then_some(b'-'));
        text.extend(digits.format(steps.abs() / STEPS_PER_DEGREE).as_bytes());
        text.push(b'.');
        // Adding a whole degree pads the decimals with zeros.
        text.extend(
            &digits.format(STEPS_PER_DEGREE + steps.abs() % STEPS_PER_DEGREE).as_bytes()[1..],
        );
    });
}
