//! The ways to play Four in a Row, for its *Play* page.

use super::view::{Opponent, chosen_computer};
use crate::controller::view::{Choice, Mode, Modes};
use crate::four::{Colour, Contest, Level, PUZZLE_LENGTHS};
use crate::text::tr;

pub(super) fn modes(contest: &Contest) -> Vec<Modes> {
    let opponent = |level: Option<Level>| {
        let opponent = level.map_or(Opponent::Person, Opponent::Computer);
        Mode::new(opponent.title(), about(level), Choice::Opponent(level))
            .current_if(opponent == Opponent::of(contest))
    };
    let opponents = [None].into_iter().chain(Level::ALL.map(Some)).map(opponent);
    let sides = chosen_computer(contest).map(|computer| {
        let (title, line) = match computer.colour {
            Colour::Black => (tr!("Computer Begins"), tr!("Change sides, and play Black.")),
            Colour::Red => (tr!("You Begin"), tr!("Change sides, and play Red.")),
        };
        Modes {
            title: tr!("Sides"),
            introduction: None,
            list: vec![Mode::new(title, line, Choice::ChangeSides)],
        }
    });
    let puzzle = |n| {
        Mode::new(
            tr!("Red to Win in {n}", n),
            about_puzzle(n),
            Choice::Puzzle(n),
        )
        .current_if(contest.puzzle_length() == Some(n))
    };
    let always = [
        Modes {
            title: tr!("New Game"),
            introduction: None,
            list: opponents.collect(),
        },
        Modes {
            title: tr!("Puzzles"),
            introduction: None,
            list: PUZZLE_LENGTHS.map(puzzle).collect(),
        },
    ];
    // What comes and goes is last, so that nothing else moves.
    always.into_iter().chain(sides).collect()
}

fn about(level: Option<Level>) -> &'static str {
    match level {
        None => tr!("Take turns at one screen."),
        Some(Level::Beginner) => tr!("The computer misses a lot."),
        Some(Level::Easy) => tr!("It sees most threats, but plans nothing."),
        Some(Level::Medium) => tr!("It looks a few moves ahead."),
        Some(Level::Hard) => tr!("It looks far ahead, and sets traps."),
        Some(Level::Perfect) => tr!("It never makes a mistake."),
    }
}

fn about_puzzle(length: usize) -> &'static str {
    match length {
        ..=2 => tr!("One good move, and then the win."),
        3 => tr!("A short combination."),
        4 => tr!("Force a reply or two first."),
        5 => tr!("It takes a plan."),
        6 => tr!("A long line, against the best defence."),
        _ => tr!("The deepest that there are."),
    }
}
