//! One square of the streets.

use crate::geometry::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terrain {
    Street,
    Wall,
    Start,
    Exit,
    /// A street on which a stray begins.
    StrayHome,
}

impl Terrain {
    /// The character in a street file.
    pub fn symbol(self) -> char {
        match self {
            Self::Street => ' ',
            Self::Wall => 'W',
            Self::Start => 'S',
            Self::Exit => 'E',
            Self::StrayHome => 'B',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            // Text copied from a web page has no-break spaces.
            ' ' | '\u{a0}' => Some(Self::Street),
            'W' => Some(Self::Wall),
            'S' => Some(Self::Start),
            'E' => Some(Self::Exit),
            'B' => Some(Self::StrayHome),
            _ => None,
        }
    }
}

/// A row, a column and what is built there. Each square is one, and so is the runner's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Coordinate {
    row: usize,
    col: usize,
    value: Terrain,
}

impl Coordinate {
    pub fn new(row: usize, col: usize, value: Terrain) -> Self {
        Self { row, col, value }
    }

    pub fn row(&self) -> usize {
        self.row
    }

    pub fn set_row(&mut self, row: usize) {
        self.row = row;
    }

    pub fn col(&self) -> usize {
        self.col
    }

    pub fn set_col(&mut self, col: usize) {
        self.col = col;
    }

    pub fn value(&self) -> Terrain {
        self.value
    }

    pub fn set_value(&mut self, value: Terrain) {
        self.value = value;
    }

    pub fn position(&self) -> Position {
        Position::new(self.row(), self.col())
    }
}
