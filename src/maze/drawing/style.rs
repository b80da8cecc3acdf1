//! Telling whether a file is a drawing at all, and in which style.

use super::line_kind::{SAMPLED_ROWS, TextLine};
use super::lines::Pen;
use super::page::DrawingFile;
use super::symbols::{
    CLOSERS, Frequencies, OPENERS, SEPARATORS, is_box_drawing, is_ink, is_mark, is_usual_floor,
};
use crate::text;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum WallStyle {
    Blocks,
    Lines(Pen),
    Underscores,
}

impl WallStyle {
    pub fn of(page: &DrawingFile) -> Self {
        let sample = page.sample();
        let rows = page.rows();
        let count = |characters| sample.count_of(characters);
        let others = sample.count(|c| is_ink(c) && !"|-+_o.".contains(c) && !is_wrapping(c));
        let is_used =
            |pen: &Pen| sample.count(|c| c == pen.strokes().0 || c == pen.strokes().1) > 0;
        if 2 * sample.count(is_box_drawing) > others
            && let Some(pen) = [Pen::BoxDrawing, Pen::Heavy, Pen::Double]
                .into_iter()
                .find(is_used)
        {
            return Self::Lines(pen);
        }
        // Posts never touch, as a wall of `+` or `o` does.
        let has_posts_for_blocks = ["++", "oo", "||"]
            .iter()
            .any(|pair| rows[0].text.contains(pair));
        let is_a_row_of_dashes =
            |row: &TextLine| (row.number - rows[0].number) % 2 == 1 && row.text.contains('-');
        let has_lines = if count("|") > 0 {
            count("|-+_") > others && count("-+_o") > 0
        } else {
            count("-") > 0 && others == 0 && !rows.iter().any(is_a_row_of_dashes)
        };
        if !has_lines || has_posts_for_blocks {
            Self::Blocks
        } else if count("_") > count("-") {
            Self::Underscores
        } else {
            Self::Lines(Pen::Ascii)
        }
    }
}

fn is_wrapping(character: char) -> bool {
    OPENERS.contains(&character) || CLOSERS.contains(&character)
}

/// For a file with no item lines: whether it has walls and floor, rather than slips or prose.
pub(super) fn is_drawing(page: &DrawingFile, named: &str) -> bool {
    let sample = page.sample();
    let rows = page.rows();
    let sampled = &rows[..rows.len().min(SAMPLED_ROWS)];
    let items = sampled.iter().filter(|row| is_like_an_item(row)).count();
    let others = sampled
        .iter()
        .filter(|row| !row.is_numbers() && !row.content().starts_with('#'));
    if items > 0 && 2 * items >= others.count() {
        return false;
    }
    let is_square = |c: char| !c.is_whitespace() && !SEPARATORS.contains(&c) && !is_wrapping(c);
    let squares = sample.count(is_square);
    let marks = sample.count(is_mark);
    // A size and a comment or two make an empty maze in the other format.
    let most_comments = if page.has_only_the_drawing() { 1 } else { 2 };
    let are_comments =
        rows.len() <= most_comments && rows.iter().all(|row| row.content().starts_with('#'));
    if page.has_numbers_first() && are_comments && marks < 2 {
        return false;
    }
    let usual = sample.count(|c| "#W.|-_+o█".contains(c) || is_box_drawing(c) || named.contains(c));
    let is_usual = usual > 0 && (2 * usual > squares || usual + marks == squares);
    if is_usual
        && (page.has_only_the_drawing() || marks > 1 || (rows.len() > 1 && page.width() > 2))
    {
        return true;
    }
    let is_rectangle = rows.len() > 2 && rows[..3].iter().all(|row| row.width() == rows[0].width());
    rows.len() > 1
        && squares >= 3 * sampled.len()
        && (is_mostly_two_characters(&sample, is_square)
            || (is_rectangle && squares >= 4 * sampled.len()))
}

fn is_mostly_two_characters(sample: &Frequencies, is_square: impl Fn(char) -> bool) -> bool {
    let commonest: Vec<_> = sample
        .characters()
        .filter(|&c| is_square(c) && is_ink(c))
        .take(2)
        .collect();
    let is_expected = |c| commonest.contains(&c) || is_mark(c) || is_usual_floor(c);
    4 * sample.count(|c| is_square(c) && is_expected(c)) >= 3 * sample.count(is_square)
}

/// A code and then numbers, as in `X 1 1` or `S (0, 0)`.
fn is_like_an_item(row: &TextLine) -> bool {
    let rest = row.sample().trim_start_matches(char::is_alphabetic);
    let code = row.sample().len() - rest.len();
    (1..=2).contains(&code)
        && rest.contains(char::is_numeric)
        && !rest.chars().all(char::is_numeric)
        && !rest.contains(|c: char| c.is_alphabetic() || c == '#')
}

/// Tells a row of digits that begins with a mark, such as `S 0 0 1`, from an item line.
pub(in crate::maze) struct DigitGrid {
    width: Option<usize>,
}

impl DigitGrid {
    /// No maze file has two lines of three or more single digits.
    pub fn of(text: &str) -> Self {
        let lines = text::lines(text).take(SAMPLED_ROWS);
        let rows = lines.filter(|(_, line)| line.starts_with(|c: char| c.is_ascii_digit()));
        let widths: Vec<_> = rows
            .filter_map(|(_, line)| single_characters(line))
            .collect();
        let repeated = widths
            .windows(2)
            .find(|pair| pair[0] == pair[1] && pair[0] > 2);
        Self {
            width: repeated.map(|pair| pair[0]),
        }
    }

    pub fn has_row(&self, line: &str) -> bool {
        self.width.is_some() && line.starts_with(is_mark) && single_characters(line) == self.width
    }
}

/// How many fields a line has, if each is one character.
fn single_characters(line: &str) -> Option<usize> {
    let mut fields = line
        .split([' ', '\t', ','])
        .filter(|field| !field.is_empty());
    fields.try_fold(0, |count, field| (field.len() == 1).then_some(count + 1))
}
