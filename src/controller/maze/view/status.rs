//! What the window says about a maze.

use super::lattice::barrier_name;
use crate::controller::maze::stranding::WayBack;
use crate::controller::view::{Status, words};
use crate::geometry::Direction;
use crate::maze::{Barrier, Check, Colour, Edge, Hint, MazeGame, Refusal, Waypoint};
use crate::play::Game;
use crate::text::{tr, trn};

/// For the eye, which needs to be told of no plain step.
pub(super) fn status(game: &MazeGame) -> Status {
    let mut status =
        Status::headline(&news(game).unwrap_or_else(|| tr!("Find the way out.").into()));
    if game.moves() == 0 && !game.is_over() {
        let advice = tr!("Click a square in a straight line, or use the arrow keys.");
        let byline = words::byline(&game.maze().plan().credits);
        status.detail = byline.map_or(advice.into(), |byline| format!("{byline}. {advice}"));
    }
    status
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
    let headline = match hint.waypoint {
        Some(Waypoint::Key(key)) => tr!("Fetch the {key} first.", key = key.key_name()),
        Some(Waypoint::Lever) => tr!("A lever comes next.").into(),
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

/// `spoken` is what would have been said.
pub(super) fn stranded(way_back: WayBack, spoken: Status) -> [Status; 2] {
    let headline = tr!("You are stranded.");
    let spoken = Status {
        headline: format!("{} {headline} {}", spoken.headline, way_back.cause()),
        ..spoken
    };
    [Status::headline(headline), spoken]
}

pub(super) fn has_news(game: &MazeGame) -> bool {
    news(game).is_some()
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
        0 if game.has_just_pulled_lever() => tr!("You pulled the lever.").into(),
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
    let mut locked = Vec::new();
    let mut barred = Vec::new();
    let mut one_way = Vec::new();
    for way in Direction::ALL {
        let edge = Edge::of(game.player().position(), way);
        let name = || Some(barrier_name(game.edge_appearance(edge)?, way));
        match (game.destination(way), game.maze().barrier(edge)) {
            (Ok(_), Some(Barrier::Gate(_))) => one_way.push(words::direction(way).to_owned()),
            // Walls go without saying.
            (Ok(_) | Err(Refusal::Wall), _) => {}
            (Err(Refusal::Locked(_)), _) => locked.extend(name()),
            (Err(_), _) => barred.extend(name()),
        }
    }
    let list = |names: Vec<String>| (!names.is_empty()).then(|| names.join(", "));
    let sentences = [
        Some(words::open_ways(|way| game.destination(way).is_ok())),
        list(one_way).map(|ways| tr!("One way only: {ways}.", ways)),
        list(locked).map(|doors| tr!("Locked: {doors}.", doors)),
        list(barred).map(|barriers| tr!("Barred: {barriers}.", barriers)),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}
