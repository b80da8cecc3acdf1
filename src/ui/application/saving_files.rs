//! Saving the user's mazes and streets, and asking first where something would be lost.

use std::cell::Ref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use adw::subclass::prelude::*;
use futures_channel::oneshot;

use super::Application;
use super::effects::in_background;
use super::files::Offer;
use crate::controller::{AppInput, EditorController, EditorInput, Original, PageInput};
use crate::store::{self, FileError};
use crate::text::{file_title, tr};
use crate::ui::dialogs::{self, ReplaceAnswer, UnsavedAnswer};

#[derive(PartialEq)]
pub(super) enum Destination {
    /// The one that it came from, if there is one.
    OwnFile,
    Chosen,
}

impl Application {
    pub(super) async fn save_streets(&self) {
        let offer = Offer {
            title: tr!("Save Streets"),
            name: tr!("Pamplona").into(),
            ending: "streets",
            folder: None,
        };
        if let Some(path) = self.place_to_save(None, offer, |_| None).await {
            let controller = &self.running().controller;
            let text = controller.borrow().games().bulls.get().file_text();
            let write = move |path: &Path| store::replace_file(path, text);
            (self.write(path, write, tr!("The streets could not be saved"))).await;
        }
    }

    /// Asks what to do with the editor's changes, and says whether it is safe to go on.
    pub(super) async fn settle_unsaved_work(&self, may_keep_draft: bool) -> bool {
        self.close_dialogs();
        // A save that is under way, as after Ctrl+S and Ctrl+Q, may leave nothing to ask.
        drop(self.imp().maze_saving.lock().await);
        if !self.editor().has_work_to_lose() {
            return true;
        }
        self.send(AppInput::ShowEditor);
        match dialogs::ask_about_unsaved_work(self.window(), may_keep_draft).await {
            Some(UnsavedAnswer::Save) => self.save_maze(Destination::OwnFile).await,
            Some(UnsavedAnswer::KeepDraft) => self.keep_draft().await,
            Some(UnsavedAnswer::Discard) => {
                self.send(AppInput::Page(PageInput::Editor(EditorInput::Discard)));
                true
            }
            None => false,
        }
    }

    /// Says whether the maze was saved.
    pub(super) async fn save_maze(&self, destination: Destination) -> bool {
        let _turn = self.imp().maze_saving.lock().await;
        let (plan, original) = (self.editor().work(), self.editor().original().clone());
        let opened = original.plan.clone();
        let path = (original.path.clone()).filter(|_| destination == Destination::OwnFile);
        let name = original.path.as_deref().and_then(Path::file_stem);
        let offer = Offer {
            title: tr!("Save Maze"),
            name: name.map_or(tr!("Untitled").into(), |name| name.to_string_lossy().into()),
            ending: "maze",
            folder: (original.path.as_deref().and_then(Path::parent)).map(Path::to_owned),
        };
        let loss = self.editor().loss_by_saving();
        let Some(path) = self.place_to_save(path, offer, loss).await else {
            return false;
        };
        let saved = Original {
            plan: plan.clone(),
            path: Some(path.clone()),
        };
        let write = move |path: &Path| Original::write(&plan, path);
        let is_saved = (self.write(path, write, tr!("The maze could not be saved"))).await;
        // By now the editor may hold another maze, which must not take this one's file.
        if is_saved && Arc::ptr_eq(&opened, &self.editor().original().plan) {
            self.send(AppInput::Saved(saved));
            self.send(AppInput::FilesChanged);
        }
        is_saved
    }

    fn editor(&self) -> Ref<'_, EditorController> {
        let controller = self.running().controller.borrow();
        Ref::map(controller, |controller| controller.games().editor.get())
    }

    /// A file that holds nothing to lose, or that the player has agreed to replace.
    async fn place_to_save(
        &self,
        mut first_choice: Option<PathBuf>,
        offer: Offer,
        loss: impl Fn(&Path) -> Option<String> + Clone + Send + 'static,
    ) -> Option<PathBuf> {
        loop {
            let path = match first_choice.take() {
                Some(path) => path,
                None => self.choose_where_to_save(&offer).await?,
            };
            let (file, loss) = (path.clone(), loss.clone());
            let warnings = in_background(move || [read_only_warning(&file), loss(&file)]).await;
            let warnings: Vec<_> = warnings.into_iter().flatten().collect();
            if warnings.is_empty() {
                return Some(path);
            }
            match dialogs::ask_about_replacing(self.window(), &warnings.join("\n\n")).await? {
                ReplaceAnswer::Replace => return Some(path),
                ReplaceAnswer::SaveAs => {}
            }
        }
    }

    /// Tells the player how it went, and says whether it went well.
    async fn write(
        &self,
        path: PathBuf,
        write: impl FnOnce(&Path) -> Result<(), FileError> + Send + 'static,
        failure: &str,
    ) -> bool {
        let (name, (done, written)) = (file_title(&path), oneshot::channel());
        let under_way = &self.imp().writes_under_way;
        under_way.update(|count| count + 1);
        (self.running().storage.writer()).run(move || drop(done.send(write(&path))));
        let written = written.await.expect("the writer outlasts the window");
        under_way.update(|count| count - 1);
        if let Err(error) = &written {
            self.report(failure, error);
        } else {
            self.window().hide_error();
            self.window().toast(&tr!("Saved “{name}”", name));
        }
        written.is_ok()
    }
}

fn read_only_warning(path: &Path) -> Option<String> {
    store::is_read_only(path).then(|| tr!("“{name}” is read-only.", name = file_title(path)))
}
