//! Every key has an effect, and no value that is accepted makes the generator fail.

use std::collections::BTreeSet;
use std::panic::catch_unwind;

use isoburg::generate::generate;
use isoburg::map::Map;
use isoburg::preset::{Origin, Preset, Setting};
use isoburg::render::Picture;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rayon::prelude::*;

use crate::changes::{Change, changes};
use crate::support::{Sandbox, TINY};

/// Many keys act only with certain others, so each is tried in these until it shows.
const SCENES: &[&str] = &[
    "map.size = [44, 44]\ncities.size = 750\nrender.labels = true",
    "map.size = [44, 44]\ncities = { size = 750, streets = 'organic' }\nlots.cut = 'centroid'\nrender.view = 'lots'",
    "lots = { cut = 'centroid', narrow_length = 60, sharp_filter = false }",
    "lots = { cut = 'centroid', sharp_angle = 88, narrow_filter = false }",
    "extends = 'village'\nrender = { view = 'districts', theme = 'blueprint' }",
    "extends = 'industrial'\nrender.theme = 'night'",
    "extends = 'city'\ncities = { count = 4, size = [150, 1500] }\ndistricts.variation = 1\ncountry.deposits = { stone = 1, coal = 1, ore = 1, oil = 1 }",
    "extends = 'old-town'\nrender.theme = 'winter'",
    "extends = 'city'\nlots.cut = 'centroid'\ncities.streets = 'organic'",
];
/// How many changes of one key are tried in one scene.
const MOST_TRIES: usize = 24;

/// These act on the pack, and have a test of their own.
const PACK_KEYS: [&str; 2] = ["description", "batch."];

/// A preset's text as a file, so that settings are laid over it.
struct Scene {
    sandbox: Sandbox,
}

impl Scene {
    fn new(text: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("scene.toml", text);
        Self { sandbox }
    }

    fn with(&self, changes: &[&Change]) -> Option<Preset> {
        let settings: Vec<_> =
            changes.iter().map(|change| Setting::new("--set", &change.setting)).collect();
        Origin::new(self.sandbox.path("scene.toml")).load(&settings).ok()
    }

    fn changes(&self) -> Vec<Change> {
        let mut all = changes(&self.with(&[]).unwrap());
        all.retain(|change| !PACK_KEYS.iter().any(|key| change.key.starts_with(key)));
        all
    }
}

fn svg(map: &Map, preset: &Preset) -> Vec<u8> {
    let mut svg = Vec::new();
    Picture::new(map, preset).unwrap().write_svg(&mut svg).unwrap();
    svg
}

/// All that is written of a map.
fn output(preset: &Preset) -> Vec<u8> {
    let map = generate(preset, 1).unwrap();
    let mut bytes = svg(&map, preset);
    isoburg::export::geojson::write(&map, &mut bytes).unwrap();
    bytes
}

#[test]
fn every_key_changes_the_output() {
    let scenes: Vec<_> = SCENES.iter().map(|text| Scene::new(text)).collect();
    let mut idle: BTreeSet<_> = scenes[0].changes().into_iter().map(|change| change.key).collect();
    assert!(idle.len() > 100);
    for scene in &scenes {
        let (before, changes) = (output(&scene.with(&[]).unwrap()), scene.changes());
        let has_effect = |key: &String| {
            let own = changes.iter().filter(|change| change.key == *key && !is_huge(change));
            let step = own.clone().count().div_ceil(MOST_TRIES).max(1);
            own.step_by(step)
                .filter_map(|change| scene.with(&[change]))
                .any(|preset| output(&preset) != before)
        };
        idle = idle.into_par_iter().filter(|key| !has_effect(key)).collect();
    }
    assert!(idle.is_empty(), "no effect: {idle:#?}");
}

#[test]
fn the_keys_of_a_pack_change_it() {
    let sandbox = Sandbox::new();
    sandbox.run("build tiny.toml --out before", 0);
    let mut all = changes(&Preset::from_toml(TINY).unwrap());
    all.retain(|change| PACK_KEYS.iter().any(|key| change.key.starts_with(key)));
    all.dedup_by_key(|change| change.key.clone());
    assert!(all.len() >= 4);
    for Change { key, setting, .. } in all {
        sandbox.run_with(&["build", "tiny.toml", "--set", &setting, "--out", &key], 0);
        assert!(
            sandbox.text(&format!("{key}/index.html")) != sandbox.text("before/index.html"),
            "{setting}"
        );
    }
}

/// The largest map works, but takes too long to make for every test.
fn is_huge(change: &Change) -> bool {
    change.key == "map.size" && change.is_extreme
}

/// Refused, or else made and drawn.
fn works(preset: Option<Preset>) -> bool {
    preset.is_none_or(|preset| catch_unwind(|| !output(&preset).is_empty()).unwrap_or(false))
}

#[test]
fn every_key_works_at_its_limits_or_is_refused() {
    let scene = Scene::new(TINY);
    let mut extremes = scene.changes();
    extremes.retain(|change| change.is_extreme && !is_huge(change));
    // Of a catalogue's many entries, a few stand for all.
    extremes.sort_by(|a, b| a.key.cmp(&b.key));
    let tried: Vec<_> =
        extremes.chunk_by(|a, b| a.key == b.key).flat_map(|alike| alike.iter().take(6)).collect();
    let failing: Vec<_> = tried.par_iter().filter(|change| !works(scene.with(&[change]))).collect();
    assert!(failing.is_empty(), "{failing:#?}");
}

fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

#[test]
fn any_few_changes_together_work_or_are_refused() {
    let scene = Scene::new(TINY);
    let mut all = scene.changes();
    all.retain(|change| !is_huge(change));
    let keys: Vec<_> =
        all.chunk_by(|a, b| a.key == b.key).filter(|alike| !alike[0].key.contains('*')).collect();
    proptest!(seeded(100), |(picks in prop::collection::vec(any::<(Index, Index)>(), 2..10))| {
        let picked: Vec<_> = picks.iter().map(|(key, value)| value.get(keys[key.index(keys.len())])).collect();
        prop_assert!(works(scene.with(&picked)), "{picked:#?}");
    });
}

#[test]
fn no_garbled_file_or_flag_panics() {
    let pieces = "[ ] { } = , . \" ' # \\ \n \r \t \0 é 東 \u{feff} - + _ 0 9 1e999 0x nan true \"\"\" 1979-05-27 lots suburb extends";
    let piece = select(pieces.split(' ').collect::<Vec<_>>());
    let clean = format!(
        "{TINY}lots = {{ area = [150, 600], suburb.cut = \"best\" }}\ncities.streets = {{ grid = 1 }}"
    );
    proptest!(seeded(1000), |(edits in prop::collection::vec((any::<Index>(), 0..3usize, piece), 1..4))| {
        let mut text = clean.clone();
        for (at, removed, piece) in edits {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.ceil_char_boundary(start + removed), piece);
        }
        let settings: Vec<_> = text.lines().flat_map(|line| Setting::new("--sweep", line).split()).collect();
        for error in [Preset::from_toml(&text), Origin::default().load(&settings)].into_iter().filter_map(Result::err) {
            prop_assert!(error.to_string().starts_with("error: "));
        }
    });
}
