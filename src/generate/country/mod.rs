//! The land between the cities: deposits and farms, fields, and last the woods in what is left.

pub mod fields;
pub mod nature;
pub mod plots;
pub mod woods;
