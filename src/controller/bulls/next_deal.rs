//! The level and the size of the next streets.

use crate::bulls::{BullsGame, DealMode, Level, Origin, RunSetUp};

/// What deals more of the same. None for a level of a campaign, or one with strays that someone has made:
/// its numbers suit only itself.
pub(super) fn more_like(game: &BullsGame) -> Option<RunSetUp> {
    let streets = game.run.streets();
    match game.origin {
        Origin::Dealt(set_up) => Some(set_up),
        Origin::Campaign(_) | Origin::Trial => None,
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

/// Only streets with strays can do without a herd.
pub(super) fn fewest_bulls(game: &BullsGame) -> usize {
    usize::from(!game.run.streets().has_strays())
}
