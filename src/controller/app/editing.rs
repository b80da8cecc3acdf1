//! The editor's link to its game: going from one to the other, and keeping unsaved work.

use std::mem;
use std::path::PathBuf;

use super::controller::AppController;
use super::dialog::{AfterEditing, Dialog};
use super::games::{GameKind, PageKind};
use super::levels;
use super::reading::{Opened, Purpose};
use crate::controller::command::{Command, PackId, PlayPart};
use crate::controller::editor::{Editor, EditorInput, Original};
use crate::controller::shared::NotReady;
use crate::design::{Design, Format};
use crate::play::Credits;
use crate::store::{self, LevelOptions};

impl AppController {
    /// None until its draft has been read.
    pub fn editor(&self) -> Option<&Editor> {
        self.games.editor.get()
    }

    pub fn show_editor(&mut self) {
        self.in_turn(|app| app.switch_to(PageKind::Editor));
    }

    /// For when the question about unsaved work has been settled.
    pub fn go_on(&mut self, after: AfterEditing) {
        self.in_turn(move |app| match &after {
            AfterEditing::Edit(original) => app.edit(original),
            AfterEditing::Leave => app.leave_editor(),
        });
    }

    /// The editor's work has been written to its file.
    pub fn note_saved(&mut self, saved: Original) {
        let credits = saved.design.credits();
        let before = self
            .editor()
            .map(|editor| editor.original().design.credits());
        if before.and_then(Credits::author) != credits.author() {
            self.remember_author(credits);
        }
        self.follower.note_own_save(saved.clone());
        self.send(EditorInput::Saved(saved).into());
    }

    /// One of the view's `watched_files` has been written.
    pub fn reread_files(&mut self) {
        self.in_turn(|app| {
            app.follower.reread(&app.games, &mut app.effects);
            app.librarian.reread(&mut app.effects);
            Ok(())
        });
    }

    /// Where a new level is saved: in the pack that it was begun from, or else on the shelf.
    pub fn folder_for_new_level(&self) -> PathBuf {
        match self.came_from.last() {
            Some(PlayPart::Pack(Some(id @ PackId::Folder(folder))))
                if self.librarian.library().is_on_shelf(id) =>
            {
                folder.clone()
            }
            _ => self.librarian.folder.clone(),
        }
    }

    /// From a play test, the work goes on where it was.
    pub(super) fn edit_game_in_play(&mut self, game: GameKind) -> Result<(), NotReady> {
        let Some(level) = self.games.level_in_play(game)? else {
            return Ok(());
        };
        if levels::is_trial(&level) {
            self.switch_to(PageKind::Editor)
        } else if let Some(design) = Design::of(&level) {
            self.edit(&Original {
                design: design.into(),
                path: levels::path(&level),
            })
        } else {
            Ok(())
        }
    }

    /// If the editor has that file already, its work goes on, for `original` may be older.
    pub(super) fn edit(&mut self, original: &Original) -> Result<(), NotReady> {
        self.note_way_back();
        let editor = self.games.editor.load()?;
        if original.path.is_some() && original.path == editor.original().path {
            self.follower.reread(&self.games, &mut self.effects);
            return self.switch_to(PageKind::Editor);
        }
        let format = editor.game().format();
        if editor.has_work_to_lose() {
            return self.ask_about_unsaved_work(AfterEditing::Edit(original.clone()));
        }
        if format != original.design.format() {
            self.games
                .page_mut(PageKind::Game(GameKind::of_format(format)))
                .end_play_test()?;
        }
        self.games
            .editor
            .load()?
            .handle(EditorInput::Open(original.clone()).into());
        if original.design.format() == Format::Streets {
            // Those in play may be older than their file.
            self.follower.reread(&self.games, &mut self.effects);
        }
        self.follower.note_fresh(PageKind::Editor);
        self.switch_to(PageKind::Editor)
    }

    /// Work that is begun from the shelf or a pack leads back there.
    fn note_way_back(&mut self) {
        if self.page != PageKind::Editor {
            self.came_from = self
                .pack_on_show()
                .map(|_| self.play_parts.clone())
                .unwrap_or_default();
        }
    }

    pub(super) fn play_test(&mut self) -> Result<(), NotReady> {
        let trial = self.games.editor.load()?.game().trial();
        let page = PageKind::Game(GameKind::of_start(&trial));
        // The game that the test stands in for has to come back.
        self.games.page_mut(page).refresh()?;
        self.games.begin(&trial)?;
        self.switch_to(page)
    }

    pub(super) fn leave_editor(&mut self) -> Result<(), NotReady> {
        let editor = self.games.editor.load()?;
        if editor.has_work_to_lose() {
            return self.ask_about_unsaved_work(AfterEditing::Leave);
        }
        let format = editor.game().format();
        let path = editor.original().path.clone();
        let game = GameKind::of_format(format);
        self.games.page_mut(PageKind::Game(game)).end_play_test()?;
        self.games
            .editor
            .load()?
            .handle(EditorInput::Open(Original::blank(format)).into());
        self.switch_to(PageKind::Game(game))?;
        self.play_parts = mem::take(&mut self.came_from);
        if let Some(path) = path.filter(|_| self.play_parts.is_empty()) {
            self.play_edited_file(format, path)?;
        }
        Ok(())
    }

    /// If the editor has left the level as it was, the game in it goes on.
    fn play_edited_file(&mut self, format: Format, path: PathBuf) -> Result<(), NotReady> {
        let in_play = self.games.level_in_play(GameKind::of_format(format))?;
        let in_play = in_play.filter(|level| levels::path(level).as_ref() == Some(&path));
        let options = LevelOptions::for_format(format);
        self.start_opening(Purpose::Play(String::new()), move |_| {
            Ok(match (store::open_level(&path, &options), in_play) {
                (Ok(read), Some(level)) if Design::of(&read) == Design::of(&level) => {
                    Opened::AsInPlay
                }
                (read, _) => Opened::of(read),
            })
        });
        Ok(())
    }

    fn ask_about_unsaved_work(&mut self, after: AfterEditing) -> Result<(), NotReady> {
        self.switch_to(PageKind::Editor)?;
        // The question is about the level on show, so work that a restart put away comes back.
        let editor = self.games.editor.load()?;
        if editor.has_shelved_work() {
            editor.handle(EditorInput::RewindRound.into());
            self.send(Command::Undo);
        }
        self.dialogs.push(Dialog::UnsavedWork(after));
        Ok(())
    }
}
