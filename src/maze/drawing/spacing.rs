//! Splitting rows into squares, where those stand apart.

use super::canvas::{Canvas, CanvasRow};
use super::problem::{DrawingError, DrawingProblem};
use super::symbols::{SEPARATORS, is_ink};
use crate::geometry::Position;

/// In a sketch with fewer characters, chance alone may put them all in every other column.
const FEWEST_TO_SHOW_SPACING: usize = 8;

/// A canvas with a cell to a square, or None if the squares are packed already.
pub(super) fn split(canvas: &Canvas) -> Result<Option<Canvas>, DrawingError> {
    let parts_most_rows = |separator: &char| {
        let parted = canvas
            .rows
            .iter()
            .filter(|row| row.cells.contains(separator));
        2 * parted.count() > canvas.drawn_rows().count()
    };
    if let Some(separator) = SEPARATORS.into_iter().find(parts_most_rows) {
        let rows = canvas.rows.iter().map(|row| split_at(row, separator));
        return Ok(Some(canvas.with_rows(rows.collect::<Result<_, _>>()?)));
    }
    let indent = canvas.indent();
    let columns = canvas.rows.iter().flat_map(CanvasRow::filled);
    match columns.map(|col| col - indent).try_fold(0, common_pitch) {
        Some(0) => Ok(None),
        Some(pitch) => split_evenly(canvas, indent, pitch),
        None => split_unevenly(canvas),
    }
}

/// The greatest common divisor, unless that is 1.
fn common_pitch(pitch: usize, col: usize) -> Option<usize> {
    match col {
        0 => (pitch != 1).then_some(pitch),
        _ => common_pitch(col, pitch % col),
    }
}

/// An empty field is a space.
fn split_at(row: &CanvasRow, separator: char) -> Result<CanvasRow, DrawingError> {
    let mut start = 0;
    let mut picks = Vec::new();
    for field in row.cells.split(|&cell| cell == separator) {
        let placed = (start..).zip(field.iter().copied());
        let mut filled = placed.filter(|(_, cell)| !matches!(cell, ' ' | '\t' | '"' | '\''));
        picks.push(filled.next().unwrap_or((start, ' ')));
        if let Some((col, _)) = filled.next() {
            return Err(row.error_at(col, DrawingProblem::OutOfStep));
        }
        start += field.len() + 1;
    }
    Ok(row.picked(picks))
}

/// Only every so many columns hold anything. The spaces between may still be floor.
fn split_evenly(
    canvas: &Canvas,
    indent: usize,
    pitch: usize,
) -> Result<Option<Canvas>, DrawingError> {
    let pick = |row: &CanvasRow| {
        row.picked(
            row.cells
                .iter()
                .copied()
                .enumerate()
                .skip(indent)
                .step_by(pitch),
        )
    };
    let spaced = canvas.with_rows(canvas.rows.iter().map(pick).collect());
    if canvas.has_declared_size() {
        return Ok(None);
    }
    let frequencies = spaced.frequencies();
    if spaced.has_declared_size() || frequencies.has_drawn_floor() {
        return Ok(Some(spaced));
    }
    let mut pairs = spaced.rows.iter().flat_map(|row| row.cells.windows(2));
    let has_joined_walls = pairs.any(|pair| is_ink(pair[0]) && is_ink(pair[1]));
    if !has_joined_walls || spaced.size().cols < 3 {
        Ok(None)
    } else if spaced.has_outer_wall(|cell| cell == ' ') {
        Ok(Some(spaced))
    } else if frequencies.count(|cell| cell != ' ') < FEWEST_TO_SHOW_SPACING {
        Ok(None)
    } else {
        Err(canvas.error_at(Position::new(0, indent), DrawingProblem::UnclearSpaces))
    }
}

/// A slip in a spaced drawing must not make it a packed one, whose walls would leak.
fn split_unevenly(canvas: &Canvas) -> Result<Option<Canvas>, DrawingError> {
    let mut touching = 0;
    let mut apart = 0;
    for distance in canvas.rows.iter().flat_map(distances) {
        *(if distance == 1 {
            &mut touching
        } else {
            &mut apart
        }) += 1;
    }
    if 4 * touching >= apart {
        return Ok(None);
    }
    let rows: Vec<_> = canvas.drawn_rows().collect();
    let pick = |row: &CanvasRow| row.picked(row.filled().map(|col| (col, row.cells[col])));
    let words = canvas.with_rows(canvas.rows.iter().map(pick).collect());
    let width = words.size().cols;
    let full_rows = words
        .drawn_rows()
        .filter(|row| row.cells.len() == width)
        .count();
    let has_drawn_floor = words.frequencies().has_drawn_floor();
    if touching == 0 && has_drawn_floor && full_rows == rows.len() {
        return Ok(Some(words));
    }
    // With spaces for floor, only a wall along the top or the bottom shows the spacing.
    let is_spaced_wall = |row: &CanvasRow| {
        let pitch = distances(row).next();
        row.filled().count() == width && width > 3 && distances(row).all(|d| Some(d) == pitch)
    };
    let Some(model) = [rows[0], rows[rows.len() - 1]].into_iter().find(|row| {
        is_spaced_wall(row) || (has_drawn_floor && row.filled().count() == width && width > 2)
    }) else {
        return Ok(None);
    };
    let first = model.filled().next().unwrap_or(0);
    let pitch = distances(model).find(|&d| d > 1).unwrap_or(2);
    let out_of_step = |row: &&CanvasRow| {
        let col = row.filled().find(|col| col.abs_diff(first) % pitch != 0)?;
        Some(row.error_at(col, DrawingProblem::OutOfStep))
    };
    rows.iter().find_map(out_of_step).map_or(Ok(None), Err)
}

/// From each character of a row to the next.
fn distances(row: &CanvasRow) -> impl Iterator<Item = usize> {
    row.filled()
        .zip(row.filled().skip(1))
        .map(|(col, next)| next - col)
}
