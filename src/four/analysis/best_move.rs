//! A best move, and why it is one.

use super::play_out::natural_best_move;
use super::reasons::{Candidate, Reason, most_telling_reason};
use crate::four::{Board, Column, Engine, Node, Prospect};
use crate::play::{Cancel, Cancelled};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BestMove {
    pub column: Column,
    pub reason: Reason,
    /// What the move leads to with perfect play.
    pub prospect: Prospect,
}

impl BestMove {
    /// The game must not be over.
    pub fn find(engine: &Engine, board: &Board, cancel: &Cancel) -> Result<Self, Cancelled> {
        let column = natural_best_move(engine, board, cancel)?;
        Self::explain(engine, board, column, cancel)
    }

    /// For a legal move that keeps the result, but need not be the quickest.
    pub fn explain(
        engine: &Engine,
        board: &Board,
        column: Column,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let node = Node::of(board);
        let score = engine
            .score_of_move(&node, column, cancel)?
            .expect("the move is legal");
        let candidate = Candidate::new(board, column, score);
        Ok(Self {
            column,
            reason: most_telling_reason(engine, board, &candidate, cancel)?,
            prospect: candidate.prospect,
        })
    }
}
