//! A move: the column in which a disc is dropped.

use std::fmt;

use crate::play::Notation;
use crate::text::tr;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "usize", into = "usize")]
pub(crate) struct Column(usize);

impl Column {
    pub const ALL: [Self; 7] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
    ];
    pub const MIDDLE: Self = Self(Self::ALL.len() / 2);

    /// Counting from 0.
    pub fn new(index: usize) -> Option<Self> {
        (index < Self::ALL.len()).then_some(Self(index))
    }

    pub fn index(self) -> usize {
        self.0
    }
}

impl Default for Column {
    fn default() -> Self {
        Self::MIDDLE
    }
}

/// As it is written, counting from 1.
impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// Stored as the player counts it, from 1.
impl From<Column> for usize {
    fn from(column: Column) -> Self {
        column.0 + 1
    }
}

impl TryFrom<usize> for Column {
    type Error = &'static str;

    fn try_from(number: usize) -> Result<Self, Self::Error> {
        number
            .checked_sub(1)
            .and_then(Self::new)
            .ok_or_else(Self::symbols)
    }
}

impl Notation for Column {
    fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)?.checked_sub(1)? as usize)
    }

    fn symbols() -> &'static str {
        tr!("a column from 1 to 7")
    }
}
