//! Games that arrive from a command line, a file or the clipboard.

use std::path::PathBuf;

use super::controller::AppController;
use super::games::{GameKind, Games, PageKind};
use super::launch::{Launch, LaunchTarget};
use super::reading::{Opened, Opening, read};
use super::slow_job::SlowJob;
use crate::controller::command::Command;
use crate::controller::shared::{Effect, FileOptions, JobId, NotReady, Pasted};
use crate::controller::view::words;
use crate::play::{Cancel, Cancelled};
use crate::share::{BadId, GameId, Start};

use crate::text::tr;

impl AppController {
    pub fn launch(&mut self, launch: Launch) {
        self.in_turn(move |app| {
            let moves = launch.moves.clone();
            match launch.target.clone() {
                None => app.show_game(launch.game)?,
                Some(LaunchTarget::Id(id)) => app.open_id(id, moves),
                Some(LaunchTarget::File(path, options)) => {
                    if launch.hides_editor() && app.window.is_editing {
                        app.switch_to(PageKind::Game(launch.game))?;
                    }
                    app.read_file(path, Some(launch.game), options, moves);
                }
            }
            Ok(())
        });
    }

    pub fn open_file(&mut self, path: PathBuf) {
        self.in_turn(move |app| {
            let options = app.games.options_for_file(&path)?;
            app.read_file(path.clone(), None, options, String::new());
            Ok(())
        });
    }

    pub fn paste(&mut self, text: String) {
        self.in_turn(move |app| {
            app.opening = None;
            let text = text.trim();
            match text.parse() {
                Ok(id) => app.open_id(id, String::new()),
                Err(_) if text.is_empty() => app.toast(tr!("There is no text to paste")),
                Err(bad_id) => app.paste_position(text, &bad_id)?,
            }
            Ok(())
        });
    }

    /// For a command line or an id that makes no sense.
    pub fn refuse_game(&mut self, cause: String) {
        log::error!("{cause}");
        self.effects.push(Effect::ShowError {
            title: tr!("The game could not be opened"),
            text: words::sentence(&cause),
        });
        self.effects.push(Effect::FailCaller(cause));
    }

    fn paste_position(&mut self, text: &str, bad_id: &BadId) -> Result<(), NotReady> {
        let read_by = |game: GameKind| {
            let format = game.descriptor().position_format.as_ref()?;
            let is_meant = game == self.page.game() || (format.is_meant)(text);
            is_meant.then(|| (game, (format.read)(text)))
        };
        // The cells `f1-f2` begin as an id does.
        let may_be_id = *bad_id != BadId::NotAnId;
        match GameKind::all().find_map(read_by) {
            Some((game, Ok(Pasted { begin, note }))) if !may_be_id || note.is_none() => {
                self.games.page_mut(PageKind::Game(game)).handle(&begin)?;
                self.switch_to(PageKind::Game(game))?;
                self.effects.extend(note.map(Effect::Toast));
            }
            Some((_, Err(cause))) if !may_be_id => {
                self.toast(tr!("Not a position: {cause}", cause))
            }
            _ => self.refuse_game(bad_id.to_string()),
        }
        Ok(())
    }

    /// The game on show changes only if the file is good.
    fn read_file(
        &mut self,
        path: PathBuf,
        game: Option<GameKind>,
        options: FileOptions,
        moves: String,
    ) {
        self.start_opening(moves, move |_| Ok(Opened::File(read(&path, game, options))));
    }

    pub(super) fn open_id(&mut self, id: GameId, moves: String) {
        self.start_opening(moves, move |cancel| Ok(Opened::Id(id.start(cancel)?)));
    }

    pub(super) fn start_opening(
        &mut self,
        moves: String,
        open: impl FnOnce(&Cancel) -> Result<Opened, Cancelled> + Send + 'static,
    ) {
        let job = SlowJob::start(open, &mut self.effects);
        self.opening = Some(Opening { job, moves });
    }

    pub(super) fn is_slow_to_open(&self) -> bool {
        self.opening
            .as_ref()
            .is_some_and(|opening| opening.job.is_slow())
    }

    /// A game that is on its way must not land on one that the player has turned to.
    pub(super) fn stop_opening(&mut self) {
        if self.is_slow_to_open() {
            self.toast(tr!("The other game was not opened"));
        }
        self.opening = None;
    }

    pub(super) fn finish_opening(&mut self, id: JobId) {
        let Some(mut opening) = self.opening.take() else {
            return;
        };
        let was_slow = opening.job.is_slow();
        if let Some(opened) = opening.job.finish_job(id) {
            return self.accept(opened, opening.moves);
        }
        if opening.job.is_slow() && !was_slow {
            // The note that says so lies on the board.
            self.leave_play_page();
        }
        self.opening = Some(opening);
    }

    fn accept(&mut self, opened: Opened, moves: String) {
        match opened {
            Opened::AsInPlay => {}
            Opened::Id(Ok(start)) => {
                self.effects.push(Effect::HideError);
                self.in_turn(move |app| app.begin(&start, &moves));
            }
            Opened::File(Ok(start)) => {
                self.effects.push(Effect::HideError);
                let warnings = Games::file_warnings(&start);
                self.effects
                    .extend(warnings.into_iter().map(Effect::WarnCaller));
                match self.as_work_for_editor(&start) {
                    Some(original) => self.in_turn(move |app| app.edit(&original)),
                    None => self.in_turn(move |app| app.begin(&start, &moves)),
                }
            }
            Opened::Id(Err(cause)) => self.refuse_game(cause.to_string()),
            Opened::File(Err(error)) => {
                self.effects.push(Effect::FailCaller(error.to_string()));
                let title = tr!("The file could not be opened");
                self.effects.push(Effect::file_error(title, &error));
            }
        }
    }

    fn begin(&mut self, start: &Start, moves: &str) -> Result<(), NotReady> {
        let page = PageKind::Game(self.games.begin(start)?);
        self.games
            .page_mut(page)
            .handle(&Command::PlayMoves(moves.into()))?;
        self.follower.note_fresh(page);
        self.switch_to(page)
    }
}
