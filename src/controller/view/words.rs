//! Phrases that several games use, for the status and for screen readers.

use std::cmp::Ordering;

use crate::geometry::{Direction, Position};
use crate::play::{Credits, Finish, Stars};
use crate::text::{tr, trn};

/// A cause, as a sentence of its own.
pub(crate) fn sentence(cause: &str) -> String {
    let mut letters = cause.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .chain(['.'])
        .collect()
}

pub(crate) fn winnable_in(moves: usize) -> String {
    trn!(
        "It can be won in {n} move.",
        "It can be won in {n} moves.",
        moves
    )
}

pub(crate) fn byline(credits: &Credits) -> Option<String> {
    Some(tr!("By {author}", author = credits.author()?))
}

/// A route for the eye, as in "→ 3, ↓ 1, wait 1, → 2".
pub(crate) fn arrows(route: &[Option<Direction>]) -> String {
    let run = |alike: &[Option<Direction>]| {
        let sign = match alike[0] {
            Some(Direction::North) => "↑",
            Some(Direction::East) => "→",
            Some(Direction::South) => "↓",
            Some(Direction::West) => "←",
            None => tr!("wait"),
        };
        format!("{sign}\u{a0}{}", alike.len())
    };
    Vec::from_iter(route.chunk_by(|one, other| one == other).map(run)).join(",  ")
}

pub(crate) fn go(way: Direction) -> &'static str {
    match way {
        Direction::North => tr!("Go north."),
        Direction::East => tr!("Go east."),
        Direction::South => tr!("Go south."),
        Direction::West => tr!("Go west."),
    }
}

/// For the eye, which needs no compass.
pub(crate) fn go_on_screen(way: Direction) -> &'static str {
    match way {
        Direction::North => tr!("Go up."),
        Direction::East => tr!("Go right."),
        Direction::South => tr!("Go down."),
        Direction::West => tr!("Go left."),
    }
}

pub(crate) fn move_and_par(number: usize, par: Option<usize>) -> String {
    match par {
        Some(par) => tr!("Move {number} · Par {par}", number, par),
        None => tr!("Move {number}", number),
    }
}

pub(crate) fn go_back_to(turns: usize) -> String {
    match turns {
        0 => tr!("Go Back to the Start").into(),
        _ => tr!("Go Back to Move {turns}", turns),
    }
}

pub(crate) fn stars(stars: Stars) -> String {
    let earned = stars.count();
    let all = Stars::MOST;
    trn!("{earned} of {n} star", "{earned} of {n} stars", all, earned)
}

/// A rocket opens each day's run in Pamplona.
pub(crate) fn daily_name() -> &'static str {
    tr!("Daily Rocket")
}

pub(crate) fn streak(days: usize) -> String {
    match days {
        0 => tr!("No streak yet").into(),
        days => trn!("Streak: {n} day", "Streak: {n} days", days),
    }
}

/// Nothing while the par is not known.
pub(crate) fn against_par(finish: &Finish) -> Option<String> {
    let par = finish.par?;
    let gap = finish.moves.abs_diff(par);
    Some(match finish.moves.cmp(&par) {
        Ordering::Less => trn!("{n} move under par.", "{n} moves under par.", gap),
        Ordering::Equal => tr!("At par.").into(),
        Ordering::Greater => trn!("{n} move over par.", "{n} moves over par.", gap),
    })
}

pub(crate) fn direction(way: Direction) -> &'static str {
    match way {
        Direction::North => tr!("north"),
        Direction::East => tr!("east"),
        Direction::South => tr!("south"),
        Direction::West => tr!("west"),
    }
}

/// "3 east, 1 north".
pub(crate) fn offset(from: Position, to: Position) -> String {
    let turn = Position::new(from.row, to.col);
    let leg = |(from, to): (Position, Position)| {
        let direction = direction(from.direction_to(to)?);
        Some(tr!(
            "{steps} {direction}",
            steps = from.distance_to(to),
            direction
        ))
    };
    let legs: Vec<_> = [(from, turn), (turn, to)]
        .into_iter()
        .filter_map(leg)
        .collect();
    if legs.is_empty() {
        tr!("here").to_owned()
    } else {
        legs.join(", ")
    }
}

/// "Open: north, east."
pub(crate) fn open_ways(is_open: impl Fn(Direction) -> bool) -> String {
    let open = Direction::ALL.into_iter().filter(|&way| is_open(way));
    let ways: Vec<_> = open.map(direction).collect();
    if ways.is_empty() {
        tr!("No way is open.").to_owned()
    } else {
        tr!("Open: {ways}.", ways = ways.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_offset_names_only_the_ways_that_it_goes() {
        let to = |row, col| offset(Position::new(2, 2), Position::new(row, col));
        assert_eq!(to(1, 5), "3 east, 1 north");
        assert_eq!(to(4, 2), "2 south");
        assert_eq!(to(2, 2), "here");
    }
}
