//! Answering positions from standard input, one a line.

use std::fmt::Display;
use std::io::Write;

use crate::four::{BadPosition, Board, RackPart, read_position_line};
use crate::play::{Cancel, Cancelled, Game, to_the_end};
use crate::terminal::input::Input;
use crate::terminal::{Failure, Output};
use crate::text::tr;

/// Prints each position with its answer as soon as that is found.
pub(super) fn answer_each<T: Display>(
    out: &mut Output,
    mut answer: impl FnMut(&Board, &Cancel) -> Result<T, Cancelled>,
) -> Result<(), Failure> {
    let mut input = Input::default();
    let mut drawing = Drawing::default();
    while let Some(line) = input.next_line()? {
        let is_drawn = drawing.includes(&line);
        // A spreadsheet saves an empty row as its separators.
        if line
            .chars()
            .all(|c| c.is_whitespace() || c == ',' || c == ';')
        {
            continue;
        }
        match read_position_line(&line) {
            Err(cause @ BadPosition::DrawnOrZero) => input.reject(&cause),
            _ if is_drawn => input.reject(&BadPosition::Drawn),
            Err(cause) => input.reject(&cause),
            Ok((board, _)) if board.is_over() => {
                input.reject(&tr!(
                    "move {number} ends the game",
                    number = board.discs_played()
                ));
            }
            Ok((board, moves)) => {
                writeln!(
                    out,
                    "{moves} {}",
                    to_the_end(|cancel| answer(&board, cancel))
                )?;
                out.flush()?;
            }
        }
    }
    input.finish()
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
