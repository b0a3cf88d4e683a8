//! Pages and tables about maps that are already made: gallery, comparison, contact sheet, preview.
//!
//! Every page is one file that works offline. Their templates, styles and scripts are in `pages/`.

mod chart;
mod comparison;
mod figures;
mod gallery;
mod page;
mod preview;
mod sheet;
mod tables;
mod thumbnail;

pub use comparison::Variant;
pub(crate) use comparison::{Column, Comparison, PREVIEW_PX, Sample, Shown, VIEWS};
pub(crate) use gallery::{Card, Gallery, Section};

pub(crate) use preview::{PREVIEW_STATUS, PreviewPage, Status};
pub(crate) use thumbnail::Thumbnail;
