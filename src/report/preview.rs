//! The page that `watch` keeps up to date.
//!
//! A page opened from a file may not fetch, but it may load a script. So it reloads a tiny one
//! that holds the status, and needs no server.

use std::io::{self, Write};

use askama::Template;
use serde::Serialize;

pub(crate) const PREVIEW_STATUS: &str = "status.js";

#[derive(Template)]
#[template(path = "preview.html", config = "src/report/askama.toml")]
pub(crate) struct PreviewPage<'a> {
    pub name: &'a str,
}

#[derive(Serialize)]
pub(crate) struct Status<'a> {
    /// The addresses of the last good picture's files, quickest first. They change when it does.
    pub sources: Vec<String>,
    pub caption: &'a str,
    pub error: &'a str,
}

impl Status<'_> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "showStatus({});", serde_json::json!(self))
    }
}
