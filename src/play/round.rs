//! One game in a history: a start, and the moves played from it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::{Game, play_through};
use crate::text::tr;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step<M> {
    #[serde(rename = "move")]
    pub(super) next: M,
    /// Whether it is undone and redone together with the one before.
    #[serde(rename = "joined", default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_joined: bool,
}

/// Tells the store which round is which, for as long as the program runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RoundId(u64);

impl RoundId {
    pub fn unused() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// Its large parts are shared, so that a copy to save costs next to nothing.
#[derive(Clone)]
pub(crate) struct Round<G: Game> {
    pub id: RoundId,
    pub start: Arc<G>,
    pub steps: Arc<Vec<Step<G::Move>>>,
    /// The steps past this count have been undone.
    pub played: usize,
    /// Whether the player has had help, which holds this round to two stars.
    pub is_assisted: bool,
    /// Whether its result is in the records.
    pub is_counted: bool,
}

impl<G: Game> Round<G> {
    pub fn new(start: Arc<G>) -> Self {
        Self {
            id: RoundId::unused(),
            start,
            steps: Arc::default(),
            played: 0,
            is_assisted: false,
            is_counted: false,
        }
    }

    /// For a round that has been read: whether it follows the rules, and if not, why.
    pub fn check(&self) -> Result<(), String> {
        let moves = self.steps.iter().map(|step| step.next.clone());
        play_through(G::clone(&self.start), moves)?;
        if self.played > self.steps.len() {
            return Err(tr!("some moves are missing").into());
        }
        Ok(())
    }

    /// Whether it has a move of the player's own.
    pub fn is_moved_in(&self) -> bool {
        self.undone().is_some()
    }

    /// How many steps an undo would leave. A computer's opening move is never undone.
    pub(super) fn undone(&self) -> Option<usize> {
        self.steps[..self.played]
            .iter()
            .rposition(|step| !step.is_joined)
    }

    /// How many steps a redo would lead to.
    pub(super) fn redone(&self) -> Option<usize> {
        let (_, rest) = self.steps[self.played..].split_first()?;
        Some(self.played + 1 + rest.iter().take_while(|step| step.is_joined).count())
    }

    /// Forgets the steps that have been undone, and gives the rest to add to.
    pub(super) fn drop_undone(&mut self) -> &mut Vec<Step<G::Move>> {
        let steps = Arc::make_mut(&mut self.steps);
        steps.truncate(self.played);
        steps
    }
}
