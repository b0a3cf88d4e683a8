//! A [`Document`] as Tiled's XML.

use std::io::{self, Write};

use super::document::{Content, Document, Layer, Object, Property, Tileset, Typed};
use crate::render::xml_text;

/// Writes fields as attributes of the same names. Their values must need no escaping.
macro_rules! attributes {
    ($out:ident, $item:ident: $($field:ident)*) => {
        write!($out, concat!($(" ", stringify!($field), "=\"{}\""),*), $($item.$field),*)?
    };
}

pub fn write(map: &Document, out: &mut Vec<u8>) -> io::Result<()> {
    write!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map infinite=\"0\"")?;
    attributes!(out, map: version orientation renderorder width height tilewidth tileheight);
    attributes!(out, map: nextlayerid nextobjectid);
    writeln!(out, ">")?;
    properties(&map.properties, out)?;
    writeln!(out)?;
    map.tilesets.iter().try_for_each(|set| tileset(set, out))?;
    map.layers.iter().try_for_each(|each| layer(each, out))?;
    writeln!(out, "</map>")
}

fn properties(properties: &[Property], out: &mut Vec<u8>) -> io::Result<()> {
    if properties.is_empty() {
        return Ok(());
    }
    write!(out, "<properties>")?;
    for Property { name, value } in properties {
        write!(out, r#"<property name="{name}" "#)?;
        match value {
            Typed::Bool(value) => write!(out, r#"type="bool" value="{value}"/>"#),
            Typed::Int(value) => write!(out, r#"type="int" value="{value}"/>"#),
            Typed::Float(value) => write!(out, r#"type="float" value="{value}"/>"#),
            Typed::String(value) => write!(out, r#"value="{}"/>"#, xml_text(value)),
        }?;
    }
    write!(out, "</properties>")
}

fn tileset(set: &Tileset, out: &mut Vec<u8>) -> io::Result<()> {
    let Tileset { imagewidth, imageheight, tileoffset, .. } = set;
    write!(out, "<tileset")?;
    attributes!(out, set: firstgid name tilewidth tileheight margin spacing tilecount columns);
    write!(out, "><tileoffset")?;
    attributes!(out, tileoffset: x y);
    let source = xml_text(&set.image);
    writeln!(out, r#"/><image source="{source}" width="{imagewidth}" height="{imageheight}"/>"#)?;
    for tile in &set.tiles {
        write!(out, r#"<tile id="{}">"#, tile.id)?;
        properties(&tile.properties, out)?;
        writeln!(out, "</tile>")?;
    }
    writeln!(out, "</tileset>")
}

fn layer(layer: &Layer, out: &mut Vec<u8>) -> io::Result<()> {
    let is_tiles = matches!(layer.content, Content::TileLayer { .. });
    let element = if is_tiles { "layer" } else { "objectgroup" };
    write!(out, "<{element}")?;
    attributes!(out, layer: id name offsetx offsety);
    write!(out, r#" visible="{}""#, u8::from(layer.visible))?;
    match &layer.content {
        Content::TileLayer { width, height, data } => {
            write!(out, r#" width="{width}" height="{height}"><data encoding="csv">"#)?;
            for (index, gid) in data.iter().enumerate() {
                let comma = if index == 0 { "" } else { "," };
                let line = if index % *width as usize == 0 { "\n" } else { "" };
                write!(out, "{comma}{line}{gid}")?;
            }
            write!(out, "\n</data>")?;
        }
        Content::ObjectGroup { draworder, objects } => {
            writeln!(out, r#" draworder="{draworder}">"#)?;
            objects.iter().try_for_each(|each| object(each, out))?;
        }
    }
    writeln!(out, "</{element}>")
}

fn object(object: &Object, out: &mut Vec<u8>) -> io::Result<()> {
    write!(out, "<object")?;
    attributes!(out, object: id x y);
    for (name, value) in [("name", object.name), ("type", object.r#type)] {
        if !value.is_empty() {
            write!(out, r#" {name}="{}""#, xml_text(value))?;
        }
    }
    if let Some(gid) = object.gid {
        write!(out, r#" gid="{gid}""#)?;
        attributes!(out, object: width height);
    }
    write!(out, ">")?;
    properties(&object.properties, out)?;
    writeln!(out, "{}</object>", if object.point { "<point/>" } else { "" })
}
