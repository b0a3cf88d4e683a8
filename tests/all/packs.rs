//! What a pack holds, and that a rebuild does only what changed.

use std::fs;

use isoburg::pack::{self, BuildOptions, Manifest, Plan};
use isoburg::preset::Preset;

use crate::support::{Sandbox, TINY};

const ALL_FORMATS: &str = "--formats svg,png,geojson";

fn listed(sandbox: &Sandbox) -> Vec<String> {
    let maps = Manifest::read(&sandbox.path("out")).unwrap().maps;
    maps.into_iter().flat_map(|map| map.files).map(|file| file.record.path).collect()
}

#[test]
fn the_library_builds_a_pack_that_lists_every_file() {
    let sandbox = Sandbox::new();
    let plan = Plan::new([("tiny".into(), Preset::from_toml(TINY).unwrap())]).unwrap();
    let summary =
        pack::build(&plan, &sandbox.path("out"), &BuildOptions::default(), |_| ()).unwrap();
    assert_eq!((summary.built, summary.problems), (2, vec![]));
    assert_eq!(
        listed(&sandbox),
        ["tiny/tiny-1.svg", "tiny/tiny-1.png", "tiny/tiny-2.svg", "tiny/tiny-2.png"]
    );

    let (manifest, mut files) =
        (Manifest::read(&sandbox.path("out")).unwrap(), sandbox.files("out"));
    for record in manifest.files() {
        assert_eq!(files.remove(&record.path).unwrap().len() as u64, record.bytes);
    }
    assert_eq!(files.into_keys().collect::<Vec<_>>(), ["manifest.json"]);
    let stats = &manifest.maps[0].stats;
    let by_type = stats["building_types"].as_object().unwrap().values();
    assert!(stats["buildings"].as_u64().unwrap() > 10);
    assert_eq!(stats["buildings"], by_type.map(|count| count.as_u64().unwrap()).sum::<u64>());
}

#[test]
fn threads_folders_and_the_order_of_builds_change_no_byte() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("build tiny.toml --count 3 {ALL_FORMATS} --jobs 1 --out a"), 0);
    let arguments = format!("build tiny.toml --count 3 {ALL_FORMATS} --jobs 3 --memory 1 --out");
    sandbox.run_with(&[arguments.split(' ').collect(), vec!["à côté/b"]].concat(), 0);
    sandbox.assert_alike("a", "à côté/b");
    sandbox.run(&format!("build tiny.toml --seed 3 --count 1 {ALL_FORMATS} --out c"), 0);
    sandbox.run("build tiny.toml --formats geojson,png --jobs 2 --out c", 0);
    sandbox.run("build tiny.toml --formats svg --out c", 0);
    sandbox.assert_alike("a", "c");
}

#[test]
fn a_map_can_be_made_again_from_the_manifest_alone() {
    let sandbox = Sandbox::new();
    sandbox.run("build tiny.toml --set terrain.relief=0.7 --out a", 0);
    let manifest = Manifest::read(&sandbox.path("a")).unwrap();
    assert_eq!(manifest.presets.len(), 1);
    sandbox.write("again/tiny.toml", &manifest.presets[&manifest.maps[1].preset_sha256]);
    sandbox.run("build again --seed 2 --count 1 --out b", 0);
    assert_eq!(Manifest::read(&sandbox.path("b")).unwrap().maps, manifest.maps[1..]);
}

#[test]
fn a_rebuild_touches_only_what_changed() {
    let sandbox = Sandbox::new();
    sandbox.write("parent.toml", TINY);
    sandbox.write("child.toml", "extends = 'parent.toml'\nbatch.count = 1");
    let rebuild = |summary: &str| {
        let build =
            || sandbox.run("build tiny.toml child.toml --formats svg,geojson", 0).says(&[summary]);
        sandbox.touched_by("out", build)
    };
    fs::create_dir(sandbox.path("out")).unwrap();
    rebuild("Built 3 maps");
    assert!(rebuild("Built 0 maps, 3 up to date").is_empty());

    sandbox.write("parent.toml", format!("# A comment.\n{TINY}"));
    assert!(rebuild("Built 0 maps").is_empty());

    fs::remove_file(sandbox.path("out/tiny/tiny-2.svg")).unwrap();
    assert_eq!(rebuild("Built 1 map, 2 up"), ["tiny/tiny-2.svg"]);

    sandbox.write("parent.toml", TINY.replace("480", "500"));
    assert_eq!(rebuild("Built 1 map, 2 up"), ["child/child-1.svg", "manifest.json"]);
}

#[test]
fn another_versions_maps_are_rebuilt_when_they_are_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.run("build tiny.toml", 0);
    sandbox.edit_manifest("out", |manifest| manifest["generator"] = "isoburg 0.0.1".into());
    sandbox.run("build tiny.toml --count 1", 0).says(&["Built 1 map."]);
    assert_eq!(sandbox.manifest("out")["maps"][1]["generator"], "isoburg 0.0.1");
    sandbox.run("build tiny.toml", 0).says(&["Built 1 map, 1 up to date"]);
}

#[test]
fn other_maps_and_formats_stay_until_they_are_pruned() {
    let sandbox = Sandbox::new();
    sandbox.write("other.toml", TINY);
    sandbox.run("build tiny.toml other.toml", 0);
    let line = "build tiny.toml --count 1 --formats svg --set terrain.relief=0";
    assert!(sandbox.touched_by("out", || sandbox.run(line, 0)).contains(&"tiny/tiny-1.png".into()));
    assert_eq!(listed(&sandbox).len(), 8);

    sandbox.run(&format!("{line} --prune"), 0);
    sandbox.run(&format!("{line} --out fresh"), 0);
    sandbox.assert_alike("out", "fresh");
    assert!(!sandbox.has("out/other"));
}

#[test]
fn verify_names_each_missing_and_changed_file() {
    let sandbox = Sandbox::new();
    sandbox.run("verify out", 2).says(&["not a pack"]);
    sandbox.run("build tiny.toml", 0);
    sandbox.write("out/notes.txt", "not its concern");
    sandbox.run("verify out", 0);
    fs::remove_file(sandbox.path("out/tiny/tiny-1.png")).unwrap();
    sandbox.write(
        "out/tiny/tiny-2.svg",
        sandbox.text("out/tiny/tiny-2.svg").replacen("svg", "SVG", 1),
    );
    sandbox.run("verify out", 1).says(&[
        "tiny-1.png is missing",
        "tiny-2.svg has changed",
        "2 problems",
    ]);
}

#[test]
fn an_archive_holds_the_pack_with_the_same_bytes_on_every_run() {
    let sandbox = Sandbox::new();
    sandbox.run("build tiny.toml --out a --zip zips/a.zip", 0);
    sandbox.run("build tiny.toml --count 1 --out b --zip zips/b.zip", 0);
    sandbox.run("build tiny.toml --jobs 1 --out b --zip zips/b.zip", 0);
    let zips = sandbox.files("zips");
    assert!(zips.len() == 2 && zips["a.zip"] == zips["b.zip"]);
    assert!(
        sandbox
            .touched_by("zips", || sandbox.run("build tiny.toml --out a --zip zips/a.zip", 0))
            .is_empty()
    );

    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(&zips["a.zip"])).unwrap();
    archive.extract(sandbox.path("unpacked")).unwrap();
    sandbox.assert_alike("a", "unpacked");
}

#[test]
fn names_that_cannot_share_a_pack_are_refused() {
    let sandbox = Sandbox::new();
    for name in ["a/Tiny.toml", "...toml", "index.html.toml"] {
        sandbox.write(name, TINY);
        for command in ["build", "compare"] {
            sandbox.run(&format!("{command} tiny.toml {name}"), 2).says(&["rename the preset"]);
        }
    }
    assert!(!sandbox.has("out"));
}
