//! Drawings with a character to a square.

use super::canvas::{Canvas, DrawingError, DrawingProblem};
use super::marks::{self, Found, is_mark};
use crate::geometry::{Direction, Position, Size};
use crate::maze::edge::Edge;
use crate::maze::plan::Plan;
use crate::maze::square::Barrier;

fn is_wall(character: char) -> bool {
    matches!(character, '#' | 'W' | 'w' | '█')
}

pub(super) fn read(mut canvas: Canvas) -> Result<Plan, DrawingError> {
    // With marks, the outer wall may be missing, and then spaces on the left are floor.
    if !canvas.rows.iter().flatten().copied().any(is_mark) {
        canvas.drop_indent();
    }
    let size = size(&mut canvas)?;
    let mut plan = Plan::new(size);
    let mut marks = Vec::new();
    for (at, character) in canvas.characters() {
        if is_wall(character) {
            for way in Direction::ALL {
                plan.set_barrier(Edge::of(at, way), Some(Barrier::Wall));
            }
        } else if is_mark(character) {
            marks.push(Found {
                drawn: at,
                square: at,
            });
        } else if !matches!(character, ' ' | '.') {
            return Err(canvas.error_at(at, DrawingProblem::Stray(character)));
        }
    }
    marks::place(&canvas, &marks, &gaps(&canvas, size), &mut plan)?;
    Ok(plan)
}

/// Only a size line can tell of floor that was trimmed from the edges.
fn size(canvas: &mut Canvas) -> Result<Size, DrawingError> {
    let drawn = canvas.within_limits(canvas.size())?;
    let counts_rooms = |size: Size| Size::new(2 * size.rows + 1, 2 * size.cols + 1) == drawn;
    let is_floor = |at| !is_wall(canvas.at(at));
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
            && (size.rows <= drawn.rows + canvas.blank_lines_before || is_open_below)
            && (size.cols == drawn.cols || is_open_right)
    };
    match canvas.declared_if(drawn, |size| counts_rooms(size) || has_room(size))? {
        Some(size) if !counts_rooms(size) => {
            let above = canvas.blank_lines_before.min(size.rows - drawn.rows);
            canvas.rows.splice(0..0, vec![Vec::new(); above]);
            canvas.first_line -= above;
            canvas.within_limits(size)
        }
        _ => Ok(drawn),
    }
}

/// The first square of each stretch of floor on the outer edge.
fn gaps(canvas: &Canvas, size: Size) -> Vec<Found> {
    let is_open = |at: Position| size.is_edge(at) && !is_wall(canvas.at(at));
    let continues = |at| {
        [Direction::North, Direction::West]
            .into_iter()
            .filter_map(|way| size.neighbour(at, way))
            .any(is_open)
    };
    let firsts = size.positions().filter(|&at| is_open(at) && !continues(at));
    firsts
        .map(|at| Found {
            drawn: at,
            square: at,
        })
        .collect()
}
