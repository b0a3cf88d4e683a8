//! The object layers of the Tiled map.

use glam::{IVec2, UVec2};

use super::atlas::PADDING_PX;
use super::document::{Document, Object, Typed};
use super::lattice::Lattice;
use super::{Parts, Patch};
use crate::export::listing::rounded;
use crate::export::subject::Subject;
use crate::geom::Point;

pub struct Layers<'a, 'd> {
    pub document: &'d mut Document<'a>,
    pub parts: &'a Parts<'a>,
    pub lattice: &'d Lattice,
}

impl<'a> Layers<'a, '_> {
    /// Each picture is one tile object. Image layers would enlarge Tiled's canvas by their offsets.
    pub fn pictures(&mut self, name: &'static str, patches: &[Patch]) {
        let mut objects = Vec::new();
        for patch in patches {
            let path = [self.parts.folder, &patch.name];
            let gid = self.document.add_tileset(path, patch.size, UVec2::ONE, 0).firstgid;
            objects.push(self.tile(gid, patch.corner.as_ivec2(), patch.size));
        }
        self.document.add_objects(name, objects);
    }

    pub fn sprites(&mut self) {
        let Parts { folder, map, standing, atlases, slots, .. } = self.parts;
        let first_gids = atlases.iter().enumerate().map(|(index, atlas)| {
            let path = [*folder, &super::atlas_name(index)];
            self.document.add_tileset(path, atlas.cell, atlas.cells, PADDING_PX).firstgid
        });
        let first_gids: Vec<u32> = first_gids.collect();
        let objects = standing.sprites.iter().map(|sprite| {
            let (slot, subject) = (slots[sprite.frame], Subject::of(map, sprite.owner));
            let atlas = &atlases[slot.atlas];
            let corner = sprite.corner - atlas.inset(&standing.frames[sprite.frame]).as_ivec2();
            let mut properties = vec![Typed::Float(sprite.depth).named("depth")];
            properties.extend(subject.id.map(|id| Typed::Int(id).named(subject.kind)));
            Object {
                name: subject.r#type.unwrap_or_default(),
                r#type: subject.kind,
                properties,
                ..self.tile(first_gids[slot.atlas] + slot.cell, corner, atlas.cell)
            }
        });
        let objects = objects.collect();
        self.document.add_objects("sprites", objects);
    }

    /// A point for each city and district.
    pub fn places(&mut self) {
        let map = self.parts.map;
        let cities = (0..).zip(&map.cities).map(|(id, city)| Object {
            name: &city.name,
            r#type: "city",
            properties: vec![Typed::Int(id).named("city")],
            ..self.point(city.centre)
        });
        let districts = (0..).zip(&map.districts).map(|(id, district)| Object {
            name: &district.name,
            r#type: "district",
            properties: vec![
                Typed::Int(district.city.0).named("city"),
                Typed::Int(id).named("district"),
                Typed::String(district.kind.name().into()).named("district_type"),
            ],
            ..self.point(district.centre)
        });
        let objects = cities.chain(districts).collect();
        self.document.add_objects("places", objects).visible = false;
    }

    /// Tiled's canvas is its grid, grown by the layers' offsets. Two empty layers make it the
    /// picture's frame, or hills and towers would be cut off.
    pub fn frame(&mut self) {
        let size = UVec2::from(self.parts.camera.size()).as_ivec2();
        for (name, offset) in [
            ("frame_top_left", -self.lattice.corner),
            ("frame_bottom_right", size - self.lattice.end()),
        ] {
            let layer = self.document.add_objects(name, Vec::new());
            [layer.offsetx, layer.offsety] = offset.to_array();
        }
    }

    /// Tiled holds a tile object by the middle of its lower edge.
    fn tile(&self, gid: u32, corner: IVec2, size: UVec2) -> Object<'a> {
        let foot = corner.as_dvec2() + size.as_dvec2() * Point::new(0.5, 1.0);
        let Point { x, y } = self.lattice.place(foot);
        Object { gid: Some(gid), x, y, width: size.x, height: size.y, ..Object::default() }
    }

    fn point(&self, at: Point) -> Object<'a> {
        let pixel = self.parts.camera.pixel(at.extend(self.parts.map.terrain.height(at)));
        let [x, y] = self.lattice.place(pixel).to_array().map(rounded);
        Object { point: true, x, y, ..Object::default() }
    }
}
