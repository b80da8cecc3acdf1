//! The editor's link to its maze: going from one to the other, and keeping unsaved work.

use std::path::PathBuf;

use super::controller::AppController;
use super::dialog::{AfterEditing, Destination, Dialog};
use super::follower::file_in_play;
use super::games::{GameKind, PageKind};
use super::reading::Opened;
use crate::controller::command::Command;
use crate::controller::editor::{Editor, EditorInput, Original};
use crate::controller::shared::NotReady;
use crate::maze::{Plan, Source};
use crate::share::Start;
use crate::store;

const MAZE: PageKind = PageKind::Game(GameKind::Maze);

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

    /// The editor's maze has been written to its file.
    pub fn note_saved(&mut self, saved: Original) {
        self.follower.note_own_save(saved.clone());
        self.send(EditorInput::Saved(saved).into());
    }

    /// One of the view's `watched_files` has been written.
    pub fn reread_files(&mut self) {
        self.in_turn(|app| {
            app.follower.reread(&app.games, &mut app.effects);
            Ok(())
        });
    }

    /// While the editor is open, a maze from a file goes there.
    pub(super) fn as_work_for_editor(&self, start: &Start) -> Option<Original> {
        match start {
            Start::Maze(open, _) if self.window.is_editing => Some(Original::of(open)),
            _ => None,
        }
    }

    /// From a play test, or from the file that the editor has, the work goes on where it was.
    pub(super) fn edit_game_in_play(&mut self) -> Result<(), NotReady> {
        if self.window.is_editing {
            return self.play_test();
        }
        let editor = self.games.editor.load()?;
        let in_play = self.games.maze.load()?.game();
        let is_the_editors = match &in_play.origin.source {
            Source::Trial => true,
            Source::File(path) => editor.original().path.as_ref() == Some(path),
            Source::Campaign(_) | Source::Generated(_) | Source::Shared => false,
        };
        if is_the_editors {
            self.switch_to(PageKind::Editor)
        } else {
            let original = Original::of(in_play);
            self.edit(&original)
        }
    }

    pub(super) fn save_work(&mut self, destination: Destination) {
        self.dialogs.push(Dialog::SaveWork(destination));
    }

    pub(super) fn draw(&mut self) -> Result<(), NotReady> {
        self.edit(&Original::default())
    }

    pub(super) fn edit(&mut self, original: &Original) -> Result<(), NotReady> {
        let editor = self.games.editor.load()?;
        if editor.has_work_to_lose() {
            return self.ask_about_unsaved_work(AfterEditing::Edit(original.clone()));
        }
        editor.handle(EditorInput::Open(original.clone()).into());
        self.follower.note_fresh(PageKind::Editor);
        self.switch_to(PageKind::Editor)
    }

    pub(super) fn play_test(&mut self) -> Result<(), NotReady> {
        let editor = self.games.editor.load()?;
        self.games.maze.load()?.begin(editor.trial(), &[]);
        self.switch_to(MAZE)
    }

    pub(super) fn leave_editor(&mut self) -> Result<(), NotReady> {
        let editor = self.games.editor.load()?;
        let maze = self.games.maze.load()?;
        if editor.has_work_to_lose() {
            return self.ask_about_unsaved_work(AfterEditing::Leave);
        }
        let path = editor.original().path.clone();
        maze.end_play_test();
        editor.handle(EditorInput::Open(Original::default()).into());
        if let Some(path) = path {
            self.play_edited_file(path);
        }
        self.switch_to(MAZE)
    }

    /// If the editor has left the maze as it was, the game in it goes on.
    fn play_edited_file(&mut self, path: PathBuf) {
        let maze = self.games.maze.get();
        let from_file = maze.filter(|_| file_in_play(&self.games) == Some(&path));
        let in_play = from_file.map(|maze| maze.game().game.clone());
        self.start_opening(String::new(), move |_| {
            Ok(match (store::open_maze_to_play(&path), in_play) {
                (Ok(open), Some(game)) if Plan::of(open.game.maze()) == Plan::of(game.maze()) => {
                    Opened::AsInPlay
                }
                (open, _) => Opened::File(open.map(|open| Start::Maze(open, Vec::new()))),
            })
        });
    }

    fn ask_about_unsaved_work(&mut self, after: AfterEditing) -> Result<(), NotReady> {
        self.switch_to(PageKind::Editor)?;
        // The question is about the maze on show, so work that a restart put away comes back.
        let editor = self.games.editor.load()?;
        if editor.has_shelved_work() {
            editor.handle(EditorInput::RewindRound.into());
            self.send(Command::Undo);
        }
        self.dialogs.push(Dialog::UnsavedWork(after));
        Ok(())
    }
}
