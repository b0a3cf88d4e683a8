//! The names of cities and districts, and the legend of a plan.

use glam::IVec2;

use super::drawing::{Ink, Mark};
use super::easel::Easel;
use super::outline::{self, Area, UNITS_PER_PX, snapped};
use super::{Camera, lettering, plans, xml_text};
use crate::geom::{Frame, Point};
use crate::map::Map;
use crate::model::Vector;
use crate::preset::{Material, RenderKeys};

/// Smaller text cannot be read, and is left out.
const LEAST_TEXT_PX: f64 = 7.0;

pub fn write(map: &Map, keys: &RenderKeys, camera: &Camera, easel: &mut Easel) {
    let window = camera.window();
    let width = f64::from(window.max.x);
    let mut taken = Vec::new();

    let size = (width / 62.0).max(LEAST_TEXT_PX * UNITS_PER_PX);
    for (row, (material, meaning)) in plans::legend(keys.view).iter().enumerate() {
        let corner = window.min.as_dvec2() + Point::new(1.0, 1.0 + 1.45 * row as f64) * size;
        let fill = easel.light.on_ground((*material).into(), Vector::Z);
        let swatch = Frame::new(corner, Point::X).rectangle([0.0, size], [0.0, size]).map(snapped);
        let stroke = easel.light.theme.colour(Material::Label, 0);
        easel.sheet.joinable = None;
        easel.sheet.path(fill, stroke, |text| outline::ring(text, swatch.into_iter()));
        let label = Label { text: meaning, size, start: corner + Point::new(1.45, 0.86) * size };
        taken.push(label.area().with(Area { min: swatch[0], max: swatch[2] }));
        label.draw(easel);
    }
    if !keys.labels {
        return;
    }

    let size = (width / 125.0).min(26.0 * camera.px_per_m() * UNITS_PER_PX);
    let cities =
        map.cities.iter().map(|city| (&city.name, city.centre, (size * 2.4).max(width / 110.0)));
    for (text, at, size) in
        cities.chain(map.districts.iter().map(|district| (&district.name, district.centre, size)))
    {
        let middle = camera.units(at.extend(map.terrain.height(at)));
        // A name moves up or down a line to find room, and is left out if it finds none.
        let tries = [0.0, -1.6, 1.6].map(|lines| Label {
            text,
            size,
            start: middle + Point::new(-lettering::width(text, size) / 2.0, size * (0.35 + lines)),
        });
        let has_room = |label: &&Label| {
            let area = label.area();
            window.with(area) == window && !taken.iter().any(|other| area.overlaps(*other))
        };
        if let Some(label) =
            tries.iter().find(has_room).filter(|_| size >= LEAST_TEXT_PX * UNITS_PER_PX)
        {
            taken.push(label.area());
            label.draw(easel);
        }
    }
}

/// A line of text, in drawing units.
struct Label<'a> {
    text: &'a str,
    size: f64,
    /// The left end of its baseline.
    start: Point,
}

impl Label<'_> {
    /// Its box, with its halo.
    fn area(&self) -> Area {
        let end = self.start + Point::new(lettering::width(self.text, self.size), self.size * 0.25);
        Area { min: snapped(self.start) - IVec2::Y * (self.size * 0.95) as i32, max: snapped(end) }
            .grown((self.size * 0.18) as i32)
    }

    fn draw(&self, easel: &mut Easel) {
        let data = lettering::outline(self.text, self.size, self.start.x, self.start.y);
        let halo = format!(
            r#" fill="none" stroke-linejoin="round" stroke-width="{:.0}" d="{data}"/>"#,
            self.size * 0.3
        );
        let letters = format!(r#" d="{data}"><title>{}</title></path>"#, xml_text(self.text));
        for (property, material, rest) in
            [("stroke", Material::LabelHalo, halo), ("fill", Material::Label, letters)]
        {
            let (colour, text) = (easel.light.theme.colour(material, 0), &mut easel.sheet.text);
            if colour.alpha() > 0 && !data.is_empty() {
                let start = text.len();
                text.extend_from_slice(b"<path");
                outline::colour(text, property, colour);
                text.extend(rest.bytes().chain(*b"\n"));
                easel
                    .sheet
                    .marks
                    .push(Mark { area: self.area(), ink: Ink::Path { start, end: text.len() } });
            }
        }
    }
}
