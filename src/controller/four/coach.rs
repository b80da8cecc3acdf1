//! What the engine has found about one position.

use crate::four::{BestMove, Column, Engine, FourGame, Verdict};
use crate::play::{Cancel, Cancelled};

#[derive(Default)]
pub(super) struct Coach {
    pub hint: Option<BestMove>,
    pub verdict: Verdict,
}

/// What follows the person's move.
pub(super) enum Response {
    Reply(Column),
    Verdict(Verdict),
}

impl Response {
    /// In an exercise the computer answers only a move that is right.
    pub fn find(game: &FourGame, cancel: &Cancel) -> Result<Self, Cancelled> {
        let engine = Engine::shared();
        let board = game.board();
        let verdict = match game.exercise() {
            Some(exercise) => exercise.judge(engine, game.moves(), cancel)?,
            None => Verdict::OnTrack,
        };
        let (Verdict::OnTrack, Some(computer)) = (verdict, game.computer_to_move()) else {
            return Ok(Self::Verdict(verdict));
        };
        // Against two threats every move is as bad, but a learner expects to see one blocked.
        let block = board.rack().winning_columns(computer.colour.other()).next();
        Ok(Self::Reply(match block {
            Some((column, _)) if game.exercise().is_some() => column,
            _ => computer
                .level
                .choose(engine, board, computer.seed, cancel)?,
        }))
    }
}
