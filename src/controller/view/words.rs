//! Phrases that several games use, for the status and for screen readers.

use crate::geometry::{Direction, Position};
use crate::play::Stars;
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

/// For *How to Play*, in a game with a par: each point's heading, and a few sentences.
#[rustfmt::skip]
pub(crate) fn about_par() -> [(&'static str, &'static str); 2] {
    [
        (tr!("Par"), tr!("The fewest moves in which Feria has found a way out. It is a goal, not a limit.")),
        (tr!("Stars"), tr!("One for getting out, two for going at most a quarter over par, and three for par.")),
    ]
}

/// The same, in every game.
#[rustfmt::skip]
pub(crate) fn about_help() -> [(&'static str, &'static str); 2] {
    [
        (tr!("Assisted"), tr!("A game in which you take a move back or have help earns one star at most. Restart, and an undo is forgiven. A hint or a look at the solution is not.")),
        (tr!("Records"), tr!("Each board counts as won once. Play it again to raise its stars. A streak is boards won at the first try.")),
    ]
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
