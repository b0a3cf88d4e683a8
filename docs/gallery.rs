//! Remakes the gallery's pictures: `cargo run --release --example gallery`.

use std::error::Error;

use isoburg::generate::{buildings, generate};
use isoburg::geom::{Frame, Grid, Point, Polygon};
use isoburg::map::{Block, BlockId, Lot, Map, Parcel, Plot, PlotKind, TILE_M, Terrain};
use isoburg::preset::{BuildingType, Dressing, Place, Preset, Range, Role};
use isoburg::render::Picture;
use isoburg::render::contact::{Cell, ContactSheet};
use tiny_skia::{Color, Pixmap};

type Outcome<T> = Result<T, Box<dyn Error>>;

const PRESETS: [&str; 11] = [
    "village",
    "town",
    "city",
    "metropolis",
    "region",
    "harbour",
    "island",
    "suburbia",
    "industrial",
    "old-town",
    "classic",
];
const THEMES: [&str; 6] = ["day", "dusk", "night", "autumn", "winter", "blueprint"];
const SEED: u32 = 2;
const CAPTION_PX: u32 = 28;

fn main() -> Outcome<()> {
    save("hero", &middle(&draw("town", &["batch.seed=62"])?, 1500, 850)?)?;
    let presets = PRESETS.map(|name| Ok((name.into(), draw(name, &["render.width=600"])?)));
    save("presets", &sheet(presets, 3)?)?;
    let themes = THEMES.map(|name| {
        let picture = draw("town", &["render.tile_px=64", &format!("render.theme={name}")])?;
        Ok((name.into(), middle(&picture, 600, 380)?))
    });
    save("themes", &sheet(themes, 3)?)?;
    let views =
        ["render.labels=true", "render.view=districts", "render.view=lots", "render.rotation=90"];
    save(
        "views",
        &sheet(views.map(|set| Ok((set.into(), draw("town", &["render.width=900", set])?))), 2)?,
    )?;

    let preset = Preset::load("town", &["render.width=300"])?;
    let mut types: Vec<_> =
        preset.buildings.iter().filter(|(_, kind)| kind.role != Role::Open).collect();
    types.sort_by_key(|(_, kind)| {
        (kind.role == Role::Landmark, kind.places[0] as u8, kind.floors.min > 8)
    });
    let town = generate(&preset, SEED)?;
    let specimens = types
        .into_iter()
        .map(|(name, kind)| Ok((name.clone(), specimen(&preset, &town, name, kind)?)));
    save("buildings", &sheet(specimens, 7)?)
}

fn draw(name: &str, sets: &[&str]) -> Outcome<Pixmap> {
    let preset = Preset::load(name, &[&[format!("batch.seed={SEED}").as_str()], sets].concat())?;
    Ok(Picture::new(&generate(&preset, preset.batch.seed)?, &preset)?.pixmap()?)
}

/// One building on a lot of its own, in a district of `town`.
fn specimen(preset: &Preset, town: &Map, name: &str, kind: &BuildingType) -> Outcome<Pixmap> {
    let [front, side, back] = kind.margins;
    let usual = |size: Range<f64>| size.max.min(size.min * 1.5 + 4.0);
    let built = Point::new(usual(kind.width) + 2.0 * side + 1.0, usual(kind.depth) + front + back);
    let is_country = kind.places[0] as u8 > Place::Farm as u8;
    let yard = if is_country || kind.masses.is_empty() {
        44.0
    } else {
        kind.yard.iter().filter(|item| !matches!(item, Dressing::Path | Dressing::Drive)).count()
            as f64
            * 8.0
    };
    let size = built + Point::new(yard * 0.6, yard);
    let [columns, rows] = ((size + 1.0) / TILE_M).ceil().to_array().map(|tiles| tiles as usize + 1);
    let level = |value: f32| Grid::from_fn(columns, rows, |_, _| value);
    let terrain = Terrain { heights: level(0.0), shore: level(999.0), forest: level(0.0) };
    let outline =
        Polygon::new(Frame::new(terrain.extent() / 2.0, Point::X).centred(size.x, size.y).to_vec());
    let land = Parcel { outline, on_street: vec![true, false, false, false] };

    let mut map = Map {
        seed: name.bytes().map(u32::from).sum(),
        terrain,
        cities: town.cities.clone(),
        districts: town.districts.clone(),
        ..Map::default()
    };
    // A mine's heaps are of what its plot yields.
    let yields = [
        (Place::Stone, PlotKind::Stone),
        (Place::Ore, PlotKind::Ore),
        (Place::Coal, PlotKind::Coal),
    ];
    if let Some((_, kind)) = yields.into_iter().find(|(place, _)| *place == kind.places[0]) {
        map.plots.push(Plot { land, kind });
    } else {
        map.blocks.push(Block { land: land.clone(), district: town.blocks[0].district });
        map.lots.push(Lot { land, block: BlockId(0), flaw: None });
    }
    let anywhere = BuildingType::default();
    let kind = BuildingType {
        places: [anywhere.places, kind.places.clone()].concat(),
        lot_area: anywhere.lot_area,
        role: Role::Lot,
        ..kind.clone()
    };
    let preset = Preset { buildings: [(name.into(), kind)].into(), ..preset.clone() };
    buildings::build(&mut map, &preset, &[]);
    Ok(Picture::new(&map, &preset)?.pixmap()?)
}

fn middle(picture: &Pixmap, width: u32, height: u32) -> Outcome<Pixmap> {
    let (x, y) = ((picture.width() - width) / 2, (picture.height() - height) / 2);
    let area = tiny_skia::IntRect::from_xywh(x as i32, y as i32, width, height);
    Ok(area.and_then(|area| picture.clone_rect(area)).ok_or("an empty crop")?)
}

/// Pictures of one width in rows, each under its caption.
fn sheet(
    cells: impl IntoIterator<Item = Outcome<(String, Pixmap)>>,
    columns: usize,
) -> Outcome<Pixmap> {
    let (mut rows, mut cell_px) = (Vec::<Vec<Cell>>::new(), 0);
    for (index, cell) in cells.into_iter().enumerate() {
        let (label, picture) = cell?;
        cell_px = picture.width();
        rows.resize_with(index / columns + 1, Vec::new);
        rows[index / columns].push(Cell { label, picture: Some(picture) });
    }
    let paper = Color::from_rgba8(0xe9, 0xee, 0xf0, 0xff);
    Ok(ContactSheet { title: String::new(), rows, cell_px, label_px: CAPTION_PX, paper }
        .pixmap()?)
}

/// As JPEG, which keeps the repository small.
fn save(name: &str, picture: &Pixmap) -> Outcome<()> {
    let path = format!("{}/docs/pictures/{name}.jpg", env!("CARGO_MANIFEST_DIR"));
    let (width, height) = (picture.width().try_into()?, picture.height().try_into()?);
    Ok(jpeg_encoder::Encoder::new_file(path, 85)?.encode(
        picture.data(),
        width,
        height,
        jpeg_encoder::ColorType::Rgba,
    )?)
}
