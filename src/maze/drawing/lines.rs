//! Drawings whose walls are lines between the squares.

use super::canvas::{Canvas, CanvasRow};
use super::marks::{Found, Walls};
use super::problem::{DrawingError, DrawingProblem};
use super::symbols::{NAMED_FLOOR, is_box_drawing, is_mark};
use crate::geometry::{Direction, Position, Size};
use crate::maze::edge::Edge;
use crate::maze::plan::Plan;
use crate::maze::square::Barrier;

/// The columns from one post to the next, for squares of three, two and one characters.
const PITCHES: [usize; 3] = [4, 3, 2];

/// What the lines are drawn with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pen {
    Ascii,
    /// As in the terminal's picture. Other weights of line are left for its items.
    BoxDrawing,
    Heavy,
    Double,
}

impl Pen {
    /// Across and down.
    pub fn strokes(self) -> (char, char) {
        match self {
            Self::Ascii => ('-', '|'),
            Self::BoxDrawing => ('─', '│'),
            Self::Heavy => ('━', '┃'),
            Self::Double => ('═', '║'),
        }
    }

    pub fn draws_with(self, character: char) -> bool {
        self.is_post(character) || character == self.strokes().0
    }

    fn is_post(self, character: char) -> bool {
        match self {
            Self::Ascii => matches!(character, '+' | 'o' | '|'),
            Self::BoxDrawing => matches!(
                character,
                '│' | '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' | '┴' | '┼' | '╭'..='╰' | '╴'..='╷'
            ),
            Self::Heavy | Self::Double => is_box_drawing(character),
        }
    }

    fn stray(self, character: char) -> DrawingProblem {
        if self != Self::BoxDrawing || self.draws_with(character) {
            DrawingProblem::Stray(character)
        } else {
            DrawingProblem::PicturedItem(character)
        }
    }
}

pub(super) fn read(mut canvas: Canvas, pen: Pen) -> Result<Walls, DrawingError> {
    canvas.drop_indent();
    check_blank_lines(&canvas, pen)?;
    let last_row = canvas.size().rows - 1;
    if last_row % 2 == 1 || last_row == 0 {
        return Err(canvas.error_at(Position::new(last_row, 0), DrawingProblem::Unfinished));
    }
    read_walls_at_any_pitch(&canvas, pen)
}

/// Only the walls decide the pitch. If the gaps did too, one would pass for two at half the pitch.
fn read_walls_at_any_pitch(canvas: &Canvas, pen: Pen) -> Result<Walls, DrawingError> {
    let posts_on = |pitch: usize| {
        let rows = canvas.rows.iter();
        let on_pitch = rows.flat_map(|row| row.cells.iter().step_by(pitch));
        on_pitch.filter(|&&cell| pen.is_post(cell)).count()
    };
    // Posts that are all four apart do not stand for squares of half that width, unless a size says so.
    let corner = canvas.at(Position::default());
    let has_corner_post = corner != '|' && pen.is_post(corner);
    let rules_out_2 = has_corner_post && posts_on(2) == posts_on(4) && canvas.declared.is_none();
    let pitches = PITCHES
        .into_iter()
        .filter(|&pitch| pitch != 2 || !rules_out_2);
    let mut readings = pitches
        .clone()
        .filter_map(|pitch| Some((pitch, read_walls(canvas, pen, pitch).ok()?)));
    let Some((pitch, walls)) = readings.next() else {
        // The problem is the one found with the pitch that most posts are on.
        let likeliest = pitches.rev().max_by_key(|&pitch| posts_on(pitch));
        return read_walls(canvas, pen, likeliest.unwrap_or(PITCHES[0]));
    };
    if pitch == 4 && pen == Pen::BoxDrawing {
        return Ok(walls);
    }
    match (pitch, readings.next()) {
        // A pitch of 4 that fits is meant, though 2 fits the same bars.
        (_, None) | (4, Some((2, _))) => Ok(walls),
        _ => Err(canvas.error_at(Position::default(), DrawingProblem::UnclearWidth)),
    }
}

/// A blank line after a whole wall, and before another, lies between two drawings.
fn check_blank_lines(canvas: &Canvas, pen: Pen) -> Result<(), DrawingError> {
    let (across, _) = pen.strokes();
    let is_whole_wall = |row: &CanvasRow| {
        let is_gap = |three: &[char]| three[1] == ' ' && (three[0], three[2]) != (across, across);
        row.cells.len() > 5 && row.cells.contains(&across) && !row.cells.windows(3).any(is_gap)
    };
    let is_between_drawings = |rows: &&[CanvasRow]| {
        rows[1].cells.is_empty() && is_whole_wall(&rows[0]) && is_whole_wall(&rows[2])
    };
    match canvas.rows.windows(3).find(is_between_drawings) {
        Some(rows) if canvas.rows.len() > 3 => Err(DrawingProblem::BlankLine.on(rows[1].line)),
        _ => Ok(()),
    }
}

fn read_walls(canvas: &Canvas, pen: Pen, pitch: usize) -> Result<Walls, DrawingError> {
    let drawn = canvas.size();
    let (across, down) = pen.strokes();
    let cols = drawn.cols.saturating_sub(1).div_ceil(pitch);
    let size = canvas.within_limits(Size::new(drawn.rows / 2, cols))?;
    canvas.declared_if(size, |declared| declared == size || declared == drawn)?;
    let mut plan = Plan::new(size);
    let mut marks = Vec::new();
    let mut gaps = Vec::new();
    let mut stones = Vec::new();
    for at in Size::new(drawn.rows, size.cols * pitch + 1).positions() {
        let character = canvas.at(at);
        let corner = Position::new(at.row / 2, at.col / pitch);
        let square = Position::new(corner.row.min(size.rows - 1), corner.col.min(size.cols - 1));
        let found = Found { drawn: at, square };
        let (edge, stroke) = match (at.row % 2, at.col % pitch) {
            (0, 0) if pen.draws_with(character) || matches!(character, ' ' | NAMED_FLOOR) => {
                continue;
            }
            (0, 0) => return Err(canvas.error_at(at, pen.stray(character))),
            (0, _) => (Some(Edge::Above(corner)), across),
            (_, 0) => (Some(Edge::LeftOf(corner)), down),
            _ => (None, ' '),
        };
        let is_border = edge.is_some_and(|edge| !edge.is_inside(size));
        let is_further_along = at.row % 2 == 0 && at.col % pitch > 1;
        match (edge, character) {
            (Some(edge), _) if character == stroke => plan.set_barrier(edge, Some(Barrier::Wall)),
            (_, ' ' | '.' | NAMED_FLOOR) => {
                gaps.extend(
                    edge.filter(|_| is_border && !is_further_along)
                        .map(|edge| (edge, found)),
                );
            }
            (None, '█') if pen == Pen::BoxDrawing => {
                stones.extend((at.col % pitch == 1).then_some(found))
            }
            _ if is_mark(character) && (edge.is_none() || is_border) => marks.push(found),
            _ => return Err(canvas.error_at(at, pen.stray(character))),
        }
        if is_further_along
            && (character == across) != (canvas.at(Position::new(at.row, at.col - 1)) == across)
        {
            return Err(canvas.error_at(at, DrawingProblem::BrokenWall));
        }
    }
    let is_open = |stone: &&Found| {
        Direction::ALL
            .iter()
            .any(|&way| plan.barrier(Edge::of(stone.square, way)).is_none())
    };
    if let Some(stone) = stones.iter().find(is_open) {
        return Err(canvas.error_at(stone.drawn, DrawingProblem::Stray('█')));
    }
    let mut gaps = first_of_each_opening(&gaps, &plan);
    gaps.retain(|gap| marks.first().is_none_or(|mark| mark.square != gap.square));
    Ok(Walls {
        plan,
        canvas: canvas.clone(),
        marks,
        gaps: Some(gaps),
        corners: (
            Position::default(),
            Position::new(size.rows - 1, size.cols - 1),
        ),
        is_wall_in_doubt: false,
    })
}

/// Gaps side by side are one opening, unless a wall parts their squares.
fn first_of_each_opening(gaps: &[(Edge, Found)], plan: &Plan) -> Vec<Found> {
    let goes_on = |edge: Edge, square: Position| {
        let (before, between) = match edge {
            Edge::Above(at) if at.col > 0 => (
                Edge::Above(Position::new(at.row, at.col - 1)),
                Edge::LeftOf(square),
            ),
            Edge::LeftOf(at) if at.row > 0 => (
                Edge::LeftOf(Position::new(at.row - 1, at.col)),
                Edge::Above(square),
            ),
            _ => return false,
        };
        plan.barrier(between).is_none() && gaps.iter().any(|&(gap, _)| gap == before)
    };
    let firsts = gaps
        .iter()
        .filter(|(edge, found)| !goes_on(*edge, found.square));
    firsts.map(|&(_, found)| found).collect()
}
