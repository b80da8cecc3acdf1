//! A maze by lantern: bright near the player, fading with distance, and dim where it is only remembered.

use super::lattice::squares_beside;
use crate::controller::view::{Cell, Class, Layer, Part, Piece, Scene};
use crate::geometry::{Direction, Position};
use crate::maze::{LANTERN_REACH, OpenMaze, lit_squares};
use crate::text::tr;

/// Each shade begins at this share of the lantern's reach.
const SHADES: [(f64, Class); 3] = [(0.4, "shade-1"), (0.62, "shade-2"), (0.84, DIMMEST)];
const DIMMEST: Class = "shade-3";

pub(in crate::controller::maze) fn darken(scene: &mut Scene, open: &OpenMaze) {
    let size = scene.extent;
    let here = open.game.player().position();
    let mut lit = lit_squares(&open.game);
    lit.sort_unstable();
    for cell in scene.cells.values_mut() {
        if squares_beside(cell, size).any(|at| lit.binary_search(&at).is_ok()) {
            let share = distance(cell, here) / LANTERN_REACH;
            let shade = SHADES.iter().rfind(|&&(from, _)| share >= from);
            cell.pieces
                .extend(shade.map(|&(_, class)| Piece::new(Layer::Shades, [class])));
        } else if squares_beside(cell, size).any(|at| open.has_seen(at)) {
            cell.pieces.push(Piece::new(Layer::Shades, [DIMMEST]));
        } else {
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
}

/// In squares, from the middle of one to the middle of a label.
fn distance(cell: &Cell, from: Position) -> f64 {
    let (up, left) = match cell.part {
        Part::Floor => (0.0, 0.0),
        Part::Above => (0.5, 0.0),
        Part::Left => (0.0, 0.5),
        Part::Corner => (0.5, 0.5),
    };
    let rows = cell.square.row as f64 - up - from.row as f64;
    let cols = cell.square.col as f64 - left - from.col as f64;
    rows.hypot(cols)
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
