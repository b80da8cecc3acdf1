//! The app's controller: it holds the pages, and hands each command to whoever obeys it.

use std::cell::RefCell;
use std::mem;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::dialog::{Destination, Dialog};
use super::follower::FileFollower;
use super::games::{GameKind, Games, PageKind};
use super::reading::Opening;
use super::shelf::Librarian;
use crate::controller::command::{Command, PackId, PlayPart};
use crate::controller::editor::Original;
use crate::controller::shared::{
    Effect, JobId, Library, NotReady, Profile, RecordKeeper, SharedProfile,
};
use crate::controller::view::Card;
use crate::design::Format;
use crate::pack::LevelFile;
use crate::play::Seed;
use crate::store::{FirstReading, PastGames, Records, Settings, Snapshot, Storage, WindowState};

pub(crate) struct AppController {
    pub(super) games: Games,
    /// The page on show. It changes only to one that is ready.
    pub(super) page: PageKind,
    /// The last of these takes the place of the board, and going back leads through the others.
    pub(super) play_parts: Vec<PlayPart>,
    pub(super) profile: SharedProfile,
    /// Its game and its tips are brought up to date only for saving.
    pub(super) window: WindowState,
    saved_window: Option<WindowState>,
    saved_games: PastGames,
    /// A file or an id that is on its way. Only the last one asked for lands.
    pub(super) opening: Option<Opening>,
    pub(super) follower: FileFollower,
    pub(super) librarian: Librarian,
    /// The pages that the editor or the analysis board was opened from, if *Done* leads back to them.
    pub(super) came_from: Vec<PlayPart>,
    /// What has been asked for since a page began to load, in order. The pages share it, because
    /// the first step can decide which page the next one is for.
    queue: Vec<Step>,
    pub(super) effects: Vec<Effect>,
    pub(super) dialogs: Vec<Dialog>,
}

/// A step loads the pages that it needs before it changes them, so it can be tried again.
type Step = Box<dyn Fn(&mut AppController) -> Result<(), NotReady>>;

impl AppController {
    /// No page has been read yet.
    pub(super) fn new(storage: &Storage, page: PageKind, saved: FirstReading, seed: Seed) -> Self {
        let profile = Rc::new(RefCell::new(Profile {
            records: RecordKeeper::new(saved.records),
            past_games: saved.past_games.clone(),
            settings: saved.settings,
            library: Library::default(),
            tips_done: saved.window.tips_done.clone(),
        }));
        let mut effects = Vec::new();
        if !saved.problems.is_empty() {
            effects.push(Effect::ShowStoreProblems(saved.problems));
        }
        let opened = PackId::of_paths(saved.window.pack.iter().map(PathBuf::from).collect());
        Self {
            librarian: Librarian::new(storage.shelf(), opened, profile.clone()),
            came_from: Vec::new(),
            games: Games::new(storage, seed, &profile),
            page,
            play_parts: Vec::new(),
            profile,
            window: saved.window,
            saved_window: None,
            saved_games: saved.past_games,
            opening: None,
            follower: FileFollower::default(),
            queue: Vec::new(),
            effects,
            dialogs: Vec::new(),
        }
    }

    pub fn send(&mut self, command: Command) {
        self.in_turn(move |app| app.obey(&command));
    }

    /// Takes the step now, unless it has to wait for a page or behind others that do.
    pub(super) fn in_turn(&mut self, step: impl Fn(&mut Self) -> Result<(), NotReady> + 'static) {
        if self.is_loading() || step(self).is_err() {
            self.queue.push(Box::new(step));
        }
    }

    pub fn is_loading(&self) -> bool {
        !self.queue.is_empty()
    }

    fn obey(&mut self, command: &Command) -> Result<(), NotReady> {
        if *command == Command::Enter
            && let Some(card) = self.open_card()
        {
            return self.obey(&card.next.command);
        }
        if command.plays() {
            self.stop_opening();
        }
        self.turn_to_page_for(command)?;
        if leaves_play_page(command) {
            self.leave_play_page();
        }
        if matches!(
            command,
            Command::Dismiss | Command::ShowCard | Command::ShowPlayPage(_)
        ) {
            // The button that sent it may be gone.
            self.effects.push(Effect::FocusBoard);
        }
        let is_in_editor = self.page == PageKind::Editor;
        match *command {
            Command::Dismiss if self.opening.is_some() => self.stop_opening(),
            Command::Dismiss if self.play_parts.pop().is_some() => {}
            Command::ShowGame(name) => {
                self.show_game(GameKind::from_name(name).unwrap_or_default())?;
            }
            // The editor has no *Play* page.
            Command::ShowPlayPage(ref part) if is_in_editor && *part != PlayPart::Records => {}
            Command::ShowPlayPage(ref part) => self.show_play_part(part.clone()),
            Command::Continue => {}
            Command::Daily(day) => self.play_daily(day.unwrap_or(self.today())),
            Command::CopyDaily(day) => self.copy_daily(day),
            Command::ClearRecords => self.dialogs.push(Dialog::ClearRecords),
            Command::PlayLevel(ref file) => self.play_level(file)?,
            Command::Shelf(ref command) => self.obey_on_shelf(command.clone()),
            Command::ChooseFile => self.dialogs.push(Dialog::ChooseFile),
            Command::ChoosePack => self.dialogs.push(Dialog::ChoosePack),
            Command::Preferences | Command::SetUp => {
                self.show_preferences(Some(self.game()))?;
            }
            Command::Themes => self.show_preferences(None)?,

            Command::Edit if is_in_editor => self.play_test()?,
            Command::Edit => self.edit_game_in_play(self.game())?,
            Command::Draw(format) => self.edit(&Original::blank(format))?,
            Command::PlayTest => self.play_test()?,
            Command::LeaveEditor => self.leave_editor()?,
            Command::LeaveAnalysis => self.leave_analysis()?,
            Command::NewGame if is_in_editor => {
                self.edit(&Original::blank(self.edited_format()))?
            }
            Command::Save => self.save(Destination::Usual)?,
            Command::SaveAs => self.save(Destination::Chosen)?,
            Command::ExportPlain => self.export_plain()?,
            Command::Print => self.print()?,
            Command::SavePicture => {
                let picture = self.picture()?;
                self.effects.push(Effect::SavePicture(picture));
            }
            Command::CopyPicture => {
                let picture = self.picture()?;
                self.effects.push(Effect::CopyPicture(picture));
            }
            _ => {
                let page = self.games.page_mut(self.page_for(command));
                if let Some(next) = page.handle(command)? {
                    self.send(next);
                }
            }
        }
        Ok(())
    }

    /// The game whose tab is on show.
    pub fn game(&self) -> GameKind {
        match self.page {
            PageKind::Game(game) => game,
            PageKind::Editor => GameKind::of_format(self.edited_format()),
            PageKind::Analysis => PageKind::ANALYSED,
        }
    }

    fn edited_format(&self) -> Format {
        let work = self.editor().map(|editor| editor.game().format());
        work.or(self.window.editing()).unwrap_or(Format::Maze)
    }

    fn open_card(&self) -> Option<Card> {
        let card = self.games.page(self.page).view()?.card;
        card.filter(|card| !card.is_folded && !self.is_slow_to_open())
    }

    pub(super) fn show_play_part(&mut self, part: PlayPart) {
        // Another month or pack takes the place of the one before.
        let is_alike = |shown: &PlayPart| mem::discriminant(shown) == mem::discriminant(&part);
        if let Some(place) = self.play_parts.iter().position(is_alike) {
            self.play_parts.truncate(place);
        }
        self.play_parts.push(part);
    }

    pub(super) fn page_for(&self, command: &Command) -> PageKind {
        let Command::Own(input) = command else {
            return self.page;
        };
        let owner = PageKind::all().find(|&page| self.games.page(page).owns(input));
        owner.unwrap_or(self.page)
    }

    /// For a job that has run. Whoever started it takes its answer, if they still want it.
    pub fn finish_job(&mut self, id: JobId) {
        for page in PageKind::all() {
            self.games.page_mut(page).finish_job(id);
        }
        for step in mem::take(&mut self.queue) {
            self.in_turn(step);
        }
        self.finish_shelf_job(id);
        self.in_turn(move |app| {
            app.follower
                .finish_job(id, &mut app.games, &mut app.effects);
            app.finish_opening(id);
            Ok(())
        });
    }

    /// Call it after each input, for what the window has to do.
    pub fn finish_update(&mut self) -> (Vec<Effect>, Vec<Dialog>) {
        // A game that is on its way may take the place of a saved one.
        if !self.is_loading() && self.opening.is_none() {
            self.follower.check_resumed(&self.games, &mut self.effects);
        }
        self.keep_library_ready();
        for page in PageKind::all() {
            self.effects
                .extend(self.games.page_mut(page).take_effects());
            self.dialogs
                .extend(self.games.take_dialogs(page).into_iter().map(Dialog::Game));
        }
        (mem::take(&mut self.effects), mem::take(&mut self.dialogs))
    }

    /// The shelf is read once a page shows it, or a level in play may be in a pack.
    fn keep_library_ready(&mut self) {
        let has_own_level = matches!(
            self.games.page(self.page).level_file(),
            Some(LevelFile::Own(_))
        );
        let may_show_shelf =
            !self.play_parts.is_empty() && self.game().descriptor().format.is_some();
        if has_own_level || may_show_shelf {
            self.librarian.read(&mut self.effects);
        }
        let shown = self.pack_on_show();
        self.librarian
            .find_pars(shown.as_deref(), &mut self.effects);
    }

    /// Cheap copies of all that has changed since this was last asked.
    pub fn take_changes(&mut self, storage: &Storage) -> Vec<Snapshot> {
        let pages = PageKind::all().filter_map(|page| self.games.page_mut(page).take_snapshot());
        let mut changes: Vec<_> = pages.collect();
        // The records go with their game, so that a kill cannot lose a result.
        let mut profile = self.profile.borrow_mut();
        if let Some(records) = profile.records.take_unsaved() {
            changes.push(storage.records_snapshot(records));
        }
        if !Arc::ptr_eq(&self.saved_games, &profile.past_games) {
            self.saved_games = profile.past_games.clone();
            changes.push(storage.past_games_snapshot(self.saved_games.clone()));
        }
        self.window.game = self.game().name().into();
        self.window.tips_done.clone_from(&profile.tips_done);
        if self.saved_window.as_ref() != Some(&self.window) {
            self.saved_window = Some(self.window.clone());
            changes.push(storage.window_snapshot(self.window.clone()));
        }
        changes
    }

    /// Whether ending now would lose a choice of the player's, as nothing is saved of it yet.
    pub fn holds_up_closing(&self) -> bool {
        PageKind::all().any(|page| self.games.page(page).holds_up_closing())
    }

    /// The window as it was left.
    pub fn window(&self) -> &WindowState {
        &self.window
    }

    /// The size is the one that the window has when it is not maximised.
    pub fn set_window_size(&mut self, size: Option<[u16; 2]>, is_maximised: bool) {
        self.window.size = size;
        self.window.is_maximised = is_maximised;
    }

    pub fn note_touch(&mut self) {
        self.window.has_been_touched = true;
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.profile.borrow_mut().settings = settings;
        self.in_turn(|app| app.games.page_mut(app.page).refresh());
    }

    pub fn records(&self) -> Arc<Records> {
        self.profile.borrow().records.get()
    }

    pub fn clear_records(&mut self) {
        let keeper = &mut self.profile.borrow_mut().records;
        keeper.change(|records| *records = Records::default());
    }

    pub(super) fn show_game(&mut self, game: GameKind) -> Result<(), NotReady> {
        if game != self.game() {
            self.show_page(PageKind::under_tab(game, &self.window))?;
        }
        Ok(())
    }

    pub(super) fn show_page(&mut self, page: PageKind) -> Result<(), NotReady> {
        self.games.page_mut(page).refresh()?;
        self.page = page;
        if page == PageKind::Editor {
            self.window.set_editing(Some(self.edited_format()));
        } else if self.window.editing() == self.game().descriptor().format {
            self.window.set_editing(None);
        }
        if self.game() == PageKind::ANALYSED {
            self.window.is_analysing = page == PageKind::Analysis;
        }
        // The *Play* page, its calendar and its shelf follow the tabs, but only a game has them.
        let follows = |part: &PlayPart| match part {
            PlayPart::Front | PlayPart::Daily(_) => true,
            PlayPart::Shelf => self.game().descriptor().format.is_some(),
            _ => false,
        };
        if !matches!(page, PageKind::Game(_)) {
            self.play_parts.clear();
        } else if !self.play_parts.last().is_none_or(follows) {
            self.play_parts = vec![PlayPart::Front];
        }
        self.effects.push(Effect::FocusBoard);
        Ok(())
    }

    /// Shows a page's board, and not its *Play* page.
    pub(super) fn switch_to(&mut self, page: PageKind) -> Result<(), NotReady> {
        self.show_page(page)?;
        self.play_parts.clear();
        Ok(())
    }

    pub(super) fn leave_play_page(&mut self) {
        if !mem::take(&mut self.play_parts).is_empty() {
            self.effects.push(Effect::FocusBoard);
        }
    }

    fn show_preferences(&mut self, opens_on: Option<GameKind>) -> Result<(), NotReady> {
        let games = self.games.preferences()?;
        self.dialogs.push(Dialog::Preferences { games, opens_on });
        Ok(())
    }

    pub(super) fn toast(&mut self, text: impl Into<String>) {
        self.effects.push(Effect::Toast(text.into()));
    }
}

/// These are what the tiles send, and the shortcuts that begin a game.
fn leaves_play_page(command: &Command) -> bool {
    match command {
        Command::Continue
        | Command::Restart
        | Command::NewGame
        | Command::Lesson(_)
        | Command::Daily(_)
        | Command::SetUp
        | Command::Edit => true,
        Command::Own(_) => command.plays(),
        _ => false,
    }
}
