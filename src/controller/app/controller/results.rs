//! Keeping the records, and telling the games what they hold.

use std::sync::Arc;

use super::AppController;
use crate::controller::app::daily::Daily;
use crate::controller::app::games::{GameKind, PageInput, Panel};
use crate::controller::four::FourInput;
use crate::controller::shared::{Command, Effect};
use crate::controller::view::{Choice, Offer, View};
use crate::play::{Date, Ending};
use crate::share::DealKey;
use crate::store::{Record, Records};
use crate::text::tr;

impl AppController {
    pub fn records(&self) -> &Records {
        &self.records
    }

    pub(super) fn set_today(&mut self, today: Date) {
        if std::mem::replace(&mut self.today, today) != today {
            self.tell_date();
            self.note_daily();
        }
    }

    /// Old mistakes fall due by it.
    pub(super) fn tell_date(&mut self) {
        if self.games.four.if_read().is_some() {
            self.send(PageInput::Four(FourInput::Today(self.today)));
        }
    }

    pub(super) fn record(&mut self, game: GameKind, record: &Record, is_first_ending: bool) {
        let is_won = record.finish.ending == Ending::Won;
        let day = self.day_of(game, record.deal.as_ref()).filter(|_| is_won);
        self.change_records(|records| {
            records.add(record, is_first_ending);
            if let Some(day) = day {
                records.tick(day, game.name());
            }
        });
    }

    pub(super) fn change_records(&mut self, change: impl FnOnce(&mut Records)) {
        change(Arc::make_mut(&mut self.records));
        self.are_records_unsaved = true;
        self.tell_all(&Command::Records(self.records.clone()));
    }

    pub(super) fn daily(&self) -> Daily {
        Daily::of(&self.records, self.today)
    }

    /// The day whose challenge this deal is: today, or the day on which it was begun as one.
    pub(super) fn day_of(&self, game: GameKind, deal: Option<&DealKey>) -> Option<Date> {
        let deal = deal?;
        if *deal == Daily::deal(game, self.today) {
            Some(self.today)
        } else {
            self.records.played(deal).daily
        }
    }

    /// Today's challenge is remembered once it is on the board, so that it still counts tomorrow.
    pub(super) fn note_daily(&mut self) {
        let today = self.today;
        let deal = Daily::deal(self.game, today);
        let is_new = self.records.played(&deal).daily.is_none();
        if is_new && self.games.view(self.page()).deal.as_ref() == Some(&deal) {
            self.change_records(|records| records.begin_daily(deal, today));
        }
    }

    /// Adds what only the app knows to a page's own view: that its deal is a day's challenge.
    pub(super) fn mark_daily(&self, board: &mut View<Panel>) {
        let Some(day) = self.day_of(self.game, board.deal.as_ref()) else {
            return;
        };
        board.progress.mode = Daily::name().into();
        if day != self.today {
            board.progress.mode = format!("{} · {day}", Daily::name());
        } else if let Panel::Maze(maze) = &mut board.panel {
            maze.title = tr!("Today’s Maze").into();
        }
        let is_ticked = self.records.is_ticked(day, self.game.name());
        if let Some(card) = board.card.as_mut().filter(|card| card.is_win && is_ticked) {
            let copy = Offer::new(tr!("Copy Result"), Choice::CopyDaily);
            card.more.insert(0, std::mem::replace(&mut card.next, copy));
            let streak = Daily::of(&self.records, day).streak();
            card.lines.push(format!("{} ✓ {streak}", Daily::name()));
        }
    }

    /// The *Play* page shares today, and a card the day of its own challenge.
    pub(super) fn copy_daily(&mut self) {
        let deal = self.games.view(self.page()).deal;
        let day = self
            .day_of(self.game, deal.as_ref())
            .filter(|_| self.choosing.is_none());
        let daily = Daily::of(&self.records, day.unwrap_or(self.today));
        self.effects.push(Effect::Copy(daily.to_share()));
        self.toast(tr!("Copied the day’s result"));
    }
}
