//! A best move, and why it is one.

use crate::four::engine::Score;
use crate::four::{Board, Column, Engine, Line, Node, Prospect};
use crate::play::{Cancel, Cancelled, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BestMove {
    pub column: Column,
    pub reason: Reason,
    /// What the move leads to with perfect play.
    pub prospect: Prospect,
}

/// Of those that hold, the first is given: it is the easiest to see on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Completes(Line),
    Blocks(Line),
    TwoThreats,
    /// The enemy's forced block gives a win directly above it.
    StackedThreats,
    /// Every other move has a worse result.
    OnlyMove,
    /// The enemy has to answer it.
    Forces,
    /// It wins soonest, ties, or loses latest.
    Best,
}

impl BestMove {
    /// The game must not be over.
    pub fn find(engine: &Engine, board: &Board, cancel: &Cancel) -> Result<Self, Cancelled> {
        let node = Node::of(board);
        let block = |column| Line::completed(board, board.to_move().other(), column);
        // With the game lost either way, a block is still the sensible move.
        let bias = |column| if block(column).is_some() { 1000 } else { 0 };
        let column = engine.best_move(&node, bias, cancel)?;
        let score = engine.score(&node, cancel)?;
        let prospect = score.prospect(node.discs());

        let mut after = board.clone();
        after.play(column).expect("the engine's move is legal");
        let threats: Vec<_> = Line::threats(&after, board.to_move()).collect();
        let reason = if let Some(line) = Line::completed(board, board.to_move(), column) {
            Reason::Completes(line)
        } else if threats.len() > 1 && prospect == Prospect::WinIn(2) {
            Reason::TwoThreats
        } else if let Some(line) = block(column) {
            Reason::Blocks(line)
        } else if threats.len() == 1 && prospect == Prospect::WinIn(2) {
            Reason::StackedThreats
        } else if score.0 >= 0
            && engine
                .moves_reaching(&node, Score(score.0.signum()), cancel)?
                .len()
                == 1
        {
            Reason::OnlyMove
        } else if threats.len() == 1 {
            Reason::Forces
        } else {
            Reason::Best
        };
        Ok(Self {
            column,
            reason,
            prospect,
        })
    }
}
