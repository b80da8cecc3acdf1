//! A finished game, as it is kept and as it is exported.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Colour, Column, FourGame, Node, Outcome, Players, write_position};
use crate::play::{Date, parse_moves};
use crate::text::tr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenGame", into = "WrittenGame")]
pub(crate) struct PastGame {
    pub date: Date,
    pub players: Players,
    moves: Vec<Column>,
    outcome: Outcome,
}

#[derive(Serialize, Deserialize)]
struct WrittenGame {
    date: Date,
    moves: String,
    players: Players,
}

impl PastGame {
    /// None for an exercise, or a game that is not over.
    pub fn of(game: &FourGame, date: Date) -> Option<Self> {
        Some(Self {
            date,
            players: game.players()?,
            moves: game.moves().to_vec(),
            outcome: game.board().outcome()?,
        })
    }

    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }
}

/// A line for the filters: the moves, and the rest as a remark.
impl fmt::Display for PastGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, black] = [Colour::Red, Colour::Black].map(|colour| self.players.title_of(colour));
        let moves = write_position(&self.moves);
        let result = self.outcome.result_line();
        write!(
            f,
            "{moves} # {result} {}, Red: {red}, Black: {black}",
            self.date
        )
    }
}

/// None unless the last move ends the game. Thousands are read at a start, so this uses the
/// engine's quick board.
fn outcome_of(moves: &[Column]) -> Option<Outcome> {
    let (&last, earlier) = moves.split_last()?;
    let mut node = Node::default();
    for &column in earlier {
        node = node.child(column).filter(|_| !node.wins_with(column))?;
    }
    if node.wins_with(last) {
        Some(Outcome::Win(Colour::to_move_after(earlier.len())))
    } else {
        node.child(last)?
            .moves()
            .next()
            .is_none()
            .then_some(Outcome::Tie)
    }
}

impl TryFrom<WrittenGame> for PastGame {
    type Error = String;

    fn try_from(written: WrittenGame) -> Result<Self, String> {
        let moves = parse_moves(&written.moves).map_err(|cause| cause.to_string())?;
        Ok(Self {
            date: written.date,
            players: written.players,
            outcome: outcome_of(&moves).ok_or(tr!("the moves are not a finished game"))?,
            moves,
        })
    }
}

impl From<PastGame> for WrittenGame {
    fn from(game: PastGame) -> Self {
        Self {
            date: game.date,
            moves: write_position(&game.moves),
            players: game.players,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::four::read_moves;
    use crate::play::{Seed, random_game};

    #[test]
    fn the_quick_board_ends_a_game_where_the_rules_do() {
        for seed in (0..200).map(Seed) {
            for game in random_game(FourGame::default(), &Column::ALL, 200, seed) {
                assert_eq!(outcome_of(game.moves()), game.board().outcome());
            }
        }
        for (moves, outcome) in [
            (
                "121212212121343434434343565656656565777777",
                Some(Outcome::Tie),
            ),
            ("121212122", None),
            ("4444444", None),
        ] {
            assert_eq!(outcome_of(&read_moves(moves).unwrap()), outcome, "{moves}");
        }
    }
}
