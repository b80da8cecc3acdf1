//! Hints, going back, and replays.

use super::BullsController;
use crate::bulls::{Move, Run};
use crate::controller::bulls::input::BullsInput;
use crate::controller::bulls::view;
use crate::controller::shared::{Answer, Change, CoreCommand, Help, Job};
use crate::play::Game;

impl BullsController {
    /// The start, and the moves from there to now.
    pub(super) fn played(&self) -> (Run, Vec<Move>) {
        let history = self.core.history();
        (history.start().run.clone(), history.moves().collect())
    }

    /// After a goring, the card has all that there is to say.
    pub(super) fn hint(&mut self) {
        if self.run().is_over() {
            self.handle_core(CoreCommand::ShowCard);
        } else if self.core.grants(Help::Hint) {
            let (start, moves) = self.played();
            let job = self.coach.find_hint(start, moves);
            self.core.run(job.map(BullsInput::Hinted));
        }
    }

    /// Someone who had asked for a hint gets the next one too.
    pub(super) fn go_back(&mut self) {
        if let Some(moves) = self.coach.way_back() {
            let had_hint = self.coach.hint.is_some();
            self.core.rewind(moves);
            self.follow_change();
            if had_hint {
                self.hint();
            }
        }
    }

    pub(super) fn replay_par(&mut self) {
        if let Some(route) = self.coach.par_route().map(<[_]>::to_vec)
            && self.core.grants(Help::ParRoute)
        {
            self.coach.shows_par = true;
            self.start_replay((self.run().restarted(self.run().parameters()), route));
        }
    }

    pub(super) fn start_replay(&mut self, (start, moves): (Run, Vec<Move>)) {
        let job = self.coach.start_replay(start, moves);
        self.show_replay(job);
    }

    pub(super) fn continue_replay(&mut self) {
        match self.coach.continue_replay() {
            Some(job) => self.show_replay(job),
            None => self.stop_replay(),
        }
    }

    fn show_replay(&mut self, next_turn: Job<Answer<()>>) {
        let runner = view::on_board(self.core.game(), &self.coach).map().runner();
        self.core.run(next_turn.map(BullsInput::ReplayTurnIsOver));
        self.core.lead_cursor(runner);
        self.core.animate();
    }

    pub(super) fn stop_replay(&mut self) {
        self.coach.stop_replay();
        self.core.changed(Change::Refresh);
    }
}
