//! What the player has achieved. Each deal is won once, however often it is played.

mod daily;
mod tally;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use daily::Challenge;
use serde::{Deserialize, Serialize};
pub(crate) use tally::Tally;

use super::category::Category;
use super::small_file::Stored;
use crate::four::{Rivalries, Training};
use crate::play::{Date, Ending, Finish, Stars};
use crate::share::DealKey;

const MOST_RECENT: usize = 10;

/// One finished game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub category: Category,
    /// None between two people, who earn no stars.
    pub deal: Option<DealKey>,
    /// The name of its level in a campaign: `bulls/estafeta`.
    pub chapter: Option<String>,
    pub finish: Finish,
}

/// A category is named by [`Category::key`], so that rows which this release does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    /// The best for each [`Record::chapter`].
    stars: BTreeMap<String, Stars>,
    /// Every result is counted here.
    #[serde(rename = "unassisted")]
    tallies: BTreeMap<String, Tally>,
    /// Up to version 3, games with help were counted apart.
    #[serde(rename = "assisted")]
    earlier_tallies: BTreeMap<String, Tally>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    progress: BTreeMap<String, Progress>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    deals: BTreeMap<DealKey, Played>,
    /// By date, the games whose challenge was won on that day.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    daily: BTreeMap<Date, BTreeSet<String>>,
    #[serde(skip_serializing_if = "is_untrained")]
    pub training: Training,
    #[serde(skip_serializing_if = "Rivalries::is_empty")]
    pub rivalries: Rivalries,
}

fn is_untrained(training: &Training) -> bool {
    *training == Training::default()
}

impl Stored for Records {
    const NAME: &str = "records";
    const VERSION: u32 = 5;
    const HAS_BACKUP: bool = true;
}

/// In one category.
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
struct Played {
    /// Those of its best win. Any win has one.
    stars: Stars,
    /// The day whose challenge it is, once it has been begun as that.
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
    #[serde(skip_serializing_if = "daily::Tries::is_blank")]
    tries: daily::Tries,
}

impl Record {
    /// Whether it may be worth more stars once its par is known.
    pub fn lacks_par(&self) -> bool {
        let finish = self.finish;
        finish.ending == Ending::Won && finish.par.is_none()
    }
}

impl Records {
    pub fn stars_for(&self, chapter: &str) -> Stars {
        self.stars.get(chapter).copied().unwrap_or_default()
    }

    /// None if no game of the category has been finished.
    pub fn tally(&self, category: Category) -> Option<Tally> {
        let key = category.key();
        let tallies =
            [&self.tallies, &self.earlier_tallies].map(|tallies| tallies.get(&key).copied());
        tallies.into_iter().flatten().reduce(Tally::with_earlier)
    }

    fn played(&self, deal: &DealKey) -> Played {
        self.deals.get(deal).copied().unwrap_or_default()
    }

    /// The best in a level of the player's own. As in a campaign, a win with changed walls counts.
    pub fn stars_of(&self, deal: &DealKey) -> Stars {
        self.played(deal)
            .stars
            .max(self.played(&deal.clone().edited()).stars)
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

    /// An attempt counts with its first ending, and a deal with its first win. Once a deal has been
    /// won, it can only gain stars.
    pub fn add(&mut self, record: &Record, is_first_ending: bool) {
        let finish = &record.finish;
        let category = record.category.key();
        if let Some(chapter) = &record.chapter
            && finish.stars() > self.stars_for(chapter)
        {
            self.stars.insert(chapter.clone(), finish.stars());
        }
        self.add_to_daily(record);

        let progress = self.progress.entry(category.clone()).or_default();
        let mut counts = is_first_ending;
        if let Some(deal) = &record.deal {
            let played = self.deals.entry(deal.clone()).or_default();
            counts = played.stars.count() == 0 && (is_first_ending || finish.ending == Ending::Won);
            let gained = finish.stars().count().saturating_sub(played.stars.count());
            progress.stars = progress.stars.saturating_add(gained);
            played.stars = played.stars.max(finish.stars());
        }
        if counts {
            progress.recent.push((finish.ending, record.deal.clone()));
            let surplus = progress.recent.len().saturating_sub(MOST_RECENT);
            progress.recent.drain(..surplus);
            self.tallies
                .entry(category)
                .or_default()
                .count(finish.ending);
        }
    }
}
