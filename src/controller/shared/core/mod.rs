//! The middle layer that every controller has: the history, the cursor and the effects.

mod results;
mod showing;

use std::mem;
use std::sync::Arc;

pub(in crate::controller) use showing::Shown;

use super::command::{CopyWhat, CoreCommand};
use super::effect::Effect;
use super::job::Job;
use super::ledger::Ledger;
use super::narrator::Narrator;
use crate::controller::view::{Cursor, Note, Spot, Viewport};
use crate::geometry::{Position, Region, Size};
use crate::play::{Dice, Game, History, Notation, Round, RoundId, Seed, parse_moves};
use crate::share::GameId;
use crate::text::{MOST_LISTED, abridged, tr};

/// What an input did to the game, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::controller) enum Change {
    /// The position is the same, and is shown afresh.
    Refresh,
    /// Another position, as after an undo.
    Jump,
    /// Another position, reached by a move that is animated and heard.
    Move,
}

pub(in crate::controller) struct Core<G: Game, I> {
    history: History<G>,
    cursor: Cursor,
    viewport: Viewport,
    seeds: Dice,
    has_been_shown: bool,
    is_animated: bool,
    /// Whether the drag that is under way has played a move.
    is_dragging: bool,
    pub narrator: Narrator,
    ledger: Ledger,
    /// It lasts until the position changes.
    note: Option<Note>,
    is_card_folded: bool,
    change: Option<Change>,
    effects: Vec<Effect<I>>,
}

impl<G: Game, I> Core<G, I> {
    /// The seeds of all new games come from `seed`.
    pub fn new(history: History<G>, seed: Seed) -> Self {
        Self {
            history,
            cursor: Cursor::default(),
            viewport: Viewport::default(),
            seeds: Dice::new(seed, 0),
            has_been_shown: false,
            is_animated: false,
            is_dragging: false,
            narrator: Narrator::default(),
            ledger: Ledger::default(),
            note: None,
            is_card_folded: false,
            change: None,
            effects: Vec::new(),
        }
    }

    pub fn history(&self) -> &History<G> {
        &self.history
    }

    pub fn fill_in(&mut self, id: RoundId, round: Option<Round<G>>) {
        self.history.fill_in(id, round);
    }

    pub fn game(&self) -> &G {
        self.history.game()
    }

    pub fn has_been_shown(&self) -> bool {
        self.has_been_shown
    }

    pub fn new_seed(&mut self) -> Seed {
        Seed::rolled(&mut self.seeds)
    }

    /// `extent` is the size of the whole board.
    pub fn handle(&mut self, command: CoreCommand, extent: Size) {
        match command {
            CoreCommand::Show if self.has_been_shown => self.changed(Change::Refresh),
            CoreCommand::Show => self.changed(Change::Jump),
            CoreCommand::Undo if self.history.can_undo() => {
                self.history.undo();
                self.changed(Change::Jump);
                self.narrator.announce_after(tr!("Undone.").into());
            }
            CoreCommand::Redo if self.history.can_redo() => {
                self.history.redo();
                self.changed(Change::Move);
            }
            CoreCommand::Undo | CoreCommand::Redo => {}
            CoreCommand::MoveCursor(way) => {
                let here = self.cursor();
                self.steer_cursor(extent.neighbour(here, way).unwrap_or(here));
            }
            CoreCommand::DrawCursor => self.cursor.is_drawn = true,
            CoreCommand::Release => self.is_dragging = false,
            CoreCommand::Resize(room) => self.viewport.resize(room),
            CoreCommand::Dismiss if self.note.is_some() => self.note = None,
            CoreCommand::Dismiss => self.is_card_folded = true,
            CoreCommand::ShowCard => (self.note, self.is_card_folded) = (None, false),
            CoreCommand::Zoom(steps) => self.viewport.zoom(steps),
        }
    }

    /// Shows a move that is not the game's own, as in a replay.
    pub fn animate(&mut self) {
        self.narrator.has_news();
        self.is_animated = true;
    }

    // Changing the game

    pub fn play(&mut self, next: G::Move) {
        match self.history.play(next) {
            Ok(()) => {
                self.narrator.announce();
                self.changed(Change::Move);
            }
            // After the end, the result matters more than why a key did nothing.
            Err(_) if self.game().is_over() => {}
            Err(refusal) => self.narrator.refuse(refusal.to_string()),
        }
    }

    /// Plays a move whose refusal goes unsaid. A joined one is undone with the one before.
    pub fn play_quietly(&mut self, next: G::Move, is_joined: bool) -> bool {
        let played = if is_joined {
            self.history.play_joined(next)
        } else {
            self.history.play(next)
        };
        if played.is_ok() {
            self.changed(Change::Move);
        }
        played.is_ok()
    }

    /// The whole drag is one step of undo.
    pub fn play_in_drag(&mut self, next: G::Move) {
        self.is_dragging |= self.play_quietly(next, self.is_dragging);
    }

    pub fn is_dragging(&self) -> bool {
        self.is_dragging
    }

    /// Plays moves that came from elsewhere, and warns of those that the rules refuse.
    pub fn play_all(&mut self, moves: &[G::Move]) {
        let (mut warnings, mut refused) = (Vec::new(), 0);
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
        self.changed(Change::Jump);
    }

    pub fn play_written(&mut self, moves: &str)
    where
        G::Move: Notation,
    {
        match parse_moves(moves) {
            Ok(moves) => self.play_all(&moves),
            Err(cause) => self.warn(cause.to_string()),
        }
    }

    pub fn begin(&mut self, start: G) {
        self.history.begin(start);
        self.changed(Change::Jump);
    }

    /// Starts with nothing to undo.
    pub fn begin_afresh(&mut self, start: Arc<G>) {
        self.history = History::new(start);
        self.changed(Change::Jump);
    }

    /// Gives the game another start from which its moves play just the same.
    pub fn amend_start(&mut self, start: G) {
        self.history.amend_start(start);
        self.request(Effect::Save);
    }

    pub fn restart(&mut self) {
        self.history.restart();
        self.changed(Change::Jump);
    }

    /// Starts over from a file that has changed, which can always be undone.
    pub fn reload(&mut self, start: impl Into<Arc<G>>) {
        self.history.reload(start);
        self.changed(Change::Jump);
    }

    /// Goes back to the game that a trial stood in for, and says whether there was one.
    pub fn end_trial(&mut self) -> bool {
        self.changed(Change::Jump);
        self.history.end_trial()
    }

    pub fn rewind(&mut self, moves: usize) {
        self.history.rewind(moves);
        self.changed(Change::Jump);
    }

    pub fn mark_assisted(&mut self) {
        if !self.history.is_assisted() {
            self.history.mark_assisted();
            self.request(Effect::Save);
        }
    }

    pub fn changed(&mut self, change: Change) {
        self.is_animated = change == Change::Move;
        self.change = self.change.max(Some(change));
        self.has_been_shown = true;
        if change != Change::Refresh {
            (self.note, self.is_card_folded) = (None, false);
            self.ledger.is_repeated_win = false;
            self.request(Effect::Save);
        }
        self.narrator.has_news();
    }

    /// What has happened since the controller last asked.
    pub fn take_change(&mut self) -> Option<Change> {
        self.change.take()
    }

    pub fn show_note(&mut self, note: Note) {
        self.note = Some(note);
    }

    pub fn has_note(&self) -> bool {
        self.note.is_some()
    }

    // The cursor

    pub fn cursor(&self) -> Position {
        self.cursor.square
    }

    /// Where it is, if someone is steering it.
    pub fn drawn_cursor(&self) -> Option<Position> {
        self.cursor.is_drawn.then_some(self.cursor.square)
    }

    pub fn cursor_spot(&self) -> Spot {
        Spot::floor(self.cursor())
    }

    /// Takes the cursor along with play, unseen.
    pub fn lead_cursor(&mut self, square: Position) {
        self.cursor = Cursor {
            square,
            is_drawn: false,
        };
    }

    pub fn steer_cursor(&mut self, square: Position) {
        self.cursor = Cursor {
            square,
            is_drawn: true,
        };
        self.narrator.fall_silent();
    }

    /// The part of a board of this size that is on show.
    pub fn region(&self, extent: Size) -> Region {
        self.viewport.around(self.cursor(), extent)
    }

    // Effects

    pub fn request(&mut self, effect: Effect<I>) {
        self.effects.push(effect);
    }

    pub fn run(&mut self, job: Job<I>) {
        self.request(Effect::Run(job));
    }

    pub fn warn(&mut self, warning: String) {
        log::warn!("{warning}");
        self.request(Effect::WarnCaller(warning));
    }

    pub fn copy_id(&mut self, id: &GameId, what: CopyWhat) {
        self.request(Effect::Copy(id.to_string()));
        let done = if what == CopyWhat::Game {
            tr!("Copied the game’s id")
        } else {
            tr!("Copied the game’s id, with its moves")
        };
        self.request(Effect::Toast(done.into()));
    }

    /// The moves that belong in a copy.
    pub fn moves_to_copy(&self, what: CopyWhat) -> impl Iterator<Item = G::Move> {
        self.history.moves().filter(move |_| what != CopyWhat::Game)
    }

    pub fn finish_update(&mut self) -> Vec<Effect<I>> {
        mem::take(&mut self.effects)
    }
}
