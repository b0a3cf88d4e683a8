//! Chooses what a pack's gallery shows of its maps.

use std::collections::BTreeMap;
use std::io::{self, Write};

use askama::Template;

use super::folder::Contents;
use super::{MapEntry, MapFile, Output};
use crate::preset::Format;
use crate::report::{Card, Gallery, Section, Shown};

/// A page of more would be slow to open. The presets share them equally.
const MOST_CARDS: usize = 5000;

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
    let mut links = BTreeMap::new();
    for file in &map.files {
        if let Output::Format(format) = file.format {
            links.entry(format).or_insert(&file.record.path);
        }
    }
    let picture = links.get(&Format::Svg).or(links.get(&Format::Png)).map(|&full| Shown {
        small: path_of(&map.thumbnails, Output::Format(Format::Png))
            .unwrap_or_else(|| full.clone()),
        full: full.clone(),
    });
    Card {
        seed: map.seed,
        buildings: map.stats["buildings"].as_u64().unwrap_or(0),
        picture,
        links: links
            .into_iter()
            .map(|(format, path)| (format.name().into(), path.clone()))
            .collect(),
    }
}

pub(super) fn path_of(files: &[MapFile], output: Output) -> Option<String> {
    files.iter().find(|file| file.format == output).map(|file| file.record.path.clone())
}
