//! Games that arrive from a command line, a file or the clipboard.

use std::path::PathBuf;

use super::AppController;
use super::waiting::SLOW;
use crate::bulls::FileOptions;
use crate::controller::app::games::{GameKind, PageInput, Panel};
use crate::controller::app::input::AppInput;
use crate::controller::app::launch::{Launch, LaunchTarget};
use crate::controller::app::reading::{self, Opened};
use crate::controller::editor::Original;
use crate::controller::four::FourInput;
use crate::controller::shared::{Command, Delay, Effect, JobSlot};
use crate::controller::view::{Choice, Note, Offer, Status, View, words};
use crate::four::{is_meant_as_position, read_pasted_position};
use crate::maze::Source;
use crate::play::{Cancel, Cancelled};
use crate::share::{BadId, GameId, Start};
use crate::store::FileError;
use crate::text::{abridged, tr};

/// Dropping it calls the work off.
#[derive(Default)]
pub(super) struct Opening {
    work: JobSlot,
    timer: JobSlot,
    is_slow: bool,
}

impl AppController {
    pub(in crate::controller::app) fn launch(&mut self, launch: Launch) {
        match launch.target {
            None => self.continue_with(AppInput::ShowGame(launch.game)),
            Some(LaunchTarget::Id(id)) => self.open_id(id, launch.moves),
            // A file on the command line is one to play.
            Some(LaunchTarget::File(..))
                if launch.game == GameKind::Maze && self.window.is_editing =>
            {
                self.continue_with(AppInput::Launch(launch));
                self.continue_with(AppInput::HideEditor);
            }
            Some(LaunchTarget::File(path, options)) => {
                self.open_file(path, Some(launch.game), options, launch.moves);
            }
        }
    }

    pub(super) fn open_chosen(&mut self, path: PathBuf) {
        let options = self.games.bulls.if_read().map(|bulls| bulls.file_options());
        self.open_file(path, None, options.unwrap_or_default(), String::new());
    }

    /// If the editor has left the maze as it was, the game in it goes on.
    pub(super) fn play_edited_file(&mut self, path: PathBuf) {
        let in_play =
            (self.file_in_play() == Some(&path)).then(|| self.games.maze.get().game().game.clone());
        self.start_opening(String::new(), move |_| {
            Ok(reading::reopen_maze(&path, in_play))
        });
    }

    /// The game on show changes only if the file is good.
    fn open_file(
        &mut self,
        path: PathBuf,
        game: Option<GameKind>,
        options: FileOptions,
        moves: String,
    ) {
        self.start_opening(moves, move |_| {
            Ok(Opened::File(reading::open_file(&path, game, options)))
        });
    }

    pub(super) fn open_id(&mut self, id: GameId, moves: String) {
        self.start_opening(moves, move |cancel| Ok(Opened::Id(id.start(cancel)?)));
    }

    fn start_opening(
        &mut self,
        moves: String,
        open: impl FnOnce(&Cancel) -> Result<Opened, Cancelled> + Send + 'static,
    ) {
        let opening = self.opening.insert(Opening::default());
        let work = opening.work.start(move |cancel| Ok((open(cancel)?, moves)));
        let timer = opening.timer.start(|_| Ok(())).after(Delay::Always(SLOW));
        self.effects.push(Effect::Open(work.map(AppInput::Opened)));
        self.effects
            .push(Effect::Run(timer.map(AppInput::OpeningIsSlow)));
    }

    pub(super) fn show_opening(&mut self) {
        if let Some(opening) = &mut self.opening {
            opening.is_slow = true;
            // The note lies on the board.
            self.leave_play_page();
        }
    }

    /// A game that is on its way must not land on one that the player has turned to.
    pub(super) fn stop_opening(&mut self) {
        if self.opening.take().is_some_and(|opening| opening.is_slow) {
            self.toast(tr!("The other game was not opened"));
        }
    }

    pub(super) fn mark_opening(&self, board: &mut View<Panel>) {
        let is_slow = self.opening.as_ref().is_some_and(|opening| opening.is_slow);
        if is_slow || self.says_opening {
            board.status = Status::headline(tr!("Opening…"));
        }
        if is_slow {
            let cancel = Offer::new(tr!("Cancel"), Choice::Dismiss);
            board.note = Some(Note::busy(tr!("Opening another game…")).or(cancel));
            board.card = None;
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.opening = None;
        let bad_id = match text.parse() {
            Ok(id) => return self.open_id(id, String::new()),
            Err(_) if text.is_empty() => return self.toast(tr!("There is no text to paste")),
            Err(cause) => cause,
        };
        if self.game != GameKind::Four && !is_meant_as_position(text) {
            return self.refuse_game(bad_id.to_string());
        }
        // The cells `f1-f2` begin as an id does.
        let may_be_id = !matches!(bad_id, BadId::NotAnId);
        match read_pasted_position(text) {
            Ok(position) if !may_be_id || position.note.is_none() => {
                self.leave_play_page();
                self.continue_with(AppInput::ShowGame(GameKind::Four));
                let begin = PageInput::Four(FourInput::BeginFrom(position.moves));
                self.continue_with(AppInput::Page(begin));
                if let Some(note) = position.note {
                    self.toast(note);
                }
            }
            Err(cause) if !may_be_id => self.toast(tr!("Not a position: {cause}", cause)),
            _ => self.refuse_game(bad_id.to_string()),
        }
    }

    pub(in crate::controller::app) fn accept(&mut self, opened: Opened, moves: String) {
        match opened {
            Opened::Id(Ok(start)) => {
                self.effects.push(Effect::HideError);
                self.continue_with(AppInput::Begin(start.into(), moves));
            }
            Opened::AsInPlay => {}
            Opened::Id(Err(cause)) => self.refuse_game(cause.to_string()),
            Opened::File(Ok(start)) => {
                self.effects.push(Effect::HideError);
                self.begin_file(start, moves);
            }
            Opened::File(Err(error)) => {
                self.effects.push(Effect::FailCaller(error.to_string()));
                self.report(tr!("The file could not be opened"), &error);
            }
        }
    }

    fn begin_file(&mut self, start: Start, moves: String) {
        if let Start::Maze(open, _) = &start {
            if let Source::File(path) = &open.origin.source {
                let warnings = &open.origin.warnings;
                let lines = (warnings.iter())
                    .map(|warning| FileError::new(path, Some(warning.line), warning).to_string());
                let lines = abridged(lines, warnings.len());
                self.effects.extend(lines.map(Effect::WarnCaller));
            }
            if self.window.is_editing {
                return self.continue_with(AppInput::Edit(Original::of(open)));
            }
        }
        self.continue_with(AppInput::Begin(start.into(), moves));
    }

    pub(super) fn begin(&mut self, start: Start, moves: String) {
        let input = PageInput::begin(start);
        let page = input.page();
        self.leave_play_page();
        self.send(input);
        self.send(PageInput::command(page, Command::PlayMoves(moves)));
        match page.game() {
            GameKind::Maze => self.set_editing(false),
            game => self.show_game(game),
        }
        self.following.unchecked.remove(&page);
        self.note_daily();
    }

    pub(super) fn refuse_game(&mut self, cause: String) {
        log::error!("{cause}");
        self.effects.push(Effect::ShowError {
            title: tr!("The game could not be opened"),
            text: words::sentence(&cause),
        });
        self.effects.push(Effect::FailCaller(cause));
    }
}
