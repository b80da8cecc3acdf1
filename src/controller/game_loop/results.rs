//! What the table has to do with the player's profile: help, results and the daily challenge.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::controller::{Controller, Table};
use super::task::Task;
use crate::four::PastGame;
use crate::play::{Date, Game, NewEnding, RoundId};
use crate::store::{PastGames, Record, Records, Settings};

/// A win gets its stars whatever the player has gone on to.
const FIND_PAR: Task = Task::unstoppable("find par");

impl<C: Controller> Table<C> {
    pub fn settings(&self) -> Settings {
        self.profile.borrow().settings.clone()
    }

    pub fn tips_done(&self) -> BTreeSet<String> {
        self.profile.borrow().tips_done.clone()
    }

    pub fn finish_tip(&mut self, name: &str) {
        self.profile.borrow_mut().tips_done.insert(name.into());
    }

    pub fn records(&self) -> Arc<Records> {
        self.profile.borrow().records.get()
    }

    pub fn change_records(&mut self, change: impl FnOnce(&mut Records)) {
        self.profile.borrow_mut().records.change(change);
    }

    pub fn past_games(&self) -> PastGames {
        self.profile.borrow().past_games.clone()
    }

    pub fn change_past_games(&mut self, change: impl FnOnce(&mut Vec<Arc<PastGame>>)) {
        change(Arc::make_mut(&mut self.profile.borrow_mut().past_games));
    }

    pub fn today(&self) -> Date {
        self.profile.borrow().records.today()
    }

    /// The day whose challenge the game in play is, if any.
    pub fn challenge_day(&self) -> Option<Date> {
        self.records()
            .day_of(&C::seeded_deal(self.history.start())?)
    }

    /// Holds this attempt to two stars.
    pub fn mark_assisted(&mut self) {
        if !self.history.is_assisted() {
            self.history.mark_assisted();
            self.mark_unsaved();
        }
    }

    pub(super) fn untouched_round(&self) -> Option<RoundId> {
        self.history
            .is_untouched()
            .then(|| self.history.rounds().current.id)
    }

    /// A try at a challenge begins with its first move or help. `untouched` is from before the input.
    pub(super) fn follow_challenge(&mut self, untouched: Option<RoundId>) {
        if let Some(deal) = C::seeded_deal(self.history.start()) {
            self.profile.borrow_mut().records.note_on_board(deal);
        }
        if untouched == Some(self.history.rounds().current.id) && !self.history.is_untouched() {
            self.count_try();
        }
    }

    fn count_try(&mut self) {
        if let Some(deal) = C::seeded_deal(self.history.start())
            && self.records().day_of(&deal).is_some()
        {
            self.change_records(|records| records.count_try(&deal));
        }
    }

    /// Does nothing if this ending has been recorded already, or is that of a play test.
    pub(super) fn record(&mut self, result: Record) {
        let Some(ending) = self
            .history
            .take_ending()
            .filter(|_| !self.game().is_trial())
        else {
            return;
        };
        // Going on from an ending was one more try.
        if ending == NewEnding::AfterUndo {
            self.count_try();
        }
        self.mark_unsaved();
        C::keep_ending(ending, self);
        if !C::counts(self.game()) {
            return;
        }
        let is_first_ending = ending == NewEnding::FirstOfRound;
        self.profile
            .borrow_mut()
            .records
            .add(&result, is_first_ending);
        if result.lacks_par() {
            let game = self.game().clone();
            self.run(
                FIND_PAR,
                move |cancel| C::find_par(&game, result, cancel),
                |_, rated, table| table.profile.borrow_mut().records.add(&rated, false),
            );
        }
    }
}
