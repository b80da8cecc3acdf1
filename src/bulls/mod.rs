//! Bull Run: a runner crosses the streets while faster bulls hunt him.

mod deal;
mod edits;
mod file;
mod game;
mod map;
mod parameters;
mod plan;
mod refusal;
mod run;
mod search;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub(crate) use deal::random_streets;
pub(crate) use deal::{BadSetUp, DealMode, Level, RunSetUp};
use deal::{deal, first_deal};
pub(crate) use file::{FileOptions, NoBulls, StreetFile, read};
pub(crate) use game::{BullsGame, Origin};
pub(crate) use map::{Bull, StreetMap, Streets, Terrain};
pub(crate) use parameters::{GivenNumbers, Limit, Parameters};
pub(crate) use plan::{BadEdit, Edit, StreetPlan};
pub(crate) use refusal::Refusal;
pub(crate) use run::{Move, Outcome, Run};
pub(crate) use search::{Escape, Grade, Hint, Survey};
