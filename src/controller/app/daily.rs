//! The daily challenge: one deal of each game, the same for everyone.

use super::controller::AppController;
use super::games::GameKind;
use crate::controller::shared::Effect;
use crate::controller::view::words;
use crate::play::{Date, Stars};
use crate::share::DealKey;
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Daily {
    date: Date,
    /// Each game, with its stars if its challenge has been won today.
    pub ticks: Vec<(GameKind, Option<Stars>)>,
    /// Days in a row on which at least one was won.
    days: usize,
}

impl Daily {
    pub fn has_tick(&self) -> bool {
        self.ticks.iter().any(|(_, stars)| stars.is_some())
    }

    pub fn streak(&self) -> String {
        words::streak(self.days)
    }

    /// The text gives away no move, square or par.
    fn to_share(&self) -> String {
        let heading = format!("{} · {} · {}", tr!("Feria"), words::daily_name(), self.date);
        let games = self.ticks.iter().map(|(game, stars)| match stars {
            Some(stars) => format!("✓ {} {stars}", game.title()),
            None => format!("– {}", game.title()),
        });
        let lines = [heading].into_iter().chain(games).chain([self.streak()]);
        lines.collect::<Vec<_>>().join("\n")
    }
}

fn challenge(game: GameKind, date: Date) -> DealKey {
    (game.descriptor().daily)(date).into()
}

impl AppController {
    /// The controller has no clock of its own.
    pub fn set_today(&mut self, today: Date) {
        let challenges = GameKind::all().map(|game| challenge(game, today)).collect();
        self.profile
            .borrow_mut()
            .records
            .set_today(today, challenges);
    }

    pub(super) fn today(&self) -> Date {
        self.profile.borrow().records.today()
    }

    pub(super) fn daily(&self, date: Date) -> Daily {
        let records = self.records();
        let tick = |game: GameKind| {
            let stars = records.played(&challenge(game, date)).stars;
            (game, records.is_ticked(date, game.name()).then_some(stars))
        };
        Daily {
            date,
            ticks: GameKind::all().map(tick).collect(),
            days: records.daily_streak(date),
        }
    }

    /// A challenge that is under way with no help goes on, and does not start again.
    pub(super) fn play_daily(&mut self) {
        let page = self.games.page(self.page);
        let board = page.view();
        let is_under_way =
            board.is_some_and(|board| board.buttons.can_move && !board.progress.is_assisted);
        if !(is_under_way && page.challenge_day() == Some(self.today())) {
            let deal = (self.page.game().descriptor().daily)(self.today());
            self.open_id(deal.into(), String::new());
        }
    }

    /// The *Play* page shares today, and a card the day of its own challenge.
    pub(super) fn copy_daily(&mut self) {
        let day = match self.games.page(self.page).challenge_day() {
            Some(day) if self.play_page.is_none() => day,
            _ => self.today(),
        };
        self.effects.push(Effect::Copy(self.daily(day).to_share()));
        self.toast(tr!("Copied the day’s result"));
    }
}
