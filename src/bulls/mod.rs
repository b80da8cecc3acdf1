//! Bull Run: a runner crosses the streets while faster bulls hunt him.

mod attempt;
mod bots;
mod bull;
mod compact;
mod coordinate;
mod deal;
mod generate;
mod hint;
mod level;
mod parameters;
mod run;
#[cfg(test)]
mod search_tests;
mod solve;
mod street_file;
mod street_map;
mod streets;
#[cfg(test)]
mod tests;
mod tour;

pub(crate) use attempt::Attempt;
pub(crate) use bots::Grade;
pub(crate) use bull::Bull;
pub(crate) use coordinate::{Coordinate, Terrain};
pub(crate) use deal::deal;
#[cfg(test)]
pub(crate) use generate::random_streets;
pub(crate) use hint::Hint;
pub(crate) use level::Level;
pub(crate) use parameters::{Limit, Parameters};
pub(crate) use run::{Move, Outcome, Refusal, Run};
pub(crate) use solve::Escape;
pub(crate) use street_file::read;
pub(crate) use street_map::StreetMap;
pub(crate) use streets::Streets;
pub(crate) use tour::Leg;
