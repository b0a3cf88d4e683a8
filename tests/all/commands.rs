//! The small commands, and what all commands share.

use std::process::Stdio;

use isoburg::preset::{Origin, Preset};
use serde_json::Value;

use crate::support::Sandbox;

#[test]
fn every_command_has_help_with_an_example() {
    let sandbox = Sandbox::new();
    let help = sandbox.run("--help", 0).out;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .collect();
    assert!(commands.len() >= 10);
    for command in commands {
        let help = sandbox.run(&format!("{command} --help"), 0).out;
        assert!(
            help.split_once("Example").unwrap().1.contains(&format!("isoburg {command}")),
            "{help}"
        );
    }
}

#[test]
fn init_writes_a_preset_whose_comments_are_valid_keys_and_never_overwrites() {
    let sandbox = Sandbox::new();
    sandbox.run("init new/port.toml --extends city", 0);
    let text = sandbox.text("new/port.toml");
    let (head, keys) = text.split_once("\n[").unwrap();
    let uncommented = format!("{head}\n[{}", keys.replace("\n# ", "\n"));
    let city = Preset::load("city", &[]).unwrap();
    assert_eq!(Preset::from_toml(&uncommented).unwrap().cities, city.cities);
    assert!(text.contains("# cut = ") && text.lines().count() < 50);

    sandbox.run("init town", 2).says(&["town.toml"]);
    sandbox.run("init a.toml --extends tiny.toml", 2).says(&["one of city"]);
    sandbox.run("init new/port.toml", 2).says(&["already exists"]);
    assert_eq!(sandbox.text("new/port.toml"), text);
}

#[test]
fn presets_lists_each_built_in_one() {
    let listed = Sandbox::new().run("presets", 0).out;
    let names: Vec<_> = listed.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(names, Origin::built_in().iter().map(Origin::name).collect::<Vec<_>>());
    assert!(names.contains(&"town") && names.contains(&"city"));
}

#[test]
fn what_show_prints_builds_the_same_pack() {
    let sandbox = Sandbox::new();
    let sets = "--set lots.area=[200,500] --set districts.percent.suburb=33";
    sandbox.write("shown/tiny.toml", sandbox.run(&format!("show tiny.toml {sets}"), 0).out);
    sandbox.run(&format!("build tiny.toml {sets} --out a"), 0);
    sandbox.run("build shown --out b", 0);
    sandbox.assert_alike("a", "b");
}

#[test]
fn the_schema_describes_and_limits_every_key() {
    fn check(path: &str, schema: &Value) {
        if schema["type"] == "number" || schema["type"] == "integer" {
            assert!(
                schema["minimum"].is_number() && schema["maximum"].is_number(),
                "{path} has no limits"
            );
        }
        for (name, key) in schema["properties"].as_object().into_iter().flatten() {
            check(&format!("{path}.{name}"), key);
        }
        let parts = schema["anyOf"].as_array().into_iter().flatten();
        let parts = parts.chain(schema.get("items")).chain(schema.get("additionalProperties"));
        parts.for_each(|part| check(path, part));
    }
    let schema: Value = serde_json::from_str(&Sandbox::new().run("schema", 0).out).unwrap();
    check("", &schema);
    assert_eq!(schema["additionalProperties"], false);
    for (section, keys) in schema["properties"].as_object().unwrap() {
        for (name, key) in keys["properties"].as_object().into_iter().flatten() {
            assert_ne!(key["description"], "", "{section}.{name}");
        }
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    for arguments in [&["schema"][..], &["build", "tiny.toml"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = sandbox.command(arguments);
        command.stdout(Stdio::from(writer.try_clone().unwrap())).stderr(Stdio::from(writer));
        assert!(command.status().unwrap().success(), "{arguments:?}");
    }
    sandbox.run("verify out", 0);
}

#[test]
fn a_log_gets_plain_lines_and_quiet_gets_none() {
    let sandbox = Sandbox::new();
    let printed = sandbox.run("build tiny.toml --jobs 1", 0);
    assert!(printed.out.is_empty() && !printed.err.contains(['\x1b', '\r']));
    printed.says(&["[1/2] tiny-1\n[2/2] tiny-2\nBuilt 2 maps"]);
    assert_eq!(sandbox.run("build tiny.toml --force --quiet", 0).err, "");
}
