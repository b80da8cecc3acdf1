//! What can be wrong with a maze file, and the words for it.

use std::fmt;

use crate::geometry::Size;
use crate::maze::drawing::DrawingProblem;
use crate::maze::items;
use crate::maze::layout::MOST_SQUARES_A_SIDE;
use crate::maze::square::{Barrier, FieldError};
use crate::text::{NotText, tr};

/// A line that stops the file from being read.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{cause}")]
pub(crate) struct MazeError {
    pub line: usize,
    cause: ErrorCause,
}

#[derive(Debug, PartialEq)]
pub(super) enum ErrorCause {
    NotText(NotText),
    Empty,
    SizeNotFirst,
    SizeOutOfRange,
    UnknownCode(String),
    SecondItem(String),
    Field(FieldError),
    /// In this column of a drawing.
    Drawing(usize, DrawingProblem),
}

impl ErrorCause {
    pub fn on(self, line: usize) -> MazeError {
        MazeError { line, cause: self }
    }
}

impl From<FieldError> for ErrorCause {
    fn from(error: FieldError) -> Self {
        Self::Field(error)
    }
}

impl fmt::Display for ErrorCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotText(cause) => cause.to_string(),
            Self::Empty => tr!("the file is empty").into(),
            Self::SizeNotFirst => tr!("a maze file begins with its size, as ROWS COLUMNS").into(),
            Self::SizeOutOfRange => tr!(
                "a maze has 1 to {most} rows and 1 to {most} columns",
                most = MOST_SQUARES_A_SIDE,
            ),
            Self::UnknownCode(code) => tr!(
                "unknown code “{code}”; the codes are {codes}",
                code,
                codes = line_codes(),
            ),
            Self::SecondItem(item) => tr!(
                "“{item}” looks like another item; give each a line of its own, or put # before a remark",
                item,
            ),
            Self::Field(error) => error.to_string(),
            Self::Drawing(column, cause) => tr!("column {column}: {cause}", column, cause),
        })
    }
}

fn line_codes() -> String {
    let codes: Vec<_> = items::readers().map(|(code, _)| code).collect();
    codes.join(", ")
}

/// A line that was ignored, or something that had to be assumed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Warning {
    pub line: usize,
    cause: WarningCause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum WarningCause {
    ReplacesWall(Barrier),
    /// By this barrier, which stays.
    Occupied(Barrier),
    SecondLever,
    SecondStart,
    NoStart,
    NoEnd,
    /// In a drawing, where an F or a B beside an E may have meant something else.
    MixedExits,
    /// The numbers are narrow, because a file can earn ten million warnings.
    Outside {
        rows: u16,
        cols: u16,
    },
    OnBorder,
}

impl WarningCause {
    pub fn outside(size: Size) -> Self {
        Self::Outside {
            rows: size.rows as u16,
            cols: size.cols as u16,
        }
    }

    pub fn on(self, line: usize) -> Warning {
        Warning { line, cause: self }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.cause {
            WarningCause::ReplacesWall(barrier) => match barrier {
                Barrier::Gate(_) => tr!("this gate replaces the wall that was there"),
                Barrier::Portcullis(_) => tr!("this portcullis replaces the wall that was there"),
                _ => tr!("this door replaces the wall that was there"),
            },
            WarningCause::Occupied(barrier) => match barrier {
                Barrier::Wall => tr!("there is a wall there already; line ignored"),
                Barrier::Door(_) => tr!("there is a door there already; line ignored"),
                Barrier::Gate(_) => tr!("there is a gate there already; line ignored"),
                Barrier::Portcullis(_) => tr!("there is a portcullis there already; line ignored"),
            },
            WarningCause::SecondLever => tr!("there is a lever there already; line ignored"),
            WarningCause::SecondStart => tr!("there is a start already; line ignored"),
            WarningCause::NoStart => tr!("the file has no start, so it is at the top left"),
            WarningCause::NoEnd => tr!("the file has no end, so it is at the bottom right"),
            WarningCause::MixedExits => {
                tr!("the drawing has more than one of E, G, F and B, and each is read as an exit")
            }
            WarningCause::OnBorder => tr!("the outer border is always wall; line ignored"),
            WarningCause::Outside { rows, cols } => {
                return f.write_str(&tr!(
                    "the position is outside the maze, which runs from 0 0 to {row} {column}; line ignored",
                    row = rows - 1,
                    column = cols - 1,
                ));
            }
        })
    }
}
