//! Scenes from many random games, which between them have every class.

use crate::controller::editor;
use crate::controller::maze::scene;
use crate::controller::view::Scene;
use crate::geometry::{Direction, Region, Size};
use crate::maze::{BuiltIn, Check, MazeGame, Plan, read, shortest_route};
use crate::play::{Game, to_the_end};

pub(in crate::controller) fn varied_scenes() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for mut game in BuiltIn::all().map(|which| MazeGame::new(which.maze())) {
        let route: Vec<Direction> =
            to_the_end(|cancel| shortest_route(game.maze(), cancel)).unwrap();
        for way in route {
            game.play(way).unwrap();
            let here = game.player().position();
            let mut scene = scene::scene(
                &game,
                Region::around(here, Size::new(5, 5), game.maze().size()),
            );
            scenes.push(scene.clone());
            scene::darken(&mut scene, |at| at == here);
            scene::add_hint(&mut scene, here);
            scenes.push(scene);
        }
    }
    let maze = read(b"S#E").unwrap().maze;
    let (whole, check) = (
        Region::whole(maze.size()),
        to_the_end(|cancel| Check::of(&maze, cancel)),
    );
    scenes.push(editor::scene::scene(&Plan::of(&maze), whole, Some(&check)));
    scenes.push(scene::scene(&MazeGame::new(maze), whole));
    scenes
}
