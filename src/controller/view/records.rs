//! The records, in words.

use super::piece::Class;
use super::words;
use crate::play::{Ending, Stars};
use crate::store::{Category, Records};
use crate::text::tr;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct RecordRow {
    pub title: String,
    pub subtitle: String,
    /// None where there are none to earn.
    pub stars: Option<usize>,
    /// The last games, the latest last.
    pub recent: Vec<RecentGame>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct RecentGame {
    pub class: Class,
    pub mark: String,
    pub words: String,
}

impl RecordRow {
    pub fn of(records: &Records, category: Category, stars: usize) -> Self {
        let mut facts = Vec::new();
        if let Some(alone) = records.tally(category, false) {
            facts.push(tr!(
                "Won {won} of {played}",
                won = alone.won,
                played = alone.played()
            ));
            facts.push(tr!(
                "Streak {streak}, longest {longest}",
                streak = alone.streak,
                longest = alone.longest_streak
            ));
        }
        if let Some(assisted) = records.tally(category, true) {
            facts.push(tr!(
                "Assisted: won {won} of {played}",
                won = assisted.won,
                played = assisted.played()
            ));
        }
        Self {
            title: category.title(),
            subtitle: facts.join(" · "),
            stars: Some(stars),
            recent: records.recent(category).map(RecentGame::new).collect(),
        }
    }
}

impl RecentGame {
    fn new((ending, stars): (Ending, Stars)) -> Self {
        let (class, mark, words) = match ending {
            Ending::Won => ("won", format!("{}★", stars.count()), words::stars(stars)),
            Ending::Tied => ("tied", "=".into(), tr!("Tied").into()),
            Ending::Lost => ("lost", "×".into(), tr!("Lost").into()),
        };
        Self { class, mark, words }
    }
}
