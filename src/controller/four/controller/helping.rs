//! Hints, and the row of scores.

use super::FourController;
use crate::controller::four::coach::Finding;
use crate::controller::four::ghosts::FirstMove;
use crate::controller::four::practice;
use crate::controller::shared::Help;
use crate::four::BestMove;
use crate::store::Settings;
use crate::text::tr;

impl FourController {
    /// Asked for again, it is played out.
    pub(super) fn hint(&mut self) {
        if self.coach.hint.is_some() {
            return self.play_out_hint();
        }
        let is_free = !self.is_rating_at_stake();
        if self.is_persons_turn()
            && (is_free || self.core.has_warned(practice::ladder_warning(), false))
            && self.core.grants(Help::Hint)
        {
            self.look_for_hint(Finding::Hint);
        }
    }

    pub(super) fn look_for_hint(&mut self, finding: fn(BestMove) -> Finding) {
        self.grade(false);
        let job = self.coach.find_hint(self.core.game(), finding);
        self.start(Some(job));
        self.core.narrator.set_busy(tr!("Looking for a hint…"));
    }

    pub(super) fn give_hint(&mut self, advice: BestMove) {
        self.coach.hint = Some(advice);
        self.choose(Some(advice.column));
        self.core.narrator.announce();
    }

    pub(super) fn play_out_hint(&mut self) {
        if let Some(advice) = self.coach.hint {
            let job = (self.ghosts).play(
                self.core.game().board().clone(),
                advice.column,
                FirstMove::Good,
            );
            self.show_ghosts(Some(job));
            self.core.narrator.has_news();
        }
    }

    pub(super) fn follow_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings);
        if old.show_scores != self.settings.show_scores && self.core.has_been_shown() {
            self.restart_scoring();
        }
    }

    /// They would give an exercise away.
    pub(super) fn shows_scores(&self) -> bool {
        self.settings.show_scores && self.game().exercise().is_none()
    }

    pub(super) fn restart_scoring(&mut self) {
        self.coach.stop_scoring();
        if self.shows_scores() && self.is_persons_turn() {
            let job = self.coach.score_next(self.core.game(), None);
            self.start(job);
            self.core.mark_helped();
        }
    }
}
