//! Every integration test, in one binary, because linking is slow.

mod cut_command;
mod lot_tiling;
mod lots;
mod presets;
