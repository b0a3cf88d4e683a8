//! A preset and a seed become a [`Map`](crate::map::Map), a stage a file.

pub mod buildings;
pub mod lots;
