//! A maze by lantern: one round light about the player, and darkness where he has seen nothing.

use super::lattice::squares_beside;
use crate::controller::view::{Layer, Part, Piece, Scene};
use crate::geometry::{Direction, Position};
use crate::maze::OpenMaze;
use crate::text::tr;

pub(in crate::controller::maze) fn darken(scene: &mut Scene, open: &OpenMaze) {
    let size = scene.extent;
    for cell in scene.cells.values_mut() {
        if !squares_beside(cell, size).any(|at| open.has_seen(at)) {
            cell.ground.classes = vec!["unseen"];
            cell.pieces.clear();
            if cell.part == Part::Floor {
                cell.things = vec![tr!("unseen").into()];
                cell.ground
                    .classes
                    .extend(is_fringe(open, cell.square).then_some("fringe"));
            }
        }
    }
    scene.classes.push("by-lantern");
    if let Some(label) = scene.find(open.game.player().position()) {
        let lantern = Piece::new(Layer::Shades, ["lantern"]);
        scene.cells[label].pieces.push(lantern);
    }
}

/// Whether the floor that has been seen runs on into this square, so that the dark may seep
/// out of it. Beside a wall that has been seen, it would seep through that too.
fn is_fringe(open: &OpenMaze, at: Position) -> bool {
    let maze = open.game.maze();
    let is_seen = |&way: &Direction| {
        let next = maze.size().neighbour(at, way);
        next.is_some_and(|next| open.has_seen(next))
    };
    let mut towards_seen = Direction::ALL.into_iter().filter(is_seen).peekable();
    towards_seen.peek().is_some() && towards_seen.all(|way| maze.barrier_towards(at, way).is_none())
}
