//! Finding what can truly be said for a move.

mod candidate;
mod continuation;
mod defences;
mod reason;
mod rivals;
#[cfg(test)]
mod tests;

pub(super) use candidate::Candidate;
use continuation::Continuation;
pub(crate) use reason::Reason;
use rivals::Rivals;

use crate::four::{Board, Engine};
use crate::play::{Cancel, Cancelled};

/// Of the reasons that hold, what can be seen on the rack comes first, then what decides the
/// game, and then what only helps.
pub(super) fn most_telling_reason(
    engine: &Engine,
    board: &Board,
    candidate: &Candidate,
    cancel: &Cancel,
) -> Result<Reason, Cancelled> {
    if let Some(reason) = candidate.plain_reason() {
        return Ok(reason);
    }
    let rivals = Rivals::new(engine, board, candidate, cancel);
    if candidate.takes_centre() && rivals.are_all_worse()? {
        return Ok(Reason::TakesCentre);
    }
    let mut line = Continuation::new(engine, board, candidate, cancel)?;
    if let Some(reason) = line.decisive_reason()? {
        return Ok(reason);
    }
    if rivals.leave_needed_space()? {
        return Ok(Reason::TakesNeededSpace);
    }
    if let Some(reason) = line.helpful_reason()? {
        return Ok(reason);
    }
    if let Some(moves) = rivals.lose_within()? {
        return Ok(Reason::OthersLoseWithin(moves));
    }
    if rivals.include_better()? {
        return Ok(Reason::Playable);
    }
    Ok(match line.waiting_reason()? {
        Some(reason) => reason,
        None if rivals.all_change_result()? => Reason::OnlyMove,
        None => Reason::Best,
    })
}
