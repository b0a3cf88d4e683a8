//! A pack's `index.html`.

use askama::Template;

use super::page::{Shown, url};

#[derive(Template)]
#[template(path = "gallery.html", config = "src/report/askama.toml")]
pub(crate) struct Gallery {
    pub sections: Vec<Section>,
    /// How many maps the pack holds, and how many of them the page has no room for.
    pub total: usize,
    pub left_out: usize,
}

/// The maps of one preset.
pub(crate) struct Section {
    pub name: String,
    pub description: String,
    pub cards: Vec<Card>,
}

pub(crate) struct Card {
    pub seed: u32,
    pub buildings: u64,
    pub picture: Option<Shown>,
    /// The name and the path of each format's first file.
    pub links: Vec<(String, String)>,
}
