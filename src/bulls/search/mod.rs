//! Whatever plays ahead: solving, hints, grading and dealing.

mod bots;
mod compact;
mod deal;
mod first_deal;
mod generate;
mod hint;
mod solve;
#[cfg(test)]
mod tests;

pub(crate) use bots::Grade;
pub(crate) use deal::deal;
pub(crate) use first_deal::first_deal;
#[cfg(test)]
pub(crate) use generate::random_streets;
pub(crate) use hint::Hint;
pub(crate) use solve::Escape;
