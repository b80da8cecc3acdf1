//! A maze as a thumbnail. A square is three units wide, and a wall one.

use crate::controller::view::{Class, Sketch};
use crate::geometry::{Position, Region, Size};
use crate::maze::{Barrier, Edge, Maze, Plan};

const PITCH: usize = 4;

/// The walls of a maze with longer sides than this would be a blur.
const MOST_SQUARES_A_SIDE: usize = 48;
/// So would more things than this.
const MOST_THINGS: usize = 200;

fn units(row: usize, col: usize, rows: usize, cols: usize) -> Region {
    Region {
        origin: Position::new(row, col),
        size: Size::new(rows, cols),
    }
}

fn floors(Region { origin, size }: Region) -> Region {
    let (row, col) = (origin.row * PITCH + 1, origin.col * PITCH + 1);
    units(row, col, size.rows * PITCH - 1, size.cols * PITCH - 1)
}

/// The walls, keys and exits. `lying_on` gives the classes of a square, or none if it is unseen.
fn sketch(plan: &Plan, lying_on: impl Fn(Position) -> Option<Vec<Class>>) -> Sketch {
    let size = plan.size();
    let mut sketch = Sketch {
        extent: Size::new(size.rows * PITCH + 1, size.cols * PITCH + 1),
        ..Sketch::default()
    };
    if size.rows.max(size.cols) <= MOST_SQUARES_A_SIDE {
        add_walls(&mut sketch, plan, |at| {
            size.contains(at) && lying_on(at).is_some()
        });
    }
    let things: Vec<_> = plan.furnished().take(MOST_THINGS + 1).collect();
    for &at in things.iter().filter(|_| things.len() <= MOST_THINGS) {
        let (area, classes) = (floors(Region::square(at)), lying_on(at).unwrap_or_default());
        if classes.contains(&"exit") {
            sketch.add_dot(area, ["goal"]);
        } else if classes.contains(&"key") {
            sketch.add_dot(
                area,
                classes
                    .into_iter()
                    .filter(|class| class.starts_with("colour")),
            );
        }
    }
    sketch
}

fn add_walls(sketch: &mut Sketch, plan: &Plan, is_seen: impl Fn(Position) -> bool) {
    let size = plan.size();
    let corners = || Size::new(size.rows + 1, size.cols + 1).positions();
    let is_drawn = |edge, at, beyond| {
        (is_seen(at) || is_seen(beyond)) && plan.barrier(edge) == Some(Barrier::Wall)
    };
    for at in corners().filter(|at| at.col < size.cols) {
        if is_drawn(
            Edge::Above(at),
            at,
            Position::new(at.row.saturating_sub(1), at.col),
        ) {
            sketch.add_wall(units(at.row * PITCH, at.col * PITCH, 1, PITCH + 1));
        }
    }
    for at in corners().filter(|at| at.row < size.rows) {
        if is_drawn(
            Edge::LeftOf(at),
            at,
            Position::new(at.row, at.col.saturating_sub(1)),
        ) {
            sketch.add_wall(units(at.row * PITCH, at.col * PITCH, PITCH + 1, 1));
        }
    }
}

pub(in crate::controller) fn as_drawn(plan: &Plan) -> impl Fn(Position) -> Option<Vec<Class>> {
    |at| Some(plan.floor_appearance(at).classes().collect())
}

pub(super) fn of_start(maze: &Maze) -> Sketch {
    let plan = maze.plan();
    let mut sketch = sketch(plan, as_drawn(plan));
    for at in maze.size().positions().filter(|&at| maze.is_solid(at)) {
        sketch.add_wall(units(at.row * PITCH, at.col * PITCH, PITCH + 1, PITCH + 1));
    }
    sketch.add_dot(floors(Region::square(plan.start)), ["here"]);
    sketch
}

/// None if all of the maze is on show.
pub(in crate::controller) fn overview(
    plan: &Plan,
    shown: Region,
    here: Position,
    lying_on: impl Fn(Position) -> Option<Vec<Class>>,
) -> Option<Sketch> {
    (shown.size != plan.size()).then(|| {
        let mut sketch = sketch(plan, lying_on);
        sketch.add_dot(floors(shown), ["in-view"]);
        sketch.add_dot(floors(Region::square(here)), ["here"]);
        sketch.telling(here, plan.size())
    })
}
