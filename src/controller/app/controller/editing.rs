//! Going between a maze, the editor and their files.

use std::path::PathBuf;

use super::AppController;
use crate::controller::app::games::PageInput;
use crate::controller::app::input::AppInput;
use crate::controller::app::reading::{self, Reread};
use crate::controller::editor::{EditorInput, Original};
use crate::controller::shared::Effect;
use crate::maze::{OpenMaze, Source};
use crate::share::Start;
use crate::store::FileError;
use crate::text::{file_title, tr};

impl AppController {
    /// From a play test, or from the file that the editor has, the work goes on where it was.
    pub(super) fn edit_this_maze(&mut self) {
        let is_the_editors = match self.games.maze.source() {
            Source::Trial => true,
            Source::File(path) => self.games.editor.original().path.as_ref() == Some(path),
            Source::Campaign(_) | Source::Generated(_) | Source::Shared => false,
        };
        if self.window.is_editing {
            self.play_test();
        } else if is_the_editors {
            self.set_editing(true);
        } else {
            self.edit(Original::of(self.games.maze.game()));
        }
    }

    pub(super) fn edit(&mut self, original: Original) {
        if self.games.editor.has_unsaved_edits() {
            return self.settle_unsaved_work(AppInput::Edit(original));
        }
        self.send(PageInput::Editor(EditorInput::Open(original)));
        self.set_editing(true);
    }

    pub(super) fn play_test(&mut self) {
        self.begin_maze(self.games.editor.trial());
        self.set_editing(false);
    }

    pub(super) fn leave_editor(&mut self) {
        if self.games.editor.has_unsaved_edits() {
            return self.settle_unsaved_work(AppInput::LeaveEditor);
        }
        match self.games.editor.original().path.clone() {
            Some(path) => self.open_chosen(path),
            None if *self.games.maze.source() == Source::Trial => {
                self.begin_maze(OpenMaze::default());
            }
            None => {}
        }
        self.send(PageInput::Editor(EditorInput::Open(Original::default())));
        self.set_editing(false);
    }

    fn settle_unsaved_work(&mut self, then: AppInput) {
        self.effects.push(Effect::SettleUnsavedWork(then.into()));
    }

    fn begin_maze(&mut self, open: OpenMaze) {
        self.send(PageInput::begin(Start::Maze(open, Vec::new())));
    }

    pub(super) fn watched_files(&self) -> Vec<PathBuf> {
        let mut paths = Vec::from_iter(self.games.editor.original().path.clone());
        if let Source::File(path) = self.games.maze.source() {
            paths.push(path.clone());
        }
        paths.dedup();
        paths
    }

    pub(super) fn reread_files(&mut self) {
        let (paths, in_play) = (self.watched_files(), self.games.maze.game().game.clone());
        let job = (self.rereading).start(move |_| Ok(reading::reread(paths, &in_play)));
        self.effects.push(Effect::Run(job.map(AppInput::Reread)));
    }

    pub(super) fn follow_files(&mut self, files: Vec<Result<Reread, FileError>>) {
        for file in files {
            match file {
                Ok(file) => self.follow_file(file),
                Err(error) => {
                    return self.report(tr!("The file has changed, and cannot be read"), &error);
                }
            }
        }
    }

    fn follow_file(&mut self, file: Reread) {
        self.effects.push(Effect::HideError);
        if *self.games.maze.source() == Source::File(file.path.clone()) && !file.is_as_in_play {
            self.begin_maze(file.open);
            self.toast(tr!("Reloaded “{name}”", name = file_title(&file.path)));
        }
        let original = self.games.editor.original();
        if original.path.as_ref() != Some(&file.path) || original.plan == file.plan {
            return;
        }
        if self.games.editor.has_unsaved_edits() {
            self.toast(tr!("The file has changed elsewhere. Your edits are kept."));
        } else {
            let (plan, path) = (file.plan, Some(file.path));
            self.send(PageInput::Editor(EditorInput::Open(Original {
                plan,
                path,
            })));
        }
    }
}
