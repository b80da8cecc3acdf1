//! Finding a drawing's rows among the size, title and remarks of its file.

use std::ops::Range;

use super::line_kind::{LineKind, SAMPLED_ROWS, TextLine};
use super::problem::{DrawingError, DrawingProblem};
use super::row_look::RowLook;
use super::symbols::{Frequencies, is_box_drawing, is_usual_floor};
use crate::geometry::Size;
use crate::maze::layout::MOST_SQUARES_A_SIDE;
use crate::play::Credits;
use crate::text;

/// The tallest drawing, with as many remarks again.
const MOST_LINES: usize = 4 * MOST_SQUARES_A_SIDE;

/// The size that a file gives, which may be either way round.
#[derive(Clone, Copy)]
pub(super) struct DeclaredSize {
    pub line: usize,
    pub size: Size,
    /// Between it and the drawing. They may be rows of floor.
    pub blank_lines_after: usize,
}

/// The lines of a file that are not blank, and which of them are the drawing.
pub(super) struct DrawingFile<'a> {
    lines: Vec<TextLine<'a>>,
    rows: Range<usize>,
}

impl<'a> DrawingFile<'a> {
    /// None if no line could be a row. `named` has the characters that a legend names.
    pub fn new(text: &'a str, named: &str) -> Option<Self> {
        let lines = text::raw_lines(text).filter(|(_, line)| !Credits::is_line(line));
        let lines = lines.filter_map(|(at, line)| TextLine::new(at, line, named));
        let mut lines: Vec<_> = lines.take(MOST_LINES + 1).collect();
        find_narrow_rows_of_digits(&mut lines);
        let rows = longest_passage(&lines)?;
        let mut page = Self { lines, rows };
        page.take_in_rows_with_words();
        page.leave_out_margins();
        (!page.rows.is_empty()).then_some(page)
    }

    pub fn rows(&self) -> &[TextLine<'a>] {
        &self.lines[self.rows.clone()]
    }

    pub fn sample(&self) -> Frequencies {
        let rows = self.rows().iter().take(SAMPLED_ROWS);
        Frequencies::of(rows.flat_map(|row| row.sample().chars()))
    }

    pub fn width(&self) -> usize {
        self.rows().iter().map(TextLine::width).max().unwrap_or(0)
    }

    pub fn last_line(&self) -> usize {
        self.lines.last().map_or(1, |line| line.number)
    }

    pub fn has_numbers_first(&self) -> bool {
        self.lines[..self.rows.start]
            .iter()
            .any(TextLine::is_numbers)
    }

    pub fn has_only_the_drawing(&self) -> bool {
        let others = self.lines.iter().filter(|line| !line.is_numbers());
        others.count() <= self.rows.len()
    }

    /// One line of one or two numbers, or two lines of one.
    pub fn declared_size(&self) -> Result<Option<DeclaredSize>, DrawingError> {
        let above = &self.lines[..self.rows.start];
        let numbers: Vec<_> = above.iter().filter(|line| line.is_numbers()).collect();
        let kind = |index: usize| numbers.get(index).map(|line| line.kind);
        let (size, lines) = match (kind(0), kind(1)) {
            (Some(LineKind::Numbers(rows, None)), Some(LineKind::Numbers(cols, None))) => {
                (Size::new(rows, cols), 2)
            }
            (Some(LineKind::Numbers(rows, cols)), _) => (Size::new(rows, cols.unwrap_or(rows)), 1),
            _ => return Ok(None),
        };
        if let Some(more) = numbers.get(lines) {
            return Err(DrawingProblem::Numbers.on(more.number));
        }
        let last = above.last().filter(|line| line.is_numbers());
        Ok(Some(DeclaredSize {
            line: numbers[0].number,
            size,
            blank_lines_after: last.map_or(0, |last| self.rows()[0].number - last.number - 1),
        }))
    }

    /// The first line, if it is words that stand alone or apart from any others.
    pub fn title(&self) -> Option<&'a str> {
        let above = &self.lines[..self.rows.start];
        let mut words = above
            .iter()
            .filter(|line| line.kind == LineKind::Words && !line.is_code_fence());
        let first = words.next()?;
        let is_apart = words.next().is_none_or(|second| !second.touches(first));
        is_apart.then(|| {
            first
                .content()
                .trim_matches([' ', '#', '=', '*', '-', '/', ';'])
        })
    }

    /// Refuses numbers other than a size, which often say where the start and the exit are.
    pub fn check_for_numbers(&self) -> Result<(), DrawingError> {
        self.declared_size()?;
        match self
            .lines
            .get(self.rows.end)
            .filter(|line| line.is_numbers())
        {
            Some(line) => Err(DrawingProblem::Numbers.on(line.number)),
            None => Ok(()),
        }
    }

    /// Refuses what lies outside the drawing and may be more than a remark.
    pub fn check_the_rest(&self) -> Result<(), DrawingError> {
        if self.lines.len() > MOST_LINES {
            return Err(DrawingProblem::TooLarge.on(self.last_line()));
        }
        let above = &self.lines[..self.rows.start];
        let below = &self.lines[self.rows.end..];
        let look = RowLook::of(self.rows());
        match above.iter().chain(below).find(|line| look.is_row(line)) {
            Some(line) => Err(DrawingProblem::SplitByWords.on(line.number)),
            None => Ok(()),
        }
    }

    /// A drawing has no words to show its code page. In the wrong one, its lines turn into letters.
    pub fn check_decoding(&self) -> Result<(), DrawingError> {
        let is_known = |c: char| {
            c.is_ascii() || c.is_whitespace() || c == '█' || is_box_drawing(c) || is_usual_floor(c)
        };
        match self
            .rows()
            .iter()
            .find(|row| !row.text.chars().all(is_known))
        {
            Some(row) => Err(DrawingProblem::CodePage.on(row.number)),
            None => Ok(()),
        }
    }

    /// Refuses remarks with numbers enough to name a square, other than the maze's own size.
    /// In a drawing with no marks, `start 2 1` may be where the start was meant to go.
    pub fn check_for_places(&self, size: Size) -> Result<(), DrawingError> {
        let above = &self.lines[..self.rows.start];
        let below = &self.lines[self.rows.end..];
        // A line of bare numbers above is the declared size.
        let remarks = above.iter().filter(|line| !line.is_numbers()).chain(below);
        let drawn = Size::new(self.rows.len(), self.width());
        let furthest = drawn.rows.max(drawn.cols);
        let mut found = Vec::new();
        for line in remarks {
            let digits = line.sample().split(|c: char| !c.is_ascii_digit());
            let numbers = digits.filter_map(|digits| digits.parse::<usize>().ok());
            found.extend(numbers.filter(|&n| n <= furthest).map(|n| (n, line.number)));
        }
        let rows_at = found.iter().position(|&(n, _)| n == size.rows);
        let cols_at = found.iter().rposition(|&(n, _)| n == size.cols);
        if let Some((rows_at, cols_at)) = rows_at.zip(cols_at).filter(|(one, other)| one != other) {
            found.remove(rows_at.max(cols_at));
            found.remove(rows_at.min(cols_at));
        }
        match found[..] {
            [(_, line), _, ..] => Err(DrawingProblem::Places.on(line)),
            _ => Ok(()),
        }
    }

    /// A row with a word in or beside it must be read or refused, never passed over as a remark.
    fn take_in_rows_with_words(&mut self) {
        let look = RowLook::of(self.rows());
        let belongs = |line: &TextLine, beside: &TextLine| {
            line.kind != LineKind::Words || (line.touches(beside) && look.fits(line, beside))
        };
        let lines = &self.lines;
        let rows = &mut self.rows;
        while rows.start > 0 && belongs(&lines[rows.start - 1], &lines[rows.start]) {
            rows.start -= 1;
        }
        while rows.end < lines.len() && belongs(&lines[rows.end], &lines[rows.end - 1]) {
            rows.end += 1;
        }
    }

    /// Numbers and decorations, above and below.
    fn leave_out_margins(&mut self) {
        let look = RowLook::of_mixed_rows(self.rows());
        let is_margin = |index: usize, outer: usize, inner: usize| {
            let line = &self.lines[index];
            let touching = |at: usize| self.lines.get(at).filter(|other| other.touches(line));
            line.is_numbers() || look.is_decoration(line, touching(outer), touching(inner))
        };
        let Range { mut start, mut end } = self.rows;
        while start < end && is_margin(start, start.wrapping_sub(1), start + 1) {
            start += 1;
        }
        while start < end && is_margin(end - 1, end, end.wrapping_sub(2)) {
            end -= 1;
        }
        self.rows = start..end;
    }
}

/// `101` is a size above a wider drawing, and a row of one that is three digits wide.
fn find_narrow_rows_of_digits(lines: &mut [TextLine]) {
    let drawn = lines
        .iter()
        .filter(|line| !matches!(line.kind, LineKind::Words | LineKind::Numbers(_, Some(_))));
    let Some(widest) = drawn.max_by_key(|line| line.content().len()) else {
        return;
    };
    let width = widest.width();
    let has_digits = widest.sample().contains(char::is_numeric);
    for line in lines.iter_mut().filter(|line| line.is_numbers()) {
        let is_packed = line.content().chars().all(char::is_alphanumeric);
        let mut digits = line.content().chars().filter(|&c| c != ' ');
        let is_one_wall = digits
            .next()
            .is_some_and(|first| digits.all(|c| c == first));
        if has_digits && (is_packed || is_one_wall) && width > 2 && line.width() == width {
            line.kind = LineKind::Row;
        }
    }
}

/// The stretch without words that has the most rows.
fn longest_passage(lines: &[TextLine]) -> Option<Range<usize>> {
    let mut start = 0;
    let mut longest = None;
    let mut most = (0, 0);
    for passage in lines.split(|line| line.kind == LineKind::Words) {
        let rows = passage.iter().filter(|line| line.kind == LineKind::Row);
        let with_rules = passage.iter().filter(|line| !line.is_numbers());
        let length = (rows.count(), with_rules.count());
        if length > most {
            longest = Some(start..start + passage.len());
            most = length;
        }
        start += passage.len() + 1;
    }
    longest
}
