//! Drawings with a character to a square.

use super::canvas::{Canvas, CanvasRow};
use super::legend::Legend;
use super::marks::{self, DrawnPlan, Found};
use super::problem::{DrawingError, DrawingProblem};
use super::spacing;
use super::symbols::is_mark;
use crate::geometry::{Direction, Position, Size};
use crate::maze::edge::Edge;
use crate::maze::plan::Plan;
use crate::maze::solver::shortest_route;
use crate::maze::square::Barrier;
use crate::play::to_the_end;

pub(super) fn read(canvas: Canvas, wall: Option<&str>) -> Result<DrawnPlan, DrawingError> {
    let split = spacing::split(&canvas)?;
    let is_packed = split.is_none();
    let mut canvas = without_indent(split.unwrap_or(canvas));
    canvas.within_limits(canvas.size())?;
    let legend = Legend::of(&canvas, wall)?;
    drop_blank_lines(&mut canvas, &legend);
    check_blank_lines(&canvas, &legend)?;
    check_for_a_long_row(&canvas, &legend)?;
    let size = size(&mut canvas, &legend)?;
    let mut plan = Plan::new(size);
    let mut marks = Vec::new();
    // Packed rows of dots may end early, as those of spaces do.
    let must_be_full = legend.is_floor_drawn && !(is_packed && legend.is_floor('.'));
    for at in size.positions() {
        let cell = canvas.at(at);
        if legend.is_wall(cell) {
            for way in Direction::ALL {
                plan.set_barrier(Edge::of(at, way), Some(Barrier::Wall));
            }
        } else if is_mark(cell) {
            marks.push(Found::at(at));
        } else if cell == ' ' && must_be_full {
            return Err(canvas.error_at(at, DrawingProblem::MissingSquare(size.cols)));
        } else if !legend.is_floor(cell) {
            return Err(canvas.error_at(at, DrawingProblem::UnknownSquare(cell)));
        }
    }
    if !marks.is_empty() {
        marks.extend(marks::pac_man_exit(&canvas, &legend, &marks)?);
        return marks::place(&canvas, &marks, plan);
    }
    let drawn = place_unmarked(&canvas, &legend, plan, wall.is_some())?;
    // The open rim of a bare grid looks like an outer wall, but then its walls seldom join up.
    if wall.is_none() && legend.has_digit_walls() && !can_be_won(&drawn.plan) {
        return Err(canvas.error_at(Position::default(), DrawingProblem::EitherDigit));
    }
    Ok(drawn)
}

fn can_be_won(plan: &Plan) -> bool {
    to_the_end(|cancel| shortest_route(&plan.to_maze(), cancel)).is_some()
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
fn drop_blank_lines(canvas: &mut Canvas, legend: &Legend) {
    let width = canvas.size().cols;
    let rows: Vec<_> = canvas.drawn_rows().collect();
    let is_outer_wall = |row: &CanvasRow| {
        row.cells
            .iter()
            .filter(|&&cell| !legend.is_wall(cell))
            .count()
            < 2
    };
    let parts_two_drawings = |pair: &[&CanvasRow]| {
        pair[1].line > pair[0].line + 1 && is_outer_wall(pair[0]) && is_outer_wall(pair[1])
    };
    if legend.is_floor_drawn
        && rows.iter().all(|row| row.cells.len() == width)
        && !rows.windows(2).any(parts_two_drawings)
    {
        canvas.rows.retain(|row| !row.cells.is_empty());
    }
}

/// A blank line is a row of floor only where one could be. Anywhere else it would open the walls.
fn check_blank_lines(canvas: &Canvas, legend: &Legend) -> Result<(), DrawingError> {
    let Some(blank) = canvas.rows.iter().position(|row| row.cells.is_empty()) else {
        return Ok(());
    };
    let is_solid = |row: &CanvasRow| row.cells.iter().all(|&cell| legend.is_wall(cell));
    // A straight way through may be all that an unmarked drawing has for gaps.
    let is_the_way_through = canvas.openings(|cell| !legend.is_wall(cell)) == Some(0)
        && canvas.frequencies().count(is_mark) == 0
        && !canvas.rows[blank.saturating_sub(1)..]
            .iter()
            .take(3)
            .all(is_solid);
    let is_row = !canvas.has_outer_wall(|cell| !legend.is_wall(cell))
        || is_the_way_through
        || canvas.has_declared_size();
    if is_row && !legend.is_floor_drawn {
        Ok(())
    } else {
        Err(DrawingProblem::BlankLine.on(canvas.rows[blank].line))
    }
}

/// A slip in one row must not make all the others short, and so open beside their last wall.
fn check_for_a_long_row(canvas: &Canvas, legend: &Legend) -> Result<(), DrawingError> {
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
            if are_even && legend.is_wall(row.cells[width - 1]) && !canvas.has_declared_size() =>
        {
            Err(row.error_at(others[0].cells.len(), DrawingProblem::LongRow))
        }
        _ => Ok(()),
    }
}

/// Only a size line can tell of floor that was trimmed from the edges.
fn size(canvas: &mut Canvas, legend: &Legend) -> Result<Size, DrawingError> {
    let drawn = canvas.size();
    let blank_lines = canvas.declared.map_or(0, |size| size.blank_lines_after);
    let counts_rooms = |size: Size| Size::new(2 * size.rows + 1, 2 * size.cols + 1) == drawn;
    let is_floor = |at| !legend.is_wall(canvas.at(at));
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
            && (size == drawn || !legend.is_floor_drawn)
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

fn place_unmarked(
    canvas: &Canvas,
    legend: &Legend,
    plan: Plan,
    is_wall_named: bool,
) -> Result<DrawnPlan, DrawingError> {
    let size = plan.size();
    let floor = || {
        size.positions()
            .filter(|&at| !legend.is_wall(canvas.at(at)))
    };
    let error = |problem| canvas.error_at(Position::default(), problem);
    let corners = floor().next().zip(floor().last());
    let corners = corners.ok_or_else(|| error(DrawingProblem::NoFloor))?;
    let edge = size.positions().filter(|&at| size.is_edge(at)).count();
    let open_edge = floor().filter(|&at| size.is_edge(at)).count();
    let has_open_corners = corners
        == (
            Position::default(),
            Position::new(size.rows - 1, size.cols - 1),
        );
    if is_wall_named && has_open_corners {
        // A bare grid of 0 and 1 is crossed from corner to corner.
        marks::place_in_gaps(canvas, &[], corners, plan)
    } else if open_edge <= 6 || 3 * open_edge <= edge {
        marks::place_in_gaps(canvas, &gaps(canvas, legend, size), corners, plan)
    } else {
        Err(error(DrawingProblem::NoOuterWall))
    }
}

/// The first square of each stretch of floor on the outer edge.
fn gaps(canvas: &Canvas, legend: &Legend, size: Size) -> Vec<Found> {
    let is_open = |at: Position| size.is_edge(at) && !legend.is_wall(canvas.at(at));
    let continues = |at| {
        [Direction::North, Direction::West]
            .into_iter()
            .filter_map(|way| size.neighbour(at, way))
            .any(is_open)
    };
    // A stretch round the bottom right corner is met first on the right.
    let turns_up = |at: Position| {
        at.row > 1
            && at.row == size.rows - 1
            && is_open(Position::new(at.row - 1, size.cols - 1))
            && (at.col..size.cols).all(|col| is_open(Position::new(at.row, col)))
    };
    let firsts = size
        .positions()
        .filter(|&at| is_open(at) && !continues(at) && !turns_up(at));
    firsts.map(Found::at).collect()
}
