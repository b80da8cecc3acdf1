//! What the window says about a maze.

use super::lattice::barrier_name;
use crate::controller::view::{Status, words};
use crate::geometry::Direction;
use crate::maze::{Check, Colour, Edge, Hint, MazeGame, Refusal};
use crate::play::{Finish, Game};
use crate::text::{tr, trn};

pub(super) fn status(game: &MazeGame, finish: Option<Finish>) -> Status {
    if game.is_over() {
        return Status {
            headline: trn!(
                "Maze solved in {n} move!",
                "Maze solved in {n} moves!",
                game.moves()
            ),
            detail: finish
                .map(|finish| words::against_par(&finish))
                .unwrap_or_default(),
        };
    }
    Status {
        headline: headline(game),
        detail: surroundings(game),
    }
}

pub(super) fn hint(hint: Hint) -> Status {
    let headline = match hint.key {
        Some(key) => tr!("Fetch the {key} first.", key = key.key_name()),
        None => tr!("Head for the exit.").into(),
    };
    let length = trn!(
        "You can be out in {n} move.",
        "You can be out in {n} moves.",
        hint.moves
    );
    Status {
        headline,
        detail: format!("{} {length}", words::go(hint.way)),
    }
}

pub(super) fn no_way_out(check: Option<&Check>) -> Status {
    Status {
        headline: tr!("There is no way out.").into(),
        detail: check.map(Check::to_string).unwrap_or_default(),
    }
}

fn headline(game: &MazeGame) -> String {
    let taken = Colour::ALL
        .into_iter()
        .filter(|key| game.just_taken().contains(key));
    let taken: Vec<_> = taken.map(Colour::key_name).collect();
    match (game.just_taken_count(), game.heading()) {
        (0, None) => tr!("Find the way out.").into(),
        (0, Some(way)) => tr!("You went {direction}.", direction = words::direction(way)),
        (1, _) => tr!("You found the {key}.", key = taken[0]),
        (count, _) => trn!(
            "You found {n} key: {keys}.",
            "You found {n} keys: {keys}.",
            count,
            keys = taken.join(", ")
        ),
    }
}

fn surroundings(game: &MazeGame) -> String {
    let open = words::open_ways(|way| game.destination(way).is_ok());
    // Walls go without saying.
    let is_locked = |&way: &Direction| game.destination(way).is_err_and(|why| why != Refusal::Wall);
    let barrier = |way| game.edge_appearance(Edge::of(game.player().position(), way));
    let doors: Vec<_> = Direction::ALL
        .into_iter()
        .filter(is_locked)
        .filter_map(|way| Some(barrier_name(barrier(way)?, way)))
        .collect();
    if doors.is_empty() {
        open
    } else {
        tr!("{open} Locked: {doors}.", open, doors = doors.join(", "))
    }
}
