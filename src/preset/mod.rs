//! Files and overrides become one resolved, validated [`Preset`].

mod keys;
mod range;

pub use keys::*;
pub use range::Range;
