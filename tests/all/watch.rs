//! `watch` follows saves. Its page is driven by `tests/browser/`.

use std::fs;

use crate::support::{Sandbox, TINY, wait_until};

#[test]
fn each_save_redraws_and_a_broken_one_keeps_the_picture() {
    let sandbox = Sandbox::new();
    let picture = || sandbox.text("out/preview/preview.svg");
    let wait_for = |status: &str| {
        let path = sandbox.path("out/preview/status.js");
        wait_until(|| fs::read_to_string(&path).is_ok_and(|text| text.contains(status)));
    };
    let parent = |description: &str, relief: f64| {
        format!("{TINY}description = '{description}'\nterrain.relief = {relief}")
    };
    sandbox.write("a.toml", "extends = 'parents/b.toml'");
    let _running = sandbox.start("watch a.toml");
    wait_for("neither a file nor");

    sandbox.write("parents/b.toml", parent("written in place", 0.0));
    wait_for("written in place");
    let mut last = picture();

    for (description, relief) in [("replaced once", 0.5), ("replaced twice", 1.0)] {
        sandbox.write("parents/b.swap", parent(description, relief));
        fs::rename(sandbox.path("parents/b.swap"), sandbox.path("parents/b.toml")).unwrap();
        wait_for(description);
        assert!(std::mem::replace(&mut last, picture()) != picture());
    }

    sandbox.write("a.swap", "extends = 'parents/b.toml'\nterrain.relief = 7");
    fs::rename(sandbox.path("a.swap"), sandbox.path("a.toml")).unwrap();
    wait_for("a.toml:2:18");
    assert!(picture() == last && sandbox.text("out/preview/status.js").contains("preview.svg?"));
}

#[test]
fn what_cannot_be_saved_is_not_watched() {
    let sandbox = Sandbox::new();
    sandbox.run("watch town", 2).says(&["isoburg init"]);
    sandbox.run("watch absent.toml", 2).says(&["neither a file nor"]);
}
