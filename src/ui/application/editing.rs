//! The editor's link to its maze's file: saving the work, and asking before it is dropped.

use std::cell::Ref;
use std::path::Path;
use std::sync::Arc;

use adw::subclass::prelude::*;
use futures_channel::oneshot;

use super::Application;
use super::files::Suggestion;
use crate::controller::editor::{Editor, EditorInput, Original};
use crate::controller::{AppController, Destination};
use crate::text::tr;
use crate::ui::dialogs::{self, Occasion, UnsavedAnswer};

impl Application {
    /// None until its draft has been read. Until then the draft is safe on the disk.
    fn editor(&self) -> Option<Ref<'_, Editor>> {
        Ref::filter_map(self.controller(), AppController::editor).ok()
    }

    pub(super) fn has_unsaved_edits(&self) -> bool {
        self.editor()
            .is_some_and(|editor| editor.has_unsaved_edits())
    }

    /// Asks what to do with the editor's changes, and says whether it is safe to go on.
    pub(super) async fn settle_unsaved_work(&self, occasion: Occasion) -> bool {
        self.close_dialogs();
        // A save that is under way, as after Ctrl+S and Ctrl+Q, may leave nothing to ask.
        drop(self.imp().work_saving.lock().await);
        if !self
            .editor()
            .is_some_and(|editor| editor.has_work_to_lose())
        {
            return true;
        }
        self.update(AppController::show_editor);
        match dialogs::ask_about_unsaved_work(self.window(), occasion).await {
            Some(UnsavedAnswer::Save) => self.save_work(Destination::OwnFile).await,
            Some(UnsavedAnswer::KeepDraft) => self.keep_draft().await,
            Some(UnsavedAnswer::Discard) => {
                self.send(EditorInput::Discard.into());
                true
            }
            None => false,
        }
    }

    /// Says whether the maze was saved.
    pub(super) async fn save_work(&self, destination: Destination) -> bool {
        let _turn = self.imp().work_saving.lock().await;
        let read = |editor: Ref<Editor>| {
            (
                editor.work(),
                editor.original().clone(),
                editor.loss_by_saving(),
            )
        };
        let Some((plan, opened, loss)) = self.editor().map(read) else {
            return false;
        };
        let own_file = opened
            .path
            .clone()
            .filter(|_| destination == Destination::OwnFile);
        let suggestion = suggestion(opened.path.as_deref());
        let Some(path) = self.place_to_save(own_file, suggestion, loss).await else {
            return false;
        };
        let saved = Original {
            plan: plan.clone(),
            path: Some(path.clone()),
        };
        let write = move |path: &Path| Original::write(&plan, path);
        let is_saved = self
            .write(path, write, tr!("The maze could not be saved"))
            .await;
        // By now the editor may hold another maze, which must not take this one's file.
        let is_same = |editor: Ref<Editor>| Arc::ptr_eq(&opened.plan, &editor.original().plan);
        if is_saved && self.editor().is_some_and(is_same) {
            self.update(|controller| {
                controller.note_saved(saved);
                controller.reread_files();
            });
        }
        is_saved
    }

    /// Waits for the editor's draft to be written, because the window may close only if that works.
    async fn keep_draft(&self) -> bool {
        let Some(draft) = self.editor().and_then(|editor| editor.snapshot()) else {
            return true;
        };
        let (done, saved) = oneshot::channel();
        self.running()
            .storage
            .writer()
            .save_now(draft, |saved| drop(done.send(saved)));
        let saved = saved.await.expect("the writer outlasts the window");
        if let Err(error) = &saved {
            self.report(tr!("The maze could not be saved"), error);
        }
        self.imp().keeps_draft.set(saved.is_ok());
        saved.is_ok()
    }
}

fn suggestion(opened: Option<&Path>) -> Suggestion {
    let name = opened.and_then(Path::file_stem);
    Suggestion {
        title: tr!("Save Maze"),
        name: name.map_or(tr!("Untitled").into(), |name| name.to_string_lossy().into()),
        ending: "maze",
        folder: opened.and_then(Path::parent).map(Path::to_owned),
    }
}
