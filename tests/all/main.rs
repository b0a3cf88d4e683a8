//! Every integration test, in one binary, because linking is slow.

mod changes;
mod commands;
mod compare;
mod cut_command;
mod keys;
mod lot_tiling;
mod lots;
mod pack_safety;
mod packs;
mod preset_errors;
mod buildings;
mod cut_command;
mod depth;
mod lot_tiling;
mod lots;
mod pictures;
mod presets;
mod shards;
mod support;
mod watch;
