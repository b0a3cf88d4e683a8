//! Guesses at what the writer of a bad key or value meant.

use super::node::dotted;
use super::shape::{PRESET, Shape};

/// No name is this long, and comparing long words is slow.
const LONGEST_WORD: usize = 64;

/// The name that `word` most likely misspells.
pub(super) fn closest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > LONGEST_WORD {
        return None;
    }
    let plain = |word: &str| word.trim().to_lowercase().replace(['_', ' '], "-");
    let word = plain(word);
    let near = names.into_iter().filter_map(|name| {
        let other = plain(name);
        let edits = strsim::damerau_levenshtein(&word, &other);
        let part = word.len() >= 3 && (other.contains(&word) || word.starts_with(&other));
        (part || edits <= other.len().div_ceil(3)).then_some((edits, name))
    });
    near.min_by_key(|&(edits, _)| edits).map(|(_, name)| name)
}

/// Help for a key that is none of `names`: a near spelling, or the same name in another table.
pub(super) fn for_key(name: &str, names: &[&str]) -> Option<String> {
    if name == "extends" {
        return Some("`extends` stands in a file, above its first [table]".into());
    }
    let mut homes = Vec::new();
    find_homes(&PRESET, "", name, &mut homes);
    let home = homes.into_iter().min_by_key(|home| home.matches('.').count());
    let near = closest(name, names.iter().copied());
    let slip = near.filter(|near| home.is_none() || strsim::levenshtein(near, name) <= 1);
    slip.map(String::from).or(home).map(|meant| format!("did you mean `{meant}`?"))
}

fn find_homes(shape: &Shape, parent: &str, name: &str, homes: &mut Vec<String>) {
    let Shape::Table(table) = shape else { return };
    for key in &table.keys {
        let path = dotted(parent, &key.name);
        find_homes(&key.shape, &path, name, homes);
        if key.name == name {
            homes.push(path);
        }
    }
}

/// Help for text that stands where a number should. `most` is the key's upper limit.
pub(super) fn for_number(text: &str, most: Option<f64>) -> Option<String> {
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let text = text.trim();
    if let Some(percent) = text.strip_suffix('%').and_then(number) {
        let meant = if most.is_some_and(|most| most <= 1.0) { percent / 100.0 } else { percent };
        return Some(format!("a number takes no percent sign or quotes: write {meant}"));
    }
    if let Some(plain) = number(text) {
        return Some(format!("write the number plainly, without quotes: {plain}"));
    }
    ["..", ",", "x", "×", "-", " to "].into_iter().find_map(|between| {
        let (before, after) = text.split_once(between)?;
        let (first, second) = (number(before)?, number(after)?);
        let pair = format!("two numbers are written [{first}, {second}]");
        Some(if between == "," && number(&text.replace(',', ".")).is_some() {
            format!("decimals take a point, not a comma: {before}.{after}; {pair}")
        } else {
            pair
        })
    })
}

/// Help for a line that is not TOML.
pub(super) fn for_line(line: &str) -> Option<String> {
    if line.contains(['“', '”', '‘', '’']) {
        return Some("TOML takes straight quotes (\"), not curly ones".into());
    }
    let value = line.split_once('=')?.1.trim();
    if value.starts_with('#') {
        return Some("# starts a comment; a colour stands in quotes, as \"#c86432\"".into());
    }
    let value = value.split('#').next()?.trim();
    toml::de::DeValue::parse(value).err().and_then(|_| for_number(value, None))
}
