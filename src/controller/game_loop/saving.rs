//! Saving a loop's game, and reading its earlier rounds when undo reaches them.

use std::mem;

use super::GameLoop;
use super::controller::{Controller, Table};
use super::task::Task;
use crate::controller::command::Command;
use crate::controller::shared::{Effect, NotReady, SLOW};
use crate::play::{Crossing, RoundId};
use crate::store::{GameStore, SavedGame, Snapshot};
use crate::text::tr;

const READ_ROUND: Task = Task::lasting("read round");
const SAY_OPENING: Task = Task::lasting("say opening").after(SLOW);

impl<C: Controller> GameLoop<C> {
    pub fn saving_to(mut self, store: GameStore<C::Game>) -> Self {
        self.store = Some(store);
        self
    }

    /// A copy that costs next to nothing, however large the game.
    pub fn saved(&self) -> SavedGame<C::Game> {
        SavedGame {
            rounds: self.table.history.rounds().clone(),
            file: self.controller.edited_file(),
        }
    }

    pub fn snapshot(&self) -> Option<Snapshot> {
        Some(self.store.as_ref()?.snapshot(self.saved()))
    }

    /// None if nothing has changed since the last one was taken.
    pub fn take_snapshot(&mut self) -> Option<Snapshot> {
        if mem::take(&mut self.table.is_unsaved) {
            self.snapshot()
        } else {
            None
        }
    }

    /// Sets about reading the round that a command leads to, if that is still on the disk.
    pub fn load_round_for(&mut self, command: &Command) -> Result<(), NotReady> {
        let rounds = self.table.history.rounds();
        let unread = match command {
            Command::Undo => rounds.unread_for(Crossing::Undo),
            Command::Redo => rounds.unread_for(Crossing::Redo),
            _ => None,
        };
        let (Some(id), Some(store)) = (unread, &self.store) else {
            return Ok(());
        };
        if !self.table.is_running(READ_ROUND) {
            read_round(id, store.clone(), &mut self.table);
        }
        Err(NotReady)
    }
}

fn read_round<C: Controller>(id: RoundId, store: GameStore<C::Game>, table: &mut Table<C>) {
    table.run(
        READ_ROUND,
        move |_| {
            let mut problems = Vec::new();
            let round = store.read_round(id, &mut problems);
            Ok((round, problems))
        },
        move |_, (round, problems), table| {
            table.history.fill_in(id, round);
            table.cancel(SAY_OPENING);
            table.narrator.resume();
            if !problems.is_empty() {
                table.request(Effect::ShowStoreProblems(problems));
            }
        },
    );
    table.wait(SAY_OPENING, |_, table| {
        table.narrator.set_busy(tr!("Opening…"))
    });
}
