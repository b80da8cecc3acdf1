//! What the window says about a maze.

use super::lattice::barrier_name;
use crate::controller::view::{Status, words};
use crate::geometry::Direction;
use crate::maze::{Check, Colour, Edge, Hint, MazeGame, Refusal};
use crate::play::Game;
use crate::text::{tr, trn};

/// For the eye, which needs to be told of no plain step.
pub(super) fn status(game: &MazeGame) -> Status {
    Status::headline(&news(game).unwrap_or_else(|| tr!("Find the way out.").into()))
}

pub(super) fn spoken(game: &MazeGame) -> Status {
    let mut spoken = status(game);
    if let (None, Some(way)) = (news(game), game.heading()) {
        spoken.headline = tr!("You went {direction}.", direction = words::direction(way));
    }
    if !game.is_over() {
        spoken.detail = surroundings(game);
    }
    spoken
}

/// `go` puts a step into words.
pub(super) fn hint(hint: Hint, go: fn(Direction) -> &'static str) -> Status {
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
        detail: format!("{} {length}", go(hint.way)),
    }
}

pub(super) fn no_way_out(check: Option<&Check>) -> Status {
    Status {
        headline: tr!("There is no way out.").into(),
        detail: check.map(Check::to_string).unwrap_or_default(),
    }
}

fn news(game: &MazeGame) -> Option<String> {
    let taken = Colour::ALL
        .into_iter()
        .filter(|key| game.just_taken().contains(key));
    let taken: Vec<_> = taken.map(Colour::key_name).collect();
    Some(match game.just_taken_count() {
        _ if game.is_over() => trn!(
            "Maze solved in {n} move!",
            "Maze solved in {n} moves!",
            game.moves()
        ),
        0 => return None,
        1 => tr!("You found the {key}.", key = taken[0]),
        count => trn!(
            "You found {n} key: {keys}.",
            "You found {n} keys: {keys}.",
            count,
            keys = taken.join(", ")
        ),
    })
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
