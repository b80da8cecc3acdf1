//! What a move leads to: a sound, and at the end a record.

use super::view::Opponent;
use crate::controller::shared::Sound;
use crate::four::Contest;
use crate::play::{Ending, History};
use crate::store::{Category, Record};

pub(super) fn sound(contest: &Contest) -> Sound {
    match contest.finish(false).map(|finish| finish.ending) {
        None | Some(Ending::Tied) => Sound::Disc,
        Some(Ending::Lost) if contest.computer().is_some() => Sound::Loss,
        Some(Ending::Won | Ending::Lost) => Sound::Win,
    }
}

pub(super) fn record(history: &History<Contest>) -> Option<Record> {
    Some(Record {
        category: match Opponent::of(history.game()) {
            Opponent::Person => Category::TwoPlayers,
            Opponent::Computer(level) => Category::Computer(level),
            Opponent::Puzzle => Category::Puzzle,
        },
        chapter: None,
        finish: history.game().finish(history.is_assisted())?,
    })
}
