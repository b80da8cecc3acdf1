//! Telling whether a doubtful line is a row, by the rows that are not in doubt.

use super::line_kind::{LineKind, SAMPLED_ROWS, TextLine};
use super::symbols::{Frequencies, USUAL_WALLS, is_ink, is_mark, is_usual_floor};

/// More different characters than any drawing needs.
const MOST_KINDS: usize = 24;

/// What the rows found so far have in common.
pub(super) struct RowLook {
    ink: Vec<char>,
    width: usize,
}

impl RowLook {
    pub fn of(rows: &[TextLine]) -> Self {
        let all = Self::of_those(rows, |row| !row.is_numbers());
        // A rule may belong to a title, and be wider than the drawing.
        match Self::of_mixed_rows(rows).width {
            0 => all,
            width => Self { width, ..all },
        }
    }

    /// Without the rules, to judge those by.
    pub fn of_mixed_rows(rows: &[TextLine]) -> Self {
        Self::of_those(rows, |row| {
            matches!(row.kind, LineKind::Row | LineKind::Words)
        })
    }

    fn of_those(rows: &[TextLine], is_wanted: fn(&&TextLine) -> bool) -> Self {
        let rows = || rows.iter().filter(is_wanted);
        let sample = rows()
            .take(SAMPLED_ROWS)
            .flat_map(|row| row.sample().chars());
        let ink = Frequencies::of(sample.filter(|&c| is_ink(c)));
        Self {
            ink: ink.characters().take(MOST_KINDS).collect(),
            width: rows().map(TextLine::width).max().unwrap_or(0),
        }
    }

    fn has(&self, character: char) -> bool {
        self.ink.contains(&character)
    }

    fn allows(&self, character: char) -> bool {
        self.has(character) || !is_ink(character) || is_usual_floor(character)
    }

    fn inks(&self, text: &str) -> usize {
        text.chars().filter(|&c| self.has(c)).count()
    }

    /// Whether a line with a word is a row all the same, or holds one.
    pub fn fits(&self, line: &TextLine, beside: &TextLine) -> bool {
        let text = line.content();
        let row = beside.content();
        let ends = |text: &str| (text.chars().next(), text.chars().next_back());
        let is_damaged_row = line.width() == beside.width()
            && line.width() <= self.width + 2
            && (ends(text) == ends(row) || 2 * self.inks(text) > line.width());
        let side = row.chars().find(|&c| !is_mark(c));
        let is_whole_row = |piece: &str| {
            piece.trim().chars().count() >= self.width
                && self.inks(piece) > 1
                && side.is_some_and(|side| piece.contains(side))
        };
        is_damaged_row || text.split(|c| !self.allows(c)).any(is_whole_row)
    }

    /// Whether a line away from the drawing could be a row of it.
    pub fn is_row(&self, line: &TextLine) -> bool {
        let text = line.sample();
        match line.kind {
            LineKind::Row => text.chars().all(|c| self.allows(c)) && self.inks(text) > 1,
            LineKind::Rule(symbol) => self.has(symbol) && line.width() == self.width,
            LineKind::Words | LineKind::Numbers(..) => false,
        }
    }

    /// Whether a first or last line is a rule that is no wall, given the lines that touch it.
    pub fn is_decoration(
        &self,
        line: &TextLine,
        outside: Option<&TextLine>,
        inside: Option<&TextLine>,
    ) -> bool {
        let (LineKind::Rule(symbol), 1..) = (line.kind, self.width) else {
            return false;
        };
        let is_stroke = "-_".contains(symbol) && self.has('|');
        if !(self.has(symbol) || is_stroke || symbol == '.' || USUAL_WALLS.contains(&symbol)) {
            return true;
        }
        // What is left is a wall, unless it frames or underlines words.
        let Some(words) = outside.filter(|other| other.kind == LineKind::Words) else {
            return false;
        };
        let length = line.width();
        let is_underline = length == words.width() && symbol != '_';
        let is_empty_comment = line.text == "#";
        length != self.width
            && (is_underline || is_empty_comment || inside.is_none() || length > self.width + 2)
    }
}
