//! What the player has achieved. Each deal counts once, however often it is played.

mod tally;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::mem;
use std::ops::Not;

use serde::{Deserialize, Serialize};
pub(crate) use tally::Tally;

use super::category::Category;
use super::small_file::Stored;
use crate::four::Training;
use crate::play::{Date, Ending, Finish, Stars};
use crate::share::DealKey;

const MOST_RECENT: usize = 10;

/// One finished game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub category: Category,
    /// None between two people, who earn no stars.
    pub deal: Option<DealKey>,
    /// The name of its map in the tour or the campaign: `bulls/estafeta`.
    pub chapter: Option<String>,
    pub finish: Finish,
}

/// A category is named by [`Category::key`], so that rows which this release does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    /// The best for each [`Record::chapter`].
    stars: BTreeMap<String, Stars>,
    unassisted: BTreeMap<String, Tally>,
    assisted: BTreeMap<String, Tally>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    progress: BTreeMap<String, Progress>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    deals: BTreeMap<DealKey, Played>,
    /// By date, the games whose challenge was won on that day.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    daily: BTreeMap<Date, BTreeSet<String>>,
    #[serde(skip_serializing_if = "is_untrained")]
    pub training: Training,
}

fn is_untrained(training: &Training) -> bool {
    *training == Training::default()
}

impl Stored for Records {
    const NAME: &str = "records";
    const VERSION: u32 = 3;
    const HAS_BACKUP: bool = true;
}

/// In one category, with and without help.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    /// The sum of the best for each deal.
    stars: usize,
    /// The latest is last.
    recent: Vec<(Ending, Option<DealKey>)>,
}

/// What has become of one deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Played {
    /// Whether the player has been shown a part of its solution.
    #[serde(rename = "helped", skip_serializing_if = "Not::not")]
    pub is_helped: bool,
    #[serde(rename = "ended", skip_serializing_if = "Not::not")]
    has_ended: bool,
    /// Those of its best win. Any win has one.
    pub stars: Stars,
    /// The day on which it was begun as that day's challenge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
}

impl Record {
    /// Whether it may be worth more stars once its par is known.
    pub fn lacks_par(&self) -> bool {
        let finish = self.finish;
        finish.ending == Ending::Won && !finish.is_assisted && finish.par.is_none()
    }
}

impl Played {
    pub fn is_won(self) -> bool {
        self.stars.count() > 0
    }
}

impl Records {
    pub fn stars_for(&self, chapter: &str) -> Stars {
        self.stars.get(chapter).copied().unwrap_or_default()
    }

    pub fn tally(&self, category: Category, is_assisted: bool) -> Option<Tally> {
        let tallies = if is_assisted {
            &self.assisted
        } else {
            &self.unassisted
        };
        tallies.get(&category.key()).copied()
    }

    pub fn has_played(&self, category: Category) -> bool {
        self.tally(category, false).is_some() || self.tally(category, true).is_some()
    }

    pub fn played(&self, deal: &DealKey) -> Played {
        self.deals.get(deal).copied().unwrap_or_default()
    }

    pub fn stars_in(&self, category: Category) -> usize {
        let progress = self.progress.get(&category.key());
        progress.map_or(0, |progress| progress.stars)
    }

    /// The last games that counted, the latest last, each with the best stars of its deal.
    pub fn recent(&self, category: Category) -> impl Iterator<Item = (Ending, Stars)> {
        let progress = self.progress.get(&category.key()).into_iter();
        let games = progress.flat_map(|progress| &progress.recent);
        games.map(|(ending, deal)| {
            let won = deal.as_ref().filter(|_| *ending == Ending::Won);
            let stars = won.map(|deal| self.played(deal).stars);
            (*ending, stars.unwrap_or_default())
        })
    }

    pub fn mark_helped(&mut self, deal: DealKey) {
        self.deals.entry(deal).or_default().is_helped = true;
    }

    /// A deal's first ending counts, and so does its first win. A later one can only add stars.
    /// Two people's game counts if `is_first_ending`, and not again after an undo.
    pub fn add(&mut self, record: &Record, is_first_ending: bool) {
        let finish = &record.finish;
        let category = record.category.key();
        if let Some(chapter) = &record.chapter
            && finish.stars() > self.stars_for(chapter)
        {
            self.stars.insert(chapter.clone(), finish.stars());
        }
        let progress = self.progress.entry(category.clone()).or_default();
        let mut is_first_try = is_first_ending;
        let mut is_first_win = false;
        if let Some(deal) = &record.deal {
            let played = self.deals.entry(deal.clone()).or_default();
            is_first_try = !mem::replace(&mut played.has_ended, true);
            is_first_win = finish.ending == Ending::Won && !played.is_won();
            let gained = finish.stars().count().saturating_sub(played.stars.count());
            progress.stars = progress.stars.saturating_add(gained);
            played.stars = played.stars.max(finish.stars());
        }
        if !is_first_try && !is_first_win {
            return;
        }
        progress.recent.push((finish.ending, record.deal.clone()));
        let surplus = progress.recent.len().saturating_sub(MOST_RECENT);
        progress.recent.drain(..surplus);
        let tallies = if finish.is_assisted {
            &mut self.assisted
        } else {
            &mut self.unassisted
        };
        let tally = tallies.entry(category).or_default();
        tally.count(finish.ending);
        if is_first_try {
            tally.follow_streak(finish.ending);
        }
    }

    // The daily challenge

    pub fn begin_daily(&mut self, deal: DealKey, date: Date) {
        self.deals.entry(deal).or_default().daily = Some(date);
    }

    pub fn tick(&mut self, date: Date, game: &str) {
        let games = self.daily.entry(date).or_default();
        games.insert(game.into());
    }

    pub fn is_ticked(&self, date: Date, game: &str) -> bool {
        let games = self.daily.get(&date);
        games.is_some_and(|games| games.contains(game))
    }

    /// The days in a row with a tick. Today does not break it before it is over.
    pub fn daily_streak(&self, today: Date) -> usize {
        let has_tick = |date: &Date| self.daily.contains_key(date);
        let earlier = iter::successors(Some(today.day_before()), |date| Some(date.day_before()));
        let earlier = earlier.take(self.daily.len()).take_while(has_tick);
        usize::from(has_tick(&today)) + earlier.count()
    }
}
