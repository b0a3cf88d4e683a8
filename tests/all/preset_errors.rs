//! A bad preset gets an error that names the place and the cause, before anything is written.

use isoburg::preset::Preset;

use crate::support::Sandbox;

#[test]
fn an_error_reads_like_a_compilers() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "[terrain]\nrelief = 30\nforrest = 0.2\n");
    let expected = "\
error: `terrain.relief` is out of range
 --> a.toml:2:10
  |
2 | relief = 30
  |          ^^ expected a number from 0 to 1

error: unknown key `terrain.forrest`
 --> a.toml:3:1
  |
3 | forrest = 0.2
  | ^^^^^^^
  |
  = help: did you mean `forest`?
";
    assert_eq!(sandbox.run("build a.toml", 2).err.trim(), expected.trim());
    assert!(!sandbox.has("out"));
}

#[test]
fn each_mistake_is_named() {
    let percent = |values: [f64; 4]| {
        let [a, b, c, d] = values;
        format!("[districts.percent]\nsuburb = {a}\ndowntown = {b}\ncommerce = {c}\nindustry = {d}")
    };
    for (text, cause) in [
        ("terrain.relief = nan", "is not a finite number"),
        ("terrain.relief = -inf", "is not a finite number"),
        ("terrain.relief = 0,3", "not a comma: 0.3"),
        ("terrain.water = \"40%\"", "write 0.4"),
        ("districts.percent.suburb = \"40%\"", "write 40"),
        ("districts.percent.suburb = 40%", "no percent sign"),
        ("districts.percent.suburb = -1", "out of range"),
        ("districts.percent = { suburb = 70, industry = 40 }", "totals 110"),
        (&percent([0.4, 0.3, 0.2, 0.1]), "not fractions"),
        (&percent([40.0, 30.0, 10.0, 10.0]), "totals 90,"),
        ("lots.area = [600, 150]", "reversed range"),
        ("lots.area = [150, 300, 600]", "a length of 3"),
        ("lots.area = \"150-600\"", "[150, 600]"),
        ("lots.cut = \"centriod\"", "did you mean \"centroid\"?"),
        ("lots.cut = \"longest_edge\"", "did you mean \"longest-edge\"?"),
        ("lots.cut = “best”", "straight quotes"),
        ("cities.streets = { gird = 1 }", "did you mean `grid`?"),
        ("cities.streets = 3", "or a table"),
        ("buildings.bungalo.floors = 2", "did you mean `bungalow`?"),
        ("buildings.skyscraper.weight = 0", "no building type"),
        ("buildings.bungalow.walls = ['brik']", "did you mean \"brick\"?"),
        ("districts.characters.spa.weight = 1", "`districts.characters.spa.needs` is missing"),
        ("render.colors.grass = ['#0f0', 'green']", "is not a colour"),
        ("render.background = #fff", "# starts a comment"),
        ("render.rotation = 45", "one of 0, 90, 180, 270"),
        ("relief = 0.3", "did you mean `terrain.relief`?"),
        ("[Terrain]", "did you mean `terrain`?"),
        ("[map]\nextends = \"city\"", "above its first [table]"),
        ("extends = \"citty\"", "did you mean the built-in `city`?"),
        ("extends = 3", "names one preset"),
        ("map.size = 64", "[64, 64]"),
        ("map.size = [1025, 64]", "to 1024"),
        ("map.size = [16, 16]", "larger than the land"),
        ("batch.count = 2.5", "not a whole number"),
        ("batch.count = 1_000_001", "to 1000000"),
        ("batch.seed = 4294967296", "to 4294967295"),
        ("batch.seed = 4294967295", "the last seed would be"),
        ("batch.formats = []", "1 or more"),
        ("batch.seed = 1\nbatch.seed = 2", "duplicate key"),
        ("render.width = 32769", "to 32768"),
        ("render = { width = 900, tile_px = 20 }", "both set"),
    ] {
        let error = Preset::from_toml(text).map(drop).unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains("<preset>:"), "{text}\n{error}");
    }
}

#[test]
fn errors_point_into_the_right_file_or_flag_and_come_together() {
    let sandbox = Sandbox::new();
    sandbox.write("base/parent.toml", "\n\nterrain.water = 7");
    sandbox.write("child.toml", "extends = 'base/parent.toml'\nlots.cut = 'bset'");
    let printed =
        sandbox.run("build child.toml --set terrain.relief=0,3 --formats svg,pgn --count 0", 2);
    printed.says(&[
        "parent.toml:3:17",
        "child.toml:2:12",
        "--> --set",
        "--> --formats",
        "--> --count",
    ]);
    sandbox.run("check town --set lots.cut", 2).says(&["KEY=VALUE"]);
    sandbox
        .run("check town --set #lots.cut=best --set map.size[0]=9", 2)
        .says(&["#lots.cut` names no key", "set whole"]);
}

#[test]
fn a_broken_chain_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "extends = 'b.toml'");
    sandbox.run("check a.toml", 2).says(&["`b.toml` is neither", "a.toml:1:11"]);
    sandbox.write("b.toml", "extends = './a.toml'");
    sandbox.run("check a.toml", 2).says(&["cycle: a.toml -> b.toml -> ./a.toml", "b.toml:1:11"]);
    sandbox.write("b.toml", "extends = 'tiny'");
    sandbox.run("check a.toml", 2).says(&["did you mean `tiny.toml`?"]);
}

#[test]
fn limits_hold_just_inside_and_refuse_just_outside() {
    let sandbox = Sandbox::new();
    sandbox.write("0.toml", "");
    (1..=17).for_each(|depth| {
        sandbox.write(&format!("{depth}.toml"), format!("extends = '{}.toml'", depth - 1))
    });
    sandbox.run("check 16.toml", 0);
    sandbox.run("check 17.toml", 2).says(&["deeper than 16"]);

    sandbox.write("large.toml", "#".repeat(1 << 20));
    sandbox.run("check large.toml", 0);
    sandbox.write("large.toml", "#".repeat((1 << 20) + 1));
    sandbox.run("check large.toml", 2).says(&["larger than 1 MB"]);

    sandbox.run("build tiny.toml --seed 4294967295 --count 1", 0);
    sandbox.run(
        "check town --set map.size=[1024,1024] --set render.width=32768 --set batch.count=1e6",
        0,
    );
    sandbox.run("build town city --count 500001", 2).says(&["limit is 1000000"]);
}

#[test]
fn what_is_not_text_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("latin.toml", b"\ndescription = 'Li\xe8ge'");
    sandbox.run("check latin.toml", 2).says(&["latin.toml is not UTF-8 text at line 2"]);
    sandbox.write("empty/notes.txt", "");
    sandbox.run("check empty", 2).says(&["holds no .toml file"]);
}

#[test]
fn a_flood_of_errors_is_cut_short() {
    let text: String = (0..5000).map(|index| format!("key{index} = 1\n")).collect();
    let error = Preset::from_toml(&text).map(drop).unwrap_err().to_string();
    assert!(error.ends_with("and 4980 more errors") && error.lines().count() < 300);
}
