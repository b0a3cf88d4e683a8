//! Files and overrides become one resolved, validated [`Preset`].
//!
//! 1. `origin` finds each file of the `extends` chain, and `setting` turns flags into TOML.
//! 2. `read` checks each against the `shape` of the keys, and keeps every value's place.
//! 3. `inherit` lays them over the defaults, oldest first.
//! 4. `load` deserializes the result once, and asks the sections for their conflicts.

mod diagnostic;
mod document;
mod hints;
mod inherit;
mod keys;
mod load;
mod mix;
mod node;
mod origin;
mod range;
mod read;
mod schema;
mod setting;
mod shape;
mod show;
mod theme;

pub(crate) use diagnostic::Conflict;
pub use diagnostic::Error;
pub use document::{key_reference, starter};
pub use keys::*;
pub use mix::Mix;
pub use origin::Origin;
pub use range::Range;
pub use schema::json_schema;
pub use setting::Setting;
#[doc(hidden)]
pub use theme::Theme;
