//! The daily challenge: one deal of each game, the same for everyone.

use super::games::GameKind;
use crate::play::{Date, Stars};
use crate::share::DealKey;
use crate::store::Records;
use crate::text::{tr, trn};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Daily {
    date: Date,
    /// Each game, with its stars if its challenge has been won today.
    pub ticks: Vec<(GameKind, Option<Stars>)>,
    /// Days in a row on which at least one was won.
    days: usize,
}

impl Daily {
    /// A rocket opens each day's run in Pamplona.
    pub fn name() -> &'static str {
        tr!("Daily Rocket")
    }

    pub(super) fn deal(game: GameKind, date: Date) -> DealKey {
        (game.descriptor().daily)(date).into()
    }

    pub(super) fn of(records: &Records, date: Date) -> Self {
        let tick = |game: GameKind| {
            let stars = records.played(&Self::deal(game, date)).stars;
            (game, records.is_ticked(date, game.name()).then_some(stars))
        };
        Self {
            date,
            ticks: GameKind::all().map(tick).collect(),
            days: records.daily_streak(date),
        }
    }

    pub fn has_tick(&self) -> bool {
        self.ticks.iter().any(|(_, stars)| stars.is_some())
    }

    pub fn streak(&self) -> String {
        match self.days {
            0 => tr!("No streak yet").into(),
            days => trn!("Streak: {n} day", "Streak: {n} days", days),
        }
    }

    /// It gives away no move, square or par.
    pub(super) fn to_share(&self) -> String {
        let heading = format!("{} · {} · {}", tr!("Feria"), Self::name(), self.date);
        let games = self.ticks.iter().map(|(game, stars)| match stars {
            Some(stars) => format!("✓ {} {stars}", game.title()),
            None => format!("– {}", game.title()),
        });
        let lines = [heading].into_iter().chain(games).chain([self.streak()]);
        lines.collect::<Vec<_>>().join("\n")
    }
}
