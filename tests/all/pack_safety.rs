//! Nothing is lost: not to a kill, a second run, a damaged manifest or `--prune`.

use std::fs;

use serde_json::Value;

use crate::support::{Sandbox, wait_until};

#[test]
fn a_killed_build_is_finished_by_the_same_command() {
    let sandbox = Sandbox::new();
    let line = "build tiny.toml --count 24 --jobs 2 --out";
    sandbox.run(&format!("{line} whole"), 0);
    let whole = sandbox.files("whole");

    // The first run is replacing the files of other keys when it is killed.
    sandbox.run("build tiny.toml --count 3 --set terrain.relief=1", 0);
    for seed in [5, 10] {
        let running = sandbox.start(&format!("{line} out"));
        wait_until(|| sandbox.has(&format!("out/tiny/thumbnails/tiny-{seed}.png")));
        drop(running);
    }
    let done = sandbox.files("out/tiny");
    done.iter()
        .for_each(|(path, bytes)| assert!(*bytes == whole[&format!("tiny/{path}")], "{path}"));

    let touched = sandbox
        .touched_by("out/tiny", || sandbox.run(&format!("{line} out"), 0).says(&["up to date"]));
    assert!(touched.iter().all(|path| !done.contains_key(path)));
    sandbox.assert_alike("whole", "out");
}

#[test]
fn a_killed_builds_files_are_still_known_as_ours() {
    let sandbox = Sandbox::new();
    let running = sandbox.start("build tiny.toml --count 100000");
    wait_until(|| sandbox.has("out/tiny/tiny-3.png"));
    sandbox.run("build tiny.toml", 1).says(&["another isoburg is at work in out"]);
    drop(running);
    sandbox.run("verify out", 1).says(&["not finished"]);

    let journal = "out/.isoburg-work/journal";
    sandbox.write(journal, sandbox.text(journal) + "\n{\"Map\":{\"gener");
    sandbox.run("build tiny.toml --set terrain.relief=0 --prune", 0);
    sandbox.run("build tiny.toml --set terrain.relief=0 --out fresh", 0);
    sandbox.assert_alike("out", "fresh");
}

#[test]
fn strangers_and_retouched_files_survive_all_but_force() {
    let sandbox = Sandbox::new();
    let theirs =
        ["out/tiny/tiny-2.svg", "out/tiny/notes.txt", "out/index.html", "out/tiny/tiny-1.png"];
    theirs[..3].iter().for_each(|path| sandbox.write(path, "theirs"));
    sandbox
        .run("build tiny.toml", 1)
        .says(&["tiny-2.svg was edited, or isoburg did not", "index.html"]);
    assert!(sandbox.has("out/tiny/tiny-2.png"));

    sandbox.write(theirs[3], "theirs");
    for flags in ["--jobs 1", "--set terrain.relief=0", "--seed 7 --prune", "--prune"] {
        sandbox.run(&format!("build tiny.toml {flags}"), 1).says(&["tiny-1.png", "tiny-2.svg"]);
        theirs.iter().for_each(|path| assert_eq!(sandbox.text(path), "theirs", "{flags}"));
    }

    sandbox.run("build tiny.toml --count 1 --force --formats svg", 1).says(&["tiny-1.png"]);
    assert_eq!(sandbox.text(theirs[3]), "theirs");
    sandbox.run("build tiny.toml --force", 1).says(&["index.html", "1 problem"]);
    let kept = theirs.map(|path| fs::read(sandbox.path(path)).unwrap() == b"theirs");
    assert_eq!(kept, [false, true, true, false]);
}

#[test]
fn identical_files_are_adopted() {
    let sandbox = Sandbox::new();
    sandbox.run("build tiny.toml", 0);
    fs::remove_file(sandbox.path("out/manifest.json")).unwrap();
    assert_eq!(sandbox.touched_by("out", || sandbox.run("build tiny.toml", 0)), ["manifest.json"]);
}

#[test]
fn a_bad_manifest_is_refused_and_nothing_is_touched() {
    let sandbox = Sandbox::new();
    sandbox.run("build tiny.toml", 0);
    let good = sandbox.text("out/manifest.json");
    let edited = |pointer: &str, value: Value| {
        let mut manifest: Value = serde_json::from_str(&good).unwrap();
        *manifest.pointer_mut(pointer).unwrap() = value;
        manifest.to_string()
    };
    let absolute = sandbox.path("tiny.toml").display().to_string();
    for (text, cause) in [
        (good[..good.len() / 2].into(), "damaged"),
        ("{\"name\": \"a web app\"}".into(), "not isoburg's"),
        ("{\"format\": 2}".into(), "newer isoburg"),
        (edited("/maps/0/files/0/path", "tiny/../../tiny.toml".into()), "outside the pack"),
        (edited("/maps/0/files/0/path", absolute.into()), "outside the pack"),
        (edited("/pages/0/path", "../tiny.toml".into()), "outside the pack"),
        (edited("/maps/0/seed", 2.into()), "twice"),
    ] {
        sandbox.write("out/manifest.json", text);
        let before = sandbox.files(".");
        for line in
            ["build tiny.toml --seed 5 --prune --force", "verify out", "merge out --out merged"]
        {
            sandbox.run(line, 2).says(&["manifest.json", cause]);
        }
        assert!(sandbox.files(".") == before);
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_never_followed_out_of_the_pack() {
    let sandbox = Sandbox::new();
    sandbox.run("build tiny.toml", 0);
    fs::rename(sandbox.path("out/tiny"), sandbox.path("elsewhere")).unwrap();
    std::os::unix::fs::symlink("../elsewhere", sandbox.path("out/tiny")).unwrap();
    let before = sandbox.files("elsewhere");
    sandbox.run("build tiny.toml --seed 2 --prune --force --set terrain.relief=0", 1);
    assert!(sandbox.files("elsewhere") == before);
}

#[cfg(unix)]
#[test]
fn a_map_that_cannot_be_written_is_named_and_the_others_finish() {
    let sandbox = Sandbox::new();
    sandbox.write("huge.toml", "render.width = 4000\nbatch = { count = 1, formats = ['png'] }");
    // A limit on the size of files stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 1024; exec \"$0\" build huge.toml tiny.toml";
    let mut shell = std::process::Command::new("sh");
    let output = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_isoburg")])
        .current_dir(sandbox.path("."))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("huge, seed 1: out/huge/huge-1.png"));
    assert!(!sandbox.has("out/huge") && !sandbox.has("out/.isoburg-work"));
    sandbox.run("build huge.toml tiny.toml", 0).says(&["Built 1 map, 2 up to date"]);
}

#[test]
fn a_file_in_the_way_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("mine", "mine");
    sandbox.run("build tiny.toml --out mine", 2).says(&["mine is a file"]);
    sandbox.run("build tiny.toml --out mine/pack", 1).says(&["mine/pack"]);
    sandbox.run("build tiny.toml --zip mine --force", 2).says(&["mine exists"]);
    assert!(sandbox.text("mine") == "mine" && !sandbox.has("out"));
}

#[test]
fn an_archive_that_someone_added_to_is_not_replaced() {
    let sandbox = Sandbox::new();
    sandbox.run("build tiny.toml --zip a.zip", 0);
    let file = fs::File::options().read(true).write(true).open(sandbox.path("a.zip")).unwrap();
    let mut archive = zip::ZipWriter::new_append(file).unwrap();
    archive.start_file("credits.txt", zip::write::SimpleFileOptions::default()).unwrap();
    archive.finish().unwrap();
    sandbox.run("build tiny.toml --zip a.zip", 2).says(&["a.zip exists"]);
}
