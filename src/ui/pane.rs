//! What the three panes share: the way from a move to the board, and undo and redo.

use std::cell::RefCell;

use gtk::prelude::*;

use super::board::{BoardEvent, Scene, Spot};
use super::picker::Chapters;
use super::sound::Sound;
use super::widgets::Stage;
use super::words::Status;
use crate::geometry::{Direction, Position};
use crate::play::{Finish, Game, History};
use crate::store::Settings;
use crate::text::tr;

/// A key that plays, or the button that stands for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Arrow(Direction),
    Wait,
    /// W, A, S or D in the editor: a side of the cursor's square.
    Side(Direction),
    /// A digit, or a letter in lower case.
    Character(char),
}

/// One game's page of the window.
pub(super) trait Pane: IsA<gtk::Widget> {
    type Game: Game;

    fn stage(&self) -> &Stage;

    fn history(&self) -> &RefCell<History<Self::Game>>;

    fn scene(&self, game: &Self::Game) -> Scene;

    fn status(&self, game: &Self::Game) -> Status;

    /// Where the cursor should go now that the game has changed, if anywhere.
    fn cursor_for(&self, game: &Self::Game) -> Option<Position>;

    /// Updates what stands around the board.
    fn show_surroundings(&self, game: &Self::Game);

    fn on_command(&self, command: Command);

    /// Whether a key that is held down should go on doing this.
    fn is_safe_to_repeat(&self, _command: Command) -> bool {
        true
    }

    fn on_activated(&self, spot: Spot);

    fn on_pointed(&self, _square: Position) {}

    /// The pointer was dragged from `began` onto `spot`, on a board that takes strokes.
    fn on_stroked(&self, _began: Spot, _spot: Spot) {}

    /// For the move that led to this state.
    fn sound(&self, _game: &Self::Game) -> Option<Sound> {
        None
    }

    fn on_view_changed(&self) {
        self.redraw();
    }

    /// The result, once the game is over and all that goes into it is known.
    fn result(&self) -> Option<Finish> {
        None
    }

    fn list_chapters(&self) -> Option<Chapters> {
        None
    }

    fn on_chapter(&self, _index: usize) {}

    /// The start of this game again.
    fn restarted(&self) -> Self::Game {
        self.history().borrow().start().clone()
    }

    /// Begins another game, now or as soon as it is dealt.
    fn on_new_game(&self);

    /// Forgets what was worked out for the state before, and starts on this one.
    fn on_changed(&self) {}

    fn on_hint(&self) {}

    fn can_hint(&self, _game: &Self::Game) -> bool {
        false
    }

    fn on_settings(&self, _settings: &Settings) {}

    /// A copy of the game as it stands, for a job to work on.
    fn game(&self) -> Self::Game {
        self.history().borrow().game().clone()
    }

    fn connect_board(&self) {
        let pane = self.downgrade();
        self.stage().board().connect_event(move |event| {
            let Some(pane) = pane.upgrade() else { return };
            match event {
                BoardEvent::Activated(spot) => pane.on_activated(spot),
                BoardEvent::Pointed(square) => pane.on_pointed(square),
                BoardEvent::Stroked { began, spot } => pane.on_stroked(began, spot),
                BoardEvent::Released => pane.stage().set_is_stroking(false),
                BoardEvent::ViewChanged => pane.on_view_changed(),
            }
        });
    }

    fn play(&self, next: <Self::Game as Game>::Move) {
        let played = self.history().borrow_mut().play(next);
        match played {
            Ok(()) => {
                self.stage().board().repeat_news();
                self.show_change(true);
            }
            // After the end, the result matters more than why a key did nothing.
            Err(_) if self.history().borrow().game().is_over() => {}
            Err(refusal) => self.refuse(&refusal.to_string()),
        }
    }

    fn refuse(&self, why: &str) {
        let mut status = self.status(self.history().borrow().game());
        status.headline = why.to_owned();
        self.stage().board().repeat_news();
        self.stage().set_status(&status);
        self.redraw();
    }

    /// Plays a move of a drag. The whole drag is one step of undo, and refusals go unsaid.
    fn play_in_stroke(&self, next: <Self::Game as Game>::Move) {
        let played = match self.stage().is_stroking() {
            true => self.history().borrow_mut().play_joined(next),
            false => self.history().borrow_mut().play(next),
        };
        if played.is_ok() {
            self.stage().set_is_stroking(true);
            self.show_change(true);
        }
    }

    /// Plays moves from the command line, leaving out those that the rules refuse, and says why.
    fn play_all(&self, moves: &[<Self::Game as Game>::Move]) -> Vec<String> {
        let mut refusals = Vec::new();
        for (number, next) in (1..).zip(moves.iter().cloned()) {
            self.history().borrow_mut().mark_assisted();
            if let Err(cause) = self.history().borrow_mut().play(next) {
                refusals.push(tr!("move {number}: {cause}", number, cause));
            }
        }
        // A game that arrives finished was not played here, so it is no record.
        if !moves.is_empty() && self.history().borrow().game().is_over() {
            self.history().borrow_mut().take_ending();
        }
        self.show_change(false);
        refusals
    }

    fn begin(&self, start: Self::Game) {
        self.history().borrow_mut().begin(start);
        self.show_change(false);
    }

    fn show_change(&self, animate: bool) {
        self.on_changed();
        self.show_all(animate);
    }

    /// Shows what a job has found, and leaves the cursor where it is.
    fn show_findings(&self) {
        let status = self.status(self.history().borrow().game());
        self.stage().set_status(&status);
        self.show_surroundings(self.history().borrow().game());
        self.redraw();
        self.stage().emit_changed();
    }

    fn show_all(&self, animate: bool) {
        let history = self.history().borrow();
        let (stage, game) = (self.stage(), history.game());
        if let Some(square) = self.cursor_for(game) {
            stage.board().lead_cursor(square);
        }
        stage.set_animated(animate);
        self.sound(game)
            .filter(|_| animate)
            .inspect(|sound| sound.play());
        stage.set_status(&self.status(game));
        stage.set_can_undo(history.can_undo());
        stage.set_can_redo(history.can_redo());
        stage.set_is_over(game.is_over());
        stage.set_can_hint(self.can_hint(game));
        self.show_surroundings(game);
        drop(history);
        self.redraw();
        stage.emit_changed();
    }

    fn redraw(&self) {
        let scene = self.scene(self.history().borrow().game());
        let stage = self.stage();
        let scene = if stage.animated() {
            scene
        } else {
            scene.still()
        };
        stage.board().show_scene(scene);
    }
}

/// A pane as the window sees it, whatever its game.
pub(super) trait AnyPane {
    fn stage(&self) -> &Stage;
    fn refresh(&self);
    fn command(&self, command: Command);
    fn may_repeat(&self, command: Command) -> bool;
    fn undo(&self);
    fn redo(&self);
    fn restart(&self);
    fn new_game(&self);
    fn hint(&self);
    /// The result, and whether this is the first time that the game has ended.
    fn take_result(&self) -> Option<(Finish, bool)>;
    fn chapters(&self) -> Option<Chapters>;
    fn begin_chapter(&self, index: usize);
    fn follow(&self, settings: &Settings);
}

impl<P: Pane> AnyPane for P {
    fn stage(&self) -> &Stage {
        Pane::stage(self)
    }

    fn refresh(&self) {
        // A pane begins to think when it is first shown.
        match Pane::stage(self).board().is_blank() {
            true => self.show_change(false),
            false => self.show_all(false),
        }
    }

    fn command(&self, command: Command) {
        self.on_command(command);
    }

    fn may_repeat(&self, command: Command) -> bool {
        self.is_safe_to_repeat(command)
    }

    fn undo(&self) {
        self.history().borrow_mut().undo();
        self.show_change(false);
        Pane::stage(self).board().preface_news(tr!("Undone."));
    }

    fn redo(&self) {
        self.history().borrow_mut().redo();
        self.show_change(true);
    }

    fn restart(&self) {
        self.begin(self.restarted());
    }

    fn new_game(&self) {
        self.on_new_game();
    }

    fn hint(&self) {
        self.history().borrow_mut().mark_assisted();
        Pane::stage(self).board().repeat_news();
        self.on_hint();
    }

    fn take_result(&self) -> Option<(Finish, bool)> {
        Some((self.result()?, self.history().borrow_mut().take_ending()?))
    }

    fn chapters(&self) -> Option<Chapters> {
        self.list_chapters()
    }

    fn begin_chapter(&self, index: usize) {
        self.on_chapter(index);
    }

    fn follow(&self, settings: &Settings) {
        self.on_settings(settings);
    }
}
