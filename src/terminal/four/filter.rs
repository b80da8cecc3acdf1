//! Answering positions from standard input, one a line.

use std::fmt::Display;
use std::io::{self, Write};

use crate::four::{BadPosition, Board, PositionLine, RackPart, read_position_line};
use crate::play::{Cancel, Cancelled, to_the_end};
use crate::terminal::input::Input;
use crate::terminal::{Failure, Output};
use crate::text::{printable, tr};

/// Prints each position with its answer as soon as that is found. A game that is over is a slip of
/// the script's, unless its line gives the result as an exported game's does.
pub(super) fn answer_each<T: Display>(
    out: &mut Output,
    mut answer: impl FnMut(&Board, &Cancel) -> Result<T, Cancelled>,
) -> Result<(), Failure> {
    let mut lines = Positions::default();
    while let Some(PositionLine { board, name, .. }) = lines.next()? {
        let result = board.outcome().map(|outcome| outcome.result_line());
        if result.is_some_and(|result| !lines.last.contains(result)) {
            lines.input.reject(&tr!(
                "move {number} ends the game",
                number = board.discs_played()
            ));
        } else {
            let answer = to_the_end(|cancel| answer(&board, cancel));
            match result {
                // The next filter needs it too.
                Some(result) => writeln!(out, "{name} {answer} # {result}")?,
                None => writeln!(out, "{name} {answer}")?,
            }
            out.flush()?;
        }
    }
    lines.finish()
}

#[derive(Default)]
pub(super) struct Positions {
    input: Input,
    drawing: Drawing,
    /// The line that was read last.
    last: String,
}

impl Positions {
    /// Bad lines are reported and skipped.
    pub fn next(&mut self) -> io::Result<Option<PositionLine>> {
        while let Some(line) = self.input.next_line()? {
            let is_drawn = self.drawing.includes(&line);
            // A spreadsheet saves an empty row as its separators.
            if line
                .chars()
                .all(|c| c.is_whitespace() || c == ',' || c == ';')
            {
                continue;
            }
            match read_position_line(&line) {
                Err(cause @ BadPosition::DrawnOrZero) => self.input.reject(&cause),
                _ if is_drawn => self.input.reject(&BadPosition::Drawn),
                Err(cause) => self.input.reject(&cause),
                Ok(position) => {
                    self.last = line;
                    return Ok(Some(position));
                }
            }
        }
        Ok(None)
    }

    /// What follows a `#` on the line that was read last.
    pub fn remark(&self) -> Option<String> {
        let (_, remark) = self.last.split_once(" # ")?;
        Some(printable(remark.trim()))
    }

    pub fn finish(self) -> Result<(), Failure> {
        self.input.finish()
    }
}

/// Follows a drawn rack down the input, because some of its lines would pass for moves.
#[derive(Default)]
struct Drawing {
    /// How many rows it has had, if the last line was part of one.
    rows: Option<usize>,
}

impl Drawing {
    fn includes(&mut self, line: &str) -> bool {
        let rows = self.rows.unwrap_or(0);
        self.rows = match RackPart::of(line) {
            Some(RackPart::Row) => Some(rows + 1),
            Some(RackPart::RowOrMoves) if (1..Board::SIZE.rows).contains(&rows) => Some(rows + 1),
            Some(RackPart::Frame) => Some(rows),
            // Above a rack they cannot be told from moves, since an answer waits for no later line.
            Some(RackPart::ColumnNames) if rows >= Board::SIZE.rows => Some(0),
            _ => None,
        };
        self.rows.is_some()
    }
}
