//! The streets, who stands in them, and their file format.

mod bull;
mod coordinate;
mod street_file;
mod street_map;
mod streets;

pub(crate) use bull::Bull;
pub(crate) use coordinate::{Coordinate, Terrain};
pub(crate) use street_file::read;
pub(crate) use street_map::StreetMap;
pub(crate) use streets::Streets;
