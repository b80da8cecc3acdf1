//! The characters of a drawing, and what can be wrong with them.

use crate::geometry::{Position, Size};
use crate::maze::layout::MOST_SQUARES_A_SIDE;
use crate::text::{self, tr};

/// The widest drawing: squares of three characters, with their walls.
const MOST_CHARACTERS: usize = 4 * MOST_SQUARES_A_SIDE + 1;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::maze) enum DrawingProblem {
    #[error("{}", tr!("“{character}” means nothing here in a drawn maze", character = _0.escape_debug()))]
    Stray(char),
    #[error("{}", tr!("a maze has 1 to {most} rows and 1 to {most} columns", most = MOST_SQUARES_A_SIDE))]
    TooLarge,
    #[error("{}", tr!("the size does not match the drawing, which has {rows} rows and {columns} columns", rows = _0.rows, columns = _0.cols))]
    WrongSize(Size),
    #[error("{}", tr!("this is a second start"))]
    SecondStart,
    #[error("{}", tr!("there is a start, but no end marked E, G, F or B"))]
    NoEnd,
    #[error("{}", tr!("there is an end, but no start marked S, A or P"))]
    NoStart,
    #[error("{}", tr!("with no start and end marked, the outer wall needs two gaps, but it has {count}", count = _0))]
    Gaps(usize),
    #[error("{}", tr!("this wall is only partly drawn"))]
    BrokenWall,
    #[error("{}", tr!("the drawing must end with a row of walls"))]
    Unfinished,
    #[error("{}", tr!("it is not clear how wide the squares are; add posts with +"))]
    UnclearWidth,
}

/// A problem, at a line and column of the file that count from 1.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::maze) struct DrawingError {
    pub line: usize,
    pub column: usize,
    pub problem: DrawingProblem,
}

/// The characters of a drawing, without its size line and the blank lines around it.
pub(super) struct Canvas {
    pub rows: Vec<Vec<char>>,
    /// Where in the file its top left character is.
    pub first_line: usize,
    indent: usize,
    /// The size that the file gives, with its line.
    declared: Option<(usize, Size)>,
    pub blank_lines_before: usize,
}

impl Canvas {
    pub fn new(text: &str) -> Result<Self, DrawingError> {
        let mut lines = text::raw_lines(text)
            .skip_while(|(_, line)| line.is_empty())
            .peekable();
        let declared = lines
            .peek()
            .and_then(|&(number, line)| Some((number, declared_size(line)?)));
        let mut lines = lines
            .skip(usize::from(declared.is_some()))
            .skip_while(|(_, line)| line.is_empty())
            .peekable();
        let first_line = lines.peek().map_or(1, |&(number, _)| number);
        let blank_lines_before =
            declared.map_or(0, |(line, _)| first_line.saturating_sub(line + 1));
        let mut rows = Vec::new();
        for (line, text) in lines.filter(|(_, text)| !text.is_empty()) {
            let plain = text.chars().map(|c| if c == '\u{a0}' { ' ' } else { c });
            let row: Vec<_> = plain.take(2 * MOST_CHARACTERS).collect();
            if line - first_line > 2 * MOST_SQUARES_A_SIDE || row.len() == 2 * MOST_CHARACTERS {
                return Err(DrawingError {
                    line,
                    column: 1,
                    problem: DrawingProblem::TooLarge,
                });
            }
            rows.resize(line - first_line, Vec::new());
            rows.push(row);
        }
        Ok(Self {
            rows,
            first_line,
            indent: 0,
            declared,
            blank_lines_before,
        })
    }

    pub fn size(&self) -> Size {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        Size::new(self.rows.len(), width - self.indent)
    }

    /// Trimmed spaces count as spaces.
    pub fn at(&self, at: Position) -> char {
        let found = self
            .rows
            .get(at.row)
            .and_then(|row| row.get(self.indent + at.col));
        found.copied().unwrap_or(' ')
    }

    pub fn characters(&self) -> impl Iterator<Item = (Position, char)> {
        self.size().positions().map(|at| (at, self.at(at)))
    }

    pub fn drop_indent(&mut self) {
        let indents = self
            .rows
            .iter()
            .filter_map(|row| row.iter().position(|&c| c != ' '));
        self.indent = indents.min().unwrap_or(0);
    }

    pub fn error_at(&self, at: Position, problem: DrawingProblem) -> DrawingError {
        DrawingError {
            line: self.first_line + at.row,
            column: self.indent + at.col + 1,
            problem,
        }
    }

    pub fn within_limits(&self, size: Size) -> Result<Size, DrawingError> {
        if size.rows.max(size.cols) <= MOST_SQUARES_A_SIDE && size.area() > 0 {
            Ok(size)
        } else {
            Err(self.error_at(Position::default(), DrawingProblem::TooLarge))
        }
    }

    /// The size line, read either way round, if `fits` takes it.
    pub fn declared_if(
        &self,
        drawn: Size,
        fits: impl Fn(Size) -> bool,
    ) -> Result<Option<Size>, DrawingError> {
        let check = |(line, size): (usize, Size)| {
            let found = [size, Size::new(size.cols, size.rows)]
                .into_iter()
                .find(|&size| fits(size));
            found.ok_or(DrawingError {
                line,
                column: 1,
                problem: DrawingProblem::WrongSize(drawn),
            })
        };
        self.declared.map(check).transpose()
    }
}

/// `7 8`, `7,8`, `7x8`, or `7` for a square.
pub(super) fn declared_size(line: &str) -> Option<Size> {
    let words = line
        .split([' ', '\t', ',', 'x', 'X'])
        .filter(|word| !word.is_empty());
    let numbers: Vec<u32> = words
        .take(3)
        .map(|word| word.parse().ok())
        .collect::<Option<_>>()?;
    match numbers[..] {
        [side] => Some(Size::new(side as usize, side as usize)),
        [rows, cols] => Some(Size::new(rows as usize, cols as usize)),
        _ => None,
    }
}
