//! The answers of the rules, for every state of the player.

use super::states::StateSet;
use super::ways::Ways;
use crate::geometry::Direction;
use crate::maze::player::PlayerState;

/// Whom one kind of barrier lets through, going one way.
pub(super) struct Passage {
    pub admits: StateSet,
    pub decided_by: PlayerState,
}

impl Passage {
    pub const OPEN: u8 = 0;

    pub fn new(admits: impl Fn(PlayerState) -> bool) -> Self {
        let admits = StateSet::those(admits);
        Self {
            admits,
            decided_by: PlayerState::bits_that_decide(|state| admits.contains(state)),
        }
    }
}

/// The ways out of one kind of square.
pub(super) struct Exits {
    /// For each state.
    pub open: [Ways; PlayerState::COUNT],
    /// These two are for each of [`Direction::ALL`].
    pub admits: [StateSet; 4],
    pub decided_by: [PlayerState; 4],
}

pub(super) const NO_EXITS: u16 = 0;

impl Exits {
    pub fn new(passages: [&Passage; 4]) -> Self {
        let open = PlayerState::all().map(|state| {
            let mut ways = Ways::default();
            for way in Direction::ALL {
                ways.insert_if(way, passages[way as usize].admits.contains(state));
            }
            ways
        });
        Self {
            open,
            admits: passages.map(|passage| passage.admits),
            decided_by: passages.map(|passage| passage.decided_by),
        }
    }
}

/// What entering a square does.
pub(super) struct Transition {
    /// For each state before.
    pub after: [PlayerState; PlayerState::COUNT],
    /// The same as sets, and the other way round.
    pub forwards: [StateSet; PlayerState::COUNT],
    pub backwards: [StateSet; PlayerState::COUNT],
}

impl Transition {
    pub fn new(after: [PlayerState; PlayerState::COUNT]) -> Self {
        let mut backwards = [StateSet::default(); PlayerState::COUNT];
        for (before, after) in PlayerState::all().into_iter().zip(after) {
            backwards[after.index()] = backwards[after.index()] | StateSet::of(before);
        }
        Self {
            after,
            forwards: after.map(StateSet::of),
            backwards,
        }
    }
}

pub(super) const NO_CHANGE: u8 = 0;
