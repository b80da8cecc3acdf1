//! Drawings of bars and underscores, in which one line holds a row and the walls below it.

use super::canvas::{Canvas, CanvasRow};
use super::problem::{DrawingError, DrawingProblem};
use super::symbols::is_mark;

/// The same drawing in `|` and `-`, with the walls below each row on a row of their own.
pub(super) fn unfold(canvas: &Canvas) -> Result<Canvas, DrawingError> {
    let top = &canvas.rows[0];
    if let Some(col) = top.cells.iter().position(|&cell| cell == '|') {
        return Err(top.error_at(col, DrawingProblem::NoTop));
    }
    let mut rows = vec![top.redrawn(top.cells.iter().map(|&cell| match cell {
        '_' => '-',
        '.' | ',' => ' ',
        _ => cell,
    }))];
    for row in &canvas.rows[1..] {
        if row.cells.is_empty() {
            return Err(DrawingProblem::BlankLine.on(row.line));
        }
        let squares = row
            .cells
            .iter()
            .map(|&cell| if cell == '_' { ' ' } else { cell });
        let below =
            (0..row.cells.len()).map(|col| if has_wall_below(row, col) { '-' } else { ' ' });
        rows.extend([row.redrawn(squares), row.redrawn(below)]);
    }
    Ok(canvas.with_rows(rows))
}

/// A mark hides its own underscore, but not those that the wall goes on in.
fn has_wall_below(row: &CanvasRow, col: usize) -> bool {
    let is_underscore = |col: usize| row.cells.get(col) == Some(&'_');
    is_underscore(col)
        || (is_mark(row.cells[col])
            && (is_underscore(col.wrapping_sub(1)) || is_underscore(col + 1)))
}
