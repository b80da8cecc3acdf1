//! Looking back at a game, one move at a time.

use crate::four::{BestMove, Board, Column, Engine, Node, Prospect};
use crate::play::{Cancel, Cancelled};

/// A move, as seen by the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveReview {
    /// What the move leads to with perfect play.
    pub prospect: Prospect,
    /// What to play instead, if the move turned a win into a tie or a loss, or a tie into a loss.
    pub better: Option<BestMove>,
}

impl MoveReview {
    /// The move must be legal on this board.
    pub fn of(
        engine: &Engine,
        board: &Board,
        played: Column,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let node = Node::of(board);
        let score = engine
            .score_of_move(&node, played, cancel)?
            .expect("the move was played");
        let better = if engine.score(&node, cancel)?.result() > score.result() {
            Some(BestMove::find(engine, board, cancel)?)
        } else {
            None
        };
        Ok(Self {
            prospect: score.prospect(node.discs()),
            better,
        })
    }
}
