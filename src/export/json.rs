//! All that a game needs to play on a map: tile layers, the road graph and everything with an id.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};
use strum::VariantArray;

use super::listing::{Listing, rounded};
use super::tiles::{LandUse, Tiles};
use crate::geom::{Grid, Point, Polygon, polyline, ring};
use crate::map::{BuildingId, Footing, Map, Site, TILE_M, TreeKind};
use crate::model::{self, Vector};
use crate::render::Camera;

/// It rises when a field is removed or changes its meaning.
pub const FORMAT: u32 = 1;

/// Writes a map. Its pixel positions are those of the picture that `camera` comes from.
pub fn write(map: &Map, camera: &Camera, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = Writer { places: Places { map, camera }, file: Listing::open(out, FORMAT)? };
    writer.header()?;
    writer.layers()?;
    writer.towns()?;
    writer.roads()?;
    writer.land()?;
    writer.buildings()?;
    writer.country()?;
    writer.file.close()
}

/// The affine map from metres to pixels, and to a sprite's depth, as factors of x, y, z and 1.
pub(super) fn transform(camera: &Camera) -> Value {
    let origin = camera.pixel(Vector::ZERO);
    let steps = Vector::AXES.map(|axis| camera.pixel(axis) - origin);
    let [x, y] = [0, 1].map(|axis| {
        [steps[0], steps[1], steps[2], origin].map(|term| (term[axis] * 1e8).round() / 1e8 + 0.0)
    });
    json!({"x": x, "y": y, "depth": [y[0], y[1], 0.0, y[3]]})
}

struct Writer<'a> {
    places: Places<'a>,
    file: Listing<'a>,
}

#[derive(Clone, Copy)]
struct Places<'a> {
    map: &'a Map,
    camera: &'a Camera,
}

/// Something with an id and a place.
#[derive(Serialize)]
struct Entity<T> {
    id: usize,
    world: [f64; 3],
    pixel: [f64; 2],
    #[serde(flatten)]
    fields: T,
}

#[derive(Serialize)]
struct TreeFields {
    r#type: TreeKind,
    size: f64,
}

impl Places<'_> {
    fn on_ground(self, at: Point) -> Vector {
        at.extend(self.map.terrain.height(at))
    }

    fn pixel(self, at: Vector) -> [f64; 2] {
        self.camera.pixel(at).to_array().map(rounded)
    }

    fn entity<T>(self, id: usize, at: Point, fields: T) -> Entity<T> {
        let at = self.on_ground(at);
        Entity { id, world: at.to_array().map(rounded), pixel: self.pixel(at), fields }
    }

    /// An entity at the centroid of its outline.
    fn area(self, id: usize, outline: &Polygon, mut fields: Value) -> Entity<Value> {
        fields["outline"] = json!(rings(outline));
        self.entity(id, ring::centroid(&outline.outer), fields)
    }
}

impl Writer<'_> {
    fn header(&mut self) -> io::Result<()> {
        let Places { map, camera } = self.places;
        self.file.field("seed", map.seed)?;
        self.file.field("tiles", map.terrain.tiles())?;
        self.file.field("tile_m", TILE_M)?;
        self.file.field("picture_px", camera.size())?;
        self.file.field("transform", transform(camera))
    }

    fn layers(&mut self) -> io::Result<()> {
        let (map, file) = (self.places.map, &mut self.file);
        let tiles = Tiles::of(map);
        let names: Vec<_> = LandUse::VARIANTS.iter().map(|land_use| land_use.name()).collect();
        file.field("land_uses", names)?;
        file.list("land_use", rows(&tiles.land_use, |land_use| land_use as u8))?;
        file.list("walkable", rows(&tiles.land_use, |land_use| u8::from(land_use.is_walkable())))?;
        file.list("district", rows(&tiles.district, |id| id.map_or(-1, |id| i64::from(id.0))))?;
        file.list("height", rows(&tiles.height, rounded))?;
        file.list("corner_height", rows(&map.terrain.heights, |height| rounded(height.into())))
    }

    fn towns(&mut self) -> io::Result<()> {
        let (places, map) = (self.places, self.places.map);
        let cities = map.cities.iter().enumerate().map(|(id, city)| {
            let fields = json!({
                "name": city.name, "tiles": city.tiles, "streets": city.streets,
                "character": city.character,
            });
            places.entity(id, city.centre, fields)
        });
        self.file.list("cities", cities)?;
        let districts = map.districts.iter().enumerate().map(|(id, district)| {
            let fields =
                json!({"name": district.name, "type": district.kind, "city": district.city});
            places.entity(id, district.centre, fields)
        });
        self.file.list("districts", districts)
    }

    fn roads(&mut self) -> io::Result<()> {
        let (places, map) = (self.places, self.places.map);
        let junctions =
            map.junctions.iter().enumerate().map(|(id, junction)| {
                places.entity(id, junction.at, json!({"roads": junction.roads}))
            });
        self.file.list("junctions", junctions)?;
        let roads = map.roads.iter().enumerate().map(|(id, road)| {
            let line = if road.bridge {
                let [from, to] = road.ends.map(|end| vec![places.on_ground(map[end].at)]);
                let mut line = [from, model::deck_line(map, road), to].concat();
                line.dedup();
                line
            } else {
                with_every_tile(&road.line).map(|at| places.on_ground(at)).collect()
            };
            let world: Vec<_> = line.iter().map(|at| at.to_array().map(rounded)).collect();
            let pixels: Vec<_> = line.iter().map(|at| places.pixel(*at)).collect();
            json!({
                "id": id, "type": road.class, "from": road.ends[0], "to": road.ends[1],
                "length": rounded(polyline::length(&road.line)), "width": rounded(road.width),
                "bridge": road.bridge, "city": road.city, "world": world, "pixel": pixels,
            })
        });
        self.file.list("roads", roads)
    }

    fn land(&mut self) -> io::Result<()> {
        let (places, map) = (self.places, self.places.map);
        let blocks = map.blocks.iter().enumerate().map(|(id, block)| {
            places.area(id, &block.land.outline, json!({"district": block.district}))
        });
        self.file.list("blocks", blocks)?;

        let mut built_on: Vec<Option<BuildingId>> = vec![None; map.lots.len()];
        for yard in &map.yards {
            if let Site::Lot(lot) = yard.site {
                built_on[lot.index()] = yard.building;
            }
        }
        let lots = map.lots.iter().zip(built_on).enumerate().map(|(id, (lot, building))| {
            let district = map[lot.block].district;
            let fields = json!({
                "type": map[district].kind, "block": lot.block, "district": district,
                "building": building, "area": rounded(lot.land.outline.area()), "flaw": lot.flaw,
            });
            places.area(id, &lot.land.outline, fields)
        });
        self.file.list("lots", lots)?;
        let open = map.open.iter().enumerate();
        let open = open
            .map(|(id, open)| places.area(id, &open.land.outline, json!({"block": open.block})));
        self.file.list("open", open)
    }

    fn buildings(&mut self) -> io::Result<()> {
        let (places, map) = (self.places, self.places.map);
        let buildings = map.buildings.iter().enumerate().map(|(id, building)| {
            let district = building.lot.map(|lot| map[map[lot].block].district);
            let apart = building.masses.iter().filter(|mass| mass.footing == Footing::Apart);
            let annexes: Vec<_> = apart.map(|mass| points(&mass.plan)).collect();
            let fields = json!({
                "type": *building.kind, "lot": building.lot, "district": district,
                "height": rounded(building.height()),
                "facing": (-building.frame.axis.perp()).to_array().map(rounded),
                "annexes": annexes,
            });
            places.area(id, &building.footprint(), fields)
        });
        self.file.list("buildings", buildings)
    }

    fn country(&mut self) -> io::Result<()> {
        let (places, map) = (self.places, self.places.map);
        let trees = map.trees.iter().enumerate().map(|(id, tree)| {
            let fields = TreeFields { r#type: tree.kind, size: rounded(tree.size.into()) };
            places.entity(id, tree.at, fields)
        });
        self.file.list("trees", trees)?;
        let fields = map.fields.iter().enumerate();
        let fields =
            fields.map(|(id, field)| places.area(id, &field.outline, json!({"type": field.crop})));
        self.file.list("fields", fields)?;
        let plots = map.plots.iter().enumerate();
        let plots =
            plots.map(|(id, plot)| places.area(id, &plot.land.outline, json!({"type": plot.kind})));
        self.file.list("plots", plots)?;
        let waters = map.waters.iter().enumerate();
        let waters = waters.map(|(id, water)| json!({"id": id, "outline": rings(&water.outline)}));
        self.file.list("waters", waters)
    }
}

fn rows<T: Copy, U>(grid: &Grid<T>, value: impl Fn(T) -> U) -> impl Iterator<Item = Vec<U>> {
    grid.values.chunks(grid.columns).map(move |row| row.iter().copied().map(&value).collect())
}

fn rings(polygon: &Polygon) -> Vec<Vec<[f64; 2]>> {
    polygon.rings().map(points).collect()
}

fn points(ring: &[Point]) -> Vec<[f64; 2]> {
    ring.iter().map(|at| at.to_array().map(rounded)).collect()
}

/// A line's points, with more so that none is over a tile from the next and it follows the hills.
fn with_every_tile(line: &[Point]) -> impl Iterator<Item = Point> {
    let points = polyline::segments(line).flat_map(|segment| {
        let steps = (segment.length() / TILE_M).ceil();
        (0..steps as usize).map(move |step| segment.at(step as f64 / steps))
    });
    points.chain(line.last().copied())
}
