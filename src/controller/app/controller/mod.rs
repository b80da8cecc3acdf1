//! What each input does to the app.

mod choosing;
mod editing;
mod following;
mod opening;
mod results;
mod waiting;

use std::collections::{BTreeSet, VecDeque};
use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use following::Following;
use opening::Opening;

use super::games::{GameKind, Games, Page, PageInput, Panel};
use super::input::AppInput;
use super::play_page::{PlayPage, PlayPart};
use crate::controller::editor::Original;
use crate::controller::shared::{Command, Controller, CoreCommand, Effect, JobSlot};
use crate::controller::view::View;
use crate::play::Date;
use crate::store::{FileError, Records, Settings, Snapshot, Storage, WindowState};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AppView {
    pub page: Page,
    /// The editor stays open behind the other games.
    pub is_editing: bool,
    pub board: View<Panel>,
    /// It takes the place of the board.
    pub play_page: Option<PlayPage>,
    pub shows_pad: bool,
    pub can_save: bool,
    pub can_save_as: bool,
    /// Whether there is a maze to edit.
    pub has_maze: bool,
    /// The files of the maze in play and of the editor.
    pub watched_files: Vec<PathBuf>,
}

impl AppView {
    /// Whether anything lies over the board, or stands in for the game on it.
    pub fn can_dismiss(&self) -> bool {
        let is_reviewing = matches!(&self.board.panel, Panel::Four(four) if !four.chart.is_empty());
        self.play_page.is_some()
            || self.board.note.is_some()
            || self.board.card.is_some()
            || is_reviewing
    }
}

pub(crate) struct AppController {
    games: Games,
    game: GameKind,
    /// Its `game` is filled in only for saving.
    window: WindowState,
    settings: Settings,
    records: Arc<Records>,
    today: Date,
    /// Where the *Play* page was opened, while it is on show.
    choosing: Option<PlayPart>,
    unsaved_pages: BTreeSet<Page>,
    are_records_unsaved: bool,
    is_window_unsaved: bool,
    /// A file or an id that is on its way. Only the last one asked for lands.
    opening: Option<Opening>,
    following: Following,
    /// The inputs that have not been handled yet.
    waiting: VecDeque<AppInput>,
    /// The saved game that the first of them needs.
    reading: JobSlot,
    is_reading: bool,
    slow_reading: JobSlot,
    says_opening: bool,
    effects: Vec<Effect<AppInput>>,
}

impl Controller for AppController {
    type Input = AppInput;
    type View = AppView;

    fn update(&mut self, input: AppInput) -> Vec<Effect<AppInput>> {
        match input {
            // These are about the wait or the clock, and so do not join the wait.
            AppInput::Read(_) | AppInput::ReadingIsSlow(_) | AppInput::Today(_) => {
                self.handle_input(input)
            }
            input => self.waiting.push_back(input),
        }
        self.finish_update()
    }

    fn view(&self) -> AppView {
        let page = self.page();
        let mut board = self.games.view(page);
        self.mark_daily(&mut board);
        self.mark_opening(&mut board);
        AppView {
            page,
            is_editing: self.window.is_editing,
            play_page: self.choosing.map(|part| self.play_page(part, &board)),
            shows_pad: self.settings.arrow_buttons && page.is_walked(),
            board,
            can_save: matches!(page, Page::Game(GameKind::Bulls) | Page::Editor),
            can_save_as: page == Page::Editor,
            has_maze: self.game == GameKind::Maze,
            watched_files: self.watched_files(),
        }
    }
}

impl AppController {
    /// The page that `game` shows has just been read, with these problems.
    pub(super) fn new(
        games: Games,
        window: WindowState,
        settings: Settings,
        records: Records,
        game: GameKind,
        problems: Vec<FileError>,
    ) -> Self {
        let mut app = Self {
            games,
            game,
            window,
            settings,
            records: Arc::new(records),
            today: Date::default(),
            choosing: None,
            unsaved_pages: BTreeSet::new(),
            are_records_unsaved: false,
            is_window_unsaved: false,
            opening: None,
            following: Following::default(),
            waiting: VecDeque::new(),
            reading: JobSlot::default(),
            is_reading: false,
            slow_reading: JobSlot::default(),
            says_opening: false,
            effects: Vec::new(),
        };
        app.finish_reading(problems);
        app.enter_page();
        app
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    /// The window as it was left.
    pub fn window(&self) -> &WindowState {
        &self.window
    }

    pub fn page(&self) -> Page {
        Page::showing(self.game, self.window.is_editing)
    }

    /// Whether a choice of the player's would be lost by ending now, as nothing is saved of it yet.
    pub fn has_choice_under_way(&self) -> bool {
        self.games
            .bulls
            .if_read()
            .is_some_and(|bulls| bulls.is_resizing())
    }

    /// Copies of all that has changed since this was last asked.
    pub fn take_changes(&mut self, storage: &Storage) -> Vec<Snapshot> {
        let pages = mem::take(&mut self.unsaved_pages).into_iter();
        let mut changes: Vec<_> = pages.map(|page| self.games.snapshot(page)).collect();
        // Saved with its game, so that a kill cannot lose a result or the memory of a hint.
        if mem::take(&mut self.are_records_unsaved) {
            changes.push(storage.records_snapshot(self.records.clone()));
        }
        if mem::take(&mut self.is_window_unsaved) {
            let window = WindowState {
                game: self.game.name().into(),
                ..self.window.clone()
            };
            changes.push(storage.window_snapshot(window));
        }
        changes
    }

    pub(super) fn finish_update(&mut self) -> Vec<Effect<AppInput>> {
        self.handle_waiting();
        self.check_resumed_files();
        mem::take(&mut self.effects)
    }

    fn handle_input(&mut self, input: AppInput) {
        match input {
            AppInput::Command(command) => self.handle(command),
            AppInput::Page(input) => {
                if input.as_command().is_some_and(Command::plays) {
                    self.stop_opening();
                }
                self.send(input);
            }
            AppInput::Today(today) => self.set_today(today),
            AppInput::ShowGame(game) => self.show_game(game),
            AppInput::Settings(settings) => {
                self.tell_all(&Command::Settings(settings.clone()));
                self.settings = settings;
                self.refresh();
            }
            AppInput::WindowChanged { size, is_maximised } => {
                (self.window.size, self.window.is_maximised) = (size, is_maximised);
                self.save_window();
            }
            AppInput::Launch(launch) => self.launch(launch),
            AppInput::RefuseLaunch(cause) => self.refuse_game(cause),
            AppInput::Begin(start, moves) => self.begin(*start, moves),
            AppInput::OpenFile(path) => self.open_chosen(path),
            AppInput::Paste(text) => self.paste(text.trim()),
            AppInput::Choose(choice) => self.choose(choice),
            AppInput::ShowPlayPage(part) => self.show_play_page(part),
            AppInput::ClearRecords => self.change_records(|records| *records = Records::default()),
            AppInput::Touched => {
                self.window.has_been_touched = true;
                self.save_window();
            }
            AppInput::AskForPreferences { opens_on_bulls } => {
                self.effects
                    .push(Effect::ShowPreferences { opens_on_bulls });
            }
            AppInput::EditThisMaze => self.edit_this_maze(),
            AppInput::DrawMaze => self.edit(Original::default()),
            AppInput::Edit(original) => self.edit(original),
            AppInput::ShowEditor => self.set_editing(true),
            AppInput::PlayTest => self.play_test(),
            AppInput::LeaveEditor => self.leave_editor(),
            AppInput::HideEditor => self.set_editing(false),
            AppInput::Saved(original) => self.note_own_save(original),
            AppInput::FilesChanged => self.reread_files(),
            AppInput::Opened(answer) => {
                if let Some((opened, moves)) = answer.if_wanted() {
                    self.opening = None;
                    self.accept(opened, moves);
                }
            }
            AppInput::OpeningIsSlow(answer) => {
                if answer.if_wanted().is_some() {
                    self.show_opening();
                }
            }
            AppInput::Reread(answer) => self.follow_files(answer.if_wanted().unwrap_or_default()),
            AppInput::Read(answer) => self.finish_reading(answer.if_wanted().unwrap_or_default()),
            AppInput::ReadingIsSlow(answer) => self.says_opening |= answer.if_wanted().is_some(),
        }
    }

    fn handle(&mut self, command: Command) {
        if command == CoreCommand::Dismiss.into() && self.opening.is_some() {
            return self.stop_opening();
        }
        if command.plays() {
            self.stop_opening();
        }
        if self.is_for_play_page(&command) {
            return;
        }
        if command == Command::NewGame && self.page() == Page::Editor {
            return self.edit(Original::default());
        }
        self.send(PageInput::command(self.page(), command));
    }

    fn send(&mut self, input: PageInput) {
        let page = input.page();
        for effect in self.games.update(input) {
            match &effect {
                Effect::Save => drop(self.unsaved_pages.insert(page)),
                Effect::Record {
                    record,
                    is_first_ending,
                } => self.record(page.game(), record, *is_first_ending),
                Effect::Helped(deal) => {
                    self.change_records(|records| records.mark_helped(deal.clone()));
                }
                Effect::Trained(training) => {
                    self.change_records(|records| records.training = training.clone());
                }
                Effect::TipDone(tip) => {
                    self.window.tips_done.insert((*tip).into());
                    self.save_window();
                }
                _ => {}
            }
            self.effects.push(effect.map(AppInput::Page));
        }
    }

    /// A page that has not been read is told when it has been.
    fn tell_all(&mut self, command: &Command) {
        for page in Page::all() {
            if self.games.slot(page).is_read() {
                self.send(PageInput::command(page, command.clone()));
            }
        }
    }

    fn refresh(&mut self) {
        self.handle(CoreCommand::Show.into());
    }

    fn show_game(&mut self, game: GameKind) {
        if mem::replace(&mut self.game, game) != game {
            self.enter_page();
        }
    }

    fn set_editing(&mut self, is_editing: bool) {
        (self.game, self.window.is_editing) = (GameKind::Maze, is_editing);
        self.choosing = None;
        self.enter_page();
    }

    fn enter_page(&mut self) {
        self.choosing =
            (self.choosing.map(|_| PlayPart::Top)).filter(|_| self.page() != Page::Editor);
        self.refresh();
        self.effects.push(Effect::FocusBoard);
        self.save_window();
    }

    fn save_window(&mut self) {
        self.is_window_unsaved = true;
        self.effects.push(Effect::Save);
    }

    fn toast(&mut self, text: impl Into<String>) {
        self.effects.push(Effect::Toast(text.into()));
    }

    fn report(&mut self, title: &'static str, error: &FileError) {
        log::error!("{error}");
        let text = error.to_string();
        self.effects.push(Effect::ShowError { title, text });
    }
}
