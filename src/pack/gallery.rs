//! Chooses what a pack's gallery shows of its maps.

use std::collections::BTreeMap;
use std::io::{self, Write};

use askama::Template;

use super::folder::Contents;
use super::{MapEntry, MapFile, Output};
use crate::preset::Format;
use crate::report::{Card, Gallery, Section};

/// A page of more would be slow to open. The presets share them equally.
const MOST_CARDS: usize = 5000;
/// A browser shows a PNG sooner than its SVG, unless it is larger than about this.
const MOST_PNG_BYTES: u64 = 40 << 20;

pub(super) fn write(contents: &Contents, out: &mut dyn Write) -> io::Result<()> {
    let maps: Vec<_> = contents.maps.values().filter(|map| !map.is_compared()).collect();
    let presets: Vec<_> = maps.chunk_by(|a, b| a.preset == b.preset).collect();
    let share = MOST_CARDS.div_ceil(presets.len().max(1));
    let section = |maps: &&[&MapEntry]| Section {
        name: maps[0].preset.clone(),
        description: contents
            .presets
            .get(&maps[0].preset_sha256)
            .and_then(|toml| description(toml))
            .unwrap_or_default(),
        cards: maps.iter().take(share).map(|map| card(map)).collect(),
    };
    let sections: Vec<_> = presets.iter().map(section).collect();
    let shown: usize = sections.iter().map(|section| section.cards.len()).sum();
    Gallery { sections, total: maps.len(), left_out: maps.len() - shown }.write_into(out)
}

fn description(toml: &str) -> Option<String> {
    let table = toml::de::DeTable::parse(toml).ok()?;
    table.get_ref().get("description")?.get_ref().as_str().map(String::from)
}

fn card(map: &MapEntry) -> Card {
    let mut main_files = BTreeMap::new();
    for file in &map.files {
        if let Output::Format(format) = file.format {
            main_files.entry(format).or_insert(&file.record);
        }
    }
    let svg = main_files.get(&Format::Svg);
    let png =
        main_files.get(&Format::Png).filter(|png| svg.is_none() || png.bytes <= MOST_PNG_BYTES);
    Card {
        seed: map.seed,
        buildings: map.stats["buildings"].as_u64().unwrap_or(0),
        thumbnail: path_of(&map.thumbnails, Output::Format(Format::Png)),
        pictures: png.into_iter().chain(svg).map(|file| file.path.clone()).collect(),
        links: main_files
            .iter()
            .map(|(format, file)| (format.name().into(), file.path.clone()))
            .collect(),
    }
}

pub(super) fn path_of(files: &[MapFile], output: Output) -> Option<String> {
    files.iter().find(|file| file.format == output).map(|file| file.record.path.clone())
}
