//! Looking back at a game: its slips, and the one that there is most to learn from.

use serde::Serialize;

use super::Scores;
use crate::four::{Board, Colour, Column, Engine, Goal, Node, Outcome, Prospect};
use crate::play::{Cancel, Cancelled};

/// To overlook a win in so many moves is a blunder.
const SHORT_WIN: usize = 5;
/// In a game that is lost anyway, it is one only if a defence was so many moves longer.
const LONGER_DEFENCE: usize = 4;
/// A person can be asked to see a win in so many moves, as the deepest puzzles do.
const WITHIN_SIGHT: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Slip {
    /// Any other move that changes the result.
    Mistake,
    /// It gives up a short win, or allows one.
    Blunder,
}

/// A move, as seen by the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveReview {
    /// Counting from 1.
    pub number: usize,
    pub column: Column,
    /// What the best move would have led to, with perfect play.
    pub best: Prospect,
    pub played: Prospect,
}

impl MoveReview {
    pub fn mover(self) -> Colour {
        Colour::to_move_after(self.number - 1)
    }

    pub fn misses_short_win(self) -> bool {
        matches!(self.best, Prospect::WinIn(..=SHORT_WIN))
            && !matches!(self.played, Prospect::WinIn(_))
    }

    pub fn slip(self) -> Option<Slip> {
        use Prospect::{LossIn, Tie, WinIn};
        match (self.best, self.played) {
            (WinIn(_), WinIn(_)) | (Tie, Tie) => None,
            (LossIn(longest), LossIn(moves)) => {
                (moves <= SHORT_WIN && longest >= moves + LONGER_DEFENCE).then_some(Slip::Blunder)
            }
            (WinIn(..=SHORT_WIN), _) | (_, LossIn(..=SHORT_WIN)) => Some(Slip::Blunder),
            _ => Some(Slip::Mistake),
        }
    }

    /// What to ask of someone who tries the position again. None unless this is a slip that a
    /// person could have seen, and then any move is right that does not slip in the same way.
    pub fn goal(self) -> Option<Goal> {
        use Prospect::{LossIn, WinIn};
        self.slip()?;
        match (self.best, self.played) {
            (WinIn(..=SHORT_WIN), _) => Some(Goal::Hold(1)),
            (LossIn(longest), _) => Some(Goal::Outlast(SHORT_WIN.min(longest - LONGER_DEFENCE))),
            (_, LossIn(moves @ ..=WITHIN_SIGHT)) => Some(Goal::Outlast(moves.max(SHORT_WIN))),
            (WinIn(..=WITHIN_SIGHT), _) => Some(Goal::Hold(1)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum KeyMove {
    /// Some moves have yet to be judged.
    Unknown,
    Is(MoveReview),
    NoSlips,
}

pub(crate) struct Review {
    /// None for a move whose scores are not known yet.
    pub moves: Vec<Option<MoveReview>>,
    pub outcome: Option<Outcome>,
}

impl Review {
    /// Of these legal moves but the first so many, as far as their scores are known.
    pub fn new(moves: &[Column], skipped: usize, scores: &Scores) -> Self {
        let boards = Board::along(moves);
        let review = |discs: usize| {
            Some(MoveReview {
                number: discs + 1,
                column: moves[discs],
                best: scores.prospect(&boards[discs])?,
                played: (-scores.get(&boards[discs + 1])?).prospect(discs),
            })
        };
        Self {
            moves: (skipped..moves.len()).map(review).collect(),
            outcome: boards[moves.len()].outcome(),
        }
    }

    /// The last position comes first: late ones are quick, and their answers speed up the others.
    pub fn whole(engine: &Engine, moves: &[Column], cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut scores = Scores::default();
        for board in Board::along(moves).iter().rev() {
            if scores.get(board).is_none() {
                scores.add(board, engine.score(&Node::of(board), cancel)?);
            }
        }
        Ok(Self::new(moves, 0, &scores))
    }

    pub fn slips(&self) -> impl DoubleEndedIterator<Item = (MoveReview, Slip)> {
        let judged = self.moves.iter().flatten();
        judged.filter_map(|&review| Some((review, review.slip()?)))
    }

    /// The loser's last blunder, or else the last slip.
    pub fn key(&self) -> KeyMove {
        for review in self.moves.iter().rev() {
            let Some(review) = *review else {
                return KeyMove::Unknown;
            };
            let has_lost = self.outcome == Some(Outcome::Win(review.mover().other()));
            if has_lost && review.slip() == Some(Slip::Blunder) {
                return KeyMove::Is(review);
            }
        }
        let last = self.slips().next_back();
        last.map_or(KeyMove::NoSlips, |(review, _)| KeyMove::Is(review))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::four::read_moves;
    use crate::play::to_the_end;
    use Prospect::{LossIn, Tie, WinIn};
    use Slip::{Blunder, Mistake};

    #[test]
    fn each_border_between_a_blunder_a_mistake_and_a_fair_move() {
        for (best, played, slip, goal) in [
            (WinIn(5), Tie, Some(Blunder), Some(Goal::Hold(1))),
            (WinIn(5), LossIn(12), Some(Blunder), Some(Goal::Hold(1))),
            (WinIn(6), Tie, Some(Mistake), Some(Goal::Hold(1))),
            (WinIn(8), Tie, Some(Mistake), None),
            (WinIn(1), WinIn(15), None, None),
            (WinIn(15), LossIn(5), Some(Blunder), Some(Goal::Outlast(5))),
            (Tie, LossIn(1), Some(Blunder), Some(Goal::Outlast(5))),
            (Tie, LossIn(6), Some(Mistake), Some(Goal::Outlast(6))),
            (Tie, LossIn(8), Some(Mistake), None),
            (Tie, Tie, None, None),
            (LossIn(7), LossIn(3), Some(Blunder), Some(Goal::Outlast(3))),
            (LossIn(6), LossIn(3), None, None),
            (LossIn(18), LossIn(5), Some(Blunder), Some(Goal::Outlast(5))),
            (LossIn(18), LossIn(6), None, None),
        ] {
            let review = MoveReview {
                number: 1,
                column: Column::MIDDLE,
                best,
                played,
            };
            assert_eq!((review.slip(), review.goal()), (slip, goal), "{review:?}");
        }
    }

    fn key_of(moves: &str) -> Option<usize> {
        let moves = read_moves(moves).unwrap();
        match to_the_end(|cancel| Review::whole(Engine::shared(), &moves, cancel)).key() {
            KeyMove::Is(review) => Some(review.number),
            KeyMove::NoSlips => None,
            KeyMove::Unknown => panic!("{moves:?} is not judged"),
        }
    }

    #[test]
    fn the_key_is_the_losers_last_blunder_or_else_the_last_slip() {
        assert_eq!(key_of("444435555233362663"), Some(13));
        assert_eq!(key_of("4141417271"), Some(9));
        assert_eq!(key_of("444435"), Some(5));
        assert_eq!(key_of("44"), None);
        assert_eq!(key_of(""), None);
    }
}
