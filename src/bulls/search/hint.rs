//! What to tell a runner who asks for help.

use super::solve::is_escape;
use crate::bulls::{Escape, Move, Run};
use crate::play::{Cancel, Cancelled, Game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// These moves escape.
    Route(Vec<Move>),
    /// None was found from here, but one was after so many moves, which took so many turns.
    GoBack {
        moves: usize,
        turns: usize,
        /// Whether the move after those was a change to the streets.
        is_edit: bool,
    },
    Hopeless,
}

impl Hint {
    /// For the position after `moves`. While the rest of an `earlier` route still escapes it is
    /// kept to, so that following hints always leads out.
    pub fn find(
        start: &Run,
        moves: &[Move],
        earlier: &[Move],
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut states = vec![start.clone()];
        for &next in moves {
            let mut run = states[states.len() - 1].clone();
            run.play(next).expect("a move once accepted replays");
            states.push(run);
        }
        let now = &states[moves.len()];
        if let Some(rest) = (0..earlier.len())
            .map(|done| &earlier[done..])
            .find(|rest| is_escape(now, rest))
        {
            return Ok(Self::Route(rest.to_vec()));
        }
        for (played, run) in states.iter().enumerate().rev() {
            match Escape::find(run, cancel)? {
                Escape::Found(route) if played == moves.len() => return Ok(Self::Route(route)),
                Escape::Found(_) => {
                    return Ok(Self::GoBack {
                        moves: played,
                        turns: run.turns(),
                        is_edit: moves[played].is_edit(),
                    });
                }
                Escape::Impossible | Escape::Unknown => {}
            }
        }
        Ok(Self::Hopeless)
    }
}
