//! What the solver has found during play: the par, a hint, and the way back.

use std::sync::Weak;

use super::stranding::WayBack;
use crate::maze::{Check, Hint, Origin};

#[derive(Clone, Copy, Default)]
pub(super) enum HintState {
    #[default]
    NotAsked,
    Go(Hint),
    NoWayOut,
}

#[derive(Default)]
pub(super) struct Guide {
    /// The maze that `check` is about, or will be.
    pub checked: Weak<Origin>,
    pub check: Option<Check>,
    pub hint: HintState,
    /// Some while the player is stranded.
    pub way_back: Option<WayBack>,
}

impl Guide {
    /// The check, if it has found that the maze cannot be won at all.
    pub fn unwinnable(&self) -> Option<&Check> {
        self.check.as_ref().filter(|check| check.verdict.is_err())
    }

    pub fn par(&self) -> Option<usize> {
        self.check.as_ref()?.verdict.as_ref().ok().copied()
    }
}
