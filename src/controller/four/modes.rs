//! The ways to play Four in a Row, for its *Play* page.

use super::analysis::AnalysisInput;
use super::input::FourInput;
use super::pages::about_past_games;
use super::{players, practice};
use crate::controller::command::{Command, PlayPart};
use crate::controller::view::{Choice, Mode, Offer, Poster, Resume, View, WaysToPlay};
use crate::four::{Colour, ExerciseSource, FourGame, Level, PUZZLE_LENGTHS, PuzzleKind, Strength};
use crate::play::Date;
use crate::store::Records;
use crate::text::tr;

pub(super) fn ways_to_play(
    game: &FourGame,
    view: &View,
    records: &Records,
    past_games: usize,
    today: Date,
) -> WaysToPlay {
    let resume = if game.is_match_waiting() {
        Resume::new(about_match(game, records), FourInput::Rematch)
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
    let analysis = Mode::plain(
        tr!("Analysis"),
        tr!("A board to study on, with every column’s score."),
        AnalysisInput::Show,
    );
    let past_games = Mode::plain(
        tr!("Past Games"),
        about_past_games(past_games),
        Command::ShowPlayPage(PlayPart::PastGames(0)),
    );
    WaysToPlay {
        resume,
        posters: vec![ladder],
        modes: vec![
            opponents(game),
            puzzles(game),
            mistakes,
            analysis,
            past_games,
        ],
        campaign: None,
    }
}

/// What can be done to the match in hand.
pub(super) fn menu(game: &FourGame) -> Vec<Offer> {
    let before = &game.match_before().players;
    let sides = match (before.opponent, before.hosts_colour) {
        (None, _) => tr!("Swap Colours"),
        (Some(_), Colour::Red) => tr!("Computer Begins"),
        (Some(_), Colour::Black) => tr!("You Begin"),
    };
    vec![
        Offer::new(sides, FourInput::ChangeSides),
        Offer::new(tr!("Analyse"), FourInput::Analyse),
    ]
}

fn about_match(game: &FourGame, records: &Records) -> String {
    let score = players::score(&game.match_now().players, &records.rivalries);
    tr!("Your match: {score}", score)
}

fn opponents(game: &FourGame) -> Mode {
    let line = tr!("Against a friend, or one of six figures of the festival.");
    Mode {
        is_current: game.is_in_match(),
        faces: Level::six(Strength::FIRST).map(players::face).collect(),
        ..Mode::plain(
            tr!("Match"),
            line,
            Command::ShowPlayPage(PlayPart::Opponents),
        )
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
