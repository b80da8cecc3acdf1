//! Finding a drawing's start and ends.

use super::canvas::Canvas;
use super::meanings::Meanings;
use super::problem::{DrawingError, DrawingProblem};
use super::symbols::{NAMED_EXIT, is_start};
use crate::geometry::Position;
use crate::maze::plan::Plan;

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

/// A maze that has no start or exit yet, and all that may show where they are.
pub(super) struct Walls {
    pub plan: Plan,
    pub canvas: Canvas,
    pub marks: Vec<Found>,
    /// The openings of the outer wall, but for the first mark's own. None if it has no such wall.
    pub gaps: Option<Vec<Found>>,
    /// The first and the last square of floor.
    pub corners: (Position, Position),
    /// Whether its walls are a digit that nobody has named.
    pub is_wall_in_doubt: bool,
}

pub(super) struct Placed {
    pub start: Position,
    pub exits: Vec<Position>,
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

impl Walls {
    /// The starts, and the exits.
    pub fn sorted_marks(&self) -> (Vec<Found>, Vec<Found>) {
        self.marks
            .iter()
            .partition(|mark| is_start(self.canvas.at(mark.drawn)))
    }

    /// Marks come first, then gaps in the outer wall, and last the corners.
    pub fn place(&self) -> Result<Placed, DrawingError> {
        let error = |at: &Found, problem| Err(self.canvas.error_at(at.drawn, problem));
        let (starts, exits) = self.sorted_marks();
        let (start, exits, ends) = match (&starts[..], &exits[..], self.gaps.as_deref()) {
            ([_, second, ..], _, _) => return error(second, DrawingProblem::SecondStart),
            (&[start], [_, ..], _) => {
                let odd_exit_line = self.odd_exit_line(&exits);
                (start, exits, Ends::Marks { odd_exit_line })
            }
            (&[start], [], Some(&[exit]))
            | ([], &[exit], Some(&[start]))
            | ([], [], Some(&[start, exit])) => (start, vec![exit], Ends::Gaps),
            ([start], [], _) => return error(start, DrawingProblem::NoEnd),
            ([], [exit, ..], _) => return error(exit, DrawingProblem::NoStart),
            ([], [], Some([])) => {
                let (first, last) = self.corners;
                (Found::at(first), vec![Found::at(last)], Ends::Corners)
            }
            ([], [], Some(gaps @ ([odd] | [_, _, odd, ..]))) => {
                return error(odd, DrawingProblem::Gaps(gaps.len()));
            }
            ([], [], None) => {
                return error(&Found::at(Position::default()), DrawingProblem::NoOuterWall);
            }
        };
        if ends != Ends::Corners
            && let Some(exit) = exits.iter().find(|exit| exit.square == start.square)
        {
            return error(exit, DrawingProblem::SameSquare);
        }
        Ok(Placed {
            start: start.square,
            exits: exits.iter().map(|exit| exit.square).collect(),
            ends,
        })
    }

    fn odd_exit_line(&self, exits: &[Found]) -> Option<usize> {
        let letter = |mark: &Found| self.canvas.at(mark.drawn).to_ascii_uppercase();
        let odd = exits.iter().find(|exit| letter(exit) != letter(&exits[0]));
        odd.map(|exit| self.canvas.rows[exit.drawn.row].line)
    }
}

/// In Pac-Man's layouts, which have `P` or walls of `%`, a lone dot is the exit.
pub(super) fn pac_man_exit(
    canvas: &Canvas,
    meanings: &Meanings,
    marks: &[Found],
) -> Result<Option<Found>, DrawingError> {
    let marked = |letter| marks.iter().find(|mark| canvas.at(mark.drawn) == letter);
    let has_pac_man = marked('P').is_some();
    let has_his_walls = meanings.is_wall('%');
    if !(has_pac_man || has_his_walls) || !meanings.is_floor('.') || marked(NAMED_EXIT).is_some() {
        return Ok(None);
    }
    let mut dots = canvas.characters().filter(|&(_, cell)| cell == '.');
    let Some((dot, _)) = dots.next() else {
        return Ok(None);
    };
    if let Some(ghost) = marked('G')
        && has_pac_man
        && has_his_walls
        && !meanings.is_floor_drawn
    {
        return Err(canvas.error_at(ghost.drawn, DrawingProblem::Ghost));
    }
    let has_only_a_start = matches!(marks, [only] if is_start(canvas.at(only.drawn)));
    Ok((has_only_a_start && dots.next().is_none()).then(|| Found::at(dot)))
}
