//! Going between a maze and the editor.

use super::AppController;
use crate::controller::app::games::{Page, PageInput};
use crate::controller::app::input::AppInput;
use crate::controller::editor::{EditorInput, Original};
use crate::controller::maze::MazeInput;
use crate::controller::shared::{CoreCommand, Effect};
use crate::maze::Source;
use crate::share::Start;

impl AppController {
    /// From a play test, or from the file that the editor has, the work goes on where it was.
    pub(super) fn edit_this_maze(&mut self) {
        let is_the_editors = match self.games.maze.get().source() {
            Source::Trial => true,
            Source::File(path) => self.games.editor.get().original().path.as_ref() == Some(path),
            Source::Campaign(_) | Source::Generated(_) | Source::Shared => false,
        };
        if self.window.is_editing {
            self.play_test();
        } else if is_the_editors {
            self.set_editing(true);
        } else {
            self.edit(Original::of(self.games.maze.get().game()));
        }
    }

    pub(super) fn edit(&mut self, original: Original) {
        if self.games.editor.get().has_work_to_lose() {
            return self.settle_unsaved_work(AppInput::Edit(original));
        }
        self.send(PageInput::Editor(EditorInput::Open(original)));
        self.following.unchecked.remove(&Page::Editor);
        self.set_editing(true);
    }

    pub(super) fn play_test(&mut self) {
        let trial = self.games.editor.get().trial();
        self.send(PageInput::begin(Start::Maze(trial, Vec::new())));
        self.set_editing(false);
    }

    pub(super) fn leave_editor(&mut self) {
        if self.games.editor.get().has_work_to_lose() {
            return self.settle_unsaved_work(AppInput::LeaveEditor);
        }
        let path = self.games.editor.get().original().path.clone();
        self.send(PageInput::Maze(MazeInput::EndPlayTest));
        self.send(PageInput::Editor(EditorInput::Open(Original::default())));
        self.set_editing(false);
        if let Some(path) = path {
            self.play_edited_file(path);
        }
    }

    fn settle_unsaved_work(&mut self, then: AppInput) {
        // The question is about the maze on show, so work that a restart put away comes back.
        self.set_editing(true);
        if self.games.editor.get().has_shelved_work() {
            self.send(PageInput::Editor(EditorInput::RewindRound));
            self.continue_with(AppInput::Command(CoreCommand::Undo.into()));
        }
        self.effects.push(Effect::SettleUnsavedWork(then.into()));
    }
}
