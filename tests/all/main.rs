//! Every integration test, in one binary, because linking is slow.

mod buildings;
mod changes;
mod commands;
mod compare;
mod cut_command;
mod depth;
mod districts;
mod game_formats;
mod golden;
mod keys;
mod land;
mod lot_tiling;
mod lots;
mod model;
mod pack_safety;
mod packs;
mod pictures;
mod pinned;
mod preset_errors;
mod presets;
mod seeds;
mod shards;
mod sprites;
mod streets;
mod support;
mod watch;
