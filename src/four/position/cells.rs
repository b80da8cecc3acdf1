//! Moves written as in chess: `d1 d2 e1 c1`, `1. d1 d2 2. e1 c1`, `1. 4 4 2. 5 3`.

use super::words::{Word, WrittenMoves, remark_after};
use super::{BadPosition, letters};
use crate::four::{Board, Column};
use crate::play::Notation;

/// A move, with its row from the bottom if that is given.
type Cell = (Column, Option<usize>);

pub(super) fn is_start(word: &str) -> bool {
    matches!(split_number(word), (Some(1), _)) || cells_in(word).is_some()
}

pub(super) fn read(words: &[Word]) -> Result<WrittenMoves, BadPosition> {
    let mut moves = Vec::new();
    let mut heights = [0; Column::ALL.len()];
    let mut last_number = 0;
    let mut has_rows = false;
    let mut count = 0;
    for word in words.iter().take_while(|word| !word.is_negative()) {
        let (number, text) = split_number(word.text);
        if let Some(number) = number {
            if number != last_number + 1 {
                return Err(word.misfit());
            }
            last_number = number;
        }
        let cells = match (cells_in(text), bare_column(text)) {
            (Some(cells), _) => cells,
            (None, Some(column)) if !has_rows => vec![(column, None)],
            _ if text.is_empty() => Vec::new(),
            _ if text == "0" && !has_rows => {
                return Err(BadPosition::Zero {
                    number: moves.len() + 1,
                });
            }
            _ if number.is_some() || is_slip(word, has_rows) => return Err(word.misfit()),
            _ => break,
        };
        for (column, row) in cells {
            moves.push(column);
            heights[column.index()] += 1;
            if let Some(row) = row {
                has_rows = true;
                check_row(moves.len(), column, row, heights[column.index()])?;
            }
        }
        count += 1;
    }
    if moves.is_empty() {
        return Err(BadPosition::NotMoves(words[0].onward.to_owned()));
    }
    let resumes =
        |word: &Word| last_number > 0 && split_number(word.text).0 == Some(last_number + 1);
    if words[count..].iter().any(resumes) {
        return Err(words[count].misfit());
    }
    Ok(WrittenMoves::new(moves, remark_after(words, count)))
}

fn check_row(number: usize, column: Column, row: usize, landing: usize) -> Result<(), BadPosition> {
    if landing > Board::SIZE.rows {
        return Err(BadPosition::Full { number, column });
    }
    if row != landing {
        let letter = char::from(b'a' + column.index() as u8);
        return Err(BadPosition::WrongRow {
            number,
            cell: format!("{letter}{row}"),
            row: landing,
        });
    }
    Ok(())
}

/// Whether a word that is no move was meant as one, like `h1`, and not as a remark.
fn is_slip(word: &Word, has_rows: bool) -> bool {
    let has_digit = word.text.contains(|c: char| c.is_ascii_digit());
    let has_letter = word.text.contains(char::is_alphabetic);
    !word.follows_space()
        || (has_digit && (has_letter || !has_rows))
        || (has_letter && word.is_single())
}

/// Parts `2.e1` into 2 and `e1`. A word such as `1.5` has no move number.
fn split_number(word: &str) -> (Option<usize>, &str) {
    if let Some((number, rest)) = word.split_once(['.', ')'])
        && let Ok(number) = number.parse()
        && !rest.starts_with(|c: char| c.is_ascii_digit())
    {
        return (Some(number), rest);
    }
    (None, word)
}

/// One cell or several, as in `d1d2`, with any marks such as `!` after them.
fn cells_in(word: &str) -> Option<Vec<Cell>> {
    let word = word.trim_end_matches(['!', '?', '+', '#', '.']);
    let cell = |pair: &[u8]| {
        let row = char::from(*pair.get(1)?).to_digit(10)?;
        Some((letters::column(pair[0].into())?, Some(row as usize)))
    };
    let cells: Vec<_> = word.as_bytes().chunks(2).map(cell).collect::<Option<_>>()?;
    (!cells.is_empty()).then_some(cells)
}

fn bare_column(word: &str) -> Option<Column> {
    let symbol = word.parse().ok()?;
    Column::from_symbol(symbol).or_else(|| letters::column(symbol))
}
