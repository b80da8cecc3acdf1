//! Taking one line apart.

use std::num::IntErrorKind;

use super::LONGEST_MESSAGE;
use super::problem::Fault;
use crate::geometry::Position;
use crate::maze::Colour;
use crate::text::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Rows,
    Columns,
    Row,
    Column,
    Colour,
}

/// A position as the file gives it, which may be outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub row: i64,
    pub col: i64,
}

impl Place {
    pub fn position(self) -> Option<Position> {
        let (row, col) = (self.row.try_into().ok()?, self.col.try_into().ok()?);
        Some(Position::new(row, col))
    }
}

pub(super) struct Fields<'a> {
    rest: &'a str,
    /// Whether a comma came before the last word.
    uses_commas: bool,
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ','
}

impl<'a> Fields<'a> {
    pub fn new(line: &'a str) -> Self {
        Self {
            rest: line,
            uses_commas: false,
        }
    }

    pub fn word(&mut self) -> Option<&'a str> {
        let from_word = self.rest.trim_start_matches(is_separator);
        self.uses_commas = self.rest[..self.rest.len() - from_word.len()].contains(',');
        // A comment may follow a number without a space.
        let mut later = from_word.char_indices().skip(1);
        let end = later.find(|&(_, c)| is_separator(c) || c == '#');
        let (word, rest) = from_word.split_at(end.map_or(from_word.len(), |(at, _)| at));
        self.rest = rest;
        (!word.is_empty()).then_some(word)
    }

    /// A number too big to hold is still a number: it is just outside the maze.
    pub fn number(&mut self, field: Field) -> Result<i64, Fault> {
        let word = self.word().ok_or(Fault::Missing(field))?;
        word.parse().or_else(|error: std::num::ParseIntError| {
            let digits = word.trim_start_matches(['-', '+']);
            let is_whole = digits.bytes().all(|byte| byte.is_ascii_digit());
            match error.kind() {
                IntErrorKind::PosOverflow if is_whole => Ok(i64::MAX),
                IntErrorKind::NegOverflow if is_whole => Ok(i64::MIN),
                _ => Err(Fault::BadNumber(field, excerpt(word))),
            }
        })
    }

    pub fn place(&mut self) -> Result<Place, Fault> {
        Ok(Place {
            row: self.number(Field::Row)?,
            col: self.number(Field::Column)?,
        })
    }

    pub fn colour(&mut self) -> Result<Colour, Fault> {
        let word = self.word().ok_or(Fault::Missing(Field::Colour))?;
        Colour::parse(word).ok_or_else(|| Fault::BadColour(excerpt(word)))
    }

    /// The rest of the line as written, less the separator in front of it.
    pub fn message(&mut self) -> Result<&'a str, Fault> {
        let rest = match self.uses_commas {
            true => self.rest.trim_start(),
            false => self.rest,
        };
        let text = rest.strip_prefix(',').unwrap_or(rest).trim_start();
        match text.chars().take(LONGEST_MESSAGE + 1).count() {
            0 => Err(Fault::EmptyMessage),
            1..=LONGEST_MESSAGE => Ok(text),
            _ => Err(Fault::LongMessage),
        }
    }
}
