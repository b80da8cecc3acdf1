//! What can be wrong with a street file.

use std::fmt;

use crate::bulls::{Limit, Terrain};
use crate::play::Credits;
use crate::text::{NotText, excerpt, printable, tr};

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}", tr!("with no strays, the bulls must be a number from 1 to {most}", most = Limit::BULLS.most))]
pub(crate) struct NoBulls;

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{kind}")]
pub(crate) struct StreetFileError {
    pub line: usize,
    kind: ErrorKind,
}

/// Columns count from 1, as an editor shows them.
#[derive(Debug, PartialEq)]
pub(super) enum ErrorKind {
    NotText(NotText),
    Rows,
    Columns,
    Uneven { found: usize, expected: usize },
    UnknownSymbol { symbol: char, column: usize },
    GapInEdge { column: usize },
    Misplaced { gate: Terrain, column: usize },
    Second { gate: Terrain, column: usize },
    Missing { gate: Terrain },
    StrayOnEdge { column: usize },
    TooManyStrays { column: usize },
    UnknownSetting { name: String },
    RepeatedSetting { name: &'static str },
    LateSetting,
    OutOfRange { name: &'static str, limit: Limit },
    BadSeed,
    LongCredit { name: &'static str },
    NoBulls,
}

impl ErrorKind {
    pub fn on(self, line: usize) -> StreetFileError {
        StreetFileError { line, kind: self }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |gate| match gate {
            Terrain::Start => tr!("start (S)"),
            _ => tr!("exit (E)"),
        };
        f.write_str(&match *self {
            Self::NotText(cause) => cause.to_string(),
            Self::Rows => {
                let Limit { least, most, .. } = Limit::ROWS;
                tr!("streets have {least} to {most} rows", least, most)
            }
            Self::Columns => {
                let Limit { least, most, .. } = Limit::COLS;
                tr!("streets have {least} to {most} columns", least, most)
            }
            Self::Uneven { found, expected } => tr!(
                "this row has a length of {found}, but the first has {expected}",
                found,
                expected,
            ),
            Self::UnknownSymbol { symbol, column } => tr!(
                "column {column} holds “{symbol}”, but a square is W, S, E, B or a space",
                column,
                symbol = printable(&symbol.escape_debug().to_string()),
            ),
            Self::GapInEdge { column } => {
                tr!("the outer wall has a gap in column {column}", column)
            }
            Self::Misplaced { gate, column } => tr!(
                "the {gate} in column {column} must be on the edge, and not in a corner",
                gate = name(gate),
                column,
            ),
            Self::Second { gate, column } => tr!(
                "there is a second {gate} in column {column}",
                gate = name(gate),
                column,
            ),
            Self::Missing { gate } => tr!("the streets have no {gate}", gate = name(gate)),
            Self::StrayOnEdge { column } => {
                tr!("the stray (B) in column {column} is on the edge", column)
            }
            Self::TooManyStrays { column } => tr!(
                "streets hold {most} strays at most, and column {column} has one more",
                most = Limit::MOST_STRAYS,
                column,
            ),
            Self::UnknownSetting { ref name } => tr!(
                "“{name}” is no setting; they are title, author, bulls, speed, head-start and seed",
                name = excerpt(name),
            ),
            Self::RepeatedSetting { name } => tr!("{name} has been set already", name),
            Self::LateSetting => tr!("settings go before the map").into(),
            Self::OutOfRange { name, limit } => tr!(
                "{name} must be a number from {least} to {most}",
                name,
                least = limit.least,
                most = limit.most,
            ),
            Self::BadSeed => tr!(
                "the seed must be a number from 0 to {most}",
                most = u64::MAX
            ),
            Self::LongCredit { name } => tr!(
                "the {name} has {most} characters at most",
                name,
                most = Credits::LONGEST
            ),
            Self::NoBulls => NoBulls.to_string(),
        })
    }
}
