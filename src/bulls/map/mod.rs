//! The streets, and who stands in them.

mod bull;
mod coordinate;
mod street_map;
mod streets;

pub(crate) use bull::Bull;
pub(crate) use coordinate::{Coordinate, Terrain};
pub(crate) use street_map::StreetMap;
pub(crate) use streets::Streets;
