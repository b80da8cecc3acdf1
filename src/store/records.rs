//! What the player has achieved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::category::Category;
use super::document::Stored;
use crate::play::{Ending, Finish, Stars};

/// One finished game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub category: Category,
    /// The name of its map in the tour or the campaign: `bulls/estafeta`.
    pub chapter: Option<String>,
    pub finish: Finish,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    /// The best for each [`Record::chapter`].
    stars: BTreeMap<String, Stars>,
    /// By [`Category::key`], so that rows which this release does not know are kept.
    unassisted: BTreeMap<String, Tally>,
    assisted: BTreeMap<String, Tally>,
}

impl Stored for Records {
    const NAME: &str = "records";
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tally {
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
    /// Wins in a row, up to now.
    pub streak: u32,
    pub longest_streak: u32,
    /// The win that came nearest to its par.
    pub best: Option<Best>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Best {
    pub moves: usize,
    pub par: usize,
}

impl Best {
    fn over_par(self) -> i128 {
        self.moves as i128 - self.par as i128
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

    /// A game that was lost, taken back and then won is counted no second time, but earns its star.
    pub fn add(&mut self, record: &Record, is_first_ending: bool) {
        let finish = &record.finish;
        if let Some(chapter) = &record.chapter
            && finish.stars() > self.stars_for(chapter)
        {
            self.stars.insert(chapter.clone(), finish.stars());
        }
        if is_first_ending {
            let tallies = if finish.is_assisted {
                &mut self.assisted
            } else {
                &mut self.unassisted
            };
            tallies
                .entry(record.category.key())
                .or_default()
                .add(finish);
        }
    }
}

impl Tally {
    fn add(&mut self, finish: &Finish) {
        let count = match finish.ending {
            Ending::Won => &mut self.won,
            Ending::Tied => &mut self.tied,
            Ending::Lost => &mut self.lost,
        };
        *count = count.saturating_add(1);
        let is_won = finish.ending == Ending::Won;
        self.streak = if is_won {
            self.streak.saturating_add(1)
        } else {
            0
        };
        self.longest_streak = self.longest_streak.max(self.streak);
        let this = finish.par.filter(|_| is_won).map(|par| Best {
            moves: finish.moves,
            par,
        });
        self.best = self
            .best
            .into_iter()
            .chain(this)
            .min_by_key(|best| best.over_par());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streaks_bests_and_stars_follow_the_games() {
        let mut records = Records::default();
        let mut finish = |ending, moves, is_assisted, is_first| {
            let record = Record {
                category: Category::Tour,
                chapter: Some("bulls/a".into()),
                finish: Finish {
                    ending,
                    moves,
                    par: Some(20),
                    is_assisted,
                },
            };
            records.add(&record, is_first);
            records.stars_for("bulls/a").count()
        };
        assert_eq!(finish(Ending::Lost, 3, false, true), 0);
        assert_eq!(finish(Ending::Won, 20, true, false), 1);
        assert_eq!(finish(Ending::Won, 25, false, true), 2);
        assert_eq!(finish(Ending::Won, 20, false, true), 3);
        assert_eq!(finish(Ending::Won, 40, true, true), 3);
        assert_eq!(finish(Ending::Lost, 9, false, true), 3);
        let best = Some(Best { moves: 20, par: 20 });
        assert_eq!(
            records.unassisted["bulls/tour"],
            Tally {
                won: 2,
                tied: 0,
                lost: 2,
                streak: 0,
                longest_streak: 2,
                best
            }
        );
        assert_eq!(records.assisted["bulls/tour"].won, 1);
    }
}
