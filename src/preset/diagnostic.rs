//! What is wrong with a preset, and where.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// Past this many, more errors only bury the first.
pub(super) const MOST_SHOWN: usize = 20;

/// A text that keys are read from.
#[derive(Debug, PartialEq)]
pub(super) struct Source {
    /// A path, or a flag.
    pub name: String,
    pub text: String,
    pub built_in: bool,
}

/// A stretch of a source.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Place {
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

impl Place {
    pub fn new(source: &Arc<Source>, span: Range<usize>) -> Self {
        Self { source: Arc::clone(source), span }
    }

    pub fn text(&self) -> &str {
        self.source.text.get(self.span.clone()).unwrap_or_default()
    }
}

/// Keys that are each valid, but cannot hold together.
#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    /// Their dotted names, such as `map.size`.
    pub keys: Vec<String>,
    pub message: String,
}

/// One fault.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Diagnostic {
    message: String,
    labels: Vec<(Place, String)>,
    help: Vec<String>,
}

impl Diagnostic {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), labels: Vec::new(), help: Vec::new() }
    }

    pub fn at(mut self, place: &Place, label: impl Into<String>) -> Self {
        self.labels.push((place.clone(), label.into()));
        self
    }

    pub fn help(mut self, help: impl Into<Option<String>>) -> Self {
        self.help.extend(help.into());
        self
    }

    fn group(&self) -> Group<'_> {
        let snippets = self.labels.chunk_by(|a, b| a.0.source == b.0.source).map(|labels| {
            let source = &labels[0].0.source;
            let marks = labels.iter().map(|(place, label)| {
                let label = Some(label.as_str()).filter(|label| !label.is_empty());
                AnnotationKind::Primary.span(place.span.clone()).label(label)
            });
            Snippet::source(&source.text).path(&source.name).annotations(marks)
        });
        Group::with_title(Level::ERROR.primary_title(&self.message))
            .elements(snippets)
            .elements(self.help.iter().map(|help| Level::HELP.message(help)))
    }
}

/// Every fault found in a preset. It displays as a compiler's errors do.
#[derive(Clone, PartialEq)]
pub struct Error(pub(super) Vec<Diagnostic>);

impl Error {
    /// The report with a terminal's colours.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let shown = self.0.iter().take(MOST_SHOWN);
        let mut parts: Vec<_> = shown.map(|fault| renderer.render(&[fault.group()])).collect();
        if self.0.len() > MOST_SHOWN {
            parts.push(format!("and {} more errors", self.0.len() - MOST_SHOWN));
        }
        parts.join("\n\n")
    }
}

impl From<Diagnostic> for Error {
    fn from(fault: Diagnostic) -> Self {
        Self(vec![fault])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

// `unwrap` in a build script should show the report, not whole files.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Error {}
