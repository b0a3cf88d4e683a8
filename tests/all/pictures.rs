//! Pictures: sizes, themes, views, labels, and the PNG against plain resvg.

use isoburg::generate::generate;
use isoburg::map::Map;
use isoburg::preset::Preset;
use isoburg::render::Picture;
use resvg::usvg;
use tiny_skia::Pixmap;

fn town(settings: &[&str]) -> Preset {
    Preset::load("town", &[&["map.size=[32,32]", "cities.size=400"], settings].concat()).unwrap()
}

fn svg(map: &Map, preset: &Preset) -> String {
    let mut text = Vec::new();
    Picture::new(map, preset).unwrap().write_svg(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn png(map: &Map, preset: &Preset) -> Pixmap {
    let mut bytes = Vec::new();
    Picture::new(map, preset).unwrap().write_png(&mut bytes).unwrap();
    Pixmap::decode_png(&bytes).unwrap()
}

#[test]
fn the_png_is_what_resvg_makes_of_the_svg() {
    let map = generate(&town(&[]), 5).unwrap();
    for settings in [
        &["render.width=4200"][..],
        &["render.width=1200", "render.theme=night", "render.labels=true", "render.rotation=90"],
        &["render.width=900", "render.background=transparent", "render.view=lots"],
    ] {
        let preset = town(settings);
        let ours = png(&map, &preset);
        let tree =
            usvg::Tree::from_str(&svg(&map, &preset), &Default::default(), &Default::default())
                .unwrap();
        let mut theirs = Pixmap::new(ours.width(), ours.height()).unwrap();
        resvg::render(&tree, Default::default(), &mut theirs.as_mut());
        let pairs = ours.data().chunks(4).zip(theirs.data().chunks(4));
        let off = pairs.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 4)).count();
        assert!(off * 1000 <= ours.pixels().len(), "{settings:?}: {off} pixels differ");
    }
}

#[test]
fn render_keys_never_change_the_map() {
    let turned = town(&[
        "render.theme=winter",
        "render.rotation=270",
        "render.width=300",
        "render.view=districts",
    ]);
    assert!(generate(&town(&[]), 2).unwrap() == generate(&turned, 2).unwrap());
}

#[test]
fn width_is_exact_and_nothing_touches_the_edge() {
    let map = generate(&town(&["architecture.height=4"]), 3).unwrap();
    for (width, rotation) in [(333, 0), (1001, 90), (640, 180), (400, 270)] {
        let settings = [
            &format!("render.width={width}"),
            &format!("render.rotation={rotation}"),
            "render.background=transparent",
        ];
        let picture = png(&map, &town(&settings));
        assert_eq!(picture.width(), width);
        let (right, bottom) = (width - 1, picture.height() - 1);
        let mut edge = (0..=right)
            .flat_map(|x| [(x, 0), (x, bottom)])
            .chain((0..=bottom).flat_map(|y| [(0, y), (right, y)]));
        assert!(edge.all(|(x, y)| picture.pixel(x, y).unwrap().alpha() == 0));
    }
}

#[test]
fn no_seam_lets_the_background_through() {
    let preset = town(&["render.width=2000", "render.background=transparent", "terrain.relief=0"]);
    let picture = png(&generate(&preset, 4).unwrap(), &preset);
    // The lower half of a flat map is convex, so each of its rows is one solid run.
    for row in picture.pixels().chunks(2000).skip(picture.height() as usize * 6 / 10) {
        let solid = row.chunk_by(|a, b| (a.alpha() == 255) == (b.alpha() == 255));
        assert!(solid.filter(|run| run[0].alpha() == 255).count() <= 1);
    }
}

#[test]
fn themes_differ_and_a_preset_overrides_their_colours() {
    let map = generate(&town(&[]), 6).unwrap();
    let themes = ["day", "dusk", "night", "autumn", "winter", "blueprint"];
    let pictures = themes
        .map(|theme| svg(&map, &town(&["render.width=400", &format!("render.theme={theme}")])));
    assert_eq!(pictures.iter().collect::<std::collections::BTreeSet<_>>().len(), themes.len());
    let own = svg(
        &map,
        &town(&[
            "render.width=400",
            "render.colors.grass=\"#123456\"",
            "render.colors.sun=\"#FFF\"",
        ]),
    );
    assert!(own.contains("#123456"));
}

#[test]
fn a_thumbnail_leaves_detail_out() {
    let map = generate(&town(&[]), 7).unwrap();
    let [small, large] =
        ["render.width=200", "render.width=4000"].map(|size| svg(&map, &town(&[size])).len());
    assert!(small * 4 < large, "{small} against {large} bytes");
}

#[test]
fn layers_are_named_and_labels_stay_text() {
    let preset = town(&["render.width=1600", "render.labels=true"]);
    let mut map = generate(&preset, 8).unwrap();
    map.cities[0].name = "<script>&\"Łódź 東".into();
    let text = svg(&map, &preset);
    for layer in ["land", "water", "lots", "streets", "shadows", "standing", "labels"] {
        assert!(text.contains(&format!("<g id=\"{layer}\"")), "{layer}");
    }
    assert!(text.contains("<title>&lt;script&gt;&amp;&quot;Łódź 東</title>"));
    assert!(
        ["<script", "<text", "<mask", "<filter", "<image"].iter().all(|tag| !text.contains(tag))
    );
}

#[test]
fn a_picture_past_the_limit_is_refused_with_the_preset() {
    let error = Preset::load("town", &["render.tile_px=1024"]).unwrap_err().to_string();
    assert!(error.contains("render.tile_px") && error.contains("32768"), "{error}");
}

#[test]
fn a_control_character_in_a_name_leaves_the_picture_sound() {
    let preset = town(&["render.width=1600", "render.labels=true"]);
    let mut map = generate(&preset, 8).unwrap();
    map.cities[0].name = "A\u{1}b\u{ffff}c".into();
    assert!(svg(&map, &preset).contains("<title>A b c</title>"));
    Picture::new(&map, &preset).unwrap().pixmap().unwrap();
}

#[test]
fn props_are_linked_as_svg_1_1_asks() {
    let preset = town(&["render.width=800"]);
    let text = svg(&generate(&preset, 8).unwrap(), &preset);
    assert!(text.contains("<use xlink:href=") && !text.contains("<use href="));
}
