//! Whatever plays ahead: solving, hints and grading.

mod bots;
mod compact;
mod grade;
mod hint;
mod riddle;
mod solve;
mod survey;
#[cfg(test)]
mod tests;

pub(super) use bots::{Bot, Simulation};
pub(super) use compact::{CompactRun, MapTables, SquareIndex};
pub(crate) use grade::Grade;
pub(super) use grade::{Escapes, LAST_DASH};
pub(crate) use hint::Hint;
pub(super) use riddle::Riddle;
pub(crate) use solve::Escape;
#[cfg(test)]
pub(super) use solve::is_escape;
pub(crate) use survey::Survey;
