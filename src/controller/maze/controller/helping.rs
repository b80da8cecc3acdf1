//! The solver's jobs: checking a maze, hints, and the way back for a player who is stranded.

use std::sync::Arc;

use super::{MazeController, REQUEST};
use crate::controller::game_loop::{Change, Table, Task};
use crate::controller::maze::guide::HintState;
use crate::controller::maze::stranding::WayBack;
use crate::maze::{Check, Hint};
use crate::play::{Game, History};

use crate::text::tr;

const CHECK: Task = Task::lasting("check");

impl MazeController {
    /// Why the maze cannot be won from the start, if it cannot.
    pub fn unwinnable(&self) -> Option<String> {
        self.guide.unwinnable().map(ToString::to_string)
    }

    /// Which move has stranded the player, if one has.
    pub fn stranding(&self) -> Option<String> {
        self.guide.way_back.map(WayBack::cause)
    }

    /// Does nothing unless the maze is another.
    pub(super) fn check(&mut self, table: &mut Table<Self>) {
        let start = table.history().start();
        if self.guide.checked.as_ptr() == Arc::as_ptr(&start.origin) {
            return;
        }
        self.guide.checked = Arc::downgrade(&start.origin);
        self.guide.check = None;
        let start = start.clone();
        let work = move |cancel: &_| {
            let check = Check::of(start.game.maze(), cancel)?;
            // The maze keeps its checksum, which its record will need.
            start.checksum();
            Ok(check)
        };
        table.run(CHECK, work, Self::accept_check);
    }

    fn accept_check(&mut self, check: Check, table: &mut Table<Self>) {
        self.guide.check = Some(check);
        table.narrator.resume();
        self.follow_stranding(Change::Jump, table);
    }

    pub(super) fn hint(&mut self, table: &mut Table<Self>) {
        if table.game().is_over() {
            return;
        }

        if let Some(way_back) = self.guide.way_back {
            table.note = Some(way_back.note());
            table.narrator.announce();
        } else {
            let game = table.game().game.clone();
            table.run(
                REQUEST,
                move |cancel| Hint::find(&game, cancel),
                Self::give_hint,
            );
        }
    }

    fn give_hint(&mut self, hint: Option<Hint>, table: &mut Table<Self>) {
        // A hint that finds no step to take costs nothing.
        if hint.is_some() {
            table.mark_assisted();
        }
        self.guide.hint = hint.map_or(HintState::NoWayOut, HintState::Go);
        table.narrator.announce();
    }

    pub(super) fn follow_stranding(&mut self, change: Change, table: &mut Table<Self>) {
        let known = self.guide.way_back.take();
        let Some(check) = &self.guide.check else {
            return;
        };
        // No further move changes the way back, and finding it replays the whole game.
        let is_still_so = change == Change::Move && check.is_stranded(&table.game().game);
        let known = known.filter(|_| is_still_so);
        self.guide.way_back = known.or_else(|| WayBack::find(table.history(), check));
        if let Some(way_back) = self.guide.way_back {
            table.note = Some(way_back.note());
        }
    }

    pub(super) fn go_back(&mut self, table: &mut Table<Self>) {
        match self.guide.way_back.map(|way_back| way_back.moves) {
            None => return,
            // A restart comes to the same, and costs no star.
            Some(0) => table.jump(History::restart),
            Some(moves) => table.rewind(moves),
        }
        table.narrator.announce_after(tr!("Undone.").into());
    }
}
