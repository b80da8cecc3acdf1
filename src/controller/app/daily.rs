//! The daily challenge: one deal of each game, the same for everyone.

use super::controller::AppController;
use super::games::GameKind;
use super::play_page::challenge;
use crate::controller::shared::Effect;
use crate::controller::view::words;
use crate::play::Date;
use crate::share::Deal;
use crate::store::Records;
use crate::text::{tr, trn};

fn deal(game: GameKind, day: Date) -> Deal {
    let (deal, _) = (game.descriptor().daily)(day);
    deal
}

impl AppController {
    /// The controller has no clock of its own.
    pub fn set_today(&mut self, today: Date) {
        let challenges = || {
            GameKind::all()
                .map(|game| deal(game, today).into())
                .collect()
        };
        self.profile
            .borrow_mut()
            .records
            .set_today(today, challenges);
    }

    pub(super) fn today(&self) -> Date {
        self.profile.borrow().records.today()
    }

    /// A challenge that is under way goes on, and does not start again.
    pub(super) fn play_daily(&mut self, day: Date) {
        let page = self.games.page(self.page);
        let is_under_way = page.view().is_some_and(|board| board.buttons.can_move);
        let today = self.today();
        if day > today || (is_under_way && page.challenge_day() == Some(day)) {
            return;
        }
        let deal = deal(self.game(), day);
        let begin = |records: &mut Records| records.begin_daily(deal.clone().into(), day, today);
        self.profile.borrow_mut().records.change(begin);
        self.open_id(deal.into(), String::new());
    }

    /// The text gives away no move or square.
    pub(super) fn copy_daily(&mut self, day: Date) {
        let records = self.records();
        let mut lines = vec![format!(
            "{} · {} · {day}",
            tr!("Feria"),
            words::daily_name()
        )];
        lines.extend(GameKind::all().map(|game| result_line(game, &records, day)));
        if records.has_tick(day) {
            lines.push(words::streak(records.daily_streak(day)));
        }
        self.effects.push(Effect::Copy(lines.join("\n")));
        self.toast(tr!("Copied the day’s result"));
    }
}

/// It tells of the first win, however well the challenge was played afterwards.
fn result_line(game: GameKind, records: &Records, day: Date) -> String {
    let title = game.title();
    let is_ticked = records.is_ticked(day, game.name());
    let challenge = challenge(game, records, day);
    let Some((win, tries)) = challenge.and_then(|challenge| challenge.first_win) else {
        return match challenge {
            _ if !is_ticked => format!("– {title}"),
            Some(challenge) => format!("✓ {title} {}", challenge.stars),
            None => format!("✓ {title}"),
        };
    };
    let moves = trn!("{n} move", "{n} moves", win.moves);
    let facts = [
        Some(format!("✓ {title} {}", win.stars())),
        Some(trn!("{n} try", "{n} tries", tries)),
        Some(match win.par {
            Some(par) => tr!("{moves}, par {par}", moves, par),
            None => moves,
        }),
        win.is_assisted.then(|| tr!("with help").into()),
        (!is_ticked).then(|| tr!("after its day").into()),
    ];
    Vec::from_iter(facts.into_iter().flatten()).join(" · ")
}
