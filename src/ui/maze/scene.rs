//! A part of a maze, as CSS classes and words.

use crate::geometry::{Direction, Grid, Position, Region, Size};
use crate::maze::{Barrier, Colour, Drawn, Edge, MazeGame};
use crate::play::Game;
use crate::text::tr;
use crate::ui::board::{Cell, Class, Scene, Shape, arriving, facing};
use crate::ui::words;

/// A lattice: a label for each square of `region`, and for each side and post around them.
pub(in crate::ui) fn scene(game: &MazeGame, region: Region) -> Scene {
    let labels = Size::new(2 * region.size.rows + 1, 2 * region.size.cols + 1);
    let cells = Grid::from_fn(labels, |label| {
        let at = Position::new(
            region.origin.row + label.row / 2,
            region.origin.col + label.col / 2,
        );
        match (label.row % 2, label.col % 2) {
            (0, 0) => post(game, at),
            (0, _) => side(game, Edge::Above(at)),
            (_, 0) => side(game, Edge::LeftOf(at)),
            _ => floor(game, at),
        }
    });
    Scene {
        shape: Shape::Lattice,
        extent: game.maze().size(),
        classes: hidden_sides(region, game.maze().size())
            .chain(game.is_over().then_some("solved"))
            .collect(),
        cells,
    }
}

/// The ways in which the maze goes on beyond what is shown.
fn hidden_sides(Region { origin, size }: Region, maze: Size) -> impl Iterator<Item = Class> {
    let sides = [
        (origin.row > 0, "more-north"),
        (origin.col + size.cols < maze.cols, "more-east"),
        (origin.row + size.rows < maze.rows, "more-south"),
        (origin.col > 0, "more-west"),
    ];
    sides
        .into_iter()
        .filter_map(|(is_hidden, class)| is_hidden.then_some(class))
}

pub(super) fn colour_class(colour: Colour) -> Class {
    match colour {
        Colour::Red => "colour-red",
        Colour::Green => "colour-green",
        Colour::Yellow => "colour-yellow",
        Colour::Blue => "colour-blue",
        Colour::Magenta => "colour-magenta",
        Colour::Cyan => "colour-cyan",
    }
}

/// The top left corner of a square.
fn post(game: &MazeGame, square: Position) -> Cell {
    let mut cell = Cell::new(square);
    cell.classes.push("post");
    if Direction::ALL
        .iter()
        .any(|&way| game.maze().joins(square, way))
    {
        cell.classes.push("wall");
    }
    cell
}

fn side(game: &MazeGame, edge: Edge) -> Cell {
    let (square, lie, outwards) = match edge {
        Edge::Above(square) => (square, "across", Direction::North),
        Edge::LeftOf(square) => (square, "upright", Direction::West),
    };
    // A click on the player's own side means the square beyond it.
    let beyond = game.maze().size().neighbour(square, outwards);
    let beyond = beyond.filter(|_| square == game.player().position());
    let mut cell = Cell::new(beyond.unwrap_or(square));
    cell.classes.extend(["side", lie]);
    match game.maze().barrier(edge) {
        None => {}
        Some(Barrier::Wall) => cell.classes.push("wall"),
        Some(Barrier::Door(colour)) => {
            cell.classes.extend(["door", colour_class(colour)]);
            cell.classes
                .extend(game.player().holds(colour).then_some("unlocked"));
        }
    }
    cell
}

fn floor(game: &MazeGame, at: Position) -> Cell {
    let (maze, player) = (game.maze(), game.player());
    let contents = maze.contents(at);
    let mut cell = Cell::new(at);
    cell.classes.push("floor");
    if at == player.position() {
        add_player(game, &mut cell);
    }
    if at == maze.start() {
        cell.add("start", tr!("start"));
    }
    match game.drawn(at) {
        Some(Drawn::Key(colour)) => cell.classes.extend(["key", colour_class(colour)]),
        Some(Drawn::End) => cell.classes.push("exit"),
        None => {}
    }
    // Only one thing is drawn, but all are spoken.
    cell.things
        .extend(contents.is_end.then(|| tr!("exit").into()));
    if !player.has_visited(at) {
        let lying = Colour::ALL
            .into_iter()
            .filter(|key| contents.keys.contains(key));
        cell.things.extend(lying.map(|key| key.key_name().into()));
    }
    if !contents.messages.is_empty() {
        cell.add("message", tr!("message"));
    }
    if cell.things.is_empty() {
        cell.things.push(tr!("empty").into());
    }
    if player.has_visited(at) && at != player.position() {
        cell.add("visited", tr!("visited"));
    }
    let barriers = Direction::ALL.into_iter().filter_map(|way| {
        let barrier = maze.barrier_towards(at, way)?;
        Some(barrier_name(barrier, way).into())
    });
    cell.things.extend(barriers);
    cell
}

fn add_player(game: &MazeGame, cell: &mut Cell) {
    cell.add("runner", tr!("runner"));
    cell.classes
        .push(facing(game.heading().unwrap_or(Direction::South)));
    cell.classes.extend(game.is_over().then_some("solved"));
    if let Some(way) = game.heading() {
        cell.motion.extend(arriving(way, game.moves()));
    }
    if let Some(&colour) = game.just_taken().last() {
        cell.motion.extend(["taking", colour_class(colour)]);
    }
}

/// "wall north", "blue door east".
pub(super) fn barrier_name(barrier: Barrier, way: Direction) -> String {
    let barrier = match barrier {
        Barrier::Wall => tr!("wall"),
        Barrier::Door(colour) => colour.door_name(),
    };
    tr!(
        "{barrier} {direction}",
        barrier,
        direction = words::direction(way)
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::read;

    fn game(file: &str) -> MazeGame {
        MazeGame::new(read(file.as_bytes()).unwrap().maze)
    }

    #[test]
    fn a_square_names_all_that_is_on_and_around_it() {
        let game = game("2 3\nK 0 1 1\nE 0 1\nDV 0 2 4\nM 0 1 hello");
        let scene = scene(&game, Region::whole(game.maze().size()));
        assert_eq!(
            scene.cells[Position::new(1, 3)].accessible_name(),
            "Row 1, column 2: exit, red key, message, wall north, blue door east",
        );
        let door = &scene.cells[Position::new(1, 4)];
        assert_eq!(door.classes, ["side", "upright", "door", "colour-blue"]);
        assert_eq!(scene.cells.values().filter(|c| c.is_square()).count(), 6);
    }

    #[test]
    fn a_region_of_a_big_maze_keeps_its_real_positions() {
        let game = game("1000 1000\nS 500 700");
        let region = Region::around(
            game.player().position(),
            Size::new(3, 3),
            game.maze().size(),
        );
        let scene = scene(&game, region);
        assert_eq!(scene.cells.size(), Size::new(7, 7));
        let middle = &scene.cells[Position::new(3, 3)];
        assert_eq!(
            middle.accessible_name(),
            "Row 501, column 701: runner, start"
        );
    }
}
