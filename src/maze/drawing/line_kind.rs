//! What a line of a file seems to be, taken alone.

use super::symbols::{CLOSERS, OPENERS, SEPARATORS, is_mark};

/// Enough of a line to tell what it is.
const SAMPLED_CHARACTERS: usize = 200;
/// Enough rows to tell what a drawing is made of.
pub(super) const SAMPLED_ROWS: usize = 50;

const CODE_FENCE: &str = "```";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum LineKind {
    /// A title or a remark.
    Words,
    /// One or two, as in a size.
    Numbers(usize, Option<usize>),
    /// One symbol over and over: a wall, or a decoration.
    Rule(char),
    Row,
}

#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    pub number: usize,
    pub text: &'a str,
    pub kind: LineKind,
}

impl<'a> TextLine<'a> {
    /// None if it is blank, as a spreadsheet's empty row or a lone bracket is.
    pub fn new(number: usize, text: &'a str, named: &str) -> Option<Self> {
        let is_filler = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
        let text = text.trim_end_matches(is_filler);
        if text
            .chars()
            .all(|c| is_filler(c) || OPENERS.contains(&c) || CLOSERS.contains(&c))
        {
            return None;
        }
        let kind = kind_of(sample(text.trim_start()), named);
        Some(Self { number, text, kind })
    }

    /// Without its indentation.
    pub fn content(&self) -> &'a str {
        self.text.trim_start()
    }

    pub fn width(&self) -> usize {
        self.content().chars().count()
    }

    pub fn sample(&self) -> &'a str {
        sample(self.content())
    }

    pub fn touches(&self, other: &Self) -> bool {
        self.number.abs_diff(other.number) == 1
    }

    pub fn is_code_fence(&self) -> bool {
        self.content().starts_with(CODE_FENCE)
    }

    pub fn is_numbers(&self) -> bool {
        matches!(self.kind, LineKind::Numbers(..))
    }
}

fn sample(text: &str) -> &str {
    let end = text.char_indices().nth(SAMPLED_CHARACTERS);
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

fn kind_of(text: &str, named: &str) -> LineKind {
    if let Some(numbers) = numbers(text) {
        return numbers;
    }
    let is_hexadecimal =
        text.contains(char::is_numeric) && text.chars().all(|c| c.is_ascii_hexdigit());
    let mut runs = text.split(|c: char| !c.is_alphabetic());
    if text.starts_with(CODE_FENCE)
        || (!is_hexadecimal && runs.any(|letters| is_word(letters, named)))
    {
        return LineKind::Words;
    }
    match text.chars().next() {
        Some(first) if !first.is_alphanumeric() && text.chars().all(|c| c == first) => {
            LineKind::Rule(first)
        }
        _ => LineKind::Row,
    }
}

/// `7`, `7 8`, `7,8` or `7x8`. A row such as `0110` or `1011111` is no number.
fn numbers(text: &str) -> Option<LineKind> {
    let number = |word: &str| {
        let word = word.trim_matches([' ', '"']);
        let is_short = word.len() <= 2 || (word.len() <= 4 && !word.starts_with('0'));
        word.parse().ok().filter(|_| is_short)
    };
    let between = text
        .split_once([',', ';', '\t', 'x', 'X', '×'])
        .or(text.split_once(' '));
    Some(match between {
        Some((first, second)) => LineKind::Numbers(number(first)?, Some(number(second.trim())?)),
        None => LineKind::Numbers(number(text)?, None),
    })
}

/// A row may have a run of letters too, but few different ones besides marks, `O`, `W` and `X`.
fn is_word(letters: &str, named: &str) -> bool {
    let mut different: Vec<_> = letters.chars().map(|c| c.to_ascii_uppercase()).collect();
    different.sort_unstable();
    different.dedup();
    let is_drawn = |c: char| {
        is_mark(c) || "OWX".contains(c) || named.chars().any(|n| n.eq_ignore_ascii_case(&c))
    };
    let foreign = different.iter().filter(|&&c| !is_drawn(c)).count();
    let marks = different.iter().filter(|&&c| is_mark(c)).count();
    let is_spelt_with_marks = marks > 2 && letters.contains(char::is_lowercase);
    foreign > 1 || (foreign == 1 && different.len() > 2) || is_spelt_with_marks
}
