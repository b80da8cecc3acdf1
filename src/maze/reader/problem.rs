//! What can be wrong with a maze file, and the words for it.

use std::fmt;

use super::fields::Field;
use super::{LONGEST_MESSAGE, MOST_SQUARES_A_SIDE, content};
use crate::geometry::Size;
use crate::maze::drawing::Flaw;
use crate::text::tr;

/// A line that stops the file from being read.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{fault}")]
pub(crate) struct MazeError {
    pub line: usize,
    fault: Fault,
}

#[derive(Debug, PartialEq)]
pub(super) enum Fault {
    Empty,
    SizeNotFirst,
    SizeOutOfRange,
    UnknownCode(String),
    Missing(Field),
    BadNumber(Field, String),
    BadColour(String),
    EmptyMessage,
    LongMessage,
    /// In this column of a drawing.
    Drawing(usize, Flaw),
}

impl Fault {
    pub fn on(self, line: usize) -> MazeError {
        MazeError { line, fault: self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => tr!("the file is empty").into(),
            Self::SizeNotFirst => tr!("a maze file begins with its size, as ROWS COLUMNS").into(),
            Self::SizeOutOfRange => tr!(
                "a maze has 1 to {most} rows and 1 to {most} columns",
                most = MOST_SQUARES_A_SIDE,
            ),
            Self::UnknownCode(code) => tr!(
                "unknown code “{code}”; the codes are {codes}",
                code,
                codes = content::codes(),
            ),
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
            Self::Drawing(column, cause) => tr!("column {column}: {cause}", column, cause),
            Self::EmptyMessage => tr!("the message is empty").into(),
            Self::LongMessage => tr!(
                "the message is longer than the limit of {most} characters",
                most = LONGEST_MESSAGE,
            ),
        })
    }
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

/// A line that was ignored, or something that had to be assumed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Warning {
    pub line: usize,
    oddity: Oddity,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Oddity {
    DoorReplacesWall,
    WallThere,
    DoorThere,
    SecondStart,
    NoStart,
    NoEnd,
    Outside(Size),
    OnBorder,
}

impl Oddity {
    pub fn on(self, line: usize) -> Warning {
        Warning { line, oddity: self }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.oddity {
            Oddity::DoorReplacesWall => tr!("this door replaces the wall that was there"),
            Oddity::WallThere => tr!("there is a wall there already; line ignored"),
            Oddity::DoorThere => tr!("there is a door there already; line ignored"),
            Oddity::SecondStart => tr!("there is a start already; line ignored"),
            Oddity::NoStart => tr!("the file has no start, so it is at the top left"),
            Oddity::NoEnd => tr!("the file has no end, so it is at the bottom right"),
            Oddity::OnBorder => tr!("the outer border is always wall; line ignored"),
            Oddity::Outside(size) => {
                return f.write_str(&tr!(
                    "the position is outside the maze, which runs from 0 0 to {row} {column}; line ignored",
                    row = size.rows - 1,
                    column = size.cols - 1,
                ));
            }
        })
    }
}
