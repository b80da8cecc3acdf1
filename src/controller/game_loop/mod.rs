//! The one loop that runs every game. It owns the history, the jobs and the saving, and calls a
//! [`Controller`] for what is particular to the game.

mod asking;
mod controller;
mod narrator;
mod packs;
mod playing;
mod results;
mod saving;
mod showing;
mod task;

use std::mem;

use controller::MoveOf;
pub(crate) use controller::{Change, Controller, Shown, Table};
pub(super) use playing::UndoStep;

pub(super) use task::Task;

use super::command::Command;
use super::shared::{Effect, JobId, SharedProfile};
use super::view::{Scene, View, WaysToPlay};
use crate::play::{Game, History, Seed};
use crate::store::{EditedFile, GameStore};

pub(crate) struct GameLoop<C: Controller> {
    controller: C,
    table: Table<C>,
    /// None in a terminal, which saves nothing.
    store: Option<GameStore<C::Game>>,
}

impl<C: Controller> GameLoop<C> {
    /// The seeds of all new games come from `seed`.
    pub fn new(
        history: History<C::Game>,
        file: Option<EditedFile<C::Game>>,
        seed: Seed,
        profile: SharedProfile,
    ) -> Self {
        let mut table = Table::new(history, seed, profile);
        let mut game = Self {
            controller: C::new(file, &mut table),
            table,
            store: None,
        };
        // To its controller, the first position is a change like any other.
        game.update(|_, table| table.jump(|_| {}));
        game
    }

    /// A game by itself, with default settings and no records.
    pub fn alone(start: C::Game) -> Self {
        Self::new(
            History::new(start),
            None,
            Seed::fresh(),
            SharedProfile::default(),
        )
    }

    pub fn handle(&mut self, command: Command) {
        self.update(|controller, table| match command {
            Command::Undo => table.undo(),
            Command::Redo => table.redo(),
            Command::MoveCursor(way) => table.move_cursor(way, controller.show(table).scene.extent),
            Command::DrawCursor => table.cursor.is_drawn = true,
            Command::Own(input) => {
                if let Some(input) = input.get::<C::Input>() {
                    controller.interpret(input.clone(), table);
                }
            }
            command => controller.obey(command, table),
        });
    }

    /// Begins a game from a file or an id, and plays these moves in it.
    pub fn begin(&mut self, start: C::Game, moves: &[MoveOf<C>]) {
        self.update(|controller, table| controller.begin(start, moves, table));
    }

    /// For a game that has come on show, or whose settings have changed.
    pub fn refresh(&mut self) {
        self.update(|_, table| table.refresh());
    }

    /// Does nothing if the job is not this loop's, or has been called off.
    pub fn finish_job(&mut self, id: JobId) {
        if let Some(then) = self.table.take_finished(id) {
            self.update(then);
        }
    }

    /// One turn of the loop. Every change to a game passes through here.
    pub(super) fn update(&mut self, act: impl FnOnce(&mut C, &mut Table<C>)) {
        let untouched = self.table.untouched_round();
        act(&mut self.controller, &mut self.table);
        self.table.tell_change(&mut self.controller);
        self.table.follow_challenge(untouched);
        if let Some(result) = self.controller.result(&self.table) {
            self.table.record(result);
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.table.effects)
    }

    pub fn take_handed_on(&mut self) -> Option<Command> {
        self.table.handed_on.take()
    }

    pub fn take_dialogs(&mut self) -> Vec<C::Dialog> {
        mem::take(&mut self.table.dialogs)
    }

    pub fn view(&self) -> View {
        let shown = self.controller.show(&self.table);
        self.table
            .complete(shown, self.controller.result(&self.table))
    }

    pub fn picture(&self) -> Scene {
        self.controller.picture(&self.table).still()
    }

    /// Goes back to the game that a play test stood in for, or failing that to `another`.
    pub fn end_play_test(&mut self, another: impl FnOnce() -> C::Game) {
        if self.game().is_trial() {
            self.update(|_, table| {
                table.jump(|history| {
                    if !history.end_trial() {
                        history.begin(another());
                    }
                });
            });
        }
    }

    /// Gives the game another start from which its moves play just the same.
    pub fn amend_start(&mut self, start: C::Game) {
        self.update(|_, table| table.amend_start(start));
    }

    pub fn panel(&self) -> C::Panel {
        self.controller.panel(&self.table)
    }

    pub fn ways_to_play(&self, view: &View) -> WaysToPlay {
        self.controller.ways_to_play(view, &self.table)
    }

    pub fn game(&self) -> &C::Game {
        self.table.game()
    }

    pub fn controller(&self) -> &C {
        &self.controller
    }

    pub fn table(&self) -> &Table<C> {
        &self.table
    }
}
