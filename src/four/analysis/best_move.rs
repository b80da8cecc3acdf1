//! A best move, and why it is one.

use super::candidate::Candidate;
use super::continuation::Continuation;
use super::play_out::{natural_best_move, play_out};
use super::reason::Reason;
use super::rivals::Rivals;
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

/// Of the reasons that hold, what can be seen on the rack comes first, then what decides the
/// game, and then what only helps.
fn most_telling_reason(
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
    let moves = play_out(engine, board, candidate.space.column, cancel)?;
    let line = Continuation::new(candidate, &moves);
    if let Some(reason) = line.decisive_reason() {
        return Ok(reason);
    }
    if rivals.leave_needed_space()? {
        return Ok(Reason::TakesNeededSpace);
    }
    if let Some(reason) = line.helpful_reason() {
        return Ok(reason);
    }
    if let Some(moves) = rivals.lose_within()? {
        return Ok(Reason::OthersLoseWithin(moves));
    }
    if rivals.include_better()? {
        return Ok(Reason::Playable);
    }
    Ok(match line.waiting_reason() {
        Some(reason) => reason,
        None if rivals.all_change_result()? => Reason::OnlyMove,
        None => Reason::Best,
    })
}
