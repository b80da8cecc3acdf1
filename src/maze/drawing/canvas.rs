//! A drawing as a grid of characters, each of which knows its place in the file.

use super::legend::Legend;
use super::line_kind::TextLine;
use super::page::{DeclaredSize, DrawingFile};
use super::problem::{DrawingError, DrawingProblem};
use super::symbols::{CLOSERS, Frequencies, OPENERS};
use crate::geometry::{Position, Size};
use crate::maze::layout::MOST_SQUARES_A_SIDE;

const MOST_ROWS: usize = 2 * MOST_SQUARES_A_SIDE + 1;
/// Twice the widest drawing in lines, whose squares take four characters.
const MOST_CHARACTERS: usize = 2 * (4 * MOST_SQUARES_A_SIDE + 1);

#[derive(Clone, Default)]
pub(super) struct CanvasRow {
    pub line: usize,
    /// With no spaces at the end.
    pub cells: Vec<char>,
    /// The characters of its line that come before the first cell.
    margin: usize,
    /// How far past the margin each cell is. Empty if they are side by side.
    offsets: Vec<usize>,
}

impl CanvasRow {
    pub fn blank(line: usize) -> Self {
        Self {
            line,
            ..Self::default()
        }
    }

    /// A row of only these cells, each with its place in this one.
    pub fn picked(&self, picks: impl IntoIterator<Item = (usize, char)>) -> Self {
        let (offsets, cells) = picks.into_iter().unzip();
        Self {
            cells,
            offsets,
            ..*self
        }
        .trimmed()
    }

    /// A row with other cells in the same places.
    pub fn redrawn(&self, cells: impl Iterator<Item = char>) -> Self {
        let cells = cells.collect();
        let offsets = self.offsets.clone();
        Self {
            cells,
            offsets,
            ..*self
        }
        .trimmed()
    }

    fn trimmed(mut self) -> Self {
        while self.cells.pop_if(|cell| *cell == ' ').is_some() {}
        self
    }

    /// The places of the cells that are not spaces.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&col| self.cells[col] != ' ')
    }

    pub fn error_at(&self, col: usize, problem: DrawingProblem) -> DrawingError {
        let past_the_end = self.offsets.last().map_or(col, |last| last + 1);
        DrawingError {
            line: self.line,
            column: self.margin + self.offsets.get(col).unwrap_or(&past_the_end) + 1,
            problem,
        }
    }
}

#[derive(Clone)]
pub(super) struct Canvas {
    pub rows: Vec<CanvasRow>,
    pub declared: Option<DeclaredSize>,
}

impl Canvas {
    pub fn new(page: &DrawingFile, legend: &Legend) -> Result<Self, DrawingError> {
        let lines = page.rows();
        // Blank lines between all the rows are spacing. Other blank lines may be rows.
        let is_double_spaced = lines.len() > 2
            && lines[0].width() > 2
            && !lines.windows(2).any(|pair| pair[0].touches(&pair[1]));
        let is_too_large = |&(index, line): &(usize, &TextLine)| {
            let row = if is_double_spaced {
                index
            } else {
                line.number - lines[0].number
            };
            row >= MOST_ROWS || line.text.chars().count() >= MOST_CHARACTERS
        };
        if let Some((_, line)) = lines.iter().enumerate().find(is_too_large) {
            return Err(DrawingProblem::TooLarge.on(line.number));
        }
        let is_wrapped = lines.iter().all(|line| line.content().starts_with(OPENERS));
        let tabs = lines
            .iter()
            .map(|line| line.text.bytes().take_while(|&b| b == b'\t').count());
        let tabs = tabs.min().unwrap_or(0);
        let mut rows: Vec<CanvasRow> = Vec::new();
        for line in lines {
            if let Some(last) = rows.last().filter(|_| !is_double_spaced) {
                rows.extend((last.line + 1..line.number).map(CanvasRow::blank));
            }
            let (from_first, text) = if is_wrapped {
                let opened = line.content().trim_start_matches(OPENERS);
                (opened, opened.trim_end_matches(CLOSERS).trim_end())
            } else {
                (&line.text[tabs..], &line.text[tabs..])
            };
            rows.push(CanvasRow {
                line: line.number,
                cells: text
                    .chars()
                    .map(|c| legend.translate(if c == '\u{a0}' { ' ' } else { c }))
                    .collect(),
                margin: line.text[..line.text.len() - from_first.len()]
                    .chars()
                    .count(),
                offsets: Vec::new(),
            });
        }
        let declared = page.declared_size().unwrap_or_default();
        Ok(Self { rows, declared })
    }

    pub fn with_rows(&self, rows: Vec<CanvasRow>) -> Self {
        Self { rows, ..*self }
    }

    pub fn size(&self) -> Size {
        let width = self.rows.iter().map(|row| row.cells.len()).max();
        Size::new(self.rows.len(), width.unwrap_or(0))
    }

    /// Trimmed spaces count as spaces.
    pub fn at(&self, at: Position) -> char {
        let found = self.rows.get(at.row).and_then(|row| row.cells.get(at.col));
        found.copied().unwrap_or(' ')
    }

    pub fn characters(&self) -> impl Iterator<Item = (Position, char)> {
        self.size().positions().map(|at| (at, self.at(at)))
    }

    /// Trimmed spaces do not count.
    pub fn frequencies(&self) -> Frequencies {
        Frequencies::of(self.rows.iter().flat_map(|row| &row.cells).copied())
    }

    pub fn drawn_rows(&self) -> impl Iterator<Item = &CanvasRow> {
        self.rows.iter().filter(|row| !row.cells.is_empty())
    }

    pub fn indent(&self) -> usize {
        let indents = self.rows.iter().filter_map(|row| row.filled().next());
        indents.min().unwrap_or(0)
    }

    pub fn drop_indent(&mut self) {
        let indent = self.indent();
        for row in self.rows.iter_mut().filter(|row| !row.cells.is_empty()) {
            row.cells.drain(..indent);
            if row.offsets.is_empty() {
                row.margin += indent;
            } else {
                row.offsets.drain(..indent);
            }
        }
    }

    /// Whether, blank lines aside, it is closed all round but for a way in and a way out.
    pub fn has_outer_wall(&self, is_open: impl Fn(char) -> bool) -> bool {
        self.openings(is_open).is_some_and(|count| count <= 2)
    }

    /// The open cells of its first and last rows and at the ends of the rest, if it has an inside.
    pub fn openings(&self, is_open: impl Fn(char) -> bool) -> Option<usize> {
        let rows: Vec<_> = self.drawn_rows().map(|row| &row.cells[..]).collect();
        let [top @ [_, _, _, ..], middle @ .., bottom @ [_, _, _, ..]] = &rows[..] else {
            return None;
        };
        let sides = middle.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
        let outline = top.iter().chain(*bottom).chain(sides);
        (!middle.is_empty()).then(|| outline.filter(|&&cell| is_open(cell)).count())
    }

    pub fn error_at(&self, at: Position, problem: DrawingProblem) -> DrawingError {
        // A size line can add rows of floor below the last.
        self.rows[at.row.min(self.rows.len() - 1)].error_at(at.col, problem)
    }

    pub fn within_limits(&self, size: Size) -> Result<Size, DrawingError> {
        if size.rows.max(size.cols) <= MOST_SQUARES_A_SIDE && size.area() > 0 {
            Ok(size)
        } else {
            Err(self.error_at(Position::default(), DrawingProblem::TooLarge))
        }
    }

    pub fn has_declared_size(&self) -> bool {
        let drawn = self.size();
        matches!(self.declared_if(drawn, |size| size == drawn), Ok(Some(_)))
    }

    /// The size line, read either way round, if `fits` takes it.
    pub fn declared_if(
        &self,
        drawn: Size,
        fits: impl Fn(Size) -> bool,
    ) -> Result<Option<Size>, DrawingError> {
        let check = |DeclaredSize { line, size, .. }| {
            let found = [size, Size::new(size.cols, size.rows)]
                .into_iter()
                .find(|&size| fits(size));
            found.ok_or(DrawingProblem::WrongSize(drawn).on(line))
        };
        self.declared.map(check).transpose()
    }
}
