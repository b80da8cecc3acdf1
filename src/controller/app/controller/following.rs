//! Following the files of the maze in play and of the editor, as other programs change them.

use std::collections::BTreeSet;
use std::mem;
use std::path::{Path, PathBuf};

use super::AppController;
use crate::controller::app::games::{GameKind, Page, PageInput};
use crate::controller::app::input::AppInput;
use crate::controller::app::reading::{Known, Reread};
use crate::controller::editor::{EditorInput, Original};
use crate::controller::maze::MazeInput;
use crate::controller::shared::{Effect, JobSlot};
use crate::maze::Source;
use crate::store::FileError;
use crate::text::{file_title, tr};

#[derive(Default)]
pub(super) struct Following {
    rereading: JobSlot,
    /// What the editor last wrote, for as long as its file holds that.
    own_save: Option<Original>,
    /// The pages that come from an earlier run, since which their files may have changed.
    pub unchecked: BTreeSet<Page>,
    shows_error: bool,
}

impl AppController {
    pub(super) fn watched_files(&self) -> Vec<PathBuf> {
        let paths = [self.file_in_editor(), self.file_in_play()];
        let mut paths: Vec<_> = paths.into_iter().flatten().map(Path::to_owned).collect();
        paths.dedup();
        paths
    }

    pub(super) fn file_in_play(&self) -> Option<&Path> {
        match self.games.maze.if_read()?.source() {
            Source::File(path) => Some(path),
            _ => None,
        }
    }

    fn file_in_editor(&self) -> Option<&Path> {
        self.games.editor.if_read()?.original().path.as_deref()
    }

    pub(super) fn note_own_save(&mut self, saved: Original) {
        // A reading that began before would take the save for someone else's.
        self.following.rereading.cancel();
        self.following.own_save = Some(saved.clone());
        self.send(PageInput::Editor(EditorInput::Saved(saved)));
    }

    /// It waits for any game that is on its way, which may take the place of the saved one.
    pub(super) fn check_resumed_files(&mut self) {
        if self.is_reading || self.opening.is_some() {
            return;
        }
        let pages = mem::take(&mut self.following.unchecked);
        let has_file = |page| match page {
            Page::Editor => self.file_in_editor().is_some(),
            Page::Game(game) => game == GameKind::Maze && self.file_in_play().is_some(),
        };
        if pages.into_iter().any(has_file) {
            self.reread_files();
        }
    }

    pub(super) fn reread_files(&mut self) {
        let known = Known {
            in_play: (self.games.maze.if_read()).map(|maze| maze.game().game.clone()),
            in_editor: (self.games.editor.if_read()).map(|editor| editor.original().clone()),
            own_save: self.following.own_save.clone(),
        };
        let paths = self.watched_files();
        let job = (self.following.rereading).start(move |_| Ok(known.reread(paths)));
        self.effects.push(Effect::Run(job.map(AppInput::Reread)));
    }

    pub(super) fn follow_files(&mut self, files: Vec<Result<Reread, FileError>>) {
        for file in files {
            match file {
                Ok(file) => self.follow_file(file),
                Err(error) => {
                    self.following.shows_error = true;
                    return self.report(tr!("The file has changed, and cannot be read"), &error);
                }
            }
        }
    }

    fn follow_file(&mut self, file: Reread) {
        if mem::take(&mut self.following.shows_error) {
            self.effects.push(Effect::HideError);
        }
        if file.is_own_save {
            return;
        }
        let path = Some(file.path.as_path());
        self.following
            .own_save
            .take_if(|saved| saved.path.as_deref() == path);
        let reloaded = tr!("Reloaded “{name}”", name = file_title(&file.path));
        if self.file_in_play() == path && !file.is_as_in_play {
            self.send(PageInput::Maze(MazeInput::Reload(file.open.into())));
            self.toast(&reloaded);
        }
        if self.file_in_editor() != path || file.is_as_in_editor {
            return;
        }
        if self.games.editor.get().has_work_to_lose() {
            self.toast(tr!("The file has changed elsewhere. Your edits are kept."));
        } else {
            let (plan, path) = (file.plan, Some(file.path));
            let original = Original { plan, path };
            self.send(PageInput::Editor(EditorInput::Reload(original)));
            self.toast(reloaded);
        }
    }
}
