//! Positions as people write and draw them. Feria itself writes the columns in order: `4453`.

mod cells;
mod digits;
mod drawn;
mod error;
mod letters;
mod order;
mod picture;
#[cfg(test)]
mod tests;
mod words;
mod written;

pub(crate) use error::BadPosition;
pub(crate) use order::find_order;
pub(crate) use picture::RackPart;

use super::board::Refusal;
use super::{Board, Column};
use crate::play::{Game, parse_moves};
use crate::text::{lines, tr};
use words::{Expected, WrittenMoves};

/// In characters. It is room for a rack in a wide frame, or for a long web address.
const LONGEST_TEXT: usize = 10_000;

/// The board and the moves that lead to it. The empty board is `-`.
pub(crate) fn read_position(text: &str) -> Result<(Board, Vec<Column>), BadPosition> {
    let moves = read_moves(text)?;
    Ok((board_after(&moves)?, moves))
}

pub(crate) fn write_position(moves: &[Column]) -> String {
    match moves {
        [] => "-".to_owned(),
        _ => moves.iter().map(Column::to_string).collect(),
    }
}

/// Moves as `--moves` takes them. The rules may still refuse some.
pub(crate) fn read_moves(text: &str) -> Result<Vec<Column>, BadPosition> {
    Ok(read_written(text, Expected::Moves)?.moves)
}

/// Columns in the middle of a game, where only digits are taken.
pub(crate) fn read_columns(text: &str) -> Result<Vec<Column>, BadPosition> {
    digits::columns(text)
}

/// A line of a filter's input.
#[derive(Debug, PartialEq)]
pub(crate) struct PositionLine {
    pub board: Board,
    pub moves: Vec<Column>,
    /// What the answer calls it.
    pub name: String,
}

pub(crate) fn read_position_line(line: &str) -> Result<PositionLine, BadPosition> {
    // A remark can be of any length, so only the words at the start are looked at.
    let line = match line.char_indices().nth(LONGEST_TEXT) {
        Some((cut, _)) => match line[..cut].trim_start().rsplit_once(char::is_whitespace) {
            Some((start, _)) => start,
            None => return Err(BadPosition::TooLong(LONGEST_TEXT)),
        },
        None => line,
    };
    let moves = read_written(line, Expected::Line)?.moves;
    // Scripts match answers to their questions, so `4,4,5,3` comes back as it was sent.
    let name = match line.split_whitespace().next() {
        Some(first)
            if first.trim_matches(',') == first && parse_moves(first).as_ref() == Ok(&moves) =>
        {
            first.to_owned()
        }
        _ => write_position(&moves),
    };
    let board = board_after(&moves)?;
    Ok(PositionLine { board, moves, name })
}

#[derive(Debug, PartialEq)]
pub(crate) struct PastedPosition {
    pub moves: Vec<Column>,
    /// The order of a drawn rack's moves is only one that is legal.
    pub is_drawn: bool,
    /// How the text was taken, if it could have meant something else.
    pub note: Option<String>,
}

/// Written moves, or a drawn rack.
pub(crate) fn read_pasted_position(text: &str) -> Result<PastedPosition, BadPosition> {
    if is_too_long(text) {
        return Err(BadPosition::TooLong(LONGEST_TEXT));
    }
    if let Some(rows) = picture::rows(text) {
        let rack = drawn::read(rows)?;
        let note = rack
            .has_swapped_colours
            .then(|| tr!("The side that moved first is shown as Red").to_owned());
        let moves = rack.moves;
        return Ok(PastedPosition {
            moves,
            is_drawn: true,
            note,
        });
    }
    let reading = read_written(text, Expected::Line)?;
    board_after(&reading.moves)?;
    if reading.moves.is_empty() && reading.has_words_after() {
        // This is an item of somebody's list, and not the empty board.
        return Err(BadPosition::NotMoves(text.to_owned()));
    }
    if reading.moves.len() <= digits::SHORT && reading.has_doubtful_score {
        return Err(BadPosition::Ambiguous(text.to_owned()));
    }
    let position = write_position(&reading.moves);
    let is_in_doubt =
        reading.has_doubtful_score || reading.has_words_after() || letters::is_word(text);
    Ok(PastedPosition {
        moves: reading.moves,
        is_drawn: false,
        note: is_in_doubt.then(|| tr!("Read as the position {position}", position)),
    })
}

/// Whether the text is an attempt at a position, good or bad, when nothing else says that it is.
pub(crate) fn is_meant_as_position(text: &str) -> bool {
    let start = text.trim_start_matches(|c| words::is_padding(c) || written::is_opening(c));
    if start.starts_with(|c: char| c.is_ascii_digit()) {
        return true;
    }
    if is_too_long(text) {
        return false;
    }
    if picture::rows(text).is_some() || written::position_in_address(text).is_some() {
        return true;
    }
    match read_written(text, Expected::Line) {
        Ok(reading) => {
            !reading.moves.is_empty() && !reading.has_words_after() && !letters::is_word(start)
        }
        Err(cause) => matches!(cause, BadPosition::WrongRow { .. }),
    }
}

fn is_too_long(text: &str) -> bool {
    text.chars().nth(LONGEST_TEXT).is_some()
}

fn read_written(text: &str, expected: Expected) -> Result<WrittenMoves, BadPosition> {
    let is_row = |line| RackPart::of(line) == Some(RackPart::Row);
    if picture::rows(text).is_some() {
        return Err(BadPosition::Drawn);
    }
    if lines(text).any(|(_, line)| is_row(line)) {
        return Err(match written::read(text, Expected::Moves) {
            Err(BadPosition::Zero { .. }) => BadPosition::DrawnOrZero,
            _ => BadPosition::Drawn,
        });
    }
    written::read(text, expected)
}

fn board_after(moves: &[Column]) -> Result<Board, BadPosition> {
    let mut board = Board::default();
    for (number, &column) in (1..).zip(moves) {
        board.play(column).map_err(|refusal| match refusal {
            Refusal::Full(column) => BadPosition::Full { number, column },
            Refusal::Over => BadPosition::Late { number },
        })?;
    }
    Ok(board)
}
