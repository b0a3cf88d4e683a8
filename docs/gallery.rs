//! Remakes the gallery's pictures: `cargo run --release --example gallery`.

use std::error::Error;

use isoburg::generate::{buildings, generate};
use isoburg::geom::{Frame, Grid, Point, Polygon};
use isoburg::map::{Block, BlockId, Lot, Map, Parcel, TILE_M, Terrain};
use isoburg::preset::{BuildingType, Dressing, Place, Preset, Range, Role};
use isoburg::render::{Picture, lettering};
use resvg::usvg;
use tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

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
    save("hero", &middle(&draw("town", &["batch.seed=54"])?, 1800, 1000)?)?;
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
    map.blocks.push(Block { land: land.clone(), district: town.blocks[0].district });
    map.lots.push(Lot { land, block: BlockId(0), flaw: None });
    let anywhere = BuildingType::default();
    let kind = BuildingType {
        places: anywhere.places,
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

/// Pictures of one width in rows, each over its caption.
fn sheet(
    cells: impl IntoIterator<Item = Outcome<(String, Pixmap)>>,
    columns: usize,
) -> Outcome<Pixmap> {
    let cells: Vec<(String, Pixmap)> = cells.into_iter().collect::<Outcome<_>>()?;
    let tallest = |row: &[(String, Pixmap)]| {
        row.iter().map(|(_, picture)| picture.height()).max().unwrap_or(0)
    };
    let (step, height) =
        (cells[0].1.width(), cells.chunks(columns).map(|row| tallest(row) + CAPTION_PX).sum());
    let mut sheet = Pixmap::new(step * columns as u32, height).ok_or("an empty sheet")?;
    sheet.fill(Color::from_rgba8(0xe9, 0xee, 0xf0, 0xff));
    let (mut top, mut letters) = (0, String::new());
    for row in cells.chunks(columns) {
        top += tallest(row);
        for ((caption, picture), left) in row.iter().zip((0..).step_by(step as usize)) {
            let y = (top - picture.height()) as i32;
            sheet.draw_pixmap(
                left,
                y,
                picture.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
            let x = f64::from(left) + (f64::from(step) - lettering::width(caption, 16.0)) / 2.0;
            letters += &lettering::outline(caption, 16.0, x, f64::from(top) + 19.0);
        }
        top += CAPTION_PX;
    }
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg"><path fill="#27323f" d="{letters}"/></svg>"##
    );
    let tree = usvg::Tree::from_str(&svg, &Default::default(), &Default::default())?;
    resvg::render(&tree, Transform::identity(), &mut sheet.as_mut());
    Ok(sheet)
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
