//! Lines and threats, found by looking at the rack and not by asking the solver.

use crate::four::{Board, Colour, Column, Outcome};
use crate::geometry::Position;
use crate::play::Game;

pub fn after(board: &Board, column: Column) -> Board {
    let mut next = board.clone();
    next.play(column).unwrap();
    next
}

pub fn legal_moves(board: &Board) -> Vec<Column> {
    let has_room = |&column: &Column| board.landing(column).is_some();
    Column::ALL.into_iter().filter(has_room).collect()
}

pub fn has_won(board: &Board, colour: Colour) -> bool {
    board.outcome() == Some(Outcome::Win(colour))
}

/// Counting from 1 at the bottom, as the lessons do.
pub fn row_number(space: Position) -> usize {
    Board::SIZE.rows - space.row
}

pub fn is_odd(space: Position) -> bool {
    row_number(space) % 2 == 1
}

pub fn column_of(space: Position) -> Column {
    Column::new(space.col).unwrap()
}

pub fn is_right_above(upper: Position, lower: Position) -> bool {
    upper.col == lower.col && upper.row + 1 == lower.row
}

/// Every way to make four.
pub fn all_lines() -> Vec<Vec<Position>> {
    let mut lines = Vec::new();
    for start in Board::SIZE.positions() {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let space = |steps: isize| {
                let row = start.row.checked_add_signed(steps * down)?;
                let at = Position::new(row, start.col.checked_add_signed(steps * right)?);
                Board::SIZE.contains(at).then_some(at)
            };
            lines.extend((0..4).map(space).collect::<Option<Vec<_>>>());
        }
    }
    lines
}

/// The empty spaces that would complete four for `colour`.
pub fn threats(board: &Board, colour: Colour) -> Vec<Position> {
    let lines = all_lines();
    let completes_four = |&space: &Position| {
        let is_ready = |&at: &Position| at == space || board.disc(at) == Some(colour);
        let mut through = lines.iter().filter(|line| line.contains(&space));
        board.disc(space).is_none() && through.any(|line| line.iter().all(is_ready))
    };
    Board::SIZE.positions().filter(completes_four).collect()
}

/// The threats that can take a disc now.
pub fn playable_threats(board: &Board, colour: Colour) -> Vec<Position> {
    let mut spaces = threats(board, colour);
    spaces.retain(|&space| board.landing(column_of(space)) == Some(space));
    spaces
}

#[track_caller]
pub fn only_threat(board: &Board, colour: Colour) -> Position {
    let spaces = threats(board, colour);
    assert_eq!(spaces.len(), 1, "{colour:?} threatens {spaces:?}");
    spaces[0]
}
