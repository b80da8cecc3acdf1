//! A maze that cannot be won, or can no longer be.

use super::MazeController;
use crate::controller::maze::stranding::WayBack;
use crate::controller::shared::Change;
use crate::text::tr;

impl MazeController {
    /// For a terminal, which runs no jobs. A large maze takes a while.
    pub fn check_now(&mut self) {
        self.guide.check_now(self.core.history().start());
    }

    /// Why the maze cannot be won from the start, if it cannot.
    pub fn unwinnable(&self) -> Option<String> {
        self.guide.unwinnable().map(ToString::to_string)
    }

    /// Which move has stranded the player, if one has.
    pub fn stranding(&self) -> Option<String> {
        self.guide.way_back.map(WayBack::cause)
    }

    pub(super) fn follow_stranding(&mut self, change: Change) {
        let (history, known) = (self.core.history(), self.guide.way_back.take());
        let Some(check) = &self.guide.check else {
            return;
        };
        // No further move changes the way back, and finding it replays the whole game.
        let known =
            known.filter(|_| change == Change::Move && check.is_stranded(&self.game().game));
        self.guide.way_back = known.or_else(|| WayBack::find(history, check));
        if let Some(way_back) = self.guide.way_back {
            self.core.show_note(way_back.note());
        }
    }

    pub(super) fn go_back(&mut self) {
        match self.guide.way_back.map(|way_back| way_back.moves) {
            None => return,
            // It comes to the same, and a restart costs no star.
            Some(0) => self.core.restart(),
            Some(moves) => self.core.rewind(moves),
        }
        self.core.narrator.announce_after(tr!("Undone.").into());
    }
}
