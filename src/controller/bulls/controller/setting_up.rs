//! Beginning runs: new deals, the tours, and other numbers.

use super::BullsController;
use crate::bulls::{BullsGame, DealMode, FileOptions, Leg, Level, Parameters, RunSetUp};
use crate::controller::bulls::input::BullsInput;
use crate::controller::bulls::{dealer, view};
use crate::controller::shared::{Answer, Job};
use crate::text::tr;

impl BullsController {
    /// What *New Streets* would deal.
    pub(in crate::controller) fn wanted(&self) -> RunSetUp {
        self.dealer.wanted
    }

    /// What Preferences shows: the bulls on the board, and the size of the next deal.
    pub fn adjustable(&self) -> RunSetUp {
        let parameters = self.run().parameters();
        RunSetUp {
            parameters,
            ..self.wanted()
        }
    }

    pub fn is_resizing(&self) -> bool {
        self.dealer.resizing.is_taken()
    }

    /// That the streets on the board can have in their herd.
    pub fn fewest_bulls(&self) -> usize {
        usize::from(!self.run().streets().has_strays())
    }

    /// A file that is only a map is run with the bulls that the player has chosen. A level stands
    /// for its Classic bulls, since such a file seldom has strays.
    pub fn file_options(&self) -> FileOptions {
        let wanted = self.wanted();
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

    pub(super) fn choose_level(&mut self, mode: DealMode, level: Level) {
        self.want(dealer::at_level(self.wanted(), mode, level));
        self.deal();
    }

    pub(super) fn edit(&mut self) {
        if self.core.game().has_fixed_walls() {
            self.core.begin(self.core.game().unlocked());
        }
        self.core.show_note(view::how_to_edit());
    }

    pub(super) fn begin_leg(&mut self, leg: Option<Leg>) {
        if let Some(leg) = leg {
            self.core.begin(leg.into());
        }
    }

    pub(super) fn restart(&mut self, parameters: Parameters) {
        self.core.begin(self.core.game().restarted(parameters));
    }

    pub(super) fn adjust(&mut self, mut set_up: RunSetUp) {
        set_up.parameters.bulls = set_up.parameters.bulls.max(self.fewest_bulls());
        let size = self.run().streets().size();
        let is_like_wanted =
            dealer::more_like(self.core.game()).is_some_and(|like| like.size == size);
        let is_resized =
            set_up.size != size && (set_up.size != self.wanted().size || is_like_wanted);
        // Whoever is making a lure, or trying a herd in one, has not asked for other deals.
        let keeps_mode = (set_up.mode == DealMode::Lure) == (set_up.parameters.bulls == 0);
        if is_resized || keeps_mode {
            self.want(set_up.made_possible());
        }
        if is_resized {
            let job = self.dealer.deal_resized(self.core.new_seed());
            self.wait_for_deal(job);
        } else {
            self.restart(set_up.parameters);
        }
    }

    pub(super) fn want(&mut self, set_up: RunSetUp) {
        if std::mem::replace(&mut self.dealer.wanted, set_up) != set_up {
            self.deal_ahead();
        }
    }

    pub(super) fn deal_ahead(&mut self) {
        let job = self.dealer.deal_ahead(self.core.new_seed());
        self.core.run(job.map(BullsInput::DealtAhead));
    }

    pub(super) fn deal(&mut self) {
        if let Some(game) = self.dealer.take() {
            return self.begin_dealt(game);
        }
        let (wanted, seed) = (self.wanted(), self.core.new_seed());
        let job = (self.coach.request).start(move |cancel| BullsGame::dealt(wanted, seed, cancel));
        self.wait_for_deal(job);
    }

    fn wait_for_deal(&mut self, job: Job<Answer<BullsGame>>) {
        self.core.run(job.map(BullsInput::Dealt));
        self.core.narrator.set_busy(tr!("Dealing new streets…"));
    }

    pub(super) fn begin_dealt(&mut self, game: BullsGame) {
        self.core.begin(game);
        self.deal_ahead();
    }
}
