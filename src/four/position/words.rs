//! What the notations share: words, the gaps between them, and scores.

use super::BadPosition;
use crate::four::Column;

/// No win is quicker, and no loss.
const HIGHEST_SCORE: u8 = 21;

/// Where a text comes from, which decides what a space in it means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TextSource {
    /// The first word is the position, unless it begins a list. The rest is a remark.
    FilterLine,
    /// Everything that can be a move is one.
    Moves,
    /// It may have been copied from either.
    Clipboard,
}

#[derive(Default)]
pub(super) struct WrittenMoves<'a> {
    pub moves: Vec<Column>,
    /// All that follows the moves.
    pub remark: &'a str,
    /// The last number could be either moves or a score.
    pub is_guess: bool,
}

impl<'a> WrittenMoves<'a> {
    pub fn new(moves: Vec<Column>, remark: &'a str) -> Self {
        Self {
            moves,
            remark: remark.trim(),
            is_guess: false,
        }
    }

    /// Whether the remark is more than a filter's answer.
    pub fn has_words_after(&self) -> bool {
        let fields: Vec<_> = self.remark.split_whitespace().collect();
        match fields[..] {
            [] => false,
            [field] => !is_score(field),
            _ => !are_column_scores(&fields),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    /// The separators before it.
    pub gap: &'a str,
    pub text: &'a str,
    /// The gap, the word and all that follows.
    pub onward: &'a str,
}

impl Word<'_> {
    /// In `4 -2` the dash is a sign. In `4-2` and `4 - 2` it is not.
    pub fn is_negative(&self) -> bool {
        let before_sign = self.gap.strip_suffix(is_dash);
        self.starts_with_digit() && before_sign.is_some_and(|gap| gap.ends_with(|c| !is_dash(c)))
    }

    pub fn starts_with_digit(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn is_single(&self) -> bool {
        self.text.chars().nth(1).is_none()
    }

    pub fn follows_space(&self) -> bool {
        self.gap.contains(char::is_whitespace)
    }

    /// The gap without its spaces.
    pub fn punctuation(&self) -> &str {
        self.gap.trim_matches(is_padding)
    }

    pub fn misfit(&self) -> BadPosition {
        let sign = if self.is_negative() { "-" } else { "" };
        BadPosition::Misfit(format!("{sign}{}", self.text))
    }
}

pub(super) fn split(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut onward = text;
    while let Some(start) = onward.find(|c| !is_separator(c)) {
        let (gap, rest) = onward.split_at(start);
        let (text, rest) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        words.push(Word { gap, text, onward });
        onward = rest;
    }
    words
}

/// All that follows the first `count` words.
pub(super) fn remark_after<'a>(words: &[Word<'a>], count: usize) -> &'a str {
    words.get(count).map_or("", |word| word.onward)
}

pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\x1a')
}

pub(super) fn is_separator(c: char) -> bool {
    is_padding(c) || is_dash(c) || matches!(c, ',' | ';' | '>' | '→' | '⇒' | '➡' | '\u{fe0f}')
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—' | '−')
}

pub(super) fn is_score(text: &str) -> bool {
    let size = text.strip_prefix(is_dash).unwrap_or(text);
    size.len() <= 2 && size.parse().is_ok_and(|size: u8| size <= HIGHEST_SCORE)
}

/// What `four analyse` answers.
pub(super) fn are_column_scores(fields: &[&str]) -> bool {
    fields.len() == Column::ALL.len() && fields.iter().all(|&field| field == "-" || is_score(field))
}
