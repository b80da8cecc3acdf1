//! Columns as digits: `4453`, `4 4 5 3`, `4-4-5-3`. A score is digits too, so most of the work is
//! in finding where the moves end.

use super::BadPosition;
use super::words::{
    TextSource, Word, WrittenMoves, are_column_scores, is_padding, is_score, remark_after,
};
use crate::four::Column;
use crate::play::parse_moves;

/// Two digits apart are also a position of one move and its score.
const SHORTEST_LIST: usize = 3;

/// There is at least one word.
pub(super) fn read<'a>(
    words: &[Word<'a>],
    origin: TextSource,
) -> Result<WrittenMoves<'a>, BadPosition> {
    let text = words[0].onward;
    let before_space = 1 + count_while(&words[1..], |word| !word.follows_space());
    let score = (origin == TextSource::Clipboard)
        .then(|| possible_score(text))
        .flatten();
    let count = match (origin, score) {
        _ if is_analysis(text) => before_space,
        (TextSource::FilterLine, _) => count_in_line(words, before_space),
        // Moves come singly or in pairs, as in `4 4` and `44 5`, but hardly as in `4453 2`.
        (_, Some((moves, score))) if moves.len() > 2 || columns(score).is_err() => before_space,
        (TextSource::Clipboard, _) => before_space.max(count_while(words, is_number)),
        (TextSource::Moves, _) => before_space.max(count_while(words, |word| !word.is_negative())),
    };
    let moves = read_words(&words[..count])?;
    // A slip in the middle of a list must not turn the rest of it into a remark.
    if let Some(next) = words.get(count)
        && count > before_space
        && continues_list(next)
    {
        read_words(&words[..=count])?;
        return Err(next.misfit());
    }
    let mut reading = WrittenMoves::new(moves, remark_after(words, count));
    reading.is_guess = score.is_some();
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

pub(super) fn is_plain_gap(gap: &str) -> bool {
    gap.chars().all(|c| is_padding(c) || c == ',')
}

fn read_words(words: &[Word]) -> Result<Vec<Column>, BadPosition> {
    // Dashes and the like only part single moves. `4453-2` and `12-25` are something else.
    let are_single = words.iter().all(Word::is_single);
    let mut digits = String::new();
    for word in words {
        if word.is_negative() || !(are_single || is_plain_gap(word.gap)) {
            digits += word.gap;
        }
        digits += word.text;
    }
    columns(&digits)
}

/// How many words are moves, on a line whose first `before_space` words have no space among them.
fn count_in_line(words: &[Word], before_space: usize) -> usize {
    let singles = count_while(words, |word| is_number(word) && word.is_single());
    if singles <= before_space {
        return before_space;
    }
    let list = &words[..singles];
    if before_space > 1 {
        // The list goes on in `4,4, 5,3` and `4,4 5,3`, but not in `4,4,5,3 2`.
        let goes_on = list[before_space].gap.starts_with(',')
            || list
                .get(before_space + 1)
                .is_some_and(|word| !word.follows_space());
        return if goes_on { singles } else { before_space };
    }
    if singles < SHORTEST_LIST {
        return if list[1].gap.contains(',') {
            singles
        } else {
            before_space
        };
    }
    // The last digit is a score in `4, 4, 5, 3 2` and `4 4 5 3 -> 2`.
    let (usual, last) = (list[1].punctuation(), list[singles - 1].punctuation());
    let ends_in_score = singles > SHORTEST_LIST
        && list[1..singles - 1]
            .iter()
            .all(|word| word.punctuation() == usual)
        && last != usual
        && last != ",";
    singles - usize::from(ends_in_score)
}

/// Whether the word after a list is more like another move than like the start of a remark.
fn continues_list(next: &Word) -> bool {
    if next.is_negative() {
        false
    } else if !next.follows_space() || next.gap.contains(',') {
        true
    } else if next.starts_with_digit() {
        !is_score(next.text)
    } else {
        next.is_single() && next.text != "#"
    }
}

/// The moves and the number, if the first line is like `4453 2`.
fn possible_score(text: &str) -> Option<(&str, &str)> {
    let mut fields = text.split(['\n', '\r']).next()?.split_whitespace();
    let (moves, score) = (fields.next()?, fields.next()?);
    let is_pair = fields.next().is_none() && moves.ends_with(|c: char| c.is_ascii_digit());
    (is_pair && is_score(score) && score.starts_with(|c: char| c.is_ascii_digit()))
        .then_some((moves, score))
}

/// Whether it is an answer of `four analyse`, with something in it that no list of moves has.
fn is_analysis(text: &str) -> bool {
    let fields: Vec<_> = text.split_whitespace().collect();
    let [moves, scores @ ..] = &fields[..] else {
        return false;
    };
    // A list can end in a negative score, and a short position has no full column.
    let is_telling = |score: &&str| score.starts_with('-') && (score.len() > 1 || moves.len() > 1);
    are_column_scores(scores) && scores[..scores.len() - 1].iter().any(is_telling)
}

fn is_number(word: &Word) -> bool {
    !word.is_negative() && word.text.bytes().all(|c| c.is_ascii_digit())
}

fn count_while(words: &[Word], holds: impl Fn(&Word) -> bool) -> usize {
    words.iter().take_while(|word| holds(word)).count()
}
