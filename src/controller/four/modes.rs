//! The ways to play Four in a Row, for its *Play* page.

use super::input::FourInput;
use super::{players, practice};
use crate::controller::command::Command;
use crate::controller::view::{Choice, Mode, Offer, Poster, Resume, View, WaysToPlay};
use crate::four::{Colour, ExerciseSource, FourGame, Level, PUZZLE_LENGTHS, PuzzleKind};
use crate::play::Date;
use crate::store::Records;
use crate::text::tr;

pub(super) fn ways_to_play(
    game: &FourGame,
    view: &View,
    records: &Records,
    today: Date,
) -> WaysToPlay {
    let resume = if game.is_match_waiting() {
        Resume::new(about_match(game), FourInput::Rematch)
    } else {
        let line = format!("{} · {}", view.progress, view.status.headline);
        Resume::new(line, Command::Continue)
    };
    let ladder = &records.training.ladder;
    let ladder = Poster {
        class: "poster-ladder",
        offer: Offer::new(tr!("Puzzle Ladder"), FourInput::Ladder),
        line: match ladder.played() {
            0 => tr!("Puzzles that follow your rating. Only the first try counts.").into(),
            _ => practice::about_ladder(ladder),
        },
        stars: None,
    };
    let mistakes = practice::about_mistakes(&records.training.mistakes, today);
    let mistakes = Mode::plain(tr!("Your Mistakes"), mistakes, FourInput::Mistakes);
    WaysToPlay {
        resume,
        posters: vec![ladder],
        modes: vec![opponents(game), puzzles(game), mistakes],
        campaign: None,
    }
}

/// What can be done to the match in hand.
pub(super) fn menu(game: &FourGame) -> Vec<Offer> {
    let before = game.match_before();
    let sides = match (before.opponent, before.hosts_colour) {
        (None, _) => tr!("Swap Colours"),
        (Some(_), Colour::Red) => tr!("Computer Begins"),
        (Some(_), Colour::Black) => tr!("You Begin"),
    };
    vec![
        Offer::new(sides, FourInput::ChangeSides),
        Offer::new(tr!("Names…"), FourInput::AskForNames),
    ]
}

fn about_match(game: &FourGame) -> String {
    tr!(
        "Your match: {score}",
        score = players::score(&game.match_now())
    )
}

fn opponents(game: &FourGame) -> Mode {
    let standing = game.match_now();
    let adaptive = Level::Adaptive(standing.adaptive_strength());
    let computers = Level::ALL.into_iter().chain([adaptive]).map(Some);
    let levels: Vec<_> = [None].into_iter().chain(computers).collect();
    let choice = |&level: &Option<Level>| {
        let is_waiting = game.is_match_waiting() && level == standing.opponent;
        let line = if is_waiting {
            about_match(game)
        } else {
            about(level).into()
        };
        Choice::new(
            players::opponent_title(level),
            line,
            FourInput::Opponent(level),
        )
    };
    let chosen = levels.iter().position(|&level| level == standing.opponent);
    Mode {
        is_current: game.is_in_match(),
        ..Mode::new(tr!("Match"), levels.iter().map(choice), chosen)
    }
}

fn puzzles(game: &FourGame) -> Mode {
    let win = |n| Choice::new(tr!("Win in {n}", n), about_puzzle(n), FourInput::Puzzle(n));
    let save = Choice::new(
        tr!("Find the Save"),
        tr!("Find the one column that does not lose."),
        FourInput::SavingPuzzle,
    );
    let current = match game.exercise().map(|exercise| exercise.source) {
        Some(ExerciseSource::Puzzle(puzzle)) => match puzzle.kind {
            PuzzleKind::Win => PUZZLE_LENGTHS.into_iter().position(|n| n == puzzle.length),
            PuzzleKind::Save => Some(PUZZLE_LENGTHS.count()),
        },
        _ => None,
    };
    Mode::new(
        tr!("Puzzles"),
        PUZZLE_LENGTHS.map(win).chain([save]),
        current,
    )
}

fn about(level: Option<Level>) -> &'static str {
    match level {
        None => tr!("Take turns at one screen."),
        Some(Level::Beginner) => tr!("The computer misses a lot."),
        Some(Level::Easy) => tr!("It sees most threats, but plans nothing."),
        Some(Level::Medium) => tr!("It looks a few moves ahead."),
        Some(Level::Hard) => tr!("It looks far ahead, and sets traps."),
        Some(Level::Perfect) => tr!("It never makes a mistake."),
        Some(Level::Adaptive(_)) => tr!("It gets stronger when you win, and weaker when you lose."),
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
