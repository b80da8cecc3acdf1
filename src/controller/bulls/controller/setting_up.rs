//! Dealing new streets, and changing the numbers of a run.

use std::mem;

use super::BullsController;
use super::helping::REQUEST;
use crate::bulls::{BullsGame, DealMode, FileOptions, RunSetUp};
use crate::controller::bulls::next_deal;
use crate::controller::game_loop::{Table, Task};
use crate::text::tr;

const DEAL_AHEAD: Task = Task::lasting("deal ahead");
/// A size that has been set is saved only with the streets that are dealt in it.
const RESIZE: Task = Task::about_position("resize").holding_up_closing();

impl BullsController {
    /// What *New Streets* would deal.
    pub fn wanted(&self) -> RunSetUp {
        self.wanted
    }

    /// A file that is only a map is run with the bulls that the player has chosen. A level stands
    /// for its Classic bulls, since such a file seldom has strays.
    pub fn file_options(&self) -> FileOptions {
        let wanted = self.wanted;
        let is_own = !wanted.has_numbers_of_level() && wanted.parameters.bulls > 0;
        let usual = if is_own {
            wanted.parameters
        } else {
            DealMode::Classic.parameters(wanted.level)
        };
        FileOptions {
            usual,
            ..FileOptions::default()
        }
    }

    pub(super) fn adjust(&mut self, mut set_up: RunSetUp, table: &mut Table<Self>) {
        let game = table.game();
        set_up.parameters.bulls = set_up.parameters.bulls.max(next_deal::fewest_bulls(game));
        let size = game.run.streets().size();
        let is_like_wanted = next_deal::more_like(game).is_some_and(|like| like.size == size);
        let is_resized = set_up.size != size && (set_up.size != self.wanted.size || is_like_wanted);
        // Whoever is making a lure, or trying a herd in one, has not asked for other deals.
        let keeps_mode = (set_up.mode == DealMode::Lure) == (set_up.parameters.bulls == 0);
        if is_resized || keeps_mode {
            self.want(set_up.made_possible(), table);
        }
        if is_resized {
            self.wait_for_deal(RESIZE, table);
        } else {
            table.begin(table.game().restarted(set_up.parameters));
        }
    }

    pub(super) fn want(&mut self, set_up: RunSetUp, table: &mut Table<Self>) {
        if mem::replace(&mut self.wanted, set_up) != set_up {
            self.deal_ahead(table);
        }
    }

    pub(super) fn deal(&mut self, table: &mut Table<Self>) {
        match self.dealt_ahead.take() {
            Some(game) => self.begin_dealt(game, table),
            None => self.wait_for_deal(REQUEST, table),
        }
    }

    pub(super) fn deal_ahead(&mut self, table: &mut Table<Self>) {
        self.dealt_ahead = None;
        self.start_dealing(DEAL_AHEAD, table, |this, game, _| {
            this.dealt_ahead = Some(game)
        });
    }

    fn wait_for_deal(&mut self, task: Task, table: &mut Table<Self>) {
        table.cancel(DEAL_AHEAD);
        self.start_dealing(task, table, Self::begin_dealt);
        table.narrator.set_busy(tr!("Dealing new streets…"));
    }

    fn start_dealing(
        &self,
        task: Task,
        table: &mut Table<Self>,
        then: fn(&mut Self, BullsGame, &mut Table<Self>),
    ) {
        let wanted = self.wanted;
        let seed = table.new_seed();
        table.run(
            task,
            move |cancel| BullsGame::dealt(wanted, seed, cancel),
            then,
        );
    }

    fn begin_dealt(&mut self, game: BullsGame, table: &mut Table<Self>) {
        table.begin(game);
        self.deal_ahead(table);
    }
}
