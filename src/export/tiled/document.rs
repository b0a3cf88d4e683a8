//! A Tiled map as data. It serializes as Tiled's JSON, and `tmx` writes it as XML.

use glam::UVec2;
use serde::Serialize;

/// The version of Tiled's formats that is written.
pub const VERSION: &str = "1.8";

#[derive(Serialize)]
pub struct Document<'a> {
    pub r#type: &'static str,
    pub version: &'static str,
    pub orientation: &'static str,
    pub renderorder: &'static str,
    pub infinite: bool,
    pub width: u32,
    pub height: u32,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub nextlayerid: u32,
    pub nextobjectid: u32,
    pub properties: Vec<Property<'a>>,
    pub tilesets: Vec<Tileset<'a>>,
    pub layers: Vec<Layer<'a>>,
}

#[derive(Serialize)]
pub struct Property<'a> {
    pub name: &'static str,
    #[serde(flatten)]
    pub value: Typed<'a>,
}

#[derive(Serialize)]
#[serde(tag = "type", content = "value", rename_all = "lowercase")]
pub enum Typed<'a> {
    Bool(bool),
    Int(u32),
    Float(f64),
    String(std::borrow::Cow<'a, str>),
}

impl<'a> Typed<'a> {
    pub fn named(self, name: &'static str) -> Property<'a> {
        Property { name, value: self }
    }
}

/// One picture, as a grid of tiles.
#[derive(Serialize)]
pub struct Tileset<'a> {
    pub firstgid: u32,
    pub name: String,
    pub image: String,
    pub imagewidth: u32,
    pub imageheight: u32,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub margin: u32,
    pub spacing: u32,
    pub columns: u32,
    pub tilecount: u32,
    pub tileoffset: Offset,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tiles: Vec<Tile<'a>>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Offset {
    pub x: i32,
    pub y: i32,
}

#[derive(Serialize)]
pub struct Tile<'a> {
    pub id: u32,
    pub properties: Vec<Property<'a>>,
}

#[derive(Serialize)]
pub struct Layer<'a> {
    pub id: u32,
    pub name: &'static str,
    pub visible: bool,
    pub opacity: u32,
    pub x: u32,
    pub y: u32,
    pub offsetx: i32,
    pub offsety: i32,
    #[serde(flatten)]
    pub content: Content<'a>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Content<'a> {
    TileLayer { width: u32, height: u32, data: Vec<u32> },
    ObjectGroup { draworder: &'static str, objects: Vec<Object<'a>> },
}

/// A tile, or else a point.
#[derive(Default, Serialize)]
pub struct Object<'a> {
    pub id: u32,
    pub name: &'a str,
    pub r#type: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gid: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub point: bool,
    pub x: f64,
    pub y: f64,
    pub width: u32,
    pub height: u32,
    pub rotation: u32,
    pub visible: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<Property<'a>>,
}

impl<'a> Document<'a> {
    pub fn new(tiles: UVec2, tile_height: u32) -> Self {
        Self {
            r#type: "map",
            version: VERSION,
            orientation: "isometric",
            renderorder: "right-down",
            infinite: false,
            width: tiles.x,
            height: tiles.y,
            tilewidth: 2 * tile_height,
            tileheight: tile_height,
            nextlayerid: 1,
            nextobjectid: 1,
            properties: Vec::new(),
            tilesets: Vec::new(),
            layers: Vec::new(),
        }
    }

    /// Adds `<folder>/<name>.png`, as `cells` columns and rows with padding around each.
    pub fn add_tileset(
        &mut self,
        [folder, name]: [&str; 2],
        cell: UVec2,
        cells: UVec2,
        padding: u32,
    ) -> &mut Tileset<'a> {
        let (size, index) = (cells * (cell + padding) + padding, self.tilesets.len());
        self.tilesets.push(Tileset {
            firstgid: self.tilesets.last().map_or(1, |last| last.firstgid + last.tilecount),
            name: name.into(),
            // Without the dot, Tiled takes a name with a colon for an address.
            image: format!("./{folder}/{name}.png"),
            imagewidth: size.x,
            imageheight: size.y,
            tilewidth: cell.x,
            tileheight: cell.y,
            margin: padding,
            spacing: padding,
            columns: cells.x,
            tilecount: cells.element_product(),
            tileoffset: Offset::default(),
            tiles: Vec::new(),
        });
        &mut self.tilesets[index]
    }

    /// Adds a hidden layer of tiles.
    pub fn add_tiles(&mut self, name: &'static str, data: Vec<u32>) {
        let content = Content::TileLayer { width: self.width, height: self.height, data };
        self.add_layer(name, content).visible = false;
    }

    /// Adds a layer of objects that are drawn in this order, and numbers them.
    pub fn add_objects(
        &mut self,
        name: &'static str,
        mut objects: Vec<Object<'a>>,
    ) -> &mut Layer<'a> {
        for object in &mut objects {
            (object.id, object.visible) = (self.nextobjectid, true);
            self.nextobjectid += 1;
        }
        self.add_layer(name, Content::ObjectGroup { draworder: "index", objects })
    }

    fn add_layer(&mut self, name: &'static str, content: Content<'a>) -> &mut Layer<'a> {
        let (id, index) = (self.nextlayerid, self.layers.len());
        self.nextlayerid += 1;
        let (visible, opacity) = (true, 1);
        let [offsetx, offsety] = [0; 2];
        self.layers.push(Layer {
            id,
            name,
            visible,
            opacity,
            x: 0,
            y: 0,
            offsetx,
            offsety,
            content,
        });
        &mut self.layers[index]
    }
}
