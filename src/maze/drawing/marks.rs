//! Finding a drawing's start and ends.

use super::canvas::{Canvas, DrawingError, DrawingProblem};
use crate::geometry::Position;
use crate::maze::plan::Plan;
use crate::maze::square::Item;

fn is_start(character: char) -> bool {
    matches!(character.to_ascii_uppercase(), 'S' | 'A' | 'P')
}

pub(super) fn is_mark(character: char) -> bool {
    is_start(character) || matches!(character.to_ascii_uppercase(), 'E' | 'G' | 'F' | 'B')
}

/// Something on the canvas, and the square of the maze that it stands for.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub drawn: Position,
    pub square: Position,
}

/// Uses the marks, or with none the two gaps in the outer wall, of which the first is the start.
pub(super) fn place(
    canvas: &Canvas,
    marks: &[Found],
    gaps: &[Found],
    plan: &mut Plan,
) -> Result<(), DrawingError> {
    let (starts, ends): (Vec<Found>, Vec<Found>) = marks
        .iter()
        .partition(|mark| is_start(canvas.at(mark.drawn)));
    let (start, ends) = match (&starts[..], &ends[..], gaps) {
        ([_, second, ..], _, _) => {
            return Err(canvas.error_at(second.drawn, DrawingProblem::SecondStart));
        }
        ([start], [], _) => return Err(canvas.error_at(start.drawn, DrawingProblem::NoEnd)),
        ([], [end, ..], _) => return Err(canvas.error_at(end.drawn, DrawingProblem::NoStart)),
        ([start], ends, _) => (start, ends),
        ([], [], [start, _]) => (start, &gaps[1..]),
        ([], [], _) => {
            let at = gaps
                .get(2)
                .or(gaps.first())
                .map(|gap| gap.drawn)
                .unwrap_or_default();
            return Err(canvas.error_at(at, DrawingProblem::Gaps(gaps.len())));
        }
    };
    plan.start = start.square;
    for end in ends {
        plan.add(end.square, Item::End);
    }
    Ok(())
}
