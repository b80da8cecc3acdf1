//! Telling which characters of a drawing in blocks are wall, and which floor.

use super::canvas::Canvas;
use super::legend::{Legend, Role};
use super::problem::{DrawingError, DrawingProblem};
use super::symbols::{Frequencies, NAMED_FLOOR, USUAL_WALLS, is_ink, is_mark, is_usual_floor};
use crate::geometry::{Direction, Position};

pub(super) struct Meanings {
    walls: Vec<char>,
    floors: Vec<char>,
    /// Whether the floor is never left blank, so that a blank line or margin is none.
    pub is_floor_drawn: bool,
}

impl Meanings {
    pub fn of(canvas: &Canvas, legend: &Legend) -> Result<Self, DrawingError> {
        let frequencies = canvas.frequencies();
        let is_wall_named = legend.names(Role::Wall);
        let walls = if is_wall_named {
            legend.named(Role::Wall).chars().collect()
        } else {
            let first = Position::new(0, canvas.rows[0].filled().next().unwrap_or(0));
            let unclear = || canvas.error_at(first, DrawingProblem::UnclearWall);
            find_walls(canvas, &frequencies).ok_or_else(unclear)?
        };
        let has_digit_walls = walls.iter().any(char::is_ascii_digit);
        let may_be_floor =
            |c: char| is_usual_floor(c) || is_wall_named || (has_digit_walls && c.is_ascii_digit());
        let is_free = |c: char| !walls.contains(&c) && !is_mark(c);
        let mut unnamed = frequencies
            .characters()
            .filter(|&c| is_free(c) && c != NAMED_FLOOR);
        let commonest = if frequencies.of_one(NAMED_FLOOR) > 0 {
            unnamed.find(|&c| is_usual_floor(c)).or(Some(NAMED_FLOOR))
        } else {
            unnamed.find(|&c| may_be_floor(c))
        };
        let mut floors = match commonest.unwrap_or(' ') {
            ' ' | '.' => vec![' ', '.', NAMED_FLOOR],
            floor => vec![floor, NAMED_FLOOR],
        };
        floors.extend((legend.role_of(' ') == Some(Role::Floor)).then_some(' '));
        let is_blank =
            commonest.is_none() || (floors.contains(&' ') && frequencies.of_one(' ') > 0);
        Ok(Self {
            walls,
            floors,
            is_floor_drawn: !is_blank,
        })
    }

    pub fn is_wall(&self, cell: char) -> bool {
        self.walls.contains(&cell)
    }

    pub fn has_digit_walls(&self) -> bool {
        self.walls.iter().any(char::is_ascii_digit)
    }

    pub fn is_floor(&self, cell: char) -> bool {
        !self.is_wall(cell) && self.floors.contains(&cell)
    }
}

pub(super) fn find_walls(canvas: &Canvas, frequencies: &Frequencies) -> Option<Vec<char>> {
    let has_usual_walls = frequencies.count(|c| USUAL_WALLS.contains(&c)) > 0;
    let outer = outer_wall(canvas).filter(|outer| !USUAL_WALLS.contains(outer));
    let has_another_use = |c: char| is_usual_floor(c) || (is_mark(c) && has_usual_walls);
    if let Some(outer) = outer.filter(|&c| !has_another_use(c) && !c.is_ascii_digit()) {
        return Some(either_case(outer));
    }
    if has_usual_walls {
        return Some(USUAL_WALLS.to_vec());
    }
    let ink: Vec<_> = frequencies
        .characters()
        .filter(|&c| is_ink(c) && c != '.')
        .collect();
    let has_blank_floor = frequencies.count_of(" .") > 0;
    match (outer, &ink[..]) {
        (Some('.'), []) if frequencies.count_of(" ") > 0 => None,
        (_, []) => Some(Vec::new()),
        (Some(outer), &[only]) if outer == only && has_blank_floor => Some(vec![only]),
        // A rim of 0 shows nothing, since 0 is the usual floor.
        (Some(digit @ '1'..='9'), _) => is_a_maze_with(canvas, digit).then(|| vec![digit]),
        // With no outer wall, the wall is the one character that cannot be floor.
        _ => {
            let mut unusual = ink.iter().copied().filter(|&c| !is_usual_floor(c));
            let walls = either_case(unusual.next()?);
            let is_alone = unusual.all(|c| walls.contains(&c)) && !walls[0].is_ascii_digit();
            // One or two of a character are more likely marks.
            (is_alone && frequencies.count(|c| walls.contains(&c)) > 2).then_some(walls)
        }
    }
}

/// A wall of `B` leaves `b` free to be a mark.
fn either_case(wall: char) -> Vec<char> {
    if is_mark(wall) {
        vec![wall]
    } else {
        vec![wall.to_ascii_uppercase(), wall.to_ascii_lowercase()]
    }
}

/// The character that makes up three quarters or more of the edge, marks aside.
fn outer_wall(canvas: &Canvas) -> Option<char> {
    let size = canvas.size();
    let edge = canvas.characters().filter(|&(at, _)| size.is_edge(at));
    let edge = Frequencies::of(edge.map(|(_, cell)| cell));
    let commonest = edge.characters().next()?;
    let cases = either_case(commonest);
    let walls = edge.count(|c| cases.contains(&c));
    let others = edge.count(|c| !cases.contains(&c) && !is_mark(c));
    (size.rows.min(size.cols) > 2 && walls >= 3 * others && walls > 4).then_some(commonest)
}

/// Either digit may be wall, and a grid with no outer wall may have only floor on its edge.
/// Reading that floor as wall gives a ragged ring, or squares that are walled in.
fn is_a_maze_with(canvas: &Canvas, wall: char) -> bool {
    let size = canvas.size();
    let ways_out = |at| {
        let neighbours = Direction::ALL.map(|way| size.neighbour(at, way));
        neighbours
            .into_iter()
            .flatten()
            .filter(|&next| canvas.at(next) != wall)
    };
    let leads_only_inwards = |at| ways_out(at).map(|next| size.is_edge(next)).eq([false]);
    let mut gaps = 0;
    let mut marks = 0;
    let mut open = 0;
    let mut walled_in = 0;
    let mut marks_walled_in = 0;
    for (at, cell) in canvas.characters().filter(|&(_, cell)| cell != wall) {
        if size.is_edge(at) && cell != ' ' && !leads_only_inwards(at) {
            return false;
        }
        let is_walled_in = ways_out(at).next().is_none();
        open += 1;
        walled_in += usize::from(is_walled_in);
        gaps += usize::from(size.is_edge(at) && is_ink(cell));
        marks += usize::from(is_mark(cell));
        marks_walled_in += usize::from(is_mark(cell) && is_walled_in);
    }
    let is_scattered = walled_in > 2 && 3 * walled_in > open;
    let are_marks_buried = marks > 0 && marks_walled_in == marks && open > marks;
    gaps <= 2 && !is_scattered && !are_marks_buried
}
