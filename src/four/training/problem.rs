//! A position with something to find in it.

use serde::{Deserialize, Serialize};

use super::Goal;
use crate::four::{Board, Column, read_position, write_position};
use crate::play::Game;
use crate::text::tr;

/// No player has more discs.
const MOST_MOVES: usize = 21;

/// Its moves are legal, and do not end the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenProblem", into = "WrittenProblem")]
pub(crate) struct Problem {
    moves: Vec<Column>,
    goal: Goal,
}

#[derive(Serialize, Deserialize)]
struct WrittenProblem {
    position: String,
    goal: Goal,
}

impl Problem {
    /// For a position that a game has passed through.
    pub fn new(moves: Vec<Column>, goal: Goal) -> Self {
        Self { moves, goal }
    }

    pub fn read(position: &str, goal: Goal) -> Result<Self, String> {
        let (board, moves) = read_position(position).map_err(|cause| cause.to_string())?;
        let count = match goal {
            Goal::WinIn(count) | Goal::Save(count) | Goal::Hold(count) | Goal::Outlast(count) => {
                count
            }
            Goal::Win => MOST_MOVES,
        };
        if board.is_over() || !(1..=MOST_MOVES).contains(&count) {
            return Err(tr!("a number is out of range").into());
        }
        Ok(Self { moves, goal })
    }

    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn board(&self) -> Board {
        Board::after(&self.moves)
    }
}

impl TryFrom<WrittenProblem> for Problem {
    type Error = String;

    fn try_from(written: WrittenProblem) -> Result<Self, String> {
        Self::read(&written.position, written.goal)
    }
}

impl From<Problem> for WrittenProblem {
    fn from(Problem { moves, goal }: Problem) -> Self {
        let position = write_position(&moves);
        Self { position, goal }
    }
}
