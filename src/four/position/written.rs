//! Written moves: finds them in brackets, quotes or a web address, and tells their notation.

use super::words::{self, Expected, WrittenMoves, ends_field, is_padding, is_separator};
use super::{BadPosition, cells, digits, letters};
use crate::four::Column;

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
const QUOTES: [(char, char); 6] = [
    ('"', '"'),
    ('\'', '\''),
    ('`', '`'),
    ('“', '”'),
    ('‘', '’'),
    ('«', '»'),
];

pub(super) fn read(text: &str, expected: Expected) -> Result<WrittenMoves, BadPosition> {
    let text = text.trim_matches(is_padding);
    let reading = match read_enclosed(text, expected) {
        Ok(reading) => reading,
        Err(cause) => return read_address(text, cause),
    };
    if expected == Expected::Moves && reading.has_words_after() {
        return Err(BadPosition::Misfit(reading.remark));
    }
    if expected == Expected::Moves && reading.has_doubtful_score {
        return Err(BadPosition::Ambiguous(text.to_owned()));
    }
    Ok(reading)
}

pub(super) fn is_opening(c: char) -> bool {
    BRACKETS
        .iter()
        .chain(&QUOTES)
        .any(|&(opening, _)| c == opening)
}

fn is_quote(c: char) -> bool {
    QUOTES
        .iter()
        .any(|&(opening, closing)| c == opening || c == closing)
}

/// The value of `pos=`, which may be empty.
pub(super) fn position_in_address(text: &str) -> Option<&str> {
    let is_name =
        |&(at, _): &(usize, &str)| at == 0 || text[..at].ends_with(['?', '&', '#', ';', '/']);
    let (at, name) = text.match_indices("pos=").find(is_name)?;
    let is_end = |c| is_padding(c) || is_quote(c) || "&#;/)>".contains(c);
    let value = text[at + name.len()..].split(is_end).next()?;
    // The address may end a sentence.
    Some(value.trim_end_matches(['.', '!', '?']))
}

/// `cause` is why the text is not moves.
fn read_address(text: &str, cause: BadPosition) -> Result<WrittenMoves, BadPosition> {
    let first = text.split_whitespace().next().unwrap_or_default();
    // An address in the remark does not make up for a bad position.
    let has_own_moves = first.starts_with(|c: char| c.is_ascii_digit()) && !first.contains("pos=");
    match position_in_address(text) {
        Some(value) if !has_own_moves => {
            let value = value
                .replace("%2C", ",")
                .replace("%2c", ",")
                .replace("%20", " ");
            read_list(&value.replace('+', " "))
        }
        None if first.contains("://") => Err(BadPosition::AddressWithoutPosition),
        _ => Err(cause),
    }
}

fn read_enclosed(text: &str, expected: Expected) -> Result<WrittenMoves, BadPosition> {
    let mut marks = BRACKETS.iter().chain(&QUOTES);
    let Some(&(opening, closing)) = marks.find(|(opening, _)| text.starts_with(*opening)) else {
        return read_bare(text, expected);
    };
    let (inside, after) = text[opening.len_utf8()..]
        .split_once(closing)
        .ok_or(BadPosition::Unclosed(closing))?;
    let next = after.trim_start_matches(is_separator);
    if is_quote(opening)
        && !inside.is_empty()
        && inside.chars().all(char::is_alphanumeric)
        && next.starts_with(opening)
    {
        // Each move or field has quotes of its own.
        return read_bare(&text.replace(is_quote, ""), expected);
    }
    let is_second_list = !is_quote(opening) && next.starts_with(opening);
    if is_second_list || after.starts_with(|c| !is_separator(c) && c != '.') {
        return Err(BadPosition::Misfit(next.to_owned()));
    }
    if !is_quote(opening) {
        return Ok(WrittenMoves::new(read_list(inside)?.moves, after));
    }
    // A spreadsheet puts quotes around a whole line, with its score or its `#` remark.
    let position = inside.split_once(" #").map_or(inside, |(before, _)| before);
    let quoted = read_enclosed(position.trim_matches(is_padding), Expected::Line)?;
    if quoted.has_doubtful_score || quoted.has_words_after() {
        return Err(BadPosition::NotMoves(inside.to_owned()));
    }
    Ok(WrittenMoves::new(quoted.moves, after))
}

/// Text that is known to hold moves and nothing else.
fn read_list(text: &str) -> Result<WrittenMoves, BadPosition> {
    let text = text.replace(is_quote, "");
    let reading = read_bare(text.trim_matches(is_padding), Expected::Moves)?;
    if !reading.remark.is_empty() {
        return Err(BadPosition::NotMoves(text));
    }
    Ok(reading)
}

fn read_bare(text: &str, expected: Expected) -> Result<WrittenMoves, BadPosition> {
    if text.split(ends_field).next() == Some("-") {
        return Ok(WrittenMoves::new(Vec::new(), &text[1..]));
    }
    let words = words::split(text);
    let Some(first) = words
        .first()
        .filter(|first| first.gap.chars().all(ends_field))
    else {
        // There are only separators, or the text begins with one. This names it.
        return Ok(WrittenMoves::new(digits::columns(text)?, ""));
    };
    let reading = if cells::is_start(first.text) {
        cells::read(&words)?
    } else if first.text.starts_with(char::is_alphabetic) {
        letters::read(&words)?
    } else {
        digits::read(&words, expected)?
    };
    if expected == Expected::Line && first.is_single() && reading.moves == Column::ALL {
        return Err(BadPosition::ColumnNames);
    }
    Ok(reading)
}
