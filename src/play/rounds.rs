//! The round in play, and those that undo and redo lead to.

use std::mem;
use std::sync::Arc;

use super::Game;
use super::round::{Round, RoundId};

/// How many earlier rounds with moves are kept. As many again without moves are kept besides, so
/// that a file which is reloaded over and over pushes out no game.
const MOST_EARLIER: usize = 10;

/// A round that is not in play.
#[derive(Clone)]
pub(crate) enum Shelved<G: Game> {
    Read(Round<G>),
    /// It stays on the disk until it is needed.
    Unread {
        id: RoundId,
        is_moved_in: bool,
    },
}

impl<G: Game> Shelved<G> {
    pub fn id(&self) -> RoundId {
        match self {
            Self::Read(Round { id, .. }) | Self::Unread { id, .. } => *id,
        }
    }

    /// Moves that were undone on the way to an earlier round count too.
    pub fn is_moved_in(&self) -> bool {
        match self {
            Self::Read(round) => round.steps.iter().any(|step| !step.is_joined),
            Self::Unread { is_moved_in, .. } => *is_moved_in,
        }
    }

    fn unread(&self) -> Option<RoundId> {
        match self {
            Self::Read(_) => None,
            Self::Unread { id, .. } => Some(*id),
        }
    }
}

/// What can lead from one round to another that is there already.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Crossing {
    Undo,
    Redo,
    EndOfTrial,
}

#[derive(Clone)]
pub(crate) struct Rounds<G: Game> {
    pub current: Round<G>,
    /// In both, the last is the nearest.
    pub earlier: Vec<Shelved<G>>,
    /// The rounds that were begun, after that was undone.
    pub later: Vec<Shelved<G>>,
}

impl<G: Game> Rounds<G> {
    pub fn new(start: Arc<G>) -> Self {
        Self {
            current: Round::new(start),
            earlier: Vec::new(),
            later: Vec::new(),
        }
    }

    /// The round that has to be read, and given to `fill_in`, before this can be done.
    pub fn unread_for(&self, crossing: Crossing) -> Option<RoundId> {
        self.beyond(crossing)?.unread()
    }

    /// With no round, it could not be read, and leaves the history.
    pub(super) fn fill_in(&mut self, id: RoundId, mut round: Option<Round<G>>) {
        for shelf in [&mut self.earlier, &mut self.later] {
            if let Some(place) = shelf.iter().position(|each| each.unread() == Some(id)) {
                shelf.splice(place..=place, round.take().map(Shelved::Read));
            }
        }
    }

    /// The other round that this would lead to now, if any. Undo and redo stay inside a trial.
    pub(super) fn beyond(&self, crossing: Crossing) -> Option<&Shelved<G>> {
        let is_trial = self.current.start.is_trial();
        match crossing {
            Crossing::Undo if !is_trial && self.current.undone().is_none() => self.earlier.last(),
            Crossing::Redo if !is_trial && self.current.redone().is_none() => self.later.last(),
            Crossing::EndOfTrial if is_trial => self.earlier.last(),
            _ => None,
        }
    }

    /// Goes to the round beyond, and says whether there was one.
    pub(super) fn cross(&mut self, crossing: Crossing) -> bool {
        let Some(Shelved::Read(round)) = self.beyond(crossing).cloned() else {
            return false;
        };
        let left = Shelved::Read(mem::replace(&mut self.current, round));
        match crossing {
            Crossing::Undo => {
                self.earlier.pop();
                self.later.push(left);
                if self.current.is_moved_in() {
                    // Redo now leads to the later round, not to moves undone before it began.
                    self.current.drop_undone();
                } else {
                    // Its moves were undone only to get past it.
                    self.current.played = self.current.steps.len();
                }
            }
            Crossing::Redo => {
                self.later.pop();
                self.earlier.push(left);
            }
            Crossing::EndOfTrial => drop(self.earlier.pop()),
        }
        true
    }

    /// The round in play is kept if it was moved in, or if `keeps_unmoved`. A trial never is, and
    /// it leaves the others as they are.
    pub(super) fn begin(&mut self, start: Arc<G>, keeps_unmoved: bool) {
        let is_trial = start.is_trial();
        let mut left = mem::replace(&mut self.current, Round::new(start));
        if !is_trial {
            self.end_redo();
            left.drop_undone();
        }
        if !left.start.is_trial() && (left.is_moved_in() || keeps_unmoved || is_trial) {
            self.earlier.push(Shelved::Read(left));
        }
        if !is_trial {
            self.forget_oldest();
        }
    }

    /// Redo no longer leads to the later rounds, so those with moves go where undo finds them.
    pub(super) fn end_redo(&mut self) {
        let later = self.later.drain(..).rev();
        self.earlier.extend(later.filter(Shelved::is_moved_in));
        self.forget_oldest();
    }

    fn forget_oldest(&mut self) {
        for is_moved_in in [true, false] {
            let is_alike = |round: &Shelved<G>| round.is_moved_in() == is_moved_in;
            let alike = self.earlier.iter().filter(|round| is_alike(round)).count();
            for _ in MOST_EARLIER..alike {
                if let Some(oldest) = self.earlier.iter().position(is_alike) {
                    self.earlier.remove(oldest);
                }
            }
        }
    }
}
