//! A maze as a thumbnail. A square is three units wide, and a wall one.

use crate::controller::view::{Class, Place, Sketch};
use crate::geometry::{Position, Region, Size};
use crate::maze::{Barrier, Check, Edge, FloorAppearance, OpenMaze, Outline, Plan};

const PITCH: usize = 4;

/// The walls of a larger maze would be a blur, so its overview has only the part around the player.
const LARGEST_WHOLE: Size = Size::new(44, 72);
const NEIGHBOURHOOD: Size = Size::new(29, 48);
const LARGEST_THUMBNAIL: Size = Size::new(21, 33);
/// More dots than this would hide the walls.
const MOST_THINGS: usize = 200;

/// A maze, and how much is known of it.
pub(in crate::controller) struct KnownMaze<'a> {
    pub plan: &'a Plan,
    pub is_seen: &'a dyn Fn(Position) -> bool,
    pub lying_on: &'a dyn Fn(Position) -> FloorAppearance,
}

/// Of a large maze, only the part around its start.
pub(in crate::controller) fn of_start(open: &OpenMaze) -> Sketch {
    let maze = open.game.maze();
    let plan = maze.plan();
    let part = Region::around(plan.start, LARGEST_THUMBNAIL, maze.size());
    let known = KnownMaze {
        plan,
        is_seen: &|_| true,
        lying_on: &|at| plan.floor_appearance(at),
    };
    let mut sketch = known.sketch(part);
    // The scenery lies under the keys and exits.
    let things = std::mem::take(&mut sketch.dots);
    if maze.has_blocks() {
        add_stones(&mut sketch, part, |at| maze.is_solid(at));
    } else {
        let turf = |at| maze.is_solid(within(part, at)).then(|| vec!["turf"]);
        sketch.add_blocks(part.size, turf, with_walls);
    }
    sketch.add_place(Place::of(open.origin.source.built_in()), with_walls);
    sketch.dots.extend(things);
    sketch.add_dot(floors(Region::square(plan.start), part), ["here"]);
    sketch
}

/// A part of a drawing that is being read.
pub(in crate::controller) fn of_outline(outline: &Outline, part: Region) -> Sketch {
    let known = KnownMaze {
        plan: &outline.plan,
        is_seen: &|_| true,
        lying_on: &|at| outline.plan.floor_appearance(at),
    };
    let mut sketch = known.sketch(part);
    add_stones(&mut sketch, part, |at| outline.is_solid(at));
    let exits = outline
        .exits
        .iter()
        .take(MOST_THINGS)
        .map(|&at| (at, "goal"));
    let ends = exits.chain(outline.start.map(|at| (at, "here")));
    for (at, class) in ends.filter(|&(at, _)| part.contains(at)) {
        sketch.add_dot(floors(Region::square(at), part), [class]);
    }
    sketch
}

/// The square of the maze that a unit of a sketch lies in, or next to.
pub(in crate::controller) fn square_at(part: Region, unit: Position) -> Position {
    let along = |unit: usize, squares: usize| (unit / PITCH).min(squares - 1);
    within(
        part,
        Position::new(
            along(unit.row, part.size.rows),
            along(unit.col, part.size.cols),
        ),
    )
}

fn within(part: Region, at: Position) -> Position {
    Position::new(part.origin.row + at.row, part.origin.col + at.col)
}

fn add_stones(sketch: &mut Sketch, part: Region, is_solid: impl Fn(Position) -> bool) {
    for at in part
        .size
        .positions()
        .filter(|&at| is_solid(within(part, at)))
    {
        sketch.add_wall(with_walls(Region::square(at)));
    }
}

fn with_walls(Region { origin, size }: Region) -> Region {
    units(
        origin.row * PITCH,
        origin.col * PITCH,
        size.rows * PITCH + 1,
        size.cols * PITCH + 1,
    )
}

impl KnownMaze<'_> {
    /// None if all of the maze is on show. Keys and exits that lie beyond it are pinned to its rim.
    pub fn overview(&self, shown: Region, here: Position, check: Option<&Check>) -> Option<Sketch> {
        let size = self.plan.size();
        if shown.size == size {
            return None;
        }
        // The cursor can take what is on show far from the player.
        let middle = Position::new(
            shown.origin.row + shown.size.rows / 2,
            shown.origin.col + shown.size.cols / 2,
        );
        let centre = if shown.contains(here) { here } else { middle };
        let part = if size.fits_in(LARGEST_WHOLE) {
            Region::whole(size)
        } else {
            Region::around(centre, NEIGHBOURHOOD, size)
        };
        let mut sketch = self.sketch(part);
        let pin = |at| floors(Region::square(pinned(part, centre, at)), part);
        let landmarks = check.map_or(&[][..], |check| &check.landmarks);
        for &at in landmarks.iter().filter(|&&at| !part.contains(at)) {
            if let Some(class) = self.dot_on(at) {
                sketch.add_dot(pin(at), [class, "far"]);
            }
        }
        sketch.add_dot(floors(shown, part), ["in-view"]);
        sketch.add_dot(pin(here), ["here"]);
        Some(sketch.telling(here, size))
    }

    /// The walls, keys, levers and exits of a part of the maze.
    fn sketch(&self, part: Region) -> Sketch {
        let Size { rows, cols } = part.size;
        let mut sketch = Sketch::new("of-maze", Size::new(rows * PITCH + 1, cols * PITCH + 1));
        self.add_walls(&mut sketch, part);
        let dots = part.squares().filter_map(|at| Some((at, self.dot_on(at)?)));
        let mut dots: Vec<_> = dots.collect();
        // Where there are too many, exits matter the most and levers the least.
        dots.sort_by_key(|&(_, class)| (class != "goal", class == "lever"));
        for (at, class) in dots.into_iter().take(MOST_THINGS) {
            sketch.add_dot(floors(Region::square(at), part), [class]);
        }
        sketch
    }

    fn dot_on(&self, at: Position) -> Option<Class> {
        if self.plan.items(at).is_empty() || !(self.is_seen)(at) {
            return None;
        }
        let thing = (self.lying_on)(at).drawn()?;
        Some(match (thing.classes().next()?, thing.colour) {
            (_, Some(colour)) => colour.class(),
            ("exit", None) => "goal",
            (class, None) => class,
        })
    }

    fn add_walls(&self, sketch: &mut Sketch, part: Region) {
        let Size { rows, cols } = part.size;
        let corners = || Size::new(rows + 1, cols + 1).positions();
        let is_seen = |at| self.plan.size().contains(at) && (self.is_seen)(at);
        let is_drawn = |edge: fn(Position) -> Edge, corner: Position, (up, left)| {
            let at = Position::new(part.origin.row + corner.row, part.origin.col + corner.col);
            let beyond = Position::new(at.row.saturating_sub(up), at.col.saturating_sub(left));
            self.plan.barrier(edge(at)) == Some(Barrier::Wall) && (is_seen(at) || is_seen(beyond))
        };
        for at in corners().filter(|&at| at.col < cols && is_drawn(Edge::Above, at, (1, 0))) {
            sketch.add_wall(units(at.row * PITCH, at.col * PITCH, 1, PITCH + 1));
        }
        for at in corners().filter(|&at| at.row < rows && is_drawn(Edge::LeftOf, at, (0, 1))) {
            sketch.add_wall(units(at.row * PITCH, at.col * PITCH, PITCH + 1, 1));
        }
    }
}

fn units(row: usize, col: usize, rows: usize, cols: usize) -> Region {
    Region {
        origin: Position::new(row, col),
        size: Size::new(rows, cols),
    }
}

/// The floors of so much of `squares` as lies in the part that is sketched.
fn floors(squares: Region, part: Region) -> Region {
    let span = |first: usize, count: usize, part_first: usize, part_count: usize| {
        let [from, to] = [first, first + count].map(|end| end.saturating_sub(part_first));
        (from * PITCH + 1, (to.min(part_count) - from) * PITCH - 1)
    };
    let Region { origin, size } = squares;
    let corner = part.origin;
    let (row, rows) = span(origin.row, size.rows, corner.row, part.size.rows);
    let (col, cols) = span(origin.col, size.cols, corner.col, part.size.cols);
    units(row, col, rows, cols)
}

/// The last square of `part` on the straight line from `here` to `far`.
fn pinned(part: Region, here: Position, far: Position) -> Position {
    let axes = [
        (here.row, far.row, part.origin.row, part.size.rows),
        (here.col, far.col, part.origin.col, part.size.cols),
    ];
    let share_inside = |(from, to, first, count): (usize, usize, usize, usize)| {
        let inside = to.clamp(first, first + count - 1);
        if inside == to {
            1.0
        } else {
            from.abs_diff(inside) as f64 / from.abs_diff(to) as f64
        }
    };
    let share = axes.map(share_inside).into_iter().fold(1.0, f64::min);
    let [row, col] =
        axes.map(|(from, to, ..)| (from as f64 + (to as f64 - from as f64) * share).round());
    Position::new(row as usize, col as usize)
}
