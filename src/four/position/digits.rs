//! Columns as digits: `4453`, `4 4 5 3`, `4-4-5-3`, `44 53`. Scores and row numbers are digits too,
//! so most of the work is in finding where the moves end.

use super::BadPosition;
use super::words::{Expected, Word, WrittenMoves, are_column_scores, is_score, remark_after};
use crate::four::Column;
use crate::play::parse_moves;

/// A position of up to so many moves could also be a row's number, or the first of a list.
pub(super) const SHORT: usize = 2;

/// There is at least one word.
pub(super) fn read(words: &[Word], expected: Expected) -> Result<WrittenMoves, BadPosition> {
    let before_space = 1 + words[1..]
        .iter()
        .take_while(|word| !word.follows_space())
        .count();
    let count = if is_analysis(words[0].onward) {
        count_moves(&words[..before_space], Expected::Moves)
    } else {
        count_moves(words, expected)
    };
    // In `,2` the score has lost its position.
    if count == 1 && words[0].begins_field() && is_score(words[0].text) {
        return Err(BadPosition::Ambiguous(words[0].onward.to_owned()));
    }
    let digits: String = words[..count].iter().map(|word| word.text).collect();
    let mut reading = WrittenMoves::new(columns(&digits)?, remark_after(words, count));
    let Some(next) = words.get(count) else {
        return Ok(reading);
    };
    if are_column_scores(&reading.remark) && next.follows_space() {
        return Ok(reading);
    }
    if is_slip(&words[..count], next) {
        // Reading on names the symbol that is no move.
        let gap = if count == 1 { next.gap } else { "" };
        columns(&format!("{digits}{gap}{}", next.text))?;
        return Err(next.misfit());
    }
    if is_ambiguous(&words[..count], next, words.get(count + 1)) {
        return Err(BadPosition::Ambiguous(words[0].onward.to_owned()));
    }
    reading.has_doubtful_score = next.could_be_moves();
    Ok(reading)
}

/// Digits with nothing but spaces and commas among them.
pub(super) fn columns(text: &str) -> Result<Vec<Column>, BadPosition> {
    let Some((before, _)) = text.split_once('0') else {
        return Ok(parse_moves(text)?);
    };
    let number = parse_moves::<Column>(before)?.len() + 1;
    Err(BadPosition::Zero { number })
}

/// One word, or a list of them with one separator: single moves, or a move of each player at a time.
fn count_moves(words: &[Word], expected: Expected) -> usize {
    let [first, second, ..] = words else {
        return 1;
    };
    let width = first.text.len();
    let separator = second.separator();
    if width > SHORT || (width > 1 && !separator.is_empty()) {
        return 1;
    }
    let is_listed = |word: &&Word| {
        let is_number = !word.is_negative() && word.text.bytes().all(|c| c.is_ascii_digit());
        let is_odd_move = expected == Expected::Moves && word.is_single();
        is_number && word.separator() == separator && (word.text.len() == width || is_odd_move)
    };
    let count = 1 + words[1..].iter().take_while(is_listed).count();
    let may_be_a_score = is_score(second.text) && matches!(separator, "" | "\t" | "," | ";");
    if count == 2 && may_be_a_score && expected == Expected::Line {
        1
    } else {
        count
    }
}

/// Whether the word after the moves is more like a bad move than like the start of a remark.
fn is_slip(moves: &[Word], next: &Word) -> bool {
    match moves {
        [_, second, ..] if next.separator() == second.separator() && !next.is_negative() => {
            let is_stray_symbol = next.is_single() && next.text != "#";
            !next.separator().trim().is_empty() || is_stray_symbol || next.could_be_moves()
        }
        _ => !next.follows_space() && !next.begins_field(),
    }
}

/// Whether what follows the moves could be more of them, or the position itself after a row's number.
fn is_ambiguous(moves: &[Word], next: &Word, further: Option<&Word>) -> bool {
    let is_short = moves[0].text.len() <= SHORT;
    if moves.len() == 1 && is_short && next.begins_field() && !is_score(next.text) {
        return true;
    }
    if !next.could_be_moves() {
        return false;
    }
    let is_an_answer = match moves {
        // The filters answer `4` with `4 1`, but `4,1` is also how a list is written.
        [only] if only.is_single() => next.is_single() && !next.begins_field(),
        [only] => next.text.len() < only.text.len(),
        _ => true,
    };
    !(is_an_answer && is_score(next.text))
        || (is_short && further.is_some_and(Word::could_be_moves))
}

/// Whether it is an answer of `four analyse`, with something in it that no list of moves has.
fn is_analysis(text: &str) -> bool {
    let Some((moves, scores)) = text.split_once(char::is_whitespace) else {
        return false;
    };
    // A list can end in a negative score, and a short position has no full column.
    let is_telling = |score: &str| score.starts_with('-') && (score.len() > 1 || moves.len() > 1);
    are_column_scores(scores) && scores.split_whitespace().rev().skip(1).any(is_telling)
}
