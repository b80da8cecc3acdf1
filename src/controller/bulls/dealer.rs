//! New streets: their level and size, and having the next ones ready.

use crate::bulls::{BullsGame, DealMode, Level, Origin, RunSetUp};
use crate::controller::shared::{Answer, Job, JobSlot};
use crate::play::Seed;

/// What deals more of the same. None for a map of a tour, or one with strays that someone has made:
/// its numbers suit only itself.
pub(super) fn more_like(game: &BullsGame) -> Option<RunSetUp> {
    let streets = game.run.streets();
    match game.origin {
        Origin::Dealt(set_up) => Some(set_up),
        Origin::Tour(_) => None,
        _ if streets.has_strays() => None,
        _ => Some(RunSetUp::classic(streets.size(), game.run.parameters())),
    }
}

/// A size of the player's own lasts through a change of level. A lure's size is part of its level.
pub(super) fn at_level(wanted: RunSetUp, mode: DealMode, level: Level) -> RunSetUp {
    let mut set_up = RunSetUp::standard(mode, level);
    if mode == wanted.mode && mode != DealMode::Lure {
        set_up.size = wanted.size;
    }
    set_up
}

#[derive(Default)]
pub(super) struct Dealer {
    /// What *New Streets* deals. A map of a tour leaves it as it was.
    pub wanted: RunSetUp,
    pub ready: Option<BullsGame>,
    dealing: JobSlot,
    /// The deal of a size that has been set. Only the streets, once dealt, keep that size.
    pub resizing: JobSlot,
}

impl Dealer {
    pub fn deal_ahead(&mut self, seed: Seed) -> Job<Answer<BullsGame>> {
        let wanted = self.wanted;
        self.ready = None;
        self.dealing
            .start(move |cancel| BullsGame::dealt(wanted, seed, cancel))
    }

    pub fn deal_resized(&mut self, seed: Seed) -> Job<Answer<BullsGame>> {
        let wanted = self.wanted;
        self.dealing.cancel();
        self.resizing
            .start(move |cancel| BullsGame::dealt(wanted, seed, cancel))
    }

    /// The streets that are ready. If there are none, none will be.
    pub fn take(&mut self) -> Option<BullsGame> {
        self.dealing.cancel();
        self.ready.take()
    }
}
