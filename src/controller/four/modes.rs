//! The ways to play Four in a Row, for its *Play* page.

use super::input::FourInput;
use super::{players, practice};
use crate::controller::command::Command;
use crate::controller::view::{Mode, Modes};
use crate::four::{Colour, ExerciseSource, FourGame, Level, PUZZLE_LENGTHS, PuzzleKind, lessons};
use crate::play::{Date, Game};
use crate::store::Records;
use crate::text::tr;

pub(super) fn modes(game: &FourGame, records: &Records, today: Date) -> Vec<Modes> {
    vec![
        Modes {
            title: tr!("Practice"),
            introduction: Some(tr!(
                "Learn the ideas, test them, and return to what you missed."
            )),
            list: practice(game, records, today),
        },
        Modes {
            title: tr!("New Match"),
            introduction: Some(tr!(
                "Feria keeps the score, and the colours swap with each rematch."
            )),
            list: opponents(game),
        },
        Modes {
            title: tr!("This Match"),
            introduction: None,
            list: this_match(game),
        },
        Modes {
            title: tr!("Puzzles"),
            introduction: None,
            list: PUZZLE_LENGTHS.map(|length| puzzle(game, length)).collect(),
        },
    ]
}

fn source(game: &FourGame) -> Option<ExerciseSource> {
    game.exercise().map(|exercise| exercise.source)
}

fn practice(game: &FourGame, records: &Records, today: Date) -> Vec<Mode> {
    let training = &records.training;
    let source = source(game);
    let is_new = |lesson| records.stars_for(&practice::chapter_name(lesson)).count() == 0;
    let next = lessons().iter().position(is_new);
    let lesson = match next.map(|next| &lessons()[next]) {
        Some(lesson) => format!("{}. {}.", lesson.title, lesson.summary),
        None => tr!("You have finished them all. Begin again.").into(),
    };
    let ladder = match training.ladder.played() {
        0 => tr!("Puzzles that follow your rating.").into(),
        _ => practice::about_ladder(&training.ladder),
    };
    let mistakes = practice::about_mistakes(&training.mistakes, today);
    let saving = tr!("Find the one column that does not lose.");
    vec![
        Mode::new(
            tr!("Next Lesson"),
            lesson,
            Command::Chapter(next.unwrap_or(0)),
        )
        .current_if(matches!(source, Some(ExerciseSource::Lesson(_)))),
        Mode::new(tr!("Puzzle Ladder"), ladder, FourInput::Ladder)
            .current_if(matches!(source, Some(ExerciseSource::Ladder(_)))),
        Mode::new(tr!("Your Mistakes"), mistakes, FourInput::Mistakes)
            .current_if(source == Some(ExerciseSource::Mistake)),
        Mode::new(tr!("Find the Save"), saving, FourInput::SavingPuzzle).current_if(
            matches!(source, Some(ExerciseSource::Puzzle(puzzle)) if puzzle.kind == PuzzleKind::Save),
        ),
    ]
}

fn opponents(game: &FourGame) -> Vec<Mode> {
    let adaptive = Level::Adaptive(game.match_now().adaptive_strength());
    let on_the_rack = game.computer().map(|computer| computer.level.name());
    let levels = [None, Some(adaptive)]
        .into_iter()
        .chain(Level::ALL.map(Some));
    let opponent = |level: Option<Level>| {
        Mode::new(
            players::opponent_title(level),
            about(level),
            FourInput::Opponent(level),
        )
        .current_if(source(game).is_none() && level.map(Level::name) == on_the_rack)
    };
    levels.map(opponent).collect()
}

fn this_match(game: &FourGame) -> Vec<Mode> {
    let before = game.match_before();
    let score = players::score(&game.match_now());
    let next_game = if !game.is_in_match() {
        Mode::new(tr!("Back to the Match"), score, FourInput::Rematch)
    } else if game.is_over() {
        Mode::new(tr!("Rematch"), score, FourInput::Rematch)
    } else {
        Mode::new(tr!("Go On"), score, Command::Continue)
    };
    let (title, line) = match (before.opponent, before.hosts_colour) {
        (None, _) => (
            tr!("Swap Colours"),
            tr!("A new game, which the other player begins."),
        ),
        (Some(_), Colour::Red) => (tr!("Computer Begins"), tr!("Change sides, and play Black.")),
        (Some(_), Colour::Black) => (tr!("You Begin"), tr!("Change sides, and play Red.")),
    };
    vec![
        next_game,
        Mode::new(title, line, FourInput::ChangeSides),
        Mode::new(
            tr!("Names…"),
            tr!("Say who is playing."),
            FourInput::AskForNames,
        ),
    ]
}

fn puzzle(game: &FourGame, n: usize) -> Mode {
    let is_current = matches!(source(game),
        Some(ExerciseSource::Puzzle(puzzle)) if (puzzle.kind, puzzle.length) == (PuzzleKind::Win, n));
    Mode::new(tr!("Win in {n}", n), about_puzzle(n), FourInput::Puzzle(n)).current_if(is_current)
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
