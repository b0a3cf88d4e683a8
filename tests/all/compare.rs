//! `compare`'s files. Its page is driven by `tests/browser/`.

use std::collections::BTreeMap;

use crate::support::{Sandbox, TINY};

fn metrics(sandbox: &Sandbox) -> Vec<BTreeMap<String, String>> {
    let mut reader = csv::Reader::from_path(sandbox.path("out/metrics.csv")).unwrap();
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn a_sweep_of_industry_shows_it_growing() {
    let sandbox = Sandbox::new();
    sandbox.run("compare town --sweep districts.percent.industry=5,20,40 --count 1 --seed 4", 0);
    let shares: Vec<f64> =
        metrics(&sandbox).iter().map(|row| row["industry_pct"].parse().unwrap()).collect();
    assert!(
        shares.len() == 3 && shares[0] + 5.0 < shares[1] && shares[1] + 5.0 < shares[2],
        "{shares:?}"
    );
    let summary = sandbox.text("out/summary.md");
    assert!(
        summary.contains("| districts.percent.industry | 5 | 20 | 40 |")
            && summary.contains("target 40.0")
    );
    assert!(!summary.contains("terrain."));
}

#[test]
fn two_sweeps_make_a_grid_on_the_same_seeds() {
    let sandbox = Sandbox::new();
    sandbox.run("compare tiny.toml --sweep lots.cut=centroid,best --sweep lots.area=[150,400],300,[400,900]", 0);
    let rows = metrics(&sandbox);
    let cells: Vec<_> =
        rows.iter().map(|row| [&*row["lots.cut"], &row["lots.area"], &row["seed"]]).collect();
    assert_eq!(
        (cells.len(), cells[0], cells[9]),
        (12, ["centroid", "[150,400]", "1"], ["best", "300", "2"])
    );
    let sheet = tiny_skia::Pixmap::load_png(sandbox.path("out/sheet.png")).unwrap();
    assert_eq!(sheet.width() / 800, 3);
    sandbox.run("verify out", 0);
}

#[test]
fn a_comparison_replaces_an_earlier_one_and_leaves_built_maps() {
    let sandbox = Sandbox::new();
    sandbox.write("other.toml", format!("{TINY}batch.seed = 50"));
    sandbox.run("build tiny.toml", 0);
    let built = sandbox.files("out/tiny");
    sandbox.run("compare tiny.toml --sweep terrain.relief=0,1", 0);
    sandbox.run("compare tiny.toml other.toml", 0);
    assert!(sandbox.files("out/tiny") == built && !sandbox.has("out/variant-1-tiny-0"));
    assert_eq!(
        metrics(&sandbox).iter().map(|row| &*row["seed"]).collect::<Vec<_>>(),
        ["1", "2", "1", "2"]
    );
    assert!(
        sandbox.touched_by("out", || sandbox.run("compare tiny.toml other.toml", 0)).is_empty()
    );
}

#[test]
fn a_sweep_that_cannot_take_effect_is_refused() {
    let sandbox = Sandbox::new();
    let nine = "1,2,3,4,5,6,7,8,9";
    for (flags, cause) in [
        ("--sweep lots.cut=best,bset", "--> --sweep"),
        ("--sweep lots.cut", "KEY=VALUE"),
        ("--sweep lots.cut=best,", "no such value"),
        ("--sweep batch.seed=1,2", "the same seeds"),
        ("--sweep lots.cut=best,centroid --set lots.cut=best", "another flag"),
        (&format!("--sweep lots.min_width={nine} --sweep lots.min_angle={nine}"), "64 variants"),
        ("--sweep lots.cut=best,centroid --count 1001", "limit is 1000"),
    ] {
        sandbox.run(&format!("compare tiny.toml {flags}"), 2).says(&[cause]);
    }
    assert!(!sandbox.has("out"));
}

#[cfg(unix)]
#[test]
fn a_name_and_a_description_stay_text() {
    let sandbox = Sandbox::new();
    let name = "=1+1 <script>\"'|#?% Київ 東京";
    let file = format!("{name}.toml");
    sandbox.write(
        &file,
        format!("description = '''</title><script>alert(1)</script> & [a](b)\n|'''\n{TINY}"),
    );
    sandbox.run_with(&["build", &file, "--out", "pack"], 0);
    sandbox.run_with(&["compare", &file, "tiny.toml"], 0);

    for (path, bytes) in sandbox.files(".") {
        assert!(
            path.ends_with(".toml") || path.starts_with("pack/") || path.starts_with("out/"),
            "{path}"
        );
        if [".html", ".svg", ".md"].iter().any(|ending| path.ends_with(ending)) {
            assert!(!String::from_utf8(bytes).unwrap().contains("<script>"), "{path}");
        }
    }
    assert_eq!(metrics(&sandbox)[0]["variant"], format!("'{name}"));
    let summary = sandbox.text("out/summary.md");
    assert!(summary.contains("Київ 東京") && !summary.contains("[a](b)"));
    let mut rows = summary.lines().filter(|line| line.starts_with('|'));
    assert!(rows.all(|row| row.replace("\\|", "").matches('|').count() == 4), "{summary}");
}

#[test]
fn an_added_building_type_is_one_difference() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "extends = 'village'\n[buildings.kiosk]\nplaces = ['suburb']\n");
    sandbox.run("compare village mine.toml --count 1", 0);
    let page = sandbox.text("out/index.html");
    assert!(page.contains("buildings.kiosk") && !page.contains("buildings.kiosk."));
}
