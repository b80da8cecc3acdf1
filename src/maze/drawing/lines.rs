//! Drawings whose walls are lines between the squares.

use super::canvas::{Canvas, DrawingError, DrawingProblem};
use super::marks::{self, Found, is_mark};
use crate::geometry::{Position, Size};
use crate::maze::edge::Edge;
use crate::maze::plan::Plan;
use crate::maze::square::Barrier;

/// The columns from one post to the next, for squares of three, two and one characters.
const PITCHES: [usize; 3] = [4, 3, 2];

fn is_post(character: char) -> bool {
    matches!(character, '+' | 'o' | '|')
}

pub(super) fn read(mut canvas: Canvas) -> Result<Plan, DrawingError> {
    canvas.drop_indent();
    let last_row = canvas.size().rows - 1;
    if last_row % 2 == 1 || last_row == 0 {
        return Err(canvas.error_at(Position::new(last_row, 0), DrawingProblem::Unfinished));
    }
    // If no pitch fits, the problem is the one found with the pitch that most posts are on.
    let posts_on = |&pitch: &usize| {
        canvas
            .characters()
            .filter(|&(at, character)| is_post(character) && at.col % pitch == 0)
            .count()
    };
    let likeliest = || {
        PITCHES
            .into_iter()
            .rev()
            .max_by_key(posts_on)
            .unwrap_or(PITCHES[0])
    };
    let mut readings = PITCHES
        .into_iter()
        .filter_map(|pitch| Some((pitch, read_with(&canvas, pitch).ok()?)));
    match (readings.next(), readings.next()) {
        (None, _) => read_with(&canvas, likeliest()),
        // A pitch of 4 that fits is meant, though 2 fits the same posts.
        (Some((_, plan)), None) | (Some((4, plan)), Some((2, _))) => Ok(plan),
        (Some(_), Some(_)) => {
            Err(canvas.error_at(Position::default(), DrawingProblem::UnclearWidth))
        }
    }
}

fn read_with(canvas: &Canvas, pitch: usize) -> Result<Plan, DrawingError> {
    let drawn = canvas.size();
    let size = canvas.within_limits(Size::new(drawn.rows / 2, (drawn.cols - 1).div_ceil(pitch)))?;
    canvas.declared_if(size, |declared| declared == size || declared == drawn)?;
    let mut plan = Plan::new(size);
    let (mut marks, mut gaps) = (Vec::new(), Vec::new());
    for at in Size::new(drawn.rows, size.cols * pitch + 1).positions() {
        let (character, corner) = (canvas.at(at), Position::new(at.row / 2, at.col / pitch));
        let square = Position::new(corner.row.min(size.rows - 1), corner.col.min(size.cols - 1));
        let found = Found { drawn: at, square };
        let (edge, stroke) = match (at.row % 2, at.col % pitch) {
            (0, 0) if is_post(character) || matches!(character, ' ' | '-') => continue,
            (0, 0) => return Err(canvas.error_at(at, DrawingProblem::Stray(character))),
            (0, _) => (Some(Edge::Above(corner)), '-'),
            (_, 0) => (Some(Edge::LeftOf(corner)), '|'),
            _ => (None, ' '),
        };
        let is_border = edge.is_some_and(|edge| !edge.is_inside(size));
        let is_further_along = at.row % 2 == 0 && at.col % pitch > 1;
        if is_further_along
            && (character == '-') != (canvas.at(Position::new(at.row, at.col - 1)) == '-')
        {
            return Err(canvas.error_at(at, DrawingProblem::BrokenWall));
        }
        match (edge, character) {
            (Some(edge), _) if character == stroke => plan.set_barrier(edge, Some(Barrier::Wall)),
            (_, ' ' | '.') => gaps.extend((is_border && !is_further_along).then_some(found)),
            _ if is_mark(character) && (edge.is_none() || is_border) => marks.push(found),
            _ => return Err(canvas.error_at(at, DrawingProblem::Stray(character))),
        }
    }
    marks::place(canvas, &marks, &gaps, &mut plan)?;
    Ok(plan)
}
