//! The records, in words.

use super::piece::Class;
use super::words;
use crate::play::{Ending, Stars};
use crate::store::{Category, Records};
use crate::text::tr;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RecordRow {
    pub title: String,
    pub subtitle: String,
    /// None where there are none to earn.
    pub stars: Option<usize>,
    /// The last games, the latest last.
    pub recent: Vec<RecentGame>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RecentGame {
    pub class: Class,
    pub mark: String,
    pub words: String,
}

impl RecordRow {
    /// None if no game of the category has been finished.
    pub fn of(records: &Records, category: Category) -> Option<Self> {
        let tally = records.tally(category)?;
        let mut facts = vec![tr!(
            "Won {won} of {played}",
            won = tally.won,
            played = tally.played()
        )];
        if tally.longest_streak > 1 {
            facts.push(tr!(
                "Streak {streak}, longest {longest}",
                streak = tally.streak,
                longest = tally.longest_streak
            ));
        }
        Some(Self {
            title: category.title(),
            subtitle: facts.join(" · "),
            stars: Some(records.stars_in(category)),
            recent: records.recent(category).map(RecentGame::new).collect(),
        })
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
