//! Answering positions from standard input, one a line.

use std::fmt::Display;
use std::io::Write;

use crate::four::{Board, read_position};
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
    while let Some(line) = input.next_line()? {
        let Some(moves) = line.split_whitespace().next() else {
            continue;
        };
        match read_position(moves) {
            Err(cause) => input.reject(&cause),
            Ok((board, _)) if board.is_over() => {
                input.reject(&tr!(
                    "move {number} ends the game",
                    number = board.discs_played()
                ));
            }
            Ok((board, _)) => {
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
