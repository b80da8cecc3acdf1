//! Bull Run: a runner crosses the streets while faster bulls hunt him.

mod bull;
mod coordinate;
mod generate;
mod parameters;
mod run;
mod street_file;
mod street_map;
mod streets;
#[cfg(test)]
mod tests;

pub(crate) use bull::Bull;
pub(crate) use coordinate::{Coordinate, Terrain};
pub(crate) use generate::generate;
pub(crate) use parameters::{Limit, Parameters};
pub(crate) use run::{Move, Outcome, Refusal, Run};
pub(crate) use street_file::read;
pub(crate) use street_map::StreetMap;
pub(crate) use streets::Streets;
