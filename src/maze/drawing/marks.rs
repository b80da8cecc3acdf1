//! Finding a drawing's start and ends.

use super::canvas::Canvas;
use super::legend::Legend;
use super::problem::{DrawingError, DrawingProblem};
use super::symbols::is_start;
use crate::geometry::Position;
use crate::maze::plan::Plan;
use crate::maze::square::Item;

/// Something on the canvas, and the square of the maze that it stands for.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub drawn: Position,
    pub square: Position,
}

impl Found {
    /// In a drawing with a cell to a square.
    pub fn at(square: Position) -> Self {
        Self {
            drawn: square,
            square,
        }
    }
}

pub(super) struct DrawnPlan {
    pub plan: Plan,
    pub ends: Ends,
}

/// What showed the start and the exits.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::maze) enum Ends {
    Marks {
        /// The line of the first exit whose letter is not that of the others.
        odd_exit_line: Option<usize>,
    },
    Gaps,
    Corners,
}

/// There must be a mark.
pub(super) fn place(
    canvas: &Canvas,
    marks: &[Found],
    mut plan: Plan,
) -> Result<DrawnPlan, DrawingError> {
    let (starts, ends): (Vec<Found>, Vec<Found>) = marks
        .iter()
        .partition(|mark| is_start(canvas.at(mark.drawn)));
    plan.start = match (&starts[..], &ends[..]) {
        ([_, second, ..], _) => Err((second, DrawingProblem::SecondStart)),
        ([start], []) => Err((start, DrawingProblem::NoEnd)),
        ([], _) => Err((&marks[0], DrawingProblem::NoStart)),
        ([start], _) => Ok(start.square),
    }
    .map_err(|(mark, problem)| canvas.error_at(mark.drawn, problem))?;
    let letter = |mark: &Found| canvas.at(mark.drawn).to_ascii_uppercase();
    let odd_exit = ends.iter().find(|end| letter(end) != letter(&ends[0]));
    let odd_exit_line = odd_exit.map(|end| canvas.rows[end.drawn.row].line);
    for end in ends {
        if end.square == plan.start {
            return Err(canvas.error_at(end.drawn, DrawingProblem::SameSquare));
        }
        plan.add(end.square, Item::End);
    }
    Ok(DrawnPlan {
        plan,
        ends: Ends::Marks { odd_exit_line },
    })
}

/// Of two gaps in the outer wall, the first is the start. With none, `corners` are the start and end.
pub(super) fn place_in_gaps(
    canvas: &Canvas,
    gaps: &[Found],
    corners: (Position, Position),
    mut plan: Plan,
) -> Result<DrawnPlan, DrawingError> {
    let ((start, end), ends) = match gaps {
        [] => (corners, Ends::Corners),
        [start, end] if start.square == end.square => {
            return Err(canvas.error_at(end.drawn, DrawingProblem::SameSquare));
        }
        [start, end] => ((start.square, end.square), Ends::Gaps),
        [odd] | [_, _, odd, ..] => {
            return Err(canvas.error_at(odd.drawn, DrawingProblem::Gaps(gaps.len())));
        }
    };
    plan.start = start;
    plan.add(end, Item::End);
    Ok(DrawnPlan { plan, ends })
}

/// In Pac-Man's layouts, which have `P` or walls of `%`, a lone dot is the exit.
pub(super) fn pac_man_exit(
    canvas: &Canvas,
    legend: &Legend,
    marks: &[Found],
) -> Result<Option<Found>, DrawingError> {
    let marked = |letter| marks.iter().find(|mark| canvas.at(mark.drawn) == letter);
    let has_pac_man = marked('P').is_some();
    let has_his_walls = legend.is_wall('%');
    if !(has_pac_man || has_his_walls) || !legend.is_floor('.') {
        return Ok(None);
    }
    let mut dots = canvas.characters().filter(|&(_, cell)| cell == '.');
    let Some((dot, _)) = dots.next() else {
        return Ok(None);
    };
    if let Some(ghost) = marked('G')
        && has_pac_man
        && has_his_walls
        && !legend.is_floor_drawn
    {
        return Err(canvas.error_at(ghost.drawn, DrawingProblem::Ghost));
    }
    match (marks, dots.next()) {
        ([only], _) if !is_start(canvas.at(only.drawn)) => Ok(None),
        ([_], None) => Ok(Some(Found::at(dot))),
        ([_], Some((second, _))) => Err(canvas.error_at(second, DrawingProblem::ManyDots)),
        _ => Ok(None),
    }
}
