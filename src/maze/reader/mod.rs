//! Reading maze files. `docs/maze-files.md` describes the format.

mod content;
mod draft;
mod fields;
mod problem;
#[cfg(test)]
mod tests;

use draft::Draft;
use fields::{Field, Fields};
use problem::Fault;
pub(crate) use problem::{MazeError, Warning};

use super::{Maze, drawing};
use crate::geometry::Size;
use crate::text::{self, excerpt};

pub(crate) const MOST_SQUARES_A_SIDE: usize = 1000;
pub(crate) const LONGEST_MESSAGE: usize = 4096;

/// A maze, and what had to be ignored or assumed to read it.
#[derive(Debug)]
pub(crate) struct Reading {
    pub maze: Maze,
    pub warnings: Vec<Warning>,
}

fn is_drawing(text: &str) -> bool {
    drawing::is_drawing(text) && !text::lines(text).any(|(_, line)| is_item(line))
}

/// Whether writing the maze back would lose something: a drawing, comments or a title.
pub(crate) fn has_more_than_the_maze(bytes: &[u8]) -> bool {
    let text = text::decode(bytes);
    let has_title = text::lines(&text)
        .next()
        .is_some_and(|(_, line)| !starts_with_number(line));
    has_title || is_drawing(&text) || text::lines(&text).any(|(_, line)| line.starts_with('#'))
}

/// Reads a maze file or a drawing, whichever it is.
pub(crate) fn read(bytes: &[u8]) -> Result<Reading, MazeError> {
    let text = text::decode(bytes);
    if is_drawing(&text) {
        let maze = drawing::read(&text)
            .map_err(|misdrawn| Fault::Drawing(misdrawn.column, misdrawn.flaw).on(misdrawn.line))?;
        return Ok(Reading {
            maze,
            warnings: Vec::new(),
        });
    }
    let mut lines = text::lines(&text).filter(|(_, line)| !line.starts_with('#'));
    let (size_line, size) = find_size(&mut lines)?;
    let mut draft = Draft::new(size, size_line);
    for (number, line) in lines {
        draft.move_to_line(number);
        read_item(line, &mut draft).map_err(|fault| fault.on(number))?;
    }
    Ok(draft.finish())
}

fn read_item(line: &str, draft: &mut Draft) -> Result<(), Fault> {
    let mut fields = Fields::new(line);
    // Spreadsheets save an empty row as a line of commas.
    let Some(code) = fields.word() else {
        return Ok(());
    };
    let reader = content::reader_for(code).ok_or_else(|| Fault::UnknownCode(excerpt(code)))?;
    reader.read(&mut fields, draft)
}

/// The size and its line: the first, or the second under a title.
fn find_size<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(usize, Size), MazeError> {
    let mut lines = lines.filter(|(_, line)| Fields::new(line).word().is_some());
    let (number, first) = lines.next().ok_or(Fault::Empty.on(1))?;
    let fault = match read_size(first) {
        Ok(size) => return Ok((number, size)),
        Err(fault @ Fault::SizeOutOfRange) => return Err(fault.on(number)),
        Err(fault) => fault,
    };
    if is_item(first) {
        return Err(Fault::SizeNotFirst.on(number));
    }
    match lines.next() {
        Some((number, second)) if starts_with_number(second) => {
            Ok((number, read_size(second).map_err(|fault| fault.on(number))?))
        }
        _ if starts_with_number(first) => Err(fault.on(number)),
        _ => Err(Fault::SizeNotFirst.on(number)),
    }
}

fn read_size(line: &str) -> Result<Size, Fault> {
    let mut fields = Fields::new(line);
    let rows = fields.number(Field::Rows)?;
    let cols = fields.number(Field::Columns)?;
    let checked = |side: i64| {
        let side = usize::try_from(side).ok();
        side.filter(|side| (1..=MOST_SQUARES_A_SIDE).contains(side))
            .ok_or(Fault::SizeOutOfRange)
    };
    Ok(Size::new(checked(rows)?, checked(cols)?))
}

fn starts_with_number(line: &str) -> bool {
    Fields::new(line).number(Field::Rows).is_ok()
}

/// Tells an item that came too early from a title, which would be dropped unseen.
fn is_item(line: &str) -> bool {
    let mut fields = Fields::new(line);
    fields.word().and_then(content::reader_for).is_some() && fields.place().is_ok()
}
