//! What can be unclear in a drawing, and the words for it.

use crate::geometry::Size;
use crate::maze::layout::MOST_SQUARES_A_SIDE;
use crate::text::{excerpt, tr, trn};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::maze) enum DrawingProblem {
    #[error("{}", tr!("“{character}” means nothing here in a drawn maze", character = _0.escape_debug()))]
    Stray(char),
    #[error("{}", tr!("it is not clear whether “{character}” is wall, floor, the start or an exit", character = _0.escape_debug()))]
    UnknownSquare(char),
    #[error("{}", tr!("“{character}” cannot be read from a drawing, which keeps only walls, the start and exits: it does not give the colours of doors and keys, or how other items work", character = _0.escape_debug()))]
    PicturedItem(char),
    #[error("{}", tr!("it is not clear which character of this drawing is wall"))]
    UnclearWall,
    #[error("{}", tr!("this drawing has no “{characters}”", characters = excerpt(_0)))]
    Absent(String),
    #[error("{}", tr!("it is not clear whether this drawing’s spaces are floor or only lie between its squares; draw the floor with dots, or give the size on the first line"))]
    UnclearSpaces,
    #[error("{}", tr!("the squares of this drawing stand apart, one character each, but this one is out of step"))]
    OutOfStep,
    #[error("{}", trn!("a square is missing here; the drawing has {n} column", "a square is missing here; the drawing has {n} columns", *_0))]
    MissingSquare(usize),
    #[error("{}", tr!("a blank line splits the drawing; remove it, or keep one maze to a file"))]
    BlankLine,
    #[error("{}", tr!("this row is longer than all the others; remove what has pushed it out"))]
    LongRow,
    #[error("{}", tr!("it is not clear which code page this drawing is in; save it as UTF-8"))]
    CodePage,
    #[error("{}", tr!("words split this line from the rest of the drawing; remove them, or keep one maze to a file"))]
    SplitByWords,
    #[error("{}", tr!("these numbers are not the drawing’s size; remove them, and mark the start with S and exits with E"))]
    Numbers,
    #[error("{}", tr!("the numbers here may say where the start or the exit is; mark those in the drawing with S and E, or remove the numbers"))]
    Places,
    #[error("{}", tr!("a maze has 1 to {most} rows and 1 to {most} columns", most = MOST_SQUARES_A_SIDE))]
    TooLarge,
    #[error("{}", tr!("the size does not match the drawing, which has {rows} and {columns}", rows = trn!("{n} row", "{n} rows", _0.rows), columns = trn!("{n} column", "{n} columns", _0.cols)))]
    WrongSize(Size),
    #[error("{}", tr!("this is a second start"))]
    SecondStart,
    #[error("{}", tr!("the start and an exit would share this square; mark two squares with S and E, and draw a post between them"))]
    SameSquare,
    #[error("{}", tr!("there is a start, but no end marked E, G, F or B"))]
    NoEnd,
    #[error("{}", tr!("in a Pac-Man drawing G is a ghost; remove it, or mark an exit with E"))]
    Ghost,
    #[error("{}", tr!("there is an end, but no start marked S, A or P"))]
    NoStart,
    #[error("{}", tr!("with no start and end marked, the outer wall needs two gaps, but it has {count}", count = _0))]
    Gaps(usize),
    #[error("{}", tr!("this drawing has no outer wall to show a way in and out; mark the start with S and an exit with E"))]
    NoOuterWall,
    #[error("{}", tr!("this drawing has no floor"))]
    NoFloor,
    #[error("{}", tr!("this wall is only partly drawn"))]
    BrokenWall,
    #[error("{}", tr!("the drawing must begin with a row of underscores"))]
    NoTop,
    #[error("{}", tr!("the drawing must end with a row of walls"))]
    Unfinished,
    #[error("{}", tr!("it is not clear how wide the squares are; add posts with +, or give the size on the first line"))]
    UnclearWidth,
}

impl DrawingProblem {
    /// For a problem with a whole line.
    pub(super) fn on(self, line: usize) -> DrawingError {
        DrawingError {
            line,
            column: 1,
            problem: self,
        }
    }
}

/// A problem, at a line and column of the file that count from 1.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::maze) struct DrawingError {
    pub line: usize,
    pub column: usize,
    pub problem: DrawingProblem,
}
