//! The user's own files: choosing and watching them.

use std::cell::OnceCell;
use std::path::PathBuf;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{FileChooserAction, gdk};

use super::Application;
use super::effects::in_background;
use crate::controller::AppController;
use crate::design::Format;
use crate::text::tr;
use crate::ui::arguments::local_path;
use crate::ui::theme::Theme;
use crate::ui::watch::Watch;

/// How a file is offered in the chooser, to be saved.
pub(super) struct Suggestion {
    pub name: String,
    pub ending: &'static str,
    pub folder: Option<PathBuf>,
}

/// These are kept, not made anew. After a drag in its list, GTK 4.8 goes on using a chooser
/// that is freed, and crashes when the folder next changes.
#[derive(Default)]
pub(super) struct Choosers {
    open: OnceCell<gtk::FileChooserNative>,
    save: OnceCell<gtk::FileChooserNative>,
    folder: OnceCell<gtk::FileChooserNative>,
}

impl Application {
    pub(super) async fn choose_files_to_open(&self) {
        let kept = &self.imp().choosers.open;
        let chooser = kept.get_or_init(|| self.new_open_chooser());
        if !chooser.is_visible() && chooser.run_future().await == gtk::ResponseType::Accept {
            self.open_files(chooser.files().iter().flatten());
        }
    }

    pub(super) async fn choose_folder(&self, title: &str) -> Option<PathBuf> {
        let kept = &self.imp().choosers.folder;
        let chooser = kept.get_or_init(|| self.new_chooser(FileChooserAction::SelectFolder));
        if chooser.is_visible() {
            return None;
        }
        chooser.set_title(title);
        self.chosen_in(chooser).await
    }

    fn open_files(&self, files: impl Iterator<Item = gio::File>) {
        let paths: Vec<_> = files.filter_map(|file| self.path_of(&file)).collect();
        match Theme::in_files(&paths) {
            Some(theme) => self.try_theme(theme),
            None => self.update(|controller| controller.open_files(paths)),
        }
    }

    pub(super) fn accept_dropped_files(&self) {
        let target = gtk::DropTarget::new(gdk::FileList::static_type(), gdk::DragAction::COPY);
        target.connect_drop(glib::clone!(
            #[weak(rename_to = app)]
            self,
            #[upgrade_or_default]
            move |_, dropped, _, _| {
                let files = dropped.get::<gdk::FileList>();
                files
                    .map(|files| app.open_files(files.files().into_iter()))
                    .is_ok()
            }
        ));
        self.window().add_controller(target);
    }

    pub(super) async fn choose_where_to_save(&self, suggestion: &Suggestion) -> Option<PathBuf> {
        let kept = &self.imp().choosers.save;
        let chooser = kept.get_or_init(|| self.new_chooser(FileChooserAction::Save));
        if chooser.is_visible() {
            return None;
        }
        chooser.set_title(tr!("Save As"));
        if let Some(folder) = &suggestion.folder {
            // Failing that, the chooser opens where it usually does.
            let _ = chooser.set_current_folder(Some(&gio::File::for_path(folder)));
        }
        chooser.set_current_name(&format!("{}.{}", suggestion.name, suggestion.ending));
        let path = self.chosen_in(chooser).await?;
        let named = path.with_extension(suggestion.ending);
        // The chooser has asked about overwriting only the name that was typed.
        let with_ending = move || {
            let adds_ending = path.extension().is_none() && !path.exists() && !named.exists();
            if adds_ending { named } else { path }
        };
        Some(in_background(with_ending).await)
    }

    fn new_open_chooser(&self) -> gtk::FileChooserNative {
        let chooser = self.new_chooser(FileChooserAction::Open);
        chooser.set_title(tr!("Open a Maze or Streets"));
        chooser.set_select_multiple(true);
        let games = gtk::FileFilter::new();
        games.set_name(Some(tr!("Mazes and streets")));
        for format in Format::ALL {
            games.add_suffix(format.extension());
        }
        games.add_suffix("txt");
        let all = gtk::FileFilter::new();
        all.set_name(Some(tr!("All files")));
        all.add_pattern("*");
        chooser.add_filter(&games);
        chooser.add_filter(&all);
        chooser
    }

    fn new_chooser(&self, action: FileChooserAction) -> gtk::FileChooserNative {
        let chooser = gtk::FileChooserNative::new(None, Some(self.window()), action, None, None);
        chooser.set_modal(true);
        chooser
    }

    async fn chosen_in(&self, chooser: &gtk::FileChooserNative) -> Option<PathBuf> {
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
                    // A save of Feria's own does this itself, once it is known for one.
                    if app.imp().writes_under_way.get() == 0 {
                        app.update(AppController::reread_files);
                    }
                }
            );
            watched.replace((paths.to_vec(), Watch::new(paths.to_vec(), changed)));
        }
    }
}
