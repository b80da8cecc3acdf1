//! Scenes from many random games, which between them have every class.

use crate::controller::editor;
use crate::controller::maze::view::{light, scene};
use crate::controller::view::{Place, Scene};
use crate::geometry::{Region, Size};
use crate::maze::{Check, MazeGame, OpenMaze, Plan, read, shortest_route};
use crate::pack::BuiltIn;
use crate::play::{Game, to_the_end};

pub(in crate::controller) fn varied_scenes() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for which in BuiltIn::all_of("maze") {
        let mut open = OpenMaze::of_campaign(which);
        let mut whole = scene::scene(&open.game, Region::whole(open.game.maze().size()));
        scene::add_place(&mut whole, Place::of(Some(which)));
        let mut walked = Vec::new();
        let route = to_the_end(|cancel| shortest_route(open.game.maze(), cancel)).unwrap();
        for way in route {
            open.play(way).unwrap();
            let here = open.game.player().position();
            walked.push(here);
            let around = Region::around(here, Size::new(7, 7), open.game.maze().size());
            let mut scene = scene::scene(&open.game, around);
            scenes.push(scene.clone());
            light::darken(&mut scene, &open);
            scene::add_hint(&mut scene, here);
            scenes.push(scene);
        }
        scene::add_route(&mut whole, &walked);
        scenes.push(whole);
    }
    // It has stone, a key out of reach, and a gate into a dead end.
    let file = "1 5\nS 0 1\nE 0 2\nGV 0 1 west\nWV 0 3\nWV 0 4\nK 0 4 1";
    let maze = read(file.as_bytes()).unwrap().maze;
    let whole = Region::whole(maze.size());
    let check = to_the_end(|cancel| Check::of(&maze, cancel));
    scenes.push(editor::maze::scene::scene(
        &Plan::of(&maze),
        whole,
        Some(&check),
    ));
    scenes.push(scene::scene(&MazeGame::new(maze), whole));
    scenes
}
