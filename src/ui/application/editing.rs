//! The editor's link to its file: saving the work, and asking before it is dropped.

use std::cell::Ref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use adw::subclass::prelude::*;
use futures_channel::oneshot;

use super::Application;
use super::files::Suggestion;
use crate::controller::editor::{Editor, EditorInput, Original};
use crate::controller::{AppController, Destination};
use crate::design::Design;
use crate::store::{self, PackFolder};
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
            Some(UnsavedAnswer::Save) => self.save_work(Destination::Usual).await,
            Some(UnsavedAnswer::KeepDraft) => self.keep_draft().await,
            Some(UnsavedAnswer::Discard) => {
                self.send(EditorInput::Discard.into());
                true
            }
            None => false,
        }
    }

    /// Says whether the work was saved.
    pub(super) async fn save_work(&self, destination: Destination) -> bool {
        let _turn = self.imp().work_saving.lock().await;
        let Some(opened) = self.editor().map(|editor| editor.original().clone()) else {
            return false;
        };
        let saved = match (destination, &opened.path) {
            (Destination::Usual, None) => self.save_on_shelf().await,
            (Destination::Usual, Some(path)) => self.save_to_file(Some(path.clone())).await,
            (Destination::Chosen, _) => self.save_to_file(None).await,
        };
        let Some(saved) = saved else { return false };
        // By now the editor may hold another level, which must not take this one's file.
        if self
            .editor()
            .is_some_and(|editor| Arc::ptr_eq(&opened.design, &editor.original().design))
        {
            self.update(|controller| {
                controller.note_saved(saved);
                controller.reread_files();
            });
        }
        true
    }

    async fn save_on_shelf(&self) -> Option<Original> {
        let form = self
            .controller()
            .form_for_new_level(self.editor()?.game().credits());
        let credits = dialogs::fill_in(form, self.window()).await?.credits;
        self.send(EditorInput::SetCredits(credits).into());
        let design = Arc::new(self.editor()?.game().clone());
        let folder = self.controller().folder_for_new_level();
        let written = design.clone();
        let path = self
            .write(move || PackFolder::open(&folder)?.add(&written))
            .await?;
        Some(Original {
            design,
            path: Some(path),
        })
    }

    /// With no file, the player chooses one.
    async fn save_to_file(&self, file: Option<PathBuf>) -> Option<Original> {
        let design = Arc::new(self.editor()?.game().clone());
        let loss = self.editor()?.loss_by_saving();
        let suggestion = suggestion(&design, self.editor()?.original().path.as_deref());
        let path = self.place_to_save(file, suggestion, loss).await?;
        let written = design.clone();
        let path = self
            .write(move || store::write_level(&path, &written).map(|()| path))
            .await?;
        Some(Original {
            design,
            path: Some(path),
        })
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
            self.report(tr!("The file could not be saved"), error);
        }
        self.imp().keeps_draft.set(saved.is_ok());
        saved.is_ok()
    }
}

fn suggestion(design: &Design, opened: Option<&Path>) -> Suggestion {
    let name = opened
        .and_then(Path::file_stem)
        .map(|name| name.to_string_lossy().into());
    Suggestion {
        name: name.unwrap_or_else(|| store::file_name_for(design.credits().title().unwrap_or(""))),
        ending: design.format().extension(),
        folder: opened.and_then(Path::parent).map(Path::to_owned),
    }
}
