//! The scores that have been found so far, for a board that shows them as they come.

use rustc_hash::FxHashMap;

use crate::four::{Board, Column, Node, Prospect, Score};

#[derive(Default)]
pub(crate) struct Scores(FxHashMap<u64, Score>);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ColumnScores {
    /// None for a column that is full, or not known yet.
    pub prospects: [Option<Prospect>; Board::SIZE.cols],
    /// It is empty until every column is known.
    pub best: Vec<Column>,
}

impl Scores {
    pub fn add(&mut self, board: &Board, score: Score) {
        self.0.insert(Node::of(board).key(), score);
    }

    /// For the side to move.
    pub fn get(&self, board: &Board) -> Option<Score> {
        Score::of_ending(board).or_else(|| self.0.get(&Node::of(board).key()).copied())
    }

    pub fn prospect(&self, board: &Board) -> Option<Prospect> {
        Some(self.get(board)?.prospect(board.discs_played()))
    }

    pub fn of_columns(&self, board: &Board) -> ColumnScores {
        let mut found = ColumnScores::default();
        let mut scores = Vec::new();
        for (column, next) in board.successors() {
            let score = self.get(&next).map(|score| -score);
            found.prospects[column.index()] =
                score.map(|score| score.prospect(board.discs_played()));
            scores.push((score, column));
        }
        scores.sort();
        if let [(Some(_), _), ..] = scores[..] {
            let (highest, _) = scores[scores.len() - 1];
            let best = scores.into_iter().filter(|&(score, _)| score == highest);
            found.best = best.map(|(_, column)| column).collect();
        }
        found
    }
}
