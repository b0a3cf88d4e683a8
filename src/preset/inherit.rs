//! Lays one file, or all the flags, over what it inherits, so that what it sets takes effect.

use serde_json::Value;

use super::diagnostic::Diagnostic;
use super::node::{Content, Entries, Node};
use super::shape::{PRESET, Shape};
use super::{DistrictKind, hints};

const PERCENT: &str = "districts.percent";
/// Room for the rounding of decimals that total 100.
const PERCENT_TOLERANCE: f64 = 1e-6;
/// Each is compared with every inherited name, and a longer list is not typed by hand.
const MOST_NAMES_CHECKED: usize = 100;
/// Two ways to size a picture, in `[render]`.
const SIZES: [&str; 2] = ["tile_px", "width"];

/// Adjusts a table's inherited entries to those that a layer names, or finds fault with them.
type Rule = fn(&Entries, &mut Entries) -> Result<(), Diagnostic>;

const RULES: [(&str, Rule); 4] = [
    (PERCENT, share_remainder),
    ("cities", replace_listed_sizes),
    ("render", replace_size),
    ("buildings", check_new_types),
];

pub(super) fn inherit(resolved: &mut Node, mut layer: Node, faults: &mut Vec<Diagnostic>) {
    fill_districts(&mut layer, &PRESET);
    for (table, rule) in RULES {
        if let (Some(named), Some(inherited)) = (layer.table_mut(table), resolved.table_mut(table))
        {
            faults.extend(rule(named, inherited).err());
        }
    }
    resolved.merge(layer);
}

/// Copies each general key, such as `lots.area`, to every district that does not name its own.
fn fill_districts(node: &mut Node, shape: &Shape) {
    let place = node.place.clone();
    let Some(entries) = node.entries_mut() else { return };
    for district in DistrictKind::ALL.map(DistrictKind::name) {
        let Some(rules) = district_rules(shape, district) else { continue };
        let general = entries.iter().filter(|(name, _)| rules.get(name).is_some());
        let general = general.map(|(name, node)| (name.clone(), node.clone())).collect();
        let mut filled = Node { content: Content::Table(general), place: place.clone() };
        if let Some(own) = entries.remove(district) {
            filled.merge(own);
        }
        entries.insert(district.into(), filled);
    }
    for (name, section) in entries {
        if let Some(shape) = shape.get(name) {
            fill_districts(section, shape);
        }
    }
}

/// The shape of a district's table within `section`, if it repeats the section's general keys.
pub(super) fn district_rules<'a>(section: &'a Shape, name: &str) -> Option<&'a Shape> {
    let (Shape::Table(general), rules @ Shape::Table(own)) = (section, section.get(name)?) else {
        return None;
    };
    let repeats = own.keys.iter().any(|key| general.keys.iter().any(|each| each.name == key.name));
    (repeats && DistrictKind::ALL.iter().any(|kind| kind.name() == name)).then_some(rules)
}

/// Scales the percentages that are not `named`, so that all total 100.
fn share_remainder(named: &Entries, inherited: &mut Entries) -> Result<(), Diagnostic> {
    let percent = |node: &Node| node.to_value().as_f64().unwrap_or(0.0);
    let total: f64 = named.values().map(percent).sum();
    let all_named = named.len() == DistrictKind::ALL.len();
    if total > 100.0 + PERCENT_TOLERANCE || all_named && total < 100.0 - PERCENT_TOLERANCE {
        return Err(wrong_total(named, total));
    }

    let others = inherited.iter_mut().filter(|(name, _)| !named.contains_key(*name));
    let others: Vec<_> = others.map(|(_, node)| node).collect();
    let (before, count) = (others.iter().map(|node| percent(node)).sum::<f64>(), others.len());
    let remainder = (100.0 - total).max(0.0);
    for node in others {
        let share = if before > 0.0 {
            percent(node) * remainder / before
        } else {
            remainder / count as f64
        };
        node.content = Content::Whole(share.min(remainder).into());
    }
    Ok(())
}

fn wrong_total(named: &Entries, total: f64) -> Diagnostic {
    let shown = (total / PERCENT_TOLERANCE).round() / PERCENT_TOLERANCE.recip().round();
    let help = if shown == 1.0 {
        "these are percentages, not fractions: write 40, not 0.4"
    } else {
        "name fewer, and the others share what is left"
    };
    let fault = Diagnostic::new(format!("`{PERCENT}` totals {shown}, not 100"));
    named.values().fold(fault, |fault, node| fault.at(&node.place, "")).help(help.to_string())
}

/// An inherited list of `sizes` would hide a new `size` or a lower `count`.
fn replace_listed_sizes(named: &Entries, inherited: &mut Entries) -> Result<(), Diagnostic> {
    let least = |node: &Node| {
        let count = node.to_value();
        count.as_f64().or_else(|| count[0].as_f64()).unwrap_or(0.0) as usize
    };
    let listed =
        inherited.get("sizes").map(Node::to_value).filter(|_| !named.contains_key("sizes"));
    let Some(Value::Array(mut sizes)) = listed else { return Ok(()) };
    if named.contains_key("size") {
        // The number of cities stays, unless that is named too.
        if let Some(count) = inherited.get_mut("count").filter(|count| least(count) < sizes.len()) {
            count.content = Content::Whole(sizes.len().into());
        }
        sizes.clear();
    }
    sizes.truncate(named.get("count").map_or(usize::MAX, least));
    inherited.entry("sizes".into()).and_modify(|node| node.content = Content::Whole(sizes.into()));
    Ok(())
}

fn replace_size(named: &Entries, inherited: &mut Entries) -> Result<(), Diagnostic> {
    match SIZES.map(|name| named.get(name)) {
        [None, None] => {}
        [Some(tile_px), Some(width)] => {
            let fault =
                Diagnostic::new("`render.tile_px` and `render.width` both set the picture's size");
            return Err(fault.at(&tile_px.place, "").at(&width.place, "keep only one of them"));
        }
        _ => inherited.retain(|name, _| !SIZES.contains(&name.as_str())),
    }
    Ok(())
}

/// Any name makes a new building type, so a misspelt one would leave the type meant unchanged.
fn check_new_types(named: &Entries, inherited: &mut Entries) -> Result<(), Diagnostic> {
    let new = named.iter().filter(|(name, _)| !inherited.contains_key(*name));
    for (name, node) in new.take(MOST_NAMES_CHECKED) {
        let Some(keys) = node.entries().filter(|keys| !keys.contains_key("places")) else {
            continue;
        };
        let only_drops =
            keys.len() == 1 && keys.get("weight").is_some_and(|weight| weight.to_value() == 0.0);
        let near = hints::closest(name, inherited.keys().map(String::as_str));
        if only_drops || near.is_some_and(|near| strsim::damerau_levenshtein(near, name) == 1) {
            return Err(Diagnostic::new(format!("there is no building type `{name}` to change"))
                .at(&node.place, "")
                .help(near.map(|near| format!("did you mean `{near}`?")))
                .help("to add a type of this name, give it `places`".to_string()));
        }
    }
    Ok(())
}
