//! The rules: whose turn it is, where a disc lands, and who has won.

use super::space::ROWS;
use super::{Colour, Column, Rack, Space};
use crate::geometry::{Position, Size};
use crate::play::Game;
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Win(Colour),
    Tie,
}

impl Outcome {
    /// The line for standard output. Scripts read it, so it is never translated.
    pub fn result_line(self) -> &'static str {
        match self {
            Self::Win(Colour::Red) => "Red wins.",
            Self::Win(Colour::Black) => "Black wins.",
            Self::Tie => "Tie game.",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{}", tr!("Column {column} is full.", column = _0))]
    Full(Column),
    #[error("{}", tr!("The game is over."))]
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board {
    rack: Rack,
    played: usize,
    last_disc: Option<Position>,
    /// Every disc of every line that the last disc completed.
    winning_discs: Vec<Position>,
}

impl Board {
    pub const SIZE: Size = Size::new(ROWS, Column::ALL.len());

    /// The moves must be legal.
    pub fn after(moves: &[Column]) -> Self {
        let mut board = Self::default();
        for &column in moves {
            board.play(column).expect("a move once accepted replays");
        }
        board
    }

    /// The empty board, and the board after each of these legal moves.
    pub fn along(moves: &[Column]) -> Vec<Self> {
        let mut boards = vec![Self::default()];
        for &column in moves {
            let next = boards[boards.len() - 1].with(column);
            boards.push(next.expect("a move once accepted replays"));
        }
        boards
    }

    /// None if the move is refused.
    pub fn with(&self, column: Column) -> Option<Self> {
        let mut next = self.clone();
        next.play(column).ok().map(|()| next)
    }

    /// Each legal move with the board after it. Those near the middle come first, since they are
    /// solved soonest and help with the rest.
    pub fn successors(&self) -> impl Iterator<Item = (Column, Self)> {
        let mut columns = Column::ALL;
        columns.sort_by_key(|column| column.index().abs_diff(Column::MIDDLE.index()));
        let with = |column| Some((column, self.with(column)?));
        columns.into_iter().filter_map(with)
    }

    pub fn rack(&self) -> &Rack {
        &self.rack
    }

    pub fn disc(&self, at: Position) -> Option<Colour> {
        self.rack.disc(Space::of(at))
    }

    pub fn discs_played(&self) -> usize {
        self.played
    }

    pub fn last_disc(&self) -> Option<Position> {
        self.last_disc
    }

    pub fn winning_discs(&self) -> &[Position] {
        &self.winning_discs
    }

    pub fn to_move(&self) -> Colour {
        Colour::to_move_after(self.played)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.winning_discs.first() {
            Some(&disc) => self.disc(disc).map(Outcome::Win),
            None => (self.played == Self::SIZE.area()).then_some(Outcome::Tie),
        }
    }

    /// Where a disc dropped in this column would come to rest.
    pub fn landing(&self, column: Column) -> Option<Position> {
        self.rack.landing(column).map(Space::position)
    }
}

impl Game for Board {
    type Move = Column;
    type Refusal = Refusal;

    fn play(&mut self, column: Column) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let landing = self.rack.landing(column).ok_or(Refusal::Full(column))?;
        let mover = self.to_move();
        let fours = self.rack.fours_completed(landing, mover);
        self.winning_discs = fours
            .flat_map(|four| four.spaces)
            .map(Space::position)
            .collect();
        // Five in a line are two fours, which share three discs.
        self.winning_discs.sort_unstable();
        self.winning_discs.dedup();
        self.rack = self.rack.with(landing, mover);
        self.played += 1;
        self.last_disc = Some(landing.position());
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn log_last_move(&self) {
        if let Some(disc) = self.last_disc {
            log::info!("disc {} lands on {disc}", self.played);
        }
        if let Some(outcome) = self.outcome() {
            log::info!("{}", outcome.result_line());
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::play::parse_moves;

    fn after(moves: &str) -> Board {
        Board::after(&parse_moves(moves).unwrap())
    }

    #[test]
    fn games_end_as_the_rules_say() {
        let red = Outcome::Win(Colour::Red);
        let black = Outcome::Win(Colour::Black);
        for (moves, outcome, in_line) in [
            ("1212121", Some(red), 4),
            ("76655454414", Some(red), 4),
            ("112244553", Some(red), 5),
            ("211131416572345677654327654322345677654321", Some(black), 4),
            (
                "121212212121343434434343565656656565777777",
                Some(Outcome::Tie),
                0,
            ),
            ("1166772", None, 0),
            ("21271117171", None, 0),
        ] {
            let board = after(moves);
            assert_eq!(board.outcome(), outcome, "{moves}");
            assert_eq!(board.winning_discs().len(), in_line, "{moves}");
        }
    }

    #[test]
    fn a_full_column_leaves_the_same_player_to_move() {
        let mut board = after("444444");
        let refusal = board.play(Column::MIDDLE);
        assert_eq!(refusal, Err(Refusal::Full(Column::MIDDLE)));
        assert_eq!(board, after("444444"));
    }

    #[test]
    fn no_disc_is_played_after_the_end() {
        assert_eq!(after("1212121").play(Column::MIDDLE), Err(Refusal::Over));
    }

    /// Looks at every possible line, unlike the board itself.
    fn has_line(board: &Board) -> bool {
        let disc = |row: isize, col: isize| {
            let at = Position::new(row.try_into().ok()?, col.try_into().ok()?);
            Board::SIZE.contains(at).then(|| board.disc(at))?
        };
        Board::SIZE.positions().any(|at| {
            let row = at.row as isize;
            let col = at.col as isize;
            let is_line = |(down, right): (isize, isize)| {
                (1..4).all(|n| disc(row + n * down, col + n * right) == board.disc(at))
            };
            board.disc(at).is_some() && [(0, 1), (1, 0), (1, 1), (-1, 1)].into_iter().any(is_line)
        })
    }

    proptest! {
        #![proptest_config(crate::play::seeded_cases(200))]

        #[test]
        fn discs_stay_put_and_every_line_wins(columns in prop::collection::vec(0..7usize, 0..70)) {
            let mut board = Board::default();
            for index in columns {
                let before = board.clone();
                let played = board.play(Column::new(index).unwrap()).is_ok();
                let changed = Board::SIZE.positions().filter(|&at| board.disc(at) != before.disc(at));
                prop_assert_eq!(changed.count(), usize::from(played));
                prop_assert_eq!(matches!(board.outcome(), Some(Outcome::Win(_))), has_line(&board));
            }
        }
    }
}
