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

    /// The controller has no clock.
    pub fn set_today(&mut self, today: Date) {
        if std::mem::replace(&mut self.today, today) != today {
            self.tell_date();
        }
    }

    /// Old mistakes fall due by it.
    pub(super) fn tell_date(&mut self) {
        if self.games.four.if_read().is_some() {
            self.send(PageInput::Four(FourInput::Today(self.today)));
        }
    }

    pub(super) fn record(&mut self, game: GameKind, record: &Record, is_first_ending: bool) {
        let today = self.today;
        let is_tick =
            record.finish.ending == Ending::Won && record.deal == Some(Daily::deal(game, today));
        self.change_records(|records| {
            records.add(record, is_first_ending);
            if is_tick {
                records.tick(today, game.name());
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

    pub(super) fn is_daily(&self, deal: Option<&DealKey>) -> bool {
        deal == Some(&Daily::deal(self.game, self.today))
    }

    /// The page's own view, with what only the app knows: that its deal is today's challenge.
    pub(super) fn board(&self) -> View<Panel> {
        let mut board = self.games.view(self.page());
        if !self.is_daily(board.deal.as_ref()) {
            return board;
        }
        board.progress.mode = Daily::name().into();
        if let Panel::Maze(maze) = &mut board.panel {
            maze.title = tr!("Today’s Maze").into();
        }
        let is_ticked = self.records.is_ticked(self.today, self.game.name());
        if let Some(card) = board.card.as_mut().filter(|card| card.is_win && is_ticked) {
            let copy = Offer::new(tr!("Copy Result"), Choice::CopyDaily);
            card.more.insert(0, std::mem::replace(&mut card.next, copy));
            let line = format!("{} ✓ {}", Daily::name(), self.daily().streak());
            card.lines.push(line);
        }
        board
    }

    pub(super) fn copy_daily(&mut self) {
        self.effects.push(Effect::Copy(self.daily().to_share()));
        self.toast(tr!("Copied today’s result"));
    }
}
