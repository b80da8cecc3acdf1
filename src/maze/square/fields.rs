//! Taking one line of a maze file apart.

use std::fmt;
use std::num::IntErrorKind;

use super::element::Height;
use crate::geometry::{Direction, Position};
use crate::maze::colour::Colour;
use crate::maze::edge::Side;
use crate::text::{excerpt, tr};

pub(crate) const LONGEST_MESSAGE: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::maze) enum Field {
    Rows,
    Columns,
    Row,
    Column,
    Colour,
}

fn name(field: Field) -> &'static str {
    match field {
        Field::Rows => tr!("number of rows"),
        Field::Columns => tr!("number of columns"),
        Field::Row => tr!("row"),
        Field::Column => tr!("column"),
        Field::Colour => tr!("colour"),
    }
}

#[derive(Debug, PartialEq)]
pub(in crate::maze) enum FieldError {
    Missing(Field),
    BadNumber(Field, String),
    BadColour(String),
    /// The line does not end in one of these two words, but in another or in none.
    NeitherWord([&'static str; 2], Option<String>),
    EmptyMessage,
    LongMessage,
}

impl fmt::Display for FieldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Missing(field) => tr!("the {field} is missing", field = name(*field)),
            Self::BadNumber(field, word) => tr!(
                "the {field} should be a whole number, not “{word}”",
                field = name(*field),
                word,
            ),
            Self::BadColour(word) => tr!(
                "“{word}” is no colour; use 1 to 6, or red, green, yellow, blue, magenta or cyan",
                word,
            ),
            Self::NeitherWord([one, other], Some(word)) => {
                tr!("“{word}” should be {one} or {other}", word, one, other)
            }
            Self::NeitherWord([one, other], None) => {
                tr!("the position needs {one} or {other} after it", one, other)
            }
            Self::EmptyMessage => tr!("the message is empty").into(),
            Self::LongMessage => tr!(
                "the message is longer than the limit of {most} characters",
                most = LONGEST_MESSAGE,
            ),
        })
    }
}

/// A position as the file gives it, which may be outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::maze) struct RawPosition {
    pub row: i64,
    pub col: i64,
}

impl RawPosition {
    /// None if it is negative.
    pub fn checked(self) -> Option<Position> {
        let row = self.row.try_into().ok()?;
        let col = self.col.try_into().ok()?;
        Some(Position::new(row, col))
    }
}

pub(in crate::maze) struct Fields<'a> {
    rest: &'a str,
    /// Whether a comma came before the last word.
    uses_commas: bool,
}

/// As a maze file has it.
pub(in crate::maze) fn direction_word(way: Direction) -> &'static str {
    match way {
        Direction::North => "north",
        Direction::East => "east",
        Direction::South => "south",
        Direction::West => "west",
    }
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

    /// Whether any word has not been read.
    pub fn has_more(&self) -> bool {
        !self.rest.chars().all(is_separator)
    }

    /// What has not been read, up to any comment.
    pub fn remark(&self) -> &'a str {
        self.rest.split('#').next().unwrap_or_default()
    }

    /// A number too big to hold is still a number: it is just outside the maze.
    pub fn number(&mut self, field: Field) -> Result<i64, FieldError> {
        let word = self.word().ok_or(FieldError::Missing(field))?;
        word.parse().or_else(|error: std::num::ParseIntError| {
            let digits = word.trim_start_matches(['-', '+']);
            let is_whole = digits.bytes().all(|byte| byte.is_ascii_digit());
            match error.kind() {
                IntErrorKind::PosOverflow if is_whole => Ok(i64::MAX),
                IntErrorKind::NegOverflow if is_whole => Ok(i64::MIN),
                _ => Err(FieldError::BadNumber(field, excerpt(word))),
            }
        })
    }

    pub fn position(&mut self) -> Result<RawPosition, FieldError> {
        Ok(RawPosition {
            row: self.number(Field::Row)?,
            col: self.number(Field::Column)?,
        })
    }

    pub fn colour(&mut self) -> Result<Colour, FieldError> {
        let word = self.word().ok_or(FieldError::Missing(Field::Colour))?;
        Colour::parse(word).ok_or_else(|| FieldError::BadColour(excerpt(word)))
    }

    pub fn direction_across(&mut self, side: Side) -> Result<Direction, FieldError> {
        self.either(side.crossings(), direction_word)
    }

    pub fn height(&mut self) -> Result<Height, FieldError> {
        self.either([Height::Up, Height::Down], Height::word)
    }

    /// One of two things, by its word or that word's first letter.
    fn either<T: Copy>(
        &mut self,
        choices: [T; 2],
        word_of: fn(T) -> &'static str,
    ) -> Result<T, FieldError> {
        let given = self.word();
        let is_given = |word: &str| given.is_some_and(|given| given.eq_ignore_ascii_case(word));
        let mut all = choices.into_iter();
        all.find(|&choice| is_given(word_of(choice)) || is_given(&word_of(choice)[..1]))
            .ok_or_else(|| FieldError::NeitherWord(choices.map(word_of), given.map(excerpt)))
    }

    /// The rest of the line as written, less the separator in front of it.
    pub fn message(&mut self) -> Result<&'a str, FieldError> {
        let rest = if self.uses_commas {
            self.rest.trim_start()
        } else {
            self.rest
        };
        let text = rest.strip_prefix(',').unwrap_or(rest).trim_start();
        self.rest = "";
        match text.chars().take(LONGEST_MESSAGE + 1).count() {
            0 => Err(FieldError::EmptyMessage),
            1..=LONGEST_MESSAGE => Ok(text),
            _ => Err(FieldError::LongMessage),
        }
    }
}
