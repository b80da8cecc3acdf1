//! What a move leads to: a sound, and at the end a record.

use super::practice::chapter_name;
use crate::controller::shared::Sound;
use crate::four::{Contest, ExerciseSource, Verdict};
use crate::play::{Ending, History};
use crate::share::DealKey;
use crate::store::{Category, Record};

pub(super) fn sound(contest: &Contest) -> Sound {
    match contest.ending() {
        None | Some(Ending::Tied) => Sound::Disc,
        Some(Ending::Lost) if contest.computer().is_some() => Sound::Loss,
        Some(Ending::Won | Ending::Lost) => Sound::Win,
    }
}

/// The deal whose stars help would cost for good. Help in the trainer leaves no such mark.
pub(super) fn starred_deal(start: &Contest) -> Option<DealKey> {
    let source = start.exercise().map(|exercise| exercise.source);
    DealKey::of_four(start).filter(|_| matches!(source, None | Some(ExerciseSource::Puzzle(_))))
}

/// A puzzle is lost with its first wrong move. A lesson counts once its last step is solved.
pub(super) fn record(history: &History<Contest>, verdict: Verdict) -> Option<Record> {
    let (contest, mut is_assisted, mut chapter) = (history.game(), history.is_assisted(), None);
    let (category, ending) = match (contest.exercise().map(|exercise| exercise.source), verdict) {
        (None, _) => match contest.computer() {
            Some(computer) => (Category::Computer(computer.level), contest.ending()?),
            None => (Category::TwoPlayers, contest.ending()?),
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
        finish: contest.finish(ending, is_assisted),
    })
}
