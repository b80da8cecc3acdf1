//! The daily challenges that have been begun, and the streak.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{Record, Records};
use crate::play::{Date, Ending, Finish, Stars};
use crate::share::DealKey;

/// How a challenge came to be won for the first time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Tries {
    count: usize,
    /// Whether it was taken up after its day, and so earns no tick.
    #[serde(rename = "late")]
    is_late: bool,
    win: Option<Finish>,
}

impl Tries {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

/// One game's challenge of one day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Challenge {
    /// Those of its best win.
    pub stars: Stars,
    /// Its first win, and which try that was. Records before version 4 lack it.
    pub first_win: Option<(Finish, usize)>,
}

impl Records {
    /// The day whose challenge this deal was begun as.
    pub fn day_of(&self, deal: &DealKey) -> Option<Date> {
        self.played(deal).daily
    }

    pub fn challenges_of(&self, day: Date) -> impl Iterator<Item = (&DealKey, Challenge)> {
        let of_day = self
            .deals
            .iter()
            .filter(move |(_, played)| played.daily == Some(day));
        of_day.map(|(deal, played)| {
            let challenge = Challenge {
                stars: played.stars,
                first_win: played.tries.win.map(|win| (win, played.tries.count.max(1))),
            };
            (deal, challenge)
        })
    }

    pub fn begin_daily(&mut self, deal: DealKey, day: Date, today: Date) {
        let played = self.deals.entry(deal).or_default();
        played.daily = Some(day);
        played.tries.is_late = day != today;
    }

    /// Does nothing but for a challenge that is still to be won.
    pub fn count_try(&mut self, deal: &DealKey) {
        if let Some(played) = self.deals.get_mut(deal)
            && played.daily.is_some()
            && played.tries.win.is_none()
        {
            played.tries.count = played.tries.count.saturating_add(1);
        }
    }

    pub(super) fn add_to_daily(&mut self, record: &Record) {
        let finish = record.finish;
        if finish.ending == Ending::Won
            && let Some(played) = record
                .deal
                .as_ref()
                .and_then(|deal| self.deals.get_mut(deal))
            && let Some(day) = played.daily
        {
            // A win can come before its par is known.
            let first = played.tries.win.get_or_insert(finish);
            first.par = first.par.or(finish.par);
            if !played.tries.is_late {
                self.tick(day, record.category.game());
            }
        }
    }

    pub(super) fn tick(&mut self, day: Date, game: &str) {
        self.daily.entry(day).or_default().insert(game.into());
    }

    /// Whether that game's challenge was won in time.
    pub fn is_ticked(&self, day: Date, game: &str) -> bool {
        self.daily
            .get(&day)
            .is_some_and(|games| games.contains(game))
    }

    pub fn has_tick(&self, day: Date) -> bool {
        self.daily.contains_key(&day)
    }

    /// The days in a row with a tick. Today does not break it before it is over.
    pub fn daily_streak(&self, today: Date) -> usize {
        let earlier = iter::successors(Some(today.day_before()), |date| Some(date.day_before()));
        let earlier = earlier
            .take(self.daily.len())
            .take_while(|&day| self.has_tick(day));
        usize::from(self.has_tick(today)) + earlier.count()
    }
}
