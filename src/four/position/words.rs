//! What the notations share: words, the gaps between them, and scores.

use super::BadPosition;
use crate::four::Column;

/// No win is quicker, and no loss.
const HIGHEST_SCORE: u8 = 21;

/// What a text is known to hold.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Expected {
    /// A line of a filter or of the clipboard, on which a score or a remark may follow the moves.
    Line,
    /// Moves, so that `4 1` is two of them.
    Moves,
}

#[derive(Default)]
pub(super) struct WrittenMoves {
    pub moves: Vec<Column>,
    /// All that follows the moves.
    pub remark: String,
    /// Whether the remark is a score that would also do as moves.
    pub has_doubtful_score: bool,
}

impl WrittenMoves {
    pub fn new(moves: Vec<Column>, remark: &str) -> Self {
        Self {
            moves,
            remark: remark.trim_matches(ends_field).to_owned(),
            has_doubtful_score: false,
        }
    }

    /// Whether the remark is more than a filter's answer.
    pub fn has_words_after(&self) -> bool {
        !(self.remark.is_empty() || is_score(&self.remark) || are_column_scores(&self.remark))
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

    /// The gap without its spaces. Alone, a tab is more than a space: it begins a new field.
    pub fn separator(&self) -> &str {
        match self.gap.trim_matches(is_padding) {
            "" if self.gap.contains('\t') => "\t",
            punctuation => punctuation,
        }
    }

    /// Whether a comma or a semicolon comes before it, as in a spreadsheet's row.
    pub fn begins_field(&self) -> bool {
        self.gap.contains(is_field_separator)
    }

    pub fn could_be_moves(&self) -> bool {
        let digits = self.text.trim_matches('"');
        !self.is_negative()
            && !digits.is_empty()
            && digits.chars().all(|digit| matches!(digit, '1'..='7'))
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
    let is_arrow = matches!(c, '>' | '→' | '⇒' | '➡' | '\u{fe0f}');
    ends_field(c) || is_dash(c) || is_arrow
}

pub(super) fn ends_field(c: char) -> bool {
    is_padding(c) || is_field_separator(c)
}

fn is_field_separator(c: char) -> bool {
    matches!(c, ',' | ';')
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—' | '−')
}

pub(super) fn is_score(text: &str) -> bool {
    let size = text.strip_prefix(is_dash).unwrap_or(text);
    size.len() <= 2 && size.parse().is_ok_and(|size: u8| size <= HIGHEST_SCORE)
}

/// What `four analyse` answers.
pub(super) fn are_column_scores(text: &str) -> bool {
    let mut fields = text.split_whitespace();
    fields.clone().count() == Column::ALL.len()
        && fields.all(|field| field == "-" || is_score(field))
}
