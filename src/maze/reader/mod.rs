//! Reading maze files. `docs/maze-files.md` describes the format.

mod builder;
mod problem;
#[cfg(test)]
mod tests;

use builder::{MazeBuilder, Reading};
pub(crate) use problem::Warning;
use problem::{ErrorCause, MazeError};

use super::layout::MOST_SQUARES_A_SIDE;
use super::square::{Content, Field, Fields};
use super::{drawing, items};
use crate::geometry::Size;
use crate::text::{self, excerpt};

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
            .map_err(|error| ErrorCause::Drawing(error.column, error.problem).on(error.line))?;
        return Ok(Reading {
            maze,
            warnings: Vec::new(),
        });
    }
    let mut lines = text::lines(&text).filter(|(_, line)| !line.starts_with('#'));
    let (size_line, size) = find_size(&mut lines)?;
    let mut builder = MazeBuilder::new(size, size_line);
    for (number, line) in lines {
        builder.move_to_line(number);
        read_item(line, &mut builder).map_err(|cause| cause.on(number))?;
    }
    Ok(builder.finish())
}

fn read_item(line: &str, builder: &mut MazeBuilder) -> Result<(), ErrorCause> {
    let mut fields = Fields::new(line);
    // Spreadsheets save an empty row as a line of commas.
    let Some(code) = fields.word() else {
        return Ok(());
    };
    let reader = reader_for(code).ok_or_else(|| ErrorCause::UnknownCode(excerpt(code)))?;
    let position = fields.position()?;
    builder.add(position, reader.read(&mut fields)?);
    Ok(())
}

fn reader_for(code: &str) -> Option<&'static dyn Content> {
    let (_, reader) = items::readers().find(|(known, _)| known.eq_ignore_ascii_case(code))?;
    Some(reader)
}

/// The size and its line: the first, or the second under a title.
fn find_size<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(usize, Size), MazeError> {
    let mut lines = lines.filter(|(_, line)| Fields::new(line).word().is_some());
    let (number, first) = lines.next().ok_or(ErrorCause::Empty.on(1))?;
    let cause = match read_size(first) {
        Ok(size) => return Ok((number, size)),
        Err(cause @ ErrorCause::SizeOutOfRange) => return Err(cause.on(number)),
        Err(cause) => cause,
    };
    if is_item(first) {
        return Err(ErrorCause::SizeNotFirst.on(number));
    }
    match lines.next() {
        Some((number, second)) if starts_with_number(second) => {
            Ok((number, read_size(second).map_err(|cause| cause.on(number))?))
        }
        _ if starts_with_number(first) => Err(cause.on(number)),
        _ => Err(ErrorCause::SizeNotFirst.on(number)),
    }
}

fn read_size(line: &str) -> Result<Size, ErrorCause> {
    let mut fields = Fields::new(line);
    let rows = fields.number(Field::Rows)?;
    let cols = fields.number(Field::Columns)?;
    let checked = |side: i64| {
        let side = usize::try_from(side).ok();
        side.filter(|side| (1..=MOST_SQUARES_A_SIDE).contains(side))
            .ok_or(ErrorCause::SizeOutOfRange)
    };
    Ok(Size::new(checked(rows)?, checked(cols)?))
}

fn starts_with_number(line: &str) -> bool {
    Fields::new(line).number(Field::Rows).is_ok()
}

/// Tells an item that came too early from a title, which would be dropped unseen.
fn is_item(line: &str) -> bool {
    let mut fields = Fields::new(line);
    fields.word().and_then(reader_for).is_some() && fields.position().is_ok()
}
