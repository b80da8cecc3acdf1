//! The user's own files: choosing, saving and watching them.

use std::path::{Path, PathBuf};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{FileChooserAction, gdk};

use super::Application;
use crate::controller::{AppInput, EditorInput, GameKind, PageInput};
use crate::store;
use crate::text::{file_title, tr};
use crate::ui::arguments::local_path;
use crate::ui::dialogs::{self, ReplaceAnswer, UnsavedAnswer};
use crate::ui::watch::Watch;

impl Application {
    pub(super) async fn choose_file_to_open(&self) {
        let chooser = self.chooser(tr!("Open a Maze or Streets"), FileChooserAction::Open);
        let games = gtk::FileFilter::new();
        games.set_name(Some(tr!("Mazes and streets")));
        for file_type in GameKind::all().filter_map(|game| game.descriptor().file_type.as_ref()) {
            games.add_suffix(file_type.extension);
        }
        games.add_suffix("txt");
        let all = gtk::FileFilter::new();
        all.set_name(Some(tr!("All files")));
        all.add_pattern("*");
        chooser.add_filter(&games);
        chooser.add_filter(&all);
        if let Some(path) = self.chosen_in(chooser).await {
            self.send(AppInput::OpenFile(path));
        }
    }

    pub(super) fn accept_dropped_files(&self) {
        let target = gtk::DropTarget::new(gio::File::static_type(), gdk::DragAction::COPY);
        target.connect_drop(glib::clone!(
            #[weak(rename_to = app)]
            self,
            #[upgrade_or_default]
            move |_, dropped, _, _| {
                let file = dropped.get::<gio::File>().ok();
                if let Some(path) = file.as_ref().and_then(|file| app.path_of(file)) {
                    app.send(AppInput::OpenFile(path));
                }
                file.is_some()
            }
        ));
        self.window().add_controller(target);
    }

    pub(super) async fn save_streets(&self) {
        let (title, name) = (tr!("Save Streets"), tr!("Pamplona"));
        if let Some(path) = self.choose_where_to_save(title, name, "streets").await {
            let text = self.running().controller.borrow().games().bulls.file_text();
            self.write(&path, &text, tr!("The streets could not be saved"));
        }
    }

    /// Asks what to do with the editor's changes, and says whether it is safe to go on.
    pub(super) async fn settle_unsaved_work(&self, may_keep_draft: bool) -> bool {
        self.close_dialogs();
        self.send(AppInput::ShowEditor);
        match dialogs::ask_about_unsaved_work(self.window(), may_keep_draft).await {
            Some(UnsavedAnswer::Save) => self.save_maze().await,
            Some(UnsavedAnswer::KeepDraft) => self.keep_draft(),
            Some(UnsavedAnswer::Discard) => {
                self.send(AppInput::Page(PageInput::Editor(EditorInput::Discard)));
                true
            }
            None => false,
        }
    }

    pub(super) async fn save_maze(&self) -> bool {
        let controller = &self.running().controller;
        let path = controller.borrow().games().editor.original().path.clone();
        self.save_maze_to(path).await
    }

    /// With no path it asks for one. Says whether the maze was saved.
    pub(super) async fn save_maze_to(&self, path: Option<PathBuf>) -> bool {
        let Some(path) = self.place_for_maze(path).await else {
            return false;
        };
        let text = self
            .running()
            .controller
            .borrow()
            .games()
            .editor
            .file_text();
        let is_saved = self.write(&path, &text, tr!("The maze could not be saved"));
        if is_saved {
            self.send(AppInput::Page(PageInput::Editor(EditorInput::Saved(path))));
        }
        is_saved
    }

    /// A file that holds nothing to lose, or that the player has agreed to replace.
    async fn place_for_maze(&self, mut first_choice: Option<PathBuf>) -> Option<PathBuf> {
        let (title, name) = (tr!("Save Maze"), tr!("Untitled"));
        loop {
            let path = match first_choice.take() {
                Some(path) => path,
                None => self.choose_where_to_save(title, name, "maze").await?,
            };
            let Some(warning) = self.warning_before_replacing(&path) else {
                return Some(path);
            };
            match dialogs::ask_about_replacing(self.window(), &warning).await? {
                ReplaceAnswer::Replace => return Some(path),
                ReplaceAnswer::SaveAs => {}
            }
        }
    }

    fn warning_before_replacing(&self, path: &Path) -> Option<String> {
        let file = Some(path).filter(|path| path.is_file())?;
        let bytes = store::read_at_most(file, store::LARGEST_MAZE).ok()?;
        let controller = self.running().controller.borrow();
        let original = controller.games().editor.original();
        original.warning_before_replacing(path, &bytes)
    }

    /// Tells the player how it went, and says whether it went well.
    fn write(&self, path: &Path, text: &str, failure: &str) -> bool {
        if let Err(error) = store::write_atomically(path, text) {
            self.report(failure, &error);
            return false;
        }
        self.window().hide_error();
        (self.window()).toast(&tr!("Saved “{name}”", name = file_title(path)));
        true
    }

    async fn choose_where_to_save(&self, title: &str, name: &str, ending: &str) -> Option<PathBuf> {
        let chooser = self.chooser(title, FileChooserAction::Save);
        chooser.set_current_name(&format!("{name}.{ending}"));
        let path = self.chosen_in(chooser).await?;
        // The chooser has asked about overwriting only the name that was typed.
        let named = path.with_extension(ending);
        let adds_ending = path.extension().is_none() && !path.exists() && !named.exists();
        Some(if adds_ending { named } else { path })
    }

    fn chooser(&self, title: &str, action: FileChooserAction) -> gtk::FileChooserNative {
        let parent = Some(self.window());
        let chooser = gtk::FileChooserNative::new(Some(title), parent, action, None, None);
        chooser.set_modal(true);
        chooser
    }

    async fn chosen_in(&self, chooser: gtk::FileChooserNative) -> Option<PathBuf> {
        let is_accepted = chooser.run_future().await == gtk::ResponseType::Accept;
        self.path_of(&chooser.file().filter(|_| is_accepted)?)
    }

    fn path_of(&self, file: &gio::File) -> Option<PathBuf> {
        let report = |error| self.report(tr!("The file could not be opened"), &error);
        local_path(file).map_err(report).ok()
    }

    pub(super) fn watch(&self, paths: &[PathBuf]) {
        let watched = &self.imp().watched;
        if watched.borrow().0 != paths {
            let changed = glib::clone!(
                #[weak(rename_to = app)]
                self,
                move || {
                    // A link or a folder may be another by now, so the next view watches anew.
                    app.imp().watched.take();
                    app.send(AppInput::FilesChanged);
                }
            );
            watched.replace((paths.to_vec(), Watch::new(paths.to_vec(), changed)));
        }
    }
}
