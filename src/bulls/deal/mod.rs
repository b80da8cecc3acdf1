//! New streets from a seed. Game ids hold only the seed, so no deal may ever change.

mod ambush;
mod best;
mod classic;
mod festival;
mod first;
mod level;
mod lure;
mod random_streets;
mod set_up;
#[cfg(test)]
mod tests;

pub(crate) use first::first_deal;
pub(crate) use level::{DealMode, Level};
pub(crate) use random_streets::random_streets;
pub(crate) use set_up::{BadSetUp, RunSetUp};

use super::Run;
use crate::play::{Cancel, Cancelled, Dice, Seed};

/// The turns of a run use the streams from 1 up.
const DEALING_STREAM: u64 = 0;

/// The seed that deals the streets is also their dice.
pub(crate) fn deal(set_up: RunSetUp, seed: Seed, cancel: &Cancel) -> Result<Run, Cancelled> {
    let RunSetUp {
        mode,
        size,
        parameters,
        ..
    } = set_up;
    let run = match mode {
        DealMode::Classic => classic::deal(size, parameters, seed, cancel)?,
        DealMode::Festival => festival::deal(set_up, seed, cancel)?,
        DealMode::Lure => lure::deal(set_up, seed, cancel)?,
    };
    log::info!("dealt {} by {} streets, seed {seed}", size.rows, size.cols);
    Ok(run)
}

fn dealing_dice(seed: Seed) -> Dice {
    Dice::new(seed, DEALING_STREAM)
}
