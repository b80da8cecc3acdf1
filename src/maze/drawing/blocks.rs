//! Drawings with a character to a square.

use std::collections::BTreeSet;

use super::canvas::{Canvas, CanvasRow};
use super::legend::{Legend, Role};
use super::marks::{self, Found, Walls};
use super::meanings::Meanings;
use super::problem::{DrawingError, DrawingProblem};
use super::spacing;
use super::symbols::is_mark;
use crate::geometry::{Direction, Position, Size};
use crate::maze::edge::Edge;
use crate::maze::plan::Plan;
use crate::maze::square::Barrier;

/// A canvas with a cell to a square, and whether it was so from the first.
pub(super) fn squares(canvas: Canvas) -> Result<(Canvas, bool), DrawingError> {
    let split = spacing::split(&canvas)?;
    let is_packed = split.is_none();
    let canvas = without_indent(split.unwrap_or(canvas));
    canvas.within_limits(canvas.size())?;
    Ok((canvas, is_packed))
}

pub(super) fn read(canvas: Canvas, legend: &Legend) -> Result<Walls, DrawingError> {
    let (mut canvas, is_packed) = squares(canvas)?;
    let meanings = Meanings::of(&canvas, legend)?;
    drop_blank_lines(&mut canvas, &meanings);
    check_blank_lines(&canvas, &meanings)?;
    check_for_a_long_row(&canvas, &meanings)?;
    let size = size(&mut canvas, &meanings)?;
    let mut plan = Plan::new(size);
    let mut marks = Vec::new();
    // Packed rows of dots may end early, as those of spaces do.
    let must_be_full = meanings.is_floor_drawn && !(is_packed && meanings.is_floor('.'));
    for at in size.positions() {
        let cell = canvas.at(at);
        if meanings.is_wall(cell) {
            for way in Direction::ALL {
                plan.set_barrier(Edge::of(at, way), Some(Barrier::Wall));
            }
        } else if is_mark(cell) {
            marks.push(Found::at(at));
        } else if cell == ' ' && must_be_full {
            return Err(canvas.error_at(at, DrawingProblem::MissingSquare(size.cols)));
        } else if !meanings.is_floor(cell) {
            return Err(canvas.error_at(at, DrawingProblem::UnknownSquare(cell)));
        }
    }
    if !marks.is_empty() {
        marks.extend(marks::pac_man_exit(&canvas, &meanings, &marks)?);
    }
    let is_open = |at: Position| !meanings.is_wall(canvas.at(at));
    let floor = || size.positions().filter(|&at| is_open(at));
    let no_floor = || canvas.error_at(Position::default(), DrawingProblem::NoFloor);
    let corners = floor().next().zip(floor().last()).ok_or_else(no_floor)?;
    let is_wall_named = legend.names(Role::Wall);
    let last = Position::new(size.rows - 1, size.cols - 1);
    // A bare grid of 0 and 1 is crossed from corner to corner.
    let is_bare = is_wall_named && marks.is_empty() && corners == (Position::default(), last);
    Ok(Walls {
        gaps: if is_bare {
            Some(Vec::new())
        } else {
            gaps(size, is_open, &marks)
        },
        is_wall_in_doubt: !is_wall_named && meanings.has_digit_walls(),
        corners,
        plan,
        marks,
        canvas,
    })
}

/// With marks, the outer wall may be missing, and then spaces on the left are floor.
fn without_indent(canvas: Canvas) -> Canvas {
    if canvas.indent() == 0 {
        return canvas;
    }
    let mut flush = canvas.clone();
    flush.drop_indent();
    let frequencies = flush.frequencies();
    let is_margin = flush.has_outer_wall(|cell| cell == ' ')
        || flush.has_declared_size()
        || (frequencies.has_drawn_floor() && frequencies.count_of(" ") == 0);
    if frequencies.count(is_mark) == 0 || (is_margin && !canvas.has_declared_size()) {
        flush
    } else {
        canvas
    }
}

/// Among full rows with drawn floor a blank line is nothing, unless it lies between two outer walls.
fn drop_blank_lines(canvas: &mut Canvas, meanings: &Meanings) {
    let width = canvas.size().cols;
    let rows: Vec<_> = canvas.drawn_rows().collect();
    let is_outer_wall = |row: &CanvasRow| {
        row.cells
            .iter()
            .filter(|&&cell| !meanings.is_wall(cell))
            .count()
            < 2
    };
    let parts_two_drawings = |pair: &[&CanvasRow]| {
        pair[1].line > pair[0].line + 1 && is_outer_wall(pair[0]) && is_outer_wall(pair[1])
    };
    if meanings.is_floor_drawn
        && rows.iter().all(|row| row.cells.len() == width)
        && !rows.windows(2).any(parts_two_drawings)
    {
        canvas.rows.retain(|row| !row.cells.is_empty());
    }
}

/// A blank line is a row of floor only where one could be. Anywhere else it would open the walls.
fn check_blank_lines(canvas: &Canvas, meanings: &Meanings) -> Result<(), DrawingError> {
    let Some(blank) = canvas.rows.iter().position(|row| row.cells.is_empty()) else {
        return Ok(());
    };
    let is_solid = |row: &CanvasRow| row.cells.iter().all(|&cell| meanings.is_wall(cell));
    // A straight way through may be all that an unmarked drawing has for gaps.
    let is_the_way_through = canvas.openings(|cell| !meanings.is_wall(cell)) == Some(0)
        && canvas.frequencies().count(is_mark) == 0
        && !canvas.rows[blank.saturating_sub(1)..]
            .iter()
            .take(3)
            .all(is_solid);
    let is_row = !canvas.has_outer_wall(|cell| !meanings.is_wall(cell))
        || is_the_way_through
        || canvas.has_declared_size();
    if is_row && !meanings.is_floor_drawn {
        Ok(())
    } else {
        Err(DrawingProblem::BlankLine.on(canvas.rows[blank].line))
    }
}

/// A slip in one row must not make all the others short, and so open beside their last wall.
fn check_for_a_long_row(canvas: &Canvas, meanings: &Meanings) -> Result<(), DrawingError> {
    let width = canvas.size().cols;
    let (long, others): (Vec<_>, Vec<_>) = canvas
        .drawn_rows()
        .partition(|row| row.cells.len() == width);
    let are_even = others.len() > 2
        && others
            .iter()
            .all(|row| row.cells.len() == others[0].cells.len());
    match long[..] {
        [row]
            if are_even
                && meanings.is_wall(row.cells[width - 1])
                && !canvas.has_declared_size() =>
        {
            Err(row.error_at(others[0].cells.len(), DrawingProblem::LongRow))
        }
        _ => Ok(()),
    }
}

/// Only a size line can tell of floor that was trimmed from the edges.
fn size(canvas: &mut Canvas, meanings: &Meanings) -> Result<Size, DrawingError> {
    let drawn = canvas.size();
    let blank_lines = canvas.declared.map_or(0, |size| size.blank_lines_after);
    let counts_rooms = |size: Size| Size::new(2 * size.rows + 1, 2 * size.cols + 1) == drawn;
    let is_floor = |at| !meanings.is_wall(canvas.at(at));
    let is_open_below = (0..drawn.cols)
        .filter(|&col| is_floor(Position::new(drawn.rows - 1, col)))
        .count()
        > 1;
    let is_open_right = (0..drawn.rows)
        .filter(|&row| is_floor(Position::new(row, drawn.cols - 1)))
        .count()
        > 1;
    let has_room = |size: Size| {
        drawn.fits_in(size)
            && (size == drawn || !meanings.is_floor_drawn)
            && (size.rows <= drawn.rows + blank_lines || is_open_below)
            && (size.cols == drawn.cols || is_open_right)
    };
    match canvas.declared_if(drawn, |size| counts_rooms(size) || has_room(size))? {
        Some(size) if !counts_rooms(size) => {
            canvas.within_limits(size)?;
            let first = canvas.rows[0].line;
            let above = first - blank_lines.min(size.rows - drawn.rows)..first;
            canvas.rows.splice(0..0, above.map(CanvasRow::blank));
            Ok(size)
        }
        _ => Ok(drawn),
    }
}

/// The first square of each stretch of floor on the edge, unless a mark is in it or beside it.
/// None if there is no outer wall to have gaps.
fn gaps(size: Size, is_open: impl Fn(Position) -> bool, marks: &[Found]) -> Option<Vec<Found>> {
    let edge: Vec<_> = size.positions().filter(|&at| size.is_edge(at)).collect();
    let mut open: BTreeSet<_> = edge.iter().copied().filter(|&at| is_open(at)).collect();
    if open.len() > 6 && 3 * open.len() > edge.len() {
        return None;
    }
    let mut gaps = Vec::new();
    while let Some(first) = open.pop_first() {
        let mut is_marked = false;
        let mut pending = vec![first];
        while let Some(at) = pending.pop() {
            is_marked |= marks
                .first()
                .is_some_and(|mark| mark.square.distance_to(at) <= 1);
            let beside = Direction::ALL
                .into_iter()
                .filter_map(|way| size.neighbour(at, way));
            pending.extend(beside.filter(|next| open.remove(next)));
        }
        gaps.extend((!is_marked).then(|| Found::at(first)));
    }
    Some(gaps)
}
