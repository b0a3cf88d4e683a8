//! Receives the model, and projects it into a [`Drawing`].

use std::collections::{BTreeMap, HashMap};

use glam::IVec2;

use super::drawing::{Drawing, Figure, Ink, Mark, Sheet, Symbol, Wash};
use super::order::Stances;
use super::outline::{self, Area, UNITS_PER_PX, sharpen, snapped, swollen};
use super::{Camera, Light};
use crate::geom::Point;
use crate::model::{
    Ball, Coat, Face, Finish, Owner, Part, Patch, Prop, Sight, Sink, Solid, Vector,
};
use crate::preset::{Colour, Material};

pub struct Easel {
    pub light: Light,
    pub sheet: Sheet,
    pub sight: Sight,
    camera: Camera,
    outline: Colour,
    washes: Vec<Wash>,
    wash_of: BTreeMap<(Coat, u8, Colour), usize>,
    last_wash: Option<(Patch, usize)>,
    figures: Vec<Figure>,
    stances: Stances,
    symbols: Vec<Symbol>,
    symbol_of: HashMap<Prop, usize>,
    projected: Vec<Point>,
    parts: Vec<(u8, f64, usize)>,
}

impl Easel {
    pub fn new(camera: Camera, light: Light, sight: Sight) -> Self {
        Self {
            outline: light.theme.colour(Material::Outline, 0),
            light,
            sheet: Sheet::default(),
            sight,
            camera,
            washes: Vec::new(),
            wash_of: BTreeMap::new(),
            last_wash: None,
            figures: Vec::new(),
            stances: Stances::default(),
            symbols: Vec::new(),
            symbol_of: HashMap::new(),
            projected: Vec::new(),
            parts: Vec::new(),
        }
    }

    /// The highest point of anything that stands, in drawing units.
    pub fn top(&self) -> i32 {
        self.figures.iter().map(|figure| figure.area.min.y).min().unwrap_or(i32::MAX)
    }

    /// Sorts everything. Marks added since the last figure are captions.
    pub fn finish(self, window: Area) -> Drawing {
        let mut washes: Vec<Option<Wash>> = self.washes.into_iter().map(Some).collect();
        let washes = self.wash_of.into_values().filter_map(|index| washes[index].take());
        let areas: Vec<Area> = self.figures.iter().map(|figure| figure.area).collect();
        let order = self.stances.back_to_front(&areas);
        Drawing {
            window,
            background: self.light.theme.colour(Material::Background, 0),
            washes: washes
                .filter(|wash| wash.colour.alpha() > 0 && !wash.rings.is_empty())
                .collect(),
            captions: self.figures.last().map_or(0, |figure| figure.marks.end)
                ..self.sheet.marks.len(),
            figures: order.into_iter().map(|index| self.figures[index].clone()).collect(),
            stances: self.stances,
            sheet: self.sheet,
            symbols: self.symbols,
        }
    }

    /// Draws a solid whose world origin falls at `origin`.
    fn draw(&mut self, solid: &Solid, origin: Point) {
        let (eye, mut parts) =
            (self.sight.eye.unwrap_or(Vector::Z), std::mem::take(&mut self.parts));
        // Behind the body, the body, on its roof, then on its near walls.
        let stage = |part: &Part| match part.host {
            Vector::ZERO => 1,
            host if host.dot(eye) <= 0.0 => 0,
            host => 2 + u8::from(host.z == 0.0),
        };
        parts.clear();
        parts.extend(
            solid
                .parts
                .iter()
                .enumerate()
                .map(|(index, part)| (stage(part), part.centre.dot(eye), index)),
        );
        parts.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        self.sheet.joinable = None;
        for part in parts.iter().map(|(_, _, index)| &solid.parts[*index]) {
            if let Some(prop) = part.prop {
                self.stamp(prop, part.centre);
            }
            for face in solid.faces(part) {
                match face.finish {
                    Finish::Balls => self.balls(face, solid.balls(face), origin),
                    _ => self.face(solid, face, origin),
                }
            }
        }
        self.parts = parts;
    }

    fn face(&mut self, solid: &Solid, face: &Face, origin: Point) {
        let (is_skin, camera) = (face.finish == Finish::Skin, &self.camera);
        let stroke = if is_skin { self.outline } else { Colour::CLEAR };
        let is_upright = face.normal.z.abs() < 1e-6;
        let may_sharpen = matches!(solid.owner, Owner::Building(_))
            && (is_skin || is_upright)
            && self.sight.shows(1.0);
        let mut projected = std::mem::take(&mut self.projected);
        self.sheet.path(self.light.on_solid(face.paint, face.normal), stroke, |text| {
            let areas = solid.rings(face).filter_map(|ring| {
                projected.clear();
                projected.extend(ring.iter().map(|point| origin + camera.offset(*point)));
                let is_sharpened = may_sharpen && sharpen(&mut projected);
                if is_skin {
                    let reach = Point::new(if is_sharpened && is_upright { 0.0 } else { 1.0 }, 1.0);
                    outline::ring(text, swollen(&projected, reach).map(snapped))
                } else {
                    outline::ring(text, projected.iter().copied().map(snapped))
                }
            });
            areas.reduce(Area::with)
        });
        self.projected = projected;
    }

    /// Each ball is three ellipses: its shade, its lit side and its highlight.
    fn balls(&mut self, face: &Face, balls: &[Ball], origin: Point) {
        let (camera, sun) = (self.camera, self.sight.sun);
        let lean = camera.offset(sun).normalize();
        let tones = [
            (1.0, -sun.with_z(0.0) * 0.6),
            (0.84, sun.with_z(0.0) * 0.8),
            (0.5, sun.with_z(0.8) * 1.1),
        ];
        let is_tiny = balls.iter().all(|ball| !self.sight.shows(ball.radius / 1.5));
        let tones =
            if face.paint.material.is_lit() && !is_tiny { &tones[..] } else { &[(1.0, sun * 0.3)] };
        for &(scale, normal) in tones {
            let stroke = if scale == 1.0 { self.outline } else { Colour::CLEAR };
            self.sheet.path(self.light.on_solid(face.paint, normal), stroke, |text| {
                let areas = balls.iter().filter_map(|ball| {
                    let tall = (0.75 * ball.half_height * ball.half_height
                        + 0.25 * ball.radius * ball.radius)
                        .sqrt();
                    let radii = Point::new(ball.radius, tall) * camera.px_per_m() * UNITS_PER_PX;
                    let centre =
                        origin + camera.offset(ball.centre) + lean * radii * (1.0 - scale) * 0.82;
                    outline::ellipse(text, snapped(centre), snapped(radii * scale))
                });
                areas.reduce(Area::with)
            });
        }
    }

    fn stamp(&mut self, prop: Prop, at: Vector) {
        let symbol = self.symbol_of.get(&prop).copied().unwrap_or_else(|| self.carve(prop));
        let at: IVec2 = snapped(self.camera.units(at) / UNITS_PER_PX) * UNITS_PER_PX as i32;
        if !self.symbols[symbol].text.is_empty() {
            self.sheet.marks.push(Mark {
                area: self.symbols[symbol].area.moved(at),
                ink: Ink::Stamp { symbol, at },
            });
        }
        self.sheet.joinable = None;
    }

    fn carve(&mut self, prop: Prop) -> usize {
        let main = std::mem::take(&mut self.sheet);
        self.draw(&prop.model(self.sight), Point::ZERO);
        let Sheet { marks, text, .. } = std::mem::replace(&mut self.sheet, main);
        let area = marks
            .iter()
            .map(|mark| mark.area.grown(1).in_whole_pixels())
            .fold(Area::EMPTY, Area::with);
        self.symbols.push(Symbol { area, text, pixels: Default::default() });
        self.symbol_of.insert(prop, self.symbols.len() - 1);
        self.symbols.len() - 1
    }

    /// Makes a figure of the marks from `first` on, if there are any.
    fn close_figure(&mut self, owner: Owner, first: usize) -> bool {
        let area = self.sheet.marks[first..].iter().map(|mark| mark.area).reduce(Area::with);
        let stance = self.figures.len();
        self.figures.extend(area.map(|area| Figure {
            owner,
            stance,
            area,
            marks: first..self.sheet.marks.len(),
        }));
        area.is_some()
    }
}

impl Sink for Easel {
    fn ground(&mut self, patch: Patch, ring: &[Vector]) {
        let index = self
            .last_wash
            .filter(|(last, _)| *last == patch)
            .map(|(_, index)| index)
            .unwrap_or_else(|| {
                let colour = self.light.on_ground(patch.paint, patch.normal);
                *self.wash_of.entry((patch.coat, patch.rank, colour)).or_insert_with(|| {
                    self.washes.push(Wash {
                        coat: patch.coat,
                        colour,
                        data: Vec::new(),
                        rings: Vec::new(),
                    });
                    self.washes.len() - 1
                })
            });
        self.last_wash = Some((patch, index));
        let wash = &mut self.washes[index];
        let area = outline::ring(
            &mut wash.data,
            ring.iter().map(|point| snapped(self.camera.units(*point))),
        );
        wash.rings.extend(area.map(|area| (area, wash.data.len())));
    }

    fn solid(&mut self, solid: &Solid) {
        let first = self.sheet.marks.len();
        self.draw(solid, self.camera.units(Vector::ZERO));
        if self.close_figure(solid.owner, first) {
            self.stances
                .push(solid.footprint.iter().map(|point| self.camera.plan(*point)), solid.base);
        }
    }

    fn prop(&mut self, owner: Owner, prop: Prop, at: Vector) {
        let first = self.sheet.marks.len();
        self.stamp(prop, at);
        if self.close_figure(owner, first) {
            let (foot, footprint) = ([at.truncate()], prop.footprint(at.truncate()));
            let corners = footprint.as_ref().map_or(&foot[..], |corners| corners);
            self.stances.push(corners.iter().map(|point| self.camera.plan(*point)), at.z);
        }
    }
}
