//! What a move leads to: a sound, and at the end a record.

use super::practice::chapter_name;
use crate::controller::shared::Sound;
use crate::four::{ExerciseSource, FourGame, Verdict};
use crate::play::{Ending, History};
use crate::share::DealKey;
use crate::store::{Category, Record};

pub(super) fn sound(game: &FourGame) -> Sound {
    match game.ending() {
        None | Some(Ending::Tied) => Sound::Disc,
        Some(Ending::Lost) if game.computer().is_some() => Sound::Loss,
        Some(Ending::Won | Ending::Lost) => Sound::Win,
    }
}

/// Whether help has cost a star. Two people earn none, and neither do friendly games, the ladder
/// or old mistakes.
pub(super) fn is_assisted(history: &History<FourGame>) -> bool {
    let game = history.game();
    match game.exercise().map(|exercise| exercise.source) {
        None => history.is_assisted() && game.computer().is_some() && game.is_in_match(),
        Some(ExerciseSource::Puzzle(_)) => history.is_assisted(),
        Some(ExerciseSource::Lesson(place)) => history.is_assisted() || place.was_assisted,
        Some(ExerciseSource::Ladder(_) | ExerciseSource::Mistake | ExerciseSource::Shared) => false,
    }
}

/// A puzzle is lost with its first wrong move. A lesson counts once its last step is solved.
pub(super) fn record(history: &History<FourGame>, verdict: Verdict) -> Option<Record> {
    let game = history.game();

    let mut chapter = None;
    let (category, ending) = match (game.exercise().map(|exercise| exercise.source), verdict) {
        (None, _) => match game.computer() {
            Some(computer) => (Category::Computer(computer.level), game.ending()?),
            None => (Category::TwoPlayers, game.ending()?),
        },
        (Some(ExerciseSource::Puzzle(_)), Verdict::Solved) => (Category::Puzzle, Ending::Won),
        (Some(ExerciseSource::Puzzle(_)), Verdict::Wrong { .. }) => {
            (Category::Puzzle, Ending::Lost)
        }
        (Some(ExerciseSource::Lesson(place)), Verdict::Solved)
            if place.next_step(false).is_none() =>
        {
            chapter = Some(chapter_name(place.find()?.0));
            (Category::Lessons, Ending::Won)
        }
        _ => return None,
    };
    Some(Record {
        category,
        deal: DealKey::of_four(history.start()).filter(|_| !game.is_friendly()),
        chapter,
        finish: game.finish(ending, is_assisted(history)),
    })
}
