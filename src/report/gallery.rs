//! A pack's `index.html`.

use askama::Template;

use super::page::url;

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
    pub thumbnail: Option<String>,
    /// The paths of its pictures, from the quickest to show to the sharpest.
    pub pictures: Vec<String>,
    /// The name and the path of each format's first file.
    pub links: Vec<(String, String)>,
}

impl Card {
    fn sources(&self) -> String {
        self.thumbnail
            .iter()
            .chain(&self.pictures)
            .map(|path| url(path))
            .collect::<Vec<_>>()
            .join(" ")
    }
}
