//! Receives the model, and sorts it into nodes: one for each building, bridge, tree and prop.

use std::collections::HashMap;

use serde_json::json;

use super::container::{Container, Node};
use super::mesh::{DECAL_M, Mesh};
use super::palette::Palette;
use super::terrain::Ground;
use crate::export::listing::rounded;
use crate::export::subject::Subject;
use crate::geom::ring;
use crate::map::Map;
use crate::model::{Coat, Owner, Patch, Prop, PropKind, Sight, Sink, Solid, Vector};
use crate::render::Error;

/// Fences and the like are joined into meshes of about this size, which short indices reach.
const SCENERY_VERTICES: usize = 60_000;
/// The layers of the map's cut sides are large, and so need more room than decals.
const STRATUM_M: f64 = 3.0 * DECAL_M;

pub struct Scene<'a> {
    map: &'a Map,
    sight: Sight,
    file: &'a mut Container,
    ground: Ground<'a>,
    slab: Mesh<'a>,
    scenery: Mesh<'a>,
    /// The building or bridge whose solids are arriving, and the nodes of the props on it.
    open: Option<(Owner, Vec<usize>)>,
    structure: Mesh<'a>,
    prop: Mesh<'a>,
    mesh_of: HashMap<Prop, Option<usize>>,
    groups: Groups,
}

/// The children of the nodes at the root.
#[derive(Default)]
struct Groups {
    buildings: Vec<usize>,
    bridges: Vec<usize>,
    trees: Vec<usize>,
    scenery: Vec<usize>,
}

impl<'a> Scene<'a> {
    pub fn new(map: &'a Map, sight: Sight, palette: &'a Palette, file: &'a mut Container) -> Self {
        let [slab, scenery, structure, prop] = [(); 4].map(|()| Mesh::new(palette));
        let ground = Ground::new(&map.terrain, palette, sight.px_per_m);
        let (open, mesh_of, groups) = Default::default();
        Self { map, sight, file, ground, slab, scenery, open, structure, prop, mesh_of, groups }
    }

    /// Returns the nodes at the root.
    pub fn finish(mut self) -> Result<Vec<usize>, Error> {
        self.close_structure();
        self.close_scenery();
        let mut terrain = self.ground.finish(self.file)?;
        let mesh = self.slab.finish("sides", self.file);
        terrain.push(self.file.node(Node { mesh, ..Node::at("sides", Vector::ZERO) }));
        let Groups { buildings, bridges, trees, scenery } = self.groups;
        let groups = [
            ("terrain", terrain),
            ("buildings", buildings),
            ("bridges", bridges),
            ("trees", trees),
            ("scenery", scenery),
        ];
        let group = |(name, children)| Node { children, ..Node::at(name, Vector::ZERO) };
        Ok(groups.map(|each: (&str, _)| self.file.node(group(each))).into())
    }

    /// A node that bears its owner's id.
    fn owned(&self, owner: Owner, at: Vector) -> Node {
        let subject = Subject::of(self.map, owner);
        let name = format!("{}-{}", subject.kind, subject.id.unwrap_or_default());
        let mut extras = json!(subject);
        if let Owner::Building(id) = owner {
            extras["lot"] = json!(self.map[id].lot);
            extras["height"] = rounded(self.map[id].height()).into();
        }
        Node { extras: Some(extras), ..Node::at(name, at) }
    }

    fn close_structure(&mut self) {
        let Some((owner, children)) = self.open.take() else { return };
        let node = self.owned(owner, self.structure.origin);
        let mesh = self.structure.finish(&node.name, self.file);
        let Groups { buildings, bridges, .. } = &mut self.groups;
        let group = if matches!(owner, Owner::Building(_)) { buildings } else { bridges };
        group.push(self.file.node(Node { mesh, children, ..node }));
    }

    fn close_scenery(&mut self) {
        if let mesh @ Some(_) = self.scenery.finish("fixtures", self.file) {
            let node = Node { mesh, ..Node::at("fixtures", Vector::ZERO) };
            self.groups.scenery.push(self.file.node(node));
        }
    }

    /// Adds a node that shows a prop. All that look alike share one mesh.
    fn instance(&mut self, prop: Prop, node: Node) -> usize {
        let mesh = *self.mesh_of.entry(prop).or_insert_with(|| {
            self.prop.solid(&prop.model(self.sight));
            self.prop.finish(prop_name(prop), self.file)
        });
        self.file.node(Node { mesh, ..node })
    }
}

fn prop_name(prop: Prop) -> &'static str {
    if let PropKind::Tree(kind) = prop.kind { kind.into() } else { prop.kind.into() }
}

impl Sink for Scene<'_> {
    fn ground(&mut self, patch: Patch, ring: &[Vector]) {
        match patch.coat {
            // An engine casts its own.
            Coat::Shadows => {}
            Coat::Slab => {
                self.slab.face(
                    patch.paint,
                    patch.normal,
                    f64::from(patch.rank) * STRATUM_M,
                    [ring],
                );
            }
            _ => self.ground.lay(patch, ring),
        }
    }

    fn solid(&mut self, solid: &Solid) {
        let carried = solid.parts.iter().filter_map(|part| Some((part.prop?, part.centre)));
        if !matches!(solid.owner, Owner::Building(_) | Owner::Bridge(_)) {
            self.scenery.solid(solid);
            if self.scenery.vertices() > SCENERY_VERTICES {
                self.close_scenery();
            }
            return carried.for_each(|(prop, at)| self.prop(Owner::Scenery, prop, at));
        }
        if self.open.as_ref().is_none_or(|(owner, _)| *owner != solid.owner) {
            self.close_structure();
            self.structure.origin = ring::centroid(&solid.footprint).extend(solid.base);
        }
        self.structure.solid(solid);
        let (mut children, origin) =
            (self.open.take().map_or_else(Vec::new, |open| open.1), self.structure.origin);
        children.extend(
            carried.map(|(prop, at)| self.instance(prop, Node::at(prop_name(prop), at - origin))),
        );
        self.open = Some((solid.owner, children));
    }

    fn prop(&mut self, owner: Owner, prop: Prop, at: Vector) {
        if let Owner::Tree(_) = owner {
            let node = self.instance(prop, self.owned(owner, at));
            self.groups.trees.push(node);
        } else {
            let node = self.instance(prop, Node::at(prop_name(prop), at));
            self.groups.scenery.push(node);
        }
    }
}
