//! A maze on a worksheet, and its solution.

use std::collections::BTreeSet;

use super::lattice::{self, squares_beside};
use super::scene::add_route;
use crate::controller::view::{Picture, Scene, Sheet, words};
use crate::geometry::{Direction, Region};
use crate::maze::{Colour, OpenMaze, shortest_route};
use crate::play::to_the_end;
use crate::text::{printable, tr};

/// More messages than this would leave no room for the maze. The rest have no numbers.
const MOST_NOTES: usize = 12;

pub(in crate::controller) fn sheet(open: &OpenMaze) -> Sheet {
    let maze = open.game.maze();
    let plan = maze.plan();
    let mut scene = lattice::scene(
        maze.size(),
        Region::whole(maze.size()),
        |edge| plan.edge_appearance(edge),
        |cell| {
            lattice::add_items(
                cell,
                cell.square == plan.start,
                &plan.floor_appearance(cell.square),
            )
        },
    );
    let mut notes = Vec::new();
    for cell in scene.cells.values_mut() {
        if squares_beside(cell, maze.size()).all(|at| maze.is_solid(at)) {
            cell.ground.classes.push("solid");
        }
        let message = cell
            .pieces
            .iter_mut()
            .find(|piece| piece.classes[0] == "message");
        if let Some(message) = message.filter(|_| notes.len() < MOST_NOTES) {
            let texts: Vec<_> = plan
                .items(cell.square)
                .messages()
                .take(MOST_NOTES)
                .collect();
            message.text = (notes.len() + 1).to_string();
            notes.push(format!("{}. {}", message.text, printable(&texts.join(" "))));
        }
    }
    Sheet {
        byline: words::byline(open.credits()).unwrap_or_default(),
        task: tr!("Draw a way from the start to an exit.").into(),
        turns: String::new(),
        key: key(&scene),
        notes,
        picture: Picture {
            game: "maze",
            title: open.title(),
            scene,
        },
    }
}

/// Only what is on the board.
#[rustfmt::skip]
fn key(scene: &Scene) -> Vec<(Vec<String>, String)> {
    let pieces = scene.cells.values().flat_map(|cell| &cell.pieces);
    let shown: BTreeSet<_> = pieces.flat_map(|piece| piece.classes.iter().copied()).collect();
    let mut key = vec![
        (vec!["floor / items start".into()], tr!("Start").into()),
        (vec!["floor / items exit".into()], tr!("Exit").into()),
    ];
    for colour in Colour::ALL.into_iter().filter(|colour| shown.contains(colour.class())) {
        let class = colour.class();
        let door = format!("side upright / items door {class} upright / items lock {class} upright");
        let meaning = tr!("Walk over this key to open these doors").into();
        key.push((vec![format!("floor / items key {class}"), door], meaning));
    }
    for (class, square, meaning) in [
        ("gate", "side upright / items gate eastbound upright", tr!("Gate: pass only the way that it points")),
        ("lever", "floor / items lever", tr!("Lever: each step onto it opens every shut portcullis, and shuts every open one")),
        ("lowered", "side upright / items portcullis lowered upright", tr!("Portcullis that is shut at first")),
        ("raised", "side upright / items portcullis raised upright", tr!("Portcullis that is open at first")),
        ("message", "floor / items message", tr!("Message: its words are below")),
    ] {
        if shown.contains(class) {
            key.push((vec![square.into()], meaning.into()));
        }
    }
    key
}

/// Draws a shortest route on the sheet, and gives its steps. None if there is none.
pub(in crate::controller) fn solve(
    open: &OpenMaze,
    scene: &mut Scene,
) -> Option<Vec<Option<Direction>>> {
    let maze = open.game.maze();
    let route = to_the_end(|cancel| shortest_route(maze, cancel))?;
    let mut steps = route.iter();
    let next = |&at: &_| maze.size().neighbour(at, *steps.next()?);
    add_route(
        scene,
        &Vec::from_iter(std::iter::successors(Some(maze.start()), next)),
    );
    Some(route.into_iter().map(Some).collect())
}
