//! The ways in which a game changes at the table.

use std::fmt::Display;

use super::controller::{Change, Controller, MoveOf, Table};
use crate::geometry::{Direction, Position, Size};
use crate::play::{Game, History, Seed};
use crate::text::{MOST_LISTED, abridged, tr};

impl<C: Controller> Table<C> {
    pub fn game(&self) -> &C::Game {
        self.history.game()
    }

    pub fn history(&self) -> &History<C::Game> {
        &self.history
    }

    pub fn new_seed(&mut self) -> Seed {
        Seed::rolled(&mut self.seeds)
    }

    /// Plays a move, or says why the rules refuse it.
    pub fn play(&mut self, next: MoveOf<C>) {
        match self.history.play(next) {
            Ok(()) => {
                self.narrator.announce();
                self.note_change(Change::Move);
            }
            // After the end, the result matters more than why a key did nothing.
            Err(_) if self.game().is_over() => {}
            Err(refusal) => self.narrator.refuse(refusal.to_string()),
        }
    }

    /// Plays one move of a drag or a walk, and leaves a refusal unsaid.
    pub fn play_in(&mut self, step: &mut UndoStep, next: MoveOf<C>) {
        let played = if step.has_played {
            self.history.play_joined(next)
        } else {
            self.history.play(next)
        };
        if played.is_ok() {
            step.has_played = true;
            self.note_change(Change::Move);
        }
    }

    /// Plays moves that came from elsewhere, and warns of those that the rules refuse.
    pub fn play_all(&mut self, moves: &[MoveOf<C>]) {
        let mut warnings = Vec::new();
        let mut refused = 0;
        for (number, next) in (1..).zip(moves.iter().cloned()) {
            self.history.mark_assisted();
            if let Err(cause) = self.history.play(next) {
                refused += 1;
                if refused <= MOST_LISTED {
                    warnings.push(tr!("move {number}: {cause}", number, cause));
                }
            }
        }
        for warning in abridged(warnings, refused) {
            self.warn(warning);
        }
        // A game that arrives finished was not played here, so it is no record.
        if !moves.is_empty() && self.game().is_over() {
            self.history.take_ending();
        }
        self.note_change(Change::Jump);
    }

    /// The same for moves that have been read from text, or could not be.
    pub fn play_read(&mut self, moves: Result<Vec<MoveOf<C>>, impl Display>) {
        match moves {
            Ok(moves) => self.play_all(&moves),
            Err(cause) => self.warn(cause.to_string()),
        }
    }

    pub fn begin(&mut self, start: C::Game) {
        self.jump(|history| history.begin(start));
    }

    /// Goes to another position by any other way that the history has.
    pub fn jump(&mut self, way: impl FnOnce(&mut History<C::Game>)) {
        way(&mut self.history);
        self.note_change(Change::Jump);
    }

    /// Gives the game another start from which its moves play just the same.
    pub fn amend_start(&mut self, start: C::Game) {
        self.history.amend_start(start);
        self.mark_unsaved();
    }

    /// For a change to anything that is saved, other than the position.
    pub fn mark_unsaved(&mut self) {
        self.is_unsaved = true;
    }

    /// Goes back to just after so many moves.
    pub fn rewind(&mut self, moves: usize) {
        self.charge_for_undo(moves);
        self.jump(|history| history.rewind(moves));
    }

    fn charge_for_undo(&mut self, kept: usize) {
        let is_free = |next| C::is_free_to_undo(&next, self);
        if !self.history.moves().skip(kept).all(is_free) {
            self.mark_assisted();
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(kept) = self.history.kept_by_undo() {
            self.charge_for_undo(kept);
        }
        if self.history.can_undo() {
            self.jump(History::undo);
            self.narrator.announce_after(tr!("Undone.").into());
        }
    }

    pub(super) fn redo(&mut self) {
        if self.history.can_redo() {
            self.history.redo();
            self.note_change(Change::Move);
        }
    }

    pub fn refresh(&mut self) {
        self.note_change(Change::Refresh);
    }

    /// The same for news that must cut short neither a falling disc nor what is being said.
    pub fn refresh_quietly(&mut self) {
        self.change = self.change.max(Some(Change::Refresh));
    }

    /// Shows a move that is not the game's own, as in a replay.
    pub fn animate(&mut self) {
        self.narrator.resume();
        self.is_animated = true;
    }

    fn note_change(&mut self, change: Change) {
        self.change = self.change.max(Some(change));
        self.is_animated = change == Change::Move;
        self.narrator.resume();
        if change != Change::Refresh {
            self.jobs.retain(|job| !job.task.ends_with_position());
            self.note = None;
            self.is_card_folded = false;

            self.mark_unsaved();
        }
    }

    /// The loop calls this after every input. A controller does so between two moves that must
    /// each be heard.
    pub fn tell_change(&mut self, controller: &mut C) {
        while let Some(change) = self.change.take() {
            controller.changed(change, self);
        }
    }

    /// `extent` is the size of the whole board.
    pub fn move_cursor(&mut self, way: Direction, extent: Size) {
        let here = self.cursor.square;
        self.steer_cursor(extent.neighbour(here, way).unwrap_or(here));
    }

    pub fn steer_cursor(&mut self, square: Position) {
        self.cursor.square = square;
        self.cursor.is_drawn = true;
        self.narrator.fall_silent();
    }
}

/// Moves that are undone together.
#[derive(Clone, Copy, Default)]
pub(crate) struct UndoStep {
    pub has_played: bool,
}
