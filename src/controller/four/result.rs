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

/// The deal whose stars help would cost for good. Help in the trainer leaves no such mark.
pub(super) fn starred_deal(start: &FourGame) -> Option<DealKey> {
    let source = start.exercise().map(|exercise| exercise.source);
    DealKey::of_four(start).filter(|_| matches!(source, None | Some(ExerciseSource::Puzzle(_))))
}

/// A puzzle is lost with its first wrong move. A lesson counts once its last step is solved.
pub(super) fn record(history: &History<FourGame>, verdict: Verdict) -> Option<Record> {
    let game = history.game();
    let mut is_assisted = history.is_assisted();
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
            is_assisted |= place.was_assisted;
            (Category::Lessons, Ending::Won)
        }
        _ => return None,
    };
    Some(Record {
        category,
        deal: DealKey::of_four(history.start()),
        chapter,
        finish: game.finish(ending, is_assisted),
    })
}
