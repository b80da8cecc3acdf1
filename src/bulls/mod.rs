//! Bull Run: a runner crosses the streets while faster bulls hunt him.

mod attempt;
mod level;
mod map;
mod parameters;
mod refusal;
mod run;
mod search;
#[cfg(test)]
mod tests;
mod tour;

pub(crate) use attempt::Attempt;
pub(crate) use level::Level;
pub(crate) use map::{Bull, StreetMap, Streets, Terrain, read};
pub(crate) use parameters::{Limit, Parameters};
pub(crate) use refusal::Refusal;
pub(crate) use run::{Move, Outcome, Run};
#[cfg(test)]
pub(crate) use search::random_streets;
pub(crate) use search::{Escape, Grade, Hint, deal, first_deal};
pub(crate) use tour::Leg;
