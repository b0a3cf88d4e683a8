//! `--shard` and `merge`.

use std::fs;

use crate::support::{Sandbox, TINY};

#[test]
fn three_shards_merged_are_one_run() {
    let sandbox = Sandbox::new();
    sandbox.write("hilly.toml", format!("{TINY}terrain.relief = 1"));
    sandbox.run("build tiny.toml hilly.toml --count 4 --out whole --zip zips/whole", 0);
    // A shard's folder may come from a cache, with the maps of an earlier batch.
    sandbox.run("build tiny.toml --count 6 --formats geojson --out 2", 0);
    for index in 1..=3 {
        sandbox.run(
            &format!("build hilly.toml tiny.toml --count 4 --shard {index}/3 --out {index}"),
            0,
        );
    }
    assert_eq!(
        ["1", "3"].map(|part| sandbox.manifest(part)["maps"].as_array().unwrap().len()),
        [3, 2]
    );
    sandbox.run("merge 3 1 2 --out merged --zip zips/merged", 0).says(&["Merged 8 maps"]);
    sandbox.assert_alike("whole", "merged");
    assert!(sandbox.files("zips")["whole"] == sandbox.files("zips")["merged"]);
    assert!(sandbox.touched_by("merged", || sandbox.run("merge 1 2 3 --out merged", 0)).is_empty());
}

#[test]
fn more_shards_than_maps_still_merge() {
    let sandbox = Sandbox::new();
    (1..=3).for_each(|index| {
        drop(sandbox.run(&format!("build tiny.toml --shard {index}/3 --out {index}"), 0))
    });
    sandbox.run("merge 1 2 3", 0).says(&["Merged 2 maps"]);
    for shard in ["0/3", "4/3", "1/0", "2"] {
        sandbox.run(&format!("build tiny.toml --shard {shard}"), 2).says(&["I from 1 to N"]);
    }
}

#[test]
fn gaps_and_mismatches_are_refused_before_anything_is_written() {
    let sandbox = Sandbox::new();
    let build = |flags: &str| sandbox.run(&format!("build tiny.toml --formats geojson {flags}"), 0);
    build("--shard 1/2 --out a");
    sandbox.run("merge a", 2).says(&["shards are missing", "2/2"]);
    sandbox.run("merge a a", 2).says(&["the same shard"]);
    for (flags, cause) in [
        ("--shard 2/3", "one of 3 shards"),
        ("--shard 2/2 --set terrain.relief=0", "other keys in tiny"),
        ("--shard 2/2 --count 3", "other seeds"),
        ("--jobs 1", "not a shard"),
    ] {
        build(&format!("{flags} --out b"));
        sandbox.run("merge a b", 2).says(&[cause]);
    }
    build("--shard 2/2 --out b");
    fs::remove_file(sandbox.path("b/tiny/tiny-2.geojson")).unwrap();
    sandbox.run("merge a b", 2).says(&["tiny-2.geojson is missing"]);
    sandbox.edit_manifest("b", |manifest| manifest["maps"] = serde_json::json!([]));
    sandbox.run("merge a b", 2).says(&["b lacks tiny, seed 2"]);
    sandbox.edit_manifest("b", |manifest| manifest["generator"] = "isoburg 0.0.1".into());
    sandbox.run("merge a b", 2).says(&["isoburg 0.0.1"]);
    assert!(!sandbox.has("out"));
}

#[test]
fn whole_packs_merge_unless_one_map_differs() {
    let sandbox = Sandbox::new();
    for flags in
        ["--out a", "--seed 2 --out b", "--count 3 --out whole", "--set terrain.relief=0 --out c"]
    {
        sandbox.run(&format!("build tiny.toml --formats geojson {flags}"), 0);
    }
    sandbox.run("merge a b", 0);
    sandbox.assert_alike("whole", "out");
    sandbox.run("merge b c", 2).says(&["tiny, seed 2, in b and c"]);
}
