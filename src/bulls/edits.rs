//! What the player has done to the streets.

use std::collections::BTreeSet;

use super::{Move, Run};
use crate::geometry::Position;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Edits {
    /// Whether any edit has stood through a turn, in this run or an earlier one.
    pub have_stood: bool,
    /// What differs since the last turn. Putting it back costs nothing.
    fresh: BTreeSet<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Wall(Position),
    StrayPlaced(Position),
    /// By its home.
    StrayTaken(Position),
}

/// A move that changes the streets.
pub(super) struct Edit {
    change: Change,
    /// The earlier change that this one puts back.
    cancels: Change,
}

impl Edit {
    /// None for a move that takes a turn.
    pub fn of(next: Move, before: &Run) -> Option<Self> {
        let (change, cancels) = match next {
            Move::Step(_) | Move::Wait => return None,
            Move::Toggle(square) => (Change::Wall(square), Change::Wall(square)),
            Move::ToggleStray(square) => match home_of_stray(before, square) {
                Some(home) => (Change::StrayTaken(home), Change::StrayPlaced(home)),
                None if before.turns() == 0 => {
                    (Change::StrayPlaced(square), Change::StrayTaken(square))
                }
                // During a run, a stray that is put back has lost its place and its memory.
                None => (Change::StrayPlaced(square), Change::StrayPlaced(square)),
            },
        };
        Some(Self { change, cancels })
    }
}

fn home_of_stray(run: &Run, square: Position) -> Option<Position> {
    let number = run.map().stray_of(square)?;
    run.map().bulls()[number].home()
}

impl Edits {
    pub fn fresh(&self) -> usize {
        self.fresh.len()
    }

    pub fn add(&mut self, edit: Edit) {
        if !self.fresh.remove(&edit.cancels) {
            self.fresh.insert(edit.change);
        }
    }

    /// A turn or a restart makes the fresh edits count for good.
    pub fn let_stand(&mut self) {
        self.have_stood |= !self.fresh.is_empty();
        self.fresh.clear();
    }
}
