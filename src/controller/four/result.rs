//! What a move leads to: a sound, and at the end a record.

use super::view::Opponent;
use crate::controller::shared::Sound;
use crate::four::Contest;
use crate::play::{Ending, Finish, History};
use crate::share::DealKey;
use crate::store::{Category, Record};

pub(super) fn sound(contest: &Contest) -> Sound {
    match contest.finish(false).map(|finish| finish.ending) {
        None | Some(Ending::Tied) => Sound::Disc,
        Some(Ending::Lost) if contest.computer().is_some() => Sound::Loss,
        Some(Ending::Won | Ending::Lost) => Sound::Win,
    }
}

/// A puzzle is lost as soon as it can no longer be won in time.
pub(super) fn record(history: &History<Contest>, is_puzzle_failed: bool) -> Option<Record> {
    let (contest, is_assisted) = (history.game(), history.is_assisted());
    let failure = is_puzzle_failed.then_some(Finish {
        ending: Ending::Lost,
        moves: contest.moves().len(),
        par: None,
        margin: 0,
        is_assisted,
    });
    let mut finish = contest.finish(is_assisted).or(failure)?;
    let category = match Opponent::of(contest) {
        Opponent::Person => Category::TwoPlayers,
        Opponent::Computer(level) => Category::Computer(level),
        Opponent::Puzzle => Category::Puzzle,
    };
    if category == Category::Puzzle && finish.ending == Ending::Tied {
        finish.ending = Ending::Lost;
    }
    Some(Record {
        category,
        deal: DealKey::of_four(history.start()),
        chapter: None,
        finish,
    })
}
