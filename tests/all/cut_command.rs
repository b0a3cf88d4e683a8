//! `isoburg cut`, on files as GIS programs save them.

use serde_json::{Value, json};

use crate::support::Sandbox;

const OUT: &str = "new/out.geojson";

struct Run {
    code: Option<i32>,
    message: String,
    output: Option<Value>,
}

fn run(text: &str, flags: &[&str]) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("in.geojson", text);
    let mut command = sandbox.command(&["cut", "in.geojson"]);
    if !flags.contains(&"--out") {
        command.args(["--out", OUT]);
    }
    let result = command.args(flags).output().unwrap();
    assert_eq!(sandbox.text("in.geojson"), text);
    Run {
        code: result.status.code(),
        message: String::from_utf8(result.stderr).unwrap(),
        output: sandbox.has(OUT).then(|| serde_json::from_str(&sandbox.text(OUT)).unwrap()),
    }
}

fn features(text: &str, flags: &[&str]) -> Vec<Value> {
    let run = run(text, flags);
    assert_eq!(run.code, Some(0), "{}", run.message);
    run.output.unwrap()["features"].as_array().unwrap().clone()
}

fn ring([x, y]: [f64; 2], [width, depth]: [f64; 2]) -> Value {
    json!([[x, y], [x + width, y], [x + width, y + depth], [x, y + depth], [x, y]])
}

fn feature(id: Value, rings: Value) -> Value {
    let geometry = json!({"type": "Polygon", "coordinates": rings});
    json!({"type": "Feature", "properties": {"id": id}, "geometry": geometry})
}

fn collection(features: &[Value]) -> String {
    json!({"type": "FeatureCollection", "features": features}).to_string()
}

/// The least and greatest value on one axis.
fn span(features: &[Value], axis: usize) -> [f64; 2] {
    let points = features.iter().flat_map(|f| f["geometry"]["coordinates"][0].as_array().unwrap());
    let values = points.map(|point| point[axis].as_f64().unwrap());
    [values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max)]
}

#[test]
fn metres_far_from_the_origin_come_back_in_place() {
    let block = feature(json!("A-1"), json!([ring([684_000.0, 5_612_000.0], [140.0, 52.0])]));
    let lots = features(&collection(&[block]), &["--planar", "--set", "lots.jitter=0"]);
    assert_eq!(lots.len(), 20);
    assert_eq!(lots[7]["properties"], json!({"kind": "lot", "id": 7, "block": "A-1"}));
    assert_eq!(
        [span(&lots, 0), span(&lots, 1)],
        [[684_000.0, 684_140.0], [5_612_000.0, 5_612_052.0]]
    );
}

#[test]
fn degrees_are_cut_at_their_true_size() {
    // At 60° north this is 140 m by 52 m.
    let block = feature(json!(1), json!([ring([10.0, 60.0], [0.0025, 0.00047])]));
    let lots = features(&collection(&[block]), &["--set", "lots.jitter=0"]);
    assert_eq!(lots.len(), 20);
    assert_eq!([span(&lots, 0), span(&lots, 1)], [[10.0, 10.0025], [60.0, 60.00047]]);
}

#[test]
fn every_way_of_saving_a_block_gives_the_same_lots() {
    let plain = feature(json!(0), json!([ring([0.0, 0.0], [90.0, 50.0])]));
    let expected = features(&collection(std::slice::from_ref(&plain)), &["--planar"]);
    let heights = json!([[[0, 0, 5], [90, 0, 5], [90, 0, 6], [90, 50, 7], [0, 50, 5]]]);
    let empty = json!({"type": "Feature", "properties": null, "geometry": null});
    for text in [
        format!("\u{feff}{plain:#}").replace('\n', "\r\n"),
        plain["geometry"].to_string(),
        json!({"type": "MultiPolygon", "coordinates": [heights]}).to_string(),
        collection(&[plain.clone(), empty]),
    ] {
        assert_eq!(features(&text, &["--planar"]), expected, "{text}");
    }
}

#[test]
fn the_crs_is_kept_and_blocks_without_an_id_are_numbered() {
    let block = |x| feature(Value::Null, json!([ring([x, 0.0], [15.0, 25.0])]));
    let crs = json!({"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::32631"}});
    let file =
        json!({"type": "FeatureCollection", "crs": crs, "features": [block(0.0), block(30.0)]});
    let output = run(&file.to_string(), &["--planar"]).output.unwrap();
    assert_eq!(output["crs"], crs);
    assert_eq!([0, 1].map(|index| &output["features"][index]["properties"]["block"]), [0, 1]);
}

#[test]
fn holes_may_touch_at_a_point() {
    let [outer, a, b] =
        [(0.0, 150.0), (45.0, 30.0), (75.0, 30.0)].map(|(at, side)| ring([at; 2], [side; 2]));
    let lots = features(&collection(&[feature(json!(1), json!([outer, a, b]))]), &["--planar"]);
    assert!(lots.len() > 40);
}

#[test]
fn an_odd_lot_names_its_flaw() {
    let block = collection(&[feature(json!(1), json!([ring([0.0, 0.0], [8.0, 40.0])]))]);
    let lots = features(&block, &["--planar", "--set", "lots.cut=longest-edge"]);
    assert_eq!(lots[0]["properties"]["flaw"], "long");
}

#[test]
fn a_bad_block_is_refused_by_name_and_cause() {
    let square = ring([0.0, 0.0], [60.0, 60.0]);
    let planar: &[&str] = &["--planar"];
    for (rings, flags, cause) in [
        (json!([ring([684_000.0, 5e6], [90.0, 50.0])]), &[][..], "add --planar"),
        (json!([square]), &[], "add --planar"),
        (json!([ring([5.5, 50.6], [0.001, 0.001])]), planar, "leave out --planar"),
        (json!([[[0, 0], [60, 60], [60, 0], [0, 60], [0, 0]]]), planar, "itself near [30.0, 30.0]"),
        (json!([[[0, 0], [60, 0], [30, 0], [0, 0]]]), planar, "touches itself"),
        (json!([square, ring([50.0, 10.0], [20.0, 20.0])]), planar, "rings cross"),
        (json!([square, ring([70.0, 10.0], [20.0, 20.0])]), planar, "outside the block"),
        (json!([ring([0.0, 0.0], [1e5, 1e5])]), planar, "too large for a block"),
        (json!([[[0, 0], [60, 0], [0, 0]]]), planar, "fewer than 3"),
        (json!([[[0, 0], ["60", 0], [0, 60]]]), planar, "numbers"),
    ] {
        let run = run(&collection(&[feature(json!("mill"), rings)]), flags);
        assert_eq!((run.code, run.output), (Some(2), None), "{cause}");
        let named = run.message.contains(r#"in.geojson: feature 0 (id "mill")"#);
        assert!(named && run.message.contains(cause), "{cause}: {}", run.message);
    }
}

#[test]
fn a_file_without_blocks_is_refused() {
    let line = json!({"type": "LineString", "coordinates": [[0, 0], [1, 1]]}).to_string();
    for (text, cause) in [
        ("{\n  \"type\":", "line 2"),
        ("[1, 2]", "not GeoJSON"),
        (&collection(&[]), "no Polygon"),
        (&line, "LineString"),
    ] {
        let run = run(text, &[]);
        assert!(run.code == Some(2) && run.message.contains(cause), "{}", run.message);
    }
}

#[test]
fn the_input_is_never_overwritten() {
    let block = collection(&[feature(json!(1), json!([ring([0.0, 0.0], [90.0, 50.0])]))]);
    for out in ["in.geojson", "./in.geojson", "missing/../in.geojson"] {
        assert_eq!(run(&block, &["--planar", "--out", out]).code, Some(2), "{out}");
    }
}

#[test]
fn only_an_earlier_result_is_replaced() {
    let sandbox = Sandbox::new();
    let block = collection(&[feature(json!(1), json!([ring([0.0, 0.0], [60.0, 40.0])]))]);
    sandbox.write("in.geojson", &block);
    sandbox.write("lots.geojson", &block);
    let cut = |flags: &[&str]| {
        let mut command =
            sandbox.command(&["cut", "in.geojson", "--planar", "--out", "lots.geojson"]);
        command.args(flags).output().unwrap().status.code()
    };
    assert_eq!(cut(&[]), Some(1));
    assert_eq!(sandbox.text("lots.geojson"), block);
    assert_eq!(cut(&["--force"]), Some(0));
    assert_eq!(cut(&[]), Some(0));
    let edited = sandbox.text("lots.geojson").replacen(r#""kind":"lot""#, r#""kind":"inn""#, 1);
    sandbox.write("lots.geojson", &edited);
    assert_eq!(cut(&[]), Some(1));
    assert_eq!(sandbox.text("lots.geojson"), edited);
}

#[test]
fn a_block_across_the_180th_meridian_is_refused() {
    let sandbox = Sandbox::new();
    let ring = "[[179.9995,0],[-179.9995,0],[-179.9995,0.001],[179.9995,0.001],[179.9995,0]]";
    sandbox.write("in.geojson", format!(r#"{{"type":"Polygon","coordinates":[{ring}]}}"#));
    sandbox.run("cut in.geojson --out lots.geojson", 2).says(&["in.geojson", "180th meridian"]);
}
