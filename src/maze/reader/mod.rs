//! Reading maze files. `docs/maze-files.md` describes the format.

mod builder;
mod problem;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use builder::{MazeBuilder, Reading};
pub(crate) use problem::Warning;
use problem::{ErrorCause, MazeError, WarningCause};

use super::drawing::{DigitGrid, DrawingError, Ends, Legend, MazeDrawing, UnclearDrawing};
use super::items;
use super::layout::MOST_SQUARES_A_SIDE;
use super::square::{Content, Field, Fields};
use crate::geometry::Size;
use crate::play::Credits;
use crate::text::{self, excerpt};

fn has_items(text: &str) -> bool {
    let grid = DigitGrid::of(text);
    text::lines(text).any(|(_, line)| is_item(line) && !grid.has_row(line))
}

/// Whether text is meant as a maze, however faulty, and is no prose.
pub(crate) fn is_meant_as_maze(text: &str) -> bool {
    has_items(text) || MazeDrawing::find(text, &Legend::default()).is_some()
}

/// Whether saving a maze over this file would drop anything, other than its spacing and spelling.
pub(crate) fn has_more_than_the_maze(bytes: &[u8]) -> bool {
    let text = text::decode(bytes);
    // Sound UTF-8 is borrowed. In other text, this character stands for bytes that were damaged.
    let is_damaged = matches!(text, Cow::Owned(_)) && text.contains(char::REPLACEMENT_CHARACTER);
    match read(bytes) {
        Ok(reading) => reading.has_left_out || is_damaged,
        Err(_) => text::lines(&text).next().is_some(),
    }
}

/// Reads a maze file or a drawing, whichever it is.
pub(crate) fn read(bytes: &[u8]) -> Result<Reading, MazeError> {
    read_with(bytes, &Legend::default())
}

/// The same, where the user says what characters mean. That matters only to a drawing.
pub(crate) fn read_with(bytes: &[u8], legend: &Legend) -> Result<Reading, MazeError> {
    let text = text::decode(bytes);
    text::check_is_text(&text).map_err(|cause| ErrorCause::NotText(cause).on(1))?;
    if !has_items(&text)
        && let Some(drawing) = MazeDrawing::find(&text, legend)
    {
        return read_drawing(&drawing, text::is_in_code_page(bytes));
    }
    read_items(&text)
}

/// For a file that has been refused. None unless it is a drawing that a legend may settle.
pub(crate) fn unclear_drawing(bytes: &[u8], legend: &Legend) -> Option<UnclearDrawing> {
    let text = text::decode(bytes);
    if text::check_is_text(&text).is_err() || has_items(&text) {
        return None;
    }
    UnclearDrawing::of(text.into(), legend, text::is_in_code_page(bytes))
}

fn read_drawing(drawing: &MazeDrawing, is_in_code_page: bool) -> Result<Reading, MazeError> {
    let refusal =
        |error: DrawingError| ErrorCause::Drawing(error.column, error.problem).on(error.line);
    if is_in_code_page {
        drawing.check_decoding().map_err(refusal)?;
    }
    let drawn = drawing.read().map_err(refusal)?;
    let warnings = match drawn.ends {
        Ends::Marks { odd_exit_line } => {
            Vec::from_iter(odd_exit_line.map(|line| WarningCause::MixedExits.on(line)))
        }
        Ends::Gaps => Vec::new(),
        Ends::Corners => vec![
            WarningCause::NoStart.on(drawn.last_line),
            WarningCause::NoEnd.on(drawn.last_line),
        ],
    };
    Ok(Reading {
        maze: drawn.maze,
        warnings,
        has_left_out: true,
    })
}

fn read_items(text: &str) -> Result<Reading, MazeError> {
    let (size_line, size) = find_size(text::lines(text))?;
    let mut builder = MazeBuilder::new(size, size_line);
    for (number, line) in text::lines(text) {
        builder.move_to_line(number);
        let mut fields = Fields::new(line);
        let is_title = number < size_line && !is_comment(line) && fields.has_more();
        if is_title || Credits::is_line(line) {
            builder.add_credit(line);
            continue;
        }
        let is_read = number >= size_line && !is_comment(line);
        if number == size_line {
            read_size(&mut fields).map_err(|cause| cause.on(number))?;
        } else if is_read {
            read_item(&mut fields, &mut builder).map_err(|cause| cause.on(number))?;
        }
        // A comment, or words after the last field.
        if fields.has_more() {
            builder.leave_out();
            if is_read {
                check_remark(fields.remark()).map_err(|cause| cause.on(number))?;
            }
        }
    }
    Ok(builder.finish())
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#')
}

fn read_item(fields: &mut Fields, builder: &mut MazeBuilder) -> Result<(), ErrorCause> {
    // Spreadsheets save an empty row as a line of commas.
    let Some(code) = fields.word() else {
        return Ok(());
    };
    let reader = reader_for(code).ok_or_else(|| ErrorCause::UnknownCode(excerpt(code)))?;
    let position = fields.position()?;
    builder.add(position, reader.read(fields)?);
    Ok(())
}

/// Words after a line's last field are ignored, unless they could be meant as more of the maze.
fn check_remark(remark: &str) -> Result<(), ErrorCause> {
    let is_number = |word: &str| word.parse::<i64>().is_ok();
    let words = remark.split(|c: char| !c.is_alphanumeric());
    let mut words = words.filter(|word| !word.is_empty());
    let mut code = None;
    let mut row = words.next().unwrap_or_default();
    for column in words {
        // With no code, it would be one more of the line's own kind.
        if is_number(row) && is_number(column) && code.is_none_or(|code| reader_for(code).is_some())
        {
            let item = format!("{} {row} {column}", code.unwrap_or_default());
            return Err(ErrorCause::SecondItem(excerpt(item.trim())));
        }
        code = Some(row);
        row = column;
    }
    Ok(())
}

fn reader_for(code: &str) -> Option<&'static dyn Content> {
    let (_, reader) = items::readers().find(|(known, _)| known.eq_ignore_ascii_case(code))?;
    Some(reader)
}

/// The size and its line: the first, or the second under a title.
fn find_size<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<(usize, Size), MazeError> {
    let is_aside = |line| is_comment(line) || Credits::is_line(line);
    let mut lines = lines.filter(|(_, line)| !is_aside(line) && Fields::new(line).has_more());
    let (number, first) = lines.next().ok_or(ErrorCause::Empty.on(1))?;
    let cause = match read_size(&mut Fields::new(first)) {
        Ok(size) => return Ok((number, size)),
        Err(cause @ ErrorCause::SizeOutOfRange) => return Err(cause.on(number)),
        Err(cause) => cause,
    };
    if is_item(first) {
        return Err(ErrorCause::SizeNotFirst.on(number));
    }
    match lines.next() {
        Some((number, second)) if starts_with_number(second) => {
            let size = read_size(&mut Fields::new(second));
            Ok((number, size.map_err(|cause| cause.on(number))?))
        }
        _ if starts_with_number(first) => Err(cause.on(number)),
        _ => Err(ErrorCause::SizeNotFirst.on(number)),
    }
}

fn read_size(fields: &mut Fields) -> Result<Size, ErrorCause> {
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
