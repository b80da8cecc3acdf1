//! Games that arrive from a command line, a file or the clipboard.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::controller::AppController;
use super::dialog::Dialog;
use super::games::{GameKind, PageKind};
use super::launch::{Launch, LaunchTarget};
use super::legend::LegendForm;
use super::levels;
use super::reading::{Opened, Opening, Purpose, pack_of};
use super::slow_job::SlowJob;
use crate::bulls::StreetFile;
use crate::controller::command::{Command, PackId};
use crate::controller::editor::Original;
use crate::controller::shared::{Effect, JobId, NotReady, Pack, Pasted};
use crate::controller::view::words;
use crate::design::Design;
use crate::maze::is_meant_as_maze;
use crate::pack::LevelFile;
use crate::play::{Cancel, Cancelled};
use crate::share::{BadId, GameId, Start};
use crate::store::{self, FileError, LevelOptions};
use crate::text::{self, tr, trn};

impl AppController {
    pub fn launch(&mut self, launch: Launch) {
        self.in_turn(move |app| {
            let moves = launch.moves.clone();
            match launch.target.clone() {
                None => app.show_game(launch.game)?,
                Some(LaunchTarget::Id(id)) => app.open_id(id, moves),
                Some(LaunchTarget::File(path, options)) => {
                    app.read_file(path, options, Purpose::Play(moves))
                }
                Some(LaunchTarget::Pack(id)) => app.open_pack(id, moves),
            }
            Ok(())
        });
    }

    /// A folder, or more than one file, is a pack.
    pub fn open_files(&mut self, paths: Vec<PathBuf>) {
        self.in_turn(move |app| {
            if let Some(pack) = pack_of(&paths) {
                app.open_pack(pack, String::new());
            } else if let Some(path) = paths.first() {
                let options = app.games.options_for_file(path)?;
                app.read_file(path.clone(), options, Purpose::Open);
            }
            Ok(())
        });
    }

    pub(super) fn play_level(&mut self, file: &LevelFile) -> Result<(), NotReady> {
        match file {
            &LevelFile::BuiltIn(level) => self.begin(&Start::of_campaign(level), "")?,
            LevelFile::Own(path) => self.read_file(
                path.clone(),
                LevelOptions::default(),
                Purpose::Play(String::new()),
            ),
        }
        Ok(())
    }

    pub fn paste(&mut self, text: String) {
        self.in_turn(move |app| {
            app.opening = None;
            match text.trim().parse() {
                Ok(id) => app.open_id(id, String::new()),
                Err(_) if text.trim().is_empty() => app.toast(tr!("There is no text to paste")),
                Err(BadId::NotAnId) if app.is_level(&text) => app.paste_level(text.clone()),
                Err(bad_id) => app.paste_position(text.trim(), &bad_id)?,
            }
            Ok(())
        });
    }

    /// The answer to a [`Dialog::Legend`].
    pub fn open_drawing(&mut self, form: &LegendForm) {
        if let Some(start) = form.to_start() {
            self.put_to_use(start, form.purpose.clone());
        }
    }

    /// For a command line or an id that makes no sense.
    pub fn refuse_game(&mut self, cause: String) {
        log::error!("{cause}");
        self.effects.push(Effect::ShowError {
            title: tr!("The game could not be opened").into(),
            lines: vec![words::sentence(&cause)],
        });
        self.effects.push(Effect::FailCaller(cause));
    }

    /// A rack is a drawing too. It comes first if it takes no guess, or its game is on show.
    fn is_level(&self, text: &str) -> bool {
        let is_rack = GameKind::all().any(|game| {
            let format = game.descriptor().position_format.as_ref();
            format.is_some_and(|format| {
                let is_sure = || (format.read)(text).is_ok_and(|pasted| pasted.note.is_none());
                (format.is_meant)(text) && (game == self.game() || is_sure())
            })
        });
        let has_rows = text::lines(text).nth(1).is_some();
        has_rows
            && !is_rack
            && (is_meant_as_maze(text) || StreetFile::read(text.as_bytes()).is_ok())
    }

    fn paste_level(&mut self, text: String) {
        let options = LevelOptions {
            is_pasted: true,
            ..LevelOptions::default()
        };
        self.start_opening(Purpose::Open, move |_| {
            let name = Path::new(tr!("Pasted Maze"));
            Ok(Opened::of(store::read_level(
                text.as_bytes(),
                name,
                &options,
            )))
        });
    }

    fn paste_position(&mut self, text: &str, bad_id: &BadId) -> Result<(), NotReady> {
        let read_by = |game: GameKind| {
            let format = game.descriptor().position_format.as_ref()?;
            let is_meant = game == self.game() || (format.is_meant)(text);
            is_meant.then(|| (format.read)(text))
        };
        // The cells `f1-f2` begin as an id does.
        let may_be_id = *bad_id != BadId::NotAnId;
        match GameKind::all().find_map(read_by) {
            Some(Ok(Pasted { begin, note })) if !may_be_id || note.is_none() => {
                let page = self.page_for(&begin);
                self.games.page_mut(page).handle(&begin)?;
                self.switch_to(page)?;
                self.came_from.clear();
                self.effects.extend(note.map(Effect::Toast));
            }
            Some(Err(cause)) if !may_be_id => self.toast(tr!("Not a position: {cause}", cause)),
            _ => self.refuse_game(bad_id.to_string()),
        }
        Ok(())
    }

    /// The game on show changes only if the file is good.
    pub(super) fn read_file(&mut self, path: PathBuf, options: LevelOptions, purpose: Purpose) {
        self.start_opening(purpose, move |_| {
            Ok(Opened::of(store::open_level(&path, &options)))
        });
    }

    fn open_pack(&mut self, id: PackId, moves: String) {
        let records = self.records();
        self.start_opening(Purpose::Play(moves), move |_| {
            Ok(Opened::of_pack(&id, &records))
        });
    }

    pub(super) fn open_id(&mut self, id: GameId, moves: String) {
        self.start_opening(Purpose::Play(moves), move |cancel| {
            Ok(id.start(cancel)?.map_or_else(Opened::BadId, Opened::Level))
        });
    }

    pub(super) fn start_opening(
        &mut self,
        purpose: Purpose,
        open: impl FnOnce(&Cancel) -> Result<Opened, Cancelled> + Send + 'static,
    ) {
        let job = SlowJob::start(open, &mut self.effects);
        self.opening = Some(Opening { job, purpose });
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
            return self.accept(opened, opening.purpose);
        }
        if opening.job.is_slow() && !was_slow && opening.purpose != Purpose::Edit {
            // The note that says so lies on the board.
            self.leave_play_page();
        }
        self.opening = Some(opening);
    }

    fn accept(&mut self, opened: Opened, purpose: Purpose) {
        match opened {
            Opened::AsInPlay => {}
            Opened::Level(start) => self.put_to_use(start, purpose),
            Opened::Pack(pack, start) => {
                self.put_to_use(start, purpose);
                self.take_pack_in_hand(pack);
            }
            Opened::Unclear(mut form, refusal) => {
                log::warn!("{refusal}");
                self.effects.push(Effect::WarnCaller(refusal.to_string()));
                form.purpose = purpose;
                self.dialogs.push(Dialog::Legend(form));
            }
            Opened::BadId(cause) => self.refuse_game(cause.to_string()),
            Opened::Refused(errors) => {
                for error in &errors {
                    log::error!("{error}");
                    self.effects.push(Effect::FailCaller(error.to_string()));
                }
                self.effects.push(Effect::ShowError {
                    title: tr!("The file could not be opened").into(),
                    lines: errors.iter().map(FileError::to_string).collect(),
                });
            }
        }
    }

    fn take_pack_in_hand(&mut self, pack: Arc<Pack>) {
        let paths = pack.id.paths().iter();
        self.window.pack = paths.map(|path| path.to_string_lossy().into()).collect();
        let mut lines = Vec::new();
        for error in &pack.broken {
            log::warn!("{error}");
            self.effects.push(Effect::WarnCaller(error.to_string()));
            lines.push(error.without_folder().to_string());
        }
        if !lines.is_empty() {
            let title = trn!(
                "{n} file of the pack is left out",
                "{n} files of the pack are left out",
                lines.len()
            );
            self.effects.push(Effect::ShowError { title, lines });
        }
        self.librarian.set_opened(pack, &mut self.effects);
    }

    fn put_to_use(&mut self, start: Start, purpose: Purpose) {
        self.effects.push(Effect::HideError);
        self.effects
            .extend(levels::warnings(&start).into_iter().map(Effect::WarnCaller));
        let is_for_editor = |design: &Design| match purpose {
            Purpose::Play(_) => false,
            Purpose::Edit => true,
            Purpose::Open => self.window.editing() == Some(design.format()),
        };
        if let Some(design) = Design::of(&start).filter(is_for_editor) {
            let original = Original {
                design: design.into(),
                path: levels::path(&start),
            };
            return self.in_turn(move |app| app.edit(&original));
        }
        let moves = match purpose {
            Purpose::Play(moves) => moves,
            Purpose::Edit | Purpose::Open => String::new(),
        };
        self.in_turn(move |app| app.begin(&start, &moves));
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
