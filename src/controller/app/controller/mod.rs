//! What each input does to the app.

mod editing;
mod opening;

use std::collections::BTreeSet;
use std::mem;
use std::path::PathBuf;

use super::games::{GameKind, Games, Page, PageInput, Panel};
use super::input::AppInput;
use crate::controller::editor::Original;
use crate::controller::shared::{Command, Controller, CoreCommand, Effect, JobSlot};
use crate::controller::view::View;
use crate::store::{FileError, Snapshot, Storage, WindowState};
use crate::text::tr;

pub(super) const WINDOW_FILE: &str = "window";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AppView {
    pub page: Page,
    /// The editor stays open behind the other games.
    pub is_editing: bool,
    pub board: View<Panel>,
    pub can_save: bool,
    pub can_save_as: bool,
    /// Whether there is a maze to zoom and to edit.
    pub has_maze: bool,
    /// The files of the maze in play and of the editor.
    pub watched_files: Vec<PathBuf>,
}

pub(crate) struct AppController {
    games: Games,
    game: GameKind,
    /// Its `game` is filled in only for saving.
    window: WindowState,
    unsaved_pages: BTreeSet<Page>,
    is_window_unsaved: bool,
    /// A file or an id that is on its way. Only the last one asked for lands.
    opening: JobSlot,
    rereading: JobSlot,
    effects: Vec<Effect<AppInput>>,
}

impl Controller for AppController {
    type Input = AppInput;
    type View = AppView;

    fn update(&mut self, input: AppInput) -> Vec<Effect<AppInput>> {
        match input {
            AppInput::Command(command) => self.handle(command),
            AppInput::Page(input) => self.send(input),
            AppInput::ShowGame(game) => self.show_game(game),
            AppInput::Settings(settings) => {
                for page in Page::all() {
                    let command = Command::Settings(settings.clone());
                    self.send(PageInput::command(page, command));
                }
                self.refresh();
            }
            AppInput::WindowChanged { size, is_maximised } => {
                (self.window.size, self.window.is_maximised) = (size, is_maximised);
                self.save_window();
            }
            AppInput::Launch(launch) => self.launch(launch),
            AppInput::RefuseLaunch(cause) => self.refuse_game(cause),
            AppInput::OpenFile(path) => self.open_chosen(path),
            AppInput::Paste(text) => self.paste(text.trim()),
            AppInput::DailyChallenge(today, date) => {
                self.open_id((self.game.descriptor().daily)(today).into(), String::new());
                self.toast(tr!("The challenge of {date}", date));
            }
            AppInput::EditThisMaze => self.edit_this_maze(),
            AppInput::DrawMaze => self.edit(Original::default()),
            AppInput::Edit(original) => self.edit(original),
            AppInput::ShowEditor => self.set_editing(true),
            AppInput::PlayTest => self.play_test(),
            AppInput::LeaveEditor => self.leave_editor(),
            AppInput::FilesChanged => self.reread_files(),
            AppInput::Opened(answer) => {
                if let Some((opened, moves)) = answer.if_wanted() {
                    self.accept(opened, moves);
                }
            }
            AppInput::Reread(answer) => self.follow_files(answer.if_wanted().unwrap_or_default()),
        }
        self.take_effects()
    }

    fn view(&self) -> AppView {
        let page = self.page();
        AppView {
            page,
            is_editing: self.window.is_editing,
            board: self.games.view(page),
            can_save: matches!(page, Page::Game(GameKind::Bulls) | Page::Editor),
            can_save_as: page == Page::Editor,
            has_maze: self.game == GameKind::Maze,
            watched_files: self.watched_files(),
        }
    }
}

impl AppController {
    pub(super) fn new(games: Games, window: WindowState, game: GameKind) -> Self {
        let mut app = Self {
            games,
            game,
            window,
            unsaved_pages: BTreeSet::new(),
            is_window_unsaved: false,
            opening: JobSlot::default(),
            rereading: JobSlot::default(),
            effects: Vec::new(),
        };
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
        if self.game == GameKind::Maze && self.window.is_editing {
            Page::Editor
        } else {
            Page::Game(self.game)
        }
    }

    /// Copies of all that has changed since this was last asked.
    pub fn take_changes(&mut self, storage: &Storage) -> Vec<Snapshot> {
        let pages = mem::take(&mut self.unsaved_pages).into_iter();
        let mut changes: Vec<_> = pages
            .map(|page| self.games.snapshot(page, storage))
            .collect();
        if mem::take(&mut self.is_window_unsaved) {
            let window = WindowState {
                game: self.game.name().into(),
                ..self.window
            };
            changes.push(Snapshot::new(storage.path_of(WINDOW_FILE), window));
        }
        changes
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect<AppInput>> {
        mem::take(&mut self.effects)
    }

    fn handle(&mut self, command: Command) {
        // A file or an id that is still on its way must not land on the game that is begun now.
        if let Command::Restart | Command::NewGame | Command::Chapter(_) = command {
            self.opening.cancel();
        }
        if command == Command::NewGame && self.page() == Page::Editor {
            return self.edit(Original::default());
        }
        self.send(PageInput::command(self.page(), command));
    }

    fn send(&mut self, input: PageInput) {
        let page = input.page();
        for effect in self.games.update(input) {
            if let Effect::Save = effect {
                self.unsaved_pages.insert(page);
            }
            self.effects.push(effect.map(AppInput::Page));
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
        self.enter_page();
    }

    fn enter_page(&mut self) {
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
