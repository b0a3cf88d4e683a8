//! The lists and the buffer of a glTF file, and the binary container that holds them.

use std::io::{self, Write};

use glam::Vec3;
use serde::Serialize;
use serde_json::{Value, json};

use super::palette::Surface;
use super::y_up;
use crate::model::Vector;

const VERTEX_BYTES: usize = 32;
const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;
const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;
const CLAMP_TO_EDGE: u32 = 33071;
const LINEAR: u32 = 9729;
const LINEAR_MIPMAP_LINEAR: u32 = 9987;

/// Triangles of one material.
#[derive(Default)]
pub struct Geometry {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

pub struct Vertex {
    position: Vec3,
    normal: Vec3,
    /// A colour as four shorts, or a texture's coordinates as two floats.
    look: [u8; 8],
}

impl Vertex {
    pub fn coloured(position: Vector, normal: Vector, colour: [u16; 4]) -> Self {
        Self::new(position, normal, std::array::from_fn(|i| colour[i / 2].to_le_bytes()[i % 2]))
    }

    pub fn textured(position: Vector, normal: Vector, uv: [f32; 2]) -> Self {
        Self::new(position, normal, std::array::from_fn(|i| uv[i / 4].to_le_bytes()[i % 4]))
    }

    fn new(position: Vector, normal: Vector, look: [u8; 8]) -> Self {
        Self { position: y_up(position).as_vec3(), normal: y_up(normal).as_vec3(), look }
    }
}

#[derive(Default, Serialize)]
pub struct Node {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mesh: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub camera: Option<usize>,
    pub translation: [f32; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rotation: Option<[f32; 4]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extras: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extensions: Option<Value>,
}

impl Node {
    pub fn at(name: impl Into<String>, position: Vector) -> Self {
        Self { name: name.into(), translation: y_up(position).as_vec3().into(), ..Self::default() }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Accessor {
    buffer_view: usize,
    byte_offset: usize,
    count: usize,
    r#type: &'static str,
    component_type: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    normalized: bool,
    #[serde(flatten)]
    range: Option<Range>,
}

#[derive(Serialize)]
struct Range {
    min: [f32; 3],
    max: [f32; 3],
}

#[derive(Default)]
pub struct Container {
    nodes: Vec<Node>,
    meshes: Vec<Value>,
    accessors: Vec<Accessor>,
    vertices: Vec<u8>,
    indices: Vec<u8>,
    /// PNG files. Each has a material, after those of [`Surface`].
    images: Vec<Vec<u8>>,
}

impl Container {
    pub fn node(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Adds a PNG, and returns its material.
    pub fn texture(&mut self, png: Vec<u8>) -> usize {
        self.images.push(png);
        Surface::ALL.len() + self.images.len() - 1
    }

    /// Adds a mesh of geometries with their materials, unless all are empty.
    pub fn mesh<'a>(
        &mut self,
        name: &str,
        parts: impl IntoIterator<Item = (usize, &'a Geometry)>,
    ) -> Option<usize> {
        let parts = parts.into_iter().filter(|(_, geometry)| !geometry.indices.is_empty());
        let primitives: Vec<_> =
            parts.map(|(material, geometry)| self.primitive(material, geometry)).collect();
        (!primitives.is_empty()).then(|| {
            self.meshes
                .push(Value::from_iter([("name", json!(name)), ("primitives", primitives.into())]));
            self.meshes.len() - 1
        })
    }

    fn primitive(&mut self, material: usize, Geometry { vertices, indices }: &Geometry) -> Value {
        let positions = vertices.iter().map(|vertex| vertex.position);
        let min = positions.clone().fold(Vec3::INFINITY, Vec3::min).into();
        let max = positions.fold(Vec3::NEG_INFINITY, Vec3::max).into();
        let (first, start) = (self.accessors.len(), self.vertices.len());
        let attribute = |offset: usize, r#type: &'static str, component_type: u32| Accessor {
            buffer_view: 0,
            byte_offset: start + offset,
            count: vertices.len(),
            r#type,
            component_type,
            normalized: component_type != FLOAT,
            range: (offset == 0).then_some(Range { min, max }),
        };
        let (look, accessor) = if material < Surface::ALL.len() {
            ("COLOR_0", attribute(24, "VEC4", UNSIGNED_SHORT))
        } else {
            ("TEXCOORD_0", attribute(24, "VEC2", FLOAT))
        };
        self.accessors.extend([
            attribute(0, "VEC3", FLOAT),
            attribute(12, "VEC3", FLOAT),
            accessor,
        ]);
        for Vertex { position, normal, look } in vertices {
            for vector in [position, normal] {
                self.vertices.extend(vector.to_array().map(f32::to_le_bytes).as_flattened());
            }
            self.vertices.extend(look);
        }

        let is_short = vertices.len() < usize::from(u16::MAX);
        self.accessors.push(Accessor {
            buffer_view: 1,
            byte_offset: self.indices.len(),
            count: indices.len(),
            r#type: "SCALAR",
            component_type: if is_short { UNSIGNED_SHORT } else { UNSIGNED_INT },
            normalized: false,
            range: None,
        });
        if is_short {
            self.indices.extend(indices.iter().flat_map(|index| (*index as u16).to_le_bytes()));
        } else {
            self.indices.extend(indices.iter().flat_map(|index| index.to_le_bytes()));
        }
        pad(&mut self.indices, 0);
        let attributes = json!({"POSITION": first, "NORMAL": first + 1, look: first + 2});
        json!({"attributes": attributes, "indices": first + 3, "material": material})
    }

    /// Writes the file. `head` holds the fields of its JSON that are not kept here.
    pub fn write(&self, head: &Value, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Root<'a> {
            #[serde(flatten)]
            head: &'a Value,
            #[serde(flatten)]
            resources: Value,
            nodes: &'a [Node],
            meshes: &'a [Value],
            accessors: &'a [Accessor],
        }
        let blobs: Vec<_> =
            [&self.vertices, &self.indices].into_iter().chain(&self.images).collect();
        let binary_bytes: usize = blobs.iter().map(|blob| blob.len().next_multiple_of(4)).sum();
        let resources = self.resources(&blobs, binary_bytes);
        let Self { nodes, meshes, accessors, .. } = self;
        let mut text = serde_json::to_vec(&Root { head, resources, nodes, meshes, accessors })?;
        pad(&mut text, b' ');

        let total = u32::try_from(12 + 8 + text.len() + 8 + binary_bytes).map_err(|_| {
            io::Error::other("a GLB holds at most 4 GB: lower `render.tile_px` or `map.size`")
        })?;
        let [version, text_bytes, binary_bytes] = [2, text.len() as u32, binary_bytes as u32];
        let header = [*b"glTF", version.to_le_bytes(), total.to_le_bytes()];
        out.write_all(header.as_flattened())?;
        out.write_all([text_bytes.to_le_bytes(), *b"JSON"].as_flattened())?;
        out.write_all(&text)?;
        out.write_all([binary_bytes.to_le_bytes(), *b"BIN\0"].as_flattened())?;
        blobs.iter().try_for_each(|blob| {
            out.write_all(blob)?;
            out.write_all(&[0; 3][..blob.len().next_multiple_of(4) - blob.len()])
        })
    }

    /// The buffer, its views, and the materials with their textures.
    fn resources(&self, blobs: &[&Vec<u8>], binary_bytes: usize) -> Value {
        let (mut views, mut offset) = (Vec::new(), 0);
        for blob in blobs {
            views.push(json!({"buffer": 0, "byteOffset": offset, "byteLength": blob.len()}));
            offset += blob.len().next_multiple_of(4);
        }
        views[0]["byteStride"] = VERTEX_BYTES.into();
        views[0]["target"] = ARRAY_BUFFER.into();
        views[1]["target"] = ELEMENT_ARRAY_BUFFER.into();
        let each_image = |entry: fn(usize) -> Value| (0..self.images.len()).map(entry).collect();
        let ground: Vec<_> = each_image(|index| {
            let pbr = json!({"metallicFactor": 0, "baseColorTexture": {"index": index}});
            json!({"name": format!("ground-{index}"), "pbrMetallicRoughness": pbr})
        });
        let materials: Vec<_> =
            Surface::ALL.map(Surface::material).into_iter().chain(ground).collect();
        let sampler = json!({
            "magFilter": LINEAR, "minFilter": LINEAR_MIPMAP_LINEAR,
            "wrapS": CLAMP_TO_EDGE, "wrapT": CLAMP_TO_EDGE,
        });
        json!({
            "buffers": [{"byteLength": binary_bytes}],
            "bufferViews": views,
            "images": each_image(|index| json!({"bufferView": 2 + index, "mimeType": "image/png"})),
            "samplers": [sampler],
            "textures": each_image(|index| json!({"source": index, "sampler": 0})),
            "materials": materials,
        })
    }
}

fn pad(bytes: &mut Vec<u8>, filler: u8) {
    bytes.resize(bytes.len().next_multiple_of(4), filler);
}
