//! How files and flags combine into one preset.

use isoburg::preset::{DistrictKind, Origin, Preset, Range, Setting};

use crate::support::Sandbox;

fn town(sets: &[&str]) -> Preset {
    Preset::load("town", sets).unwrap()
}

fn percentages(preset: &Preset) -> [f64; 4] {
    DistrictKind::ALL.map(|kind| preset.districts.percent[kind])
}

#[test]
fn every_built_in_preset_shows_as_toml_that_loads_the_same() {
    for origin in Origin::built_in() {
        let preset = origin.load(&[Setting::new("--set", "districts.percent.industry=7")]).unwrap();
        assert!(!preset.description.is_empty(), "{origin}");
        assert!(Preset::from_toml(&preset.to_toml()).unwrap() == preset, "{origin}");
    }
}

#[test]
fn an_empty_file_is_town() {
    assert!(Preset::from_toml("").unwrap() == town(&[]));
}

#[test]
fn a_general_key_overrides_an_inherited_specific_one_but_not_its_neighbour() {
    let lots = town(&["lots.suburb.area=500", "lots.area=[300, 400]"]).lots;
    assert_eq!(lots.district.industry.area, Range::new(300.0, 400.0));
    assert_eq!(lots.district.suburb.area, Range::new(500.0, 500.0));
}

#[test]
fn a_general_key_edited_in_a_shown_preset_takes_effect() {
    let edited =
        town(&["lots.jitter=0.125"]).to_toml().replacen("jitter = 0.125", "jitter = 0.25", 1);
    assert_eq!(Preset::from_toml(&edited).unwrap().lots.district.industry.jitter, 0.25);
}

#[test]
fn named_percentages_are_kept_and_the_others_share_the_remainder() {
    let sandbox = Sandbox::new();
    let load = |percent: &str, sets: &[&str]| {
        sandbox.write("a.toml", format!("districts.percent = {{ {percent} }}"));
        percentages(&Preset::load(sandbox.path("a.toml").to_str().unwrap(), sets).unwrap())
    };
    let parent = "suburb = 40, downtown = 30, commerce = 10, industry = 20";
    assert_eq!(load(parent, &["districts.percent.industry=60"]), [20.0, 15.0, 5.0, 60.0]);
    let two = ["districts.percent.industry=60", "districts.percent.suburb=32"];
    assert_eq!(load(parent, &two), [32.0, 6.0, 2.0, 60.0]);
    assert_eq!(load("suburb = 100", &["districts.percent.suburb=70"]), [70.0, 10.0, 10.0, 10.0]);
}

#[test]
fn either_size_replaces_the_other() {
    let sandbox = Sandbox::new();
    let path = sandbox.path("tiny.toml");
    let size = |sets: &[&str]| {
        let render = Preset::load(path.to_str().unwrap(), sets).unwrap().render;
        (render.tile_px, render.width)
    };
    assert_eq!(size(&[]), (None, Some(480)));
    assert_eq!(size(&["render.tile_px=20"]), (Some(20.0), None));
}

#[test]
fn a_table_of_weights_replaces_the_inherited_one() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "cities.streets = { grid = 1, radial = 1 }");
    let set = "cities.streets={organic=2, grid=1}";
    let child = Preset::load(sandbox.path("a.toml").to_str().unwrap(), &[set]).unwrap();
    assert_eq!(child.cities.streets, town(&[set]).cities.streets);
}

#[test]
fn a_building_type_is_changed_key_by_key_or_added() {
    let changed = town(&[
        "buildings.bungalow.floors=3",
        "buildings.bungalows.places=suburb",
        "render.background=transparent",
    ]);
    let mut expected = town(&[]).buildings["bungalow"].clone();
    expected.floors = Range::new(3, 3);
    assert_eq!(changed.buildings["bungalow"], expected);
    assert_eq!(changed.buildings.len(), town(&[]).buildings.len() + 1);
}

#[test]
fn extends_is_relative_to_the_file() {
    let sandbox = Sandbox::new();
    sandbox.write("à b/child.toml", "extends = '../tiny.toml'\nbatch.seed = 9");
    let child = Origin::new(sandbox.path("à b/child.toml")).load(&[]).unwrap();
    assert_eq!((child.batch.seed, child.map.size), (9, [24, 24]));
}

#[test]
fn editors_spellings_give_the_clean_result() {
    let clean =
        Preset::from_toml("[batch]\ncount = 4\nformats = [\"png\"]\n[terrain]\nrelief = 1.0\n");
    let sandbox = Sandbox::new();
    for text in [
        "\u{feff}[batch]\r\ncount = 4\r\nformats = [\"png\"]\r\n[terrain]\r\nrelief = 1.0",
        "batch.count = 4.0\nbatch.formats = ['PNG',]\nterrain.relief = 1",
        "batch = { count = 0x4, formats = [\"png\"] }\n\t\"terrain\" = { relief = +1e0 } # steep",
    ] {
        sandbox.write("a.toml", text);
        assert!(Origin::new(sandbox.path("a.toml")).load(&[]) == clean, "{text}");
    }
}

#[test]
fn a_setting_needs_no_quotes() {
    let clean = town(&["batch.formats=[\"svg\", \"geojson\"]"]);
    for set in ["batch.formats=[svg,geojson]", "batch.formats = svg, geojson"] {
        assert!(town(&[set]) == clean, "{set}");
    }
    for text in ["2024", "true", "[a] = \"b\"", "it's\nlong", ""] {
        assert_eq!(town(&[&format!("description={text}")]).description, text);
    }
}

#[test]
fn a_sweep_splits_outside_brackets_and_quotes() {
    let values = Setting::new("--sweep", r#"k=[1,2], {a=1,b=2},"x,\",y",it's,'p,q'"#).split();
    let values: Vec<_> = values.iter().map(Setting::value).collect();
    assert_eq!(values, ["[1,2]", "{a=1,b=2}", r#""x,\",y""#, "it's", "'p,q'"]);
}

#[test]
fn a_size_or_count_overrides_an_inherited_list_of_sizes() {
    let cities = |sets: &[&str]| {
        let keys = Preset::load("island", sets).unwrap().cities;
        (keys.count.min, keys.sizes)
    };
    assert_eq!(cities(&[]), (1, vec![640, 70]));
    assert_eq!(cities(&["cities.size=300"]), (2, vec![]));
    assert_eq!(cities(&["cities.count=1"]), (1, vec![640]));
    assert_eq!(cities(&["cities.size=300", "cities.count=1"]), (1, vec![]));
    assert_eq!(cities(&["cities.size=30", "cities.sizes=[500]"]), (1, vec![500]));
}

#[test]
fn a_remainder_never_rounds_past_100() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "[districts.percent]\nsuburb = 31\n");
    let none = ["suburb", "downtown", "commerce"].map(|kind| format!("districts.percent.{kind}=0"));
    let preset = Preset::load(
        sandbox.path("a.toml").to_str().unwrap(),
        &none.each_ref().map(String::as_str),
    )
    .unwrap();
    assert_eq!(preset.districts.percent[DistrictKind::Industry], 100.0);
}

#[test]
fn a_flag_takes_a_quoted_item_for_a_list_and_a_sign_in_a_quoted_key() {
    let sets = [r#"names.city_starts="New York""#, r#"buildings."a=b"={places=["suburb"]}"#];
    let preset = Preset::load("village", &sets).unwrap();
    assert_eq!(preset.names.city_starts, ["New York"]);
    assert!(preset.buildings.contains_key("a=b"));
}

#[test]
fn a_type_that_is_too_tall_is_named_once_with_its_keys() {
    let sets = ["buildings.cottage.floors=200", "buildings.cottage.floor_height=30"];
    let error = Preset::load("village", &sets).unwrap_err().to_string();
    assert_eq!(error.matches("`cottage` may reach 6000 m").count(), 1, "{error}");
    assert!(sets.iter().all(|set| error.contains(set)), "{error}");
}
