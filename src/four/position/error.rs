//! Why a text is no position.

use crate::four::Column;
use crate::play::UnknownMove;
use crate::text::{excerpt, tr};

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadPosition {
    #[error(transparent)]
    Unknown(#[from] UnknownMove),
    #[error("{}", tr!("move {number} is “0”: the columns seem to count from 0, so add 1 to each", number))]
    Zero { number: usize },
    #[error("{}", tr!("move {number} is in column {column}, which is full", number, column))]
    Full { number: usize, column: Column },
    #[error("{}", tr!("move {number} comes after the end of the game", number))]
    Late { number: usize },
    #[error("{}", tr!("move {number} is “{cell}”, but that disc lands in row {row}, counting from the bottom", number, cell, row))]
    WrongRow {
        number: usize,
        cell: String,
        row: usize,
    },
    #[error("{}", tr!("“{text}” is not a list of columns, such as 4453 or ddec", text = excerpt(_0)))]
    NotMoves(String),
    #[error("{}", tr!("“{text}” does not fit the moves before it", text = excerpt(_0)))]
    Misfit(String),
    #[error("{}", tr!("it is not clear which numbers in “{text}” are the moves; write those first and together, as in 4453", text = excerpt(_0)))]
    Ambiguous(String),
    #[error("{}", tr!("this may be a heading that names the columns; if they are moves, write 1234567"))]
    ColumnNames,
    #[error("{}", tr!("the closing “{mark}” is missing", mark = _0))]
    Unclosed(char),
    #[error("{}", tr!("the web address has no “pos=”"))]
    AddressWithoutPosition,
    #[error("{}", tr!("a position has at most {limit} characters", limit = _0))]
    TooLong(usize),
    #[error("{}", tr!("this is a drawn rack: give the columns in order of play, or paste the whole rack in the window"))]
    Drawn,
    #[error("{}", tr!("this is a row of a drawn rack, or else the columns seem to count from 0: give the columns in order of play, from 1 to 7"))]
    DrawnOrZero,
    #[error("{}", tr!("a rack is 7 wide and 6 high, but this drawing is {width} wide and {height} high", width, height))]
    RackSize { width: usize, height: usize },
    #[error("{}", tr!("the rack has more than two kinds of disc"))]
    ThirdColour,
    #[error("{}", tr!("a disc in column {column} floats above an empty space", column = _0))]
    Floating(Column),
    #[error("{}", tr!("the players take turns, so their discs cannot number {more} and {fewer}", more, fewer))]
    Counts { more: usize, fewer: usize },
    #[error("{}", tr!("no order of moves leads to this rack, because the game would have ended sooner"))]
    EndedSooner,
    #[error("{}", tr!("no order of moves leads to this rack if the players take turns"))]
    NoOrder,
}
