//! Positions, directions and a dense grid.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::text::tr;

/// A square, counted from 0 at the top left.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub(crate) struct Position {
    pub row: usize,
    pub col: usize,
}

impl Position {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The way to `other`, if that is another square of the same row or column.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (other.row.cmp(&self.row), other.col.cmp(&self.col)) {
            (Less, Equal) => Some(Direction::North),
            (Equal, Greater) => Some(Direction::East),
            (Greater, Equal) => Some(Direction::South),
            (Equal, Less) => Some(Direction::West),
            _ => None,
        }
    }

    /// The steps to `other` if nothing were in the way.
    pub fn distance_to(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The squares nearest to a straight line, with both its ends.
    pub fn line_to(self, other: Self) -> impl Iterator<Item = Self> {
        let steps = self
            .row
            .abs_diff(other.row)
            .max(self.col.abs_diff(other.col))
            .max(1);
        let between = move |from: usize, to: usize, step| {
            (from * (steps - step) + to * step + steps / 2) / steps
        };
        (0..=steps).map(move |step| {
            Self::new(
                between(self.row, other.row, step),
                between(self.col, other.col, step),
            )
        })
    }
}

/// As a player reads it, counting from 1.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = self.row + 1;
        let column = self.col + 1;
        f.write_str(&tr!("row {row}, column {column}", row, column))
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    /// Seeded games pick from this list, so its order must never change.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::North => 'N',
            Self::East => 'E',
            Self::South => 'S',
            Self::West => 'W',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    pub fn contains(self, at: Position) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    pub fn fits_in(self, other: Self) -> bool {
        self.rows <= other.rows && self.cols <= other.cols
    }

    pub fn is_edge(self, at: Position) -> bool {
        at.row == 0 || at.col == 0 || at.row + 1 == self.rows || at.col + 1 == self.cols
    }

    pub fn is_corner(self, at: Position) -> bool {
        (at.row == 0 || at.row + 1 == self.rows) && (at.col == 0 || at.col + 1 == self.cols)
    }

    /// The next square that way, unless it would be outside.
    pub fn neighbour(self, from: Position, way: Direction) -> Option<Position> {
        let Position { row, col } = from;
        let next = match way {
            Direction::North => Position::new(row.checked_sub(1)?, col),
            Direction::East => Position::new(row, col + 1),
            Direction::South => Position::new(row + 1, col),
            Direction::West => Position::new(row, col.checked_sub(1)?),
        };
        self.contains(next).then_some(next)
    }

    /// Every square, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position::new(row, col)))
    }
}

/// The part of a board that is on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Region {
    pub origin: Position,
    pub size: Size,
}

impl Region {
    pub fn whole(size: Size) -> Self {
        let origin = Position::default();
        Self { origin, size }
    }

    pub fn square(origin: Position) -> Self {
        let size = Size::new(1, 1);
        Self { origin, size }
    }

    pub fn contains(self, at: Position) -> bool {
        let Self { origin, size } = self;
        (origin.row..origin.row + size.rows).contains(&at.row)
            && (origin.col..origin.col + size.cols).contains(&at.col)
    }

    pub fn squares(self) -> impl Iterator<Item = Position> {
        let Position { row, col } = self.origin;
        self.size
            .positions()
            .map(move |at| Position::new(row + at.row, col + at.col))
    }

    pub fn lies_in(self, board: Size) -> bool {
        let Self { origin, size } = self;
        Size::new(origin.row + size.rows, origin.col + size.cols).fits_in(board)
    }

    /// As much of `board` as fits in `room`, with `centre` as near the middle as can be.
    pub fn around(centre: Position, room: Size, board: Size) -> Self {
        let size = Size::new(room.rows.min(board.rows), room.cols.min(board.cols));
        let first = |centre: usize, shown: usize, all: usize| {
            centre.saturating_sub(shown / 2).min(all - shown)
        };
        let origin = Position::new(
            first(centre.row, size.rows, board.rows),
            first(centre.col, size.cols, board.cols),
        );
        Self { origin, size }
    }
}

/// One value for each square.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// Calls `value` for each square in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Position) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.positions().map(value));
        Self { size, values }
    }

    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        let values = vec![value; size.area()];
        Self { size, values }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.values.iter()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.values.iter_mut()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Position, &T)> {
        self.size.positions().zip(&self.values)
    }

    fn offset(&self, at: Position) -> usize {
        assert!(self.size.contains(at), "{at:?} is outside {:?}", self.size);
        at.row * self.size.cols + at.col
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, at: Position) -> &T {
        &self.values[self.offset(at)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, at: Position) -> &mut T {
        let offset = self.offset(at);
        &mut self.values[offset]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_stop_at_the_edge_and_lead_back() {
        let size = Size::new(2, 3);
        let mut found = 0;
        for from in size.positions() {
            for way in Direction::ALL {
                let Some(to) = size.neighbour(from, way) else {
                    continue;
                };
                found += 1;
                assert_eq!(from.direction_to(to), Some(way));
                assert_eq!(size.neighbour(to, way.opposite()), Some(from));
            }
        }
        assert_eq!(found, 14);
    }

    #[test]
    fn a_region_follows_its_centre_but_stays_on_the_board() {
        let around =
            |row, col| Region::around(Position::new(row, col), Size::new(5, 9), Size::new(20, 4));
        assert_eq!(around(0, 3).size, Size::new(5, 4));
        assert_eq!(around(0, 3).origin, Position::new(0, 0));
        assert_eq!(around(10, 3).origin, Position::new(8, 0));
        assert_eq!(around(19, 3).origin, Position::new(15, 0));
    }

    #[test]
    fn players_read_positions_from_one() {
        assert_eq!(Position::new(0, 4).to_string(), "row 1, column 5");
    }
}
