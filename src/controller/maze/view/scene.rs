//! A part of a maze, as CSS classes and words.

use std::collections::BTreeMap;

use super::lattice::{self, squares_beside};
use crate::controller::view::{
    Cell, Layer, Part, Piece, Place, STEP_TIME, Scene, arriving, facing, sash,
};
use crate::geometry::{Direction, Position, Region};
use crate::maze::{Edge, MazeGame};
use crate::play::Game;
use crate::text::tr;

pub(in crate::controller::maze) fn scene(game: &MazeGame, region: Region) -> Scene {
    let maze = game.maze();
    let mut scene = lattice::scene(
        maze.size(),
        region,
        |edge| game.edge_appearance(edge),
        |cell| describe_floor(game, cell),
    );
    for cell in scene.cells.values_mut() {
        if squares_beside(cell, maze.size()).all(|at| maze.is_solid(at)) {
            cell.ground.classes.push("solid");
        }
        if edge_of(cell).is_some_and(|edge| game.has_opened(edge)) {
            for door_or_lock in &mut cell.pieces {
                door_or_lock.classes.push("opened");
            }
        }
    }
    scene.classes.extend(game.is_over().then_some("solved"));
    scene.ending = &["solved", "taken"];
    scene.motion_time = STEP_TIME;
    scene
}

fn edge_of(cell: &Cell) -> Option<Edge> {
    match cell.part {
        Part::Above => Some(Edge::Above(cell.square)),
        Part::Left => Some(Edge::LeftOf(cell.square)),
        Part::Floor | Part::Corner => None,
    }
}

pub(in crate::controller::maze) fn add_place(scene: &mut Scene, place: &Place) {
    scene.classes.extend(&place.classes);
    for landmark in &place.landmarks {
        if let Some(label) = scene.find(landmark.area.origin) {
            scene.cells[label].pieces.push(landmark.piece());
        }
    }
}

/// It lies over his footsteps.
pub(in crate::controller::maze) fn add_route(scene: &mut Scene, route: &[Position]) {
    let mut pieces = BTreeMap::from_iter(sash(route));
    for cell in scene
        .cells
        .values_mut()
        .filter(|cell| cell.part == Part::Floor)
    {
        cell.pieces.extend(pieces.remove(&cell.square));
    }
}

pub(in crate::controller::maze) fn add_hint(scene: &mut Scene, square: Position) {
    if let Some(label) = scene.find(square) {
        scene.cells[label].add(Piece::pointer("hinted"), tr!("best move"));
    }
}

fn describe_floor(game: &MazeGame, cell: &mut Cell) {
    let maze = game.maze();
    let player = game.player();
    let at = cell.square;
    if at == player.position() {
        add_player(game, cell);
    }
    lattice::add_items(cell, at == maze.start(), &game.floor_appearance(at));
    if cell.things.is_empty() {
        cell.say(if maze.is_solid(at) {
            tr!("wall")
        } else {
            tr!("empty")
        });
    }
    if player.has_visited(at) && at != player.position() {
        cell.add(Piece::mark("visited"), tr!("visited"));
    }
}

fn add_player(game: &MazeGame, cell: &mut Cell) {
    let heading = game.heading().unwrap_or(Direction::South);
    let mut runner = Piece::new(Layer::Player, ["runner", facing(heading)]);
    runner.classes.extend(game.is_over().then_some("solved"));
    if let Some(way) = game.heading() {
        runner.motion.extend(arriving(way, game.moves()));
    }
    cell.pieces
        .push(runner.companion(Layer::Scenery, "limelight"));
    if let Some(&colour) = game.just_taken().last() {
        runner.motion.extend(["taking", colour.class()]);
        let key = Piece::new(Layer::Pointers, ["key", colour.class(), "lifted"]);
        cell.pieces.push(key.fleeting());
    }
    cell.add(runner, tr!("runner"));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Size;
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
        assert_eq!(door.ground.classes, ["side", "upright"]);
        assert_eq!(door.pieces[0].classes, ["door", "colour-blue", "upright"]);
        assert_eq!(scene.cells.values().filter(|c| c.is_square()).count(), 6);
    }

    #[test]
    fn a_door_stays_shut_until_it_is_walked_through() {
        use Direction::{East, North, South, West};
        let mut game = game("2 2\nK 0 0 1\nDV 0 1 1\nDH 1 0 1\nDH 1 1 1\nDV 1 1 4");
        let mut opened_after = |way| {
            let _ = game.play(way);
            let scene = scene(&game, Region::whole(game.maze().size()));
            let cells = scene.cells.iter();
            let opened = cells.filter(|(_, cell)| cell.has("unlocked") && cell.has("opened"));
            Vec::from_iter(opened.map(|(label, _)| (label.row, label.col)))
        };
        assert_eq!(opened_after(North), []);
        assert_eq!(opened_after(East), [(1, 2)]);
        assert_eq!(opened_after(South), [(1, 2), (2, 3)]);
        assert_eq!(opened_after(West), [(1, 2), (2, 3)]);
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
