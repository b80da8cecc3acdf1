//! What the shelf needs of the desktop: its trash and its file manager.

use std::path::{Path, PathBuf};

use adw::prelude::*;

use super::Application;
use super::effects::in_background;
use crate::controller::AppController;
use crate::store::{self, FileError};
use crate::text::{file_stem, printable, tr};

impl Application {
    /// Says whether it went well.
    pub(super) async fn trash(&self, path: &Path, name: &str) -> bool {
        let trashed = gio::File::for_path(path)
            .trash_future(glib::Priority::DEFAULT)
            .await;
        if let Err(error) = &trashed {
            self.close_dialogs();
            let error = FileError::new(path, None, printable(error.message()));
            self.report(
                &tr!("“{name}” could not be moved to the trash", name),
                &error,
            );
        } else {
            self.window().toast(&tr!("“{name}” is in the trash", name));
        }
        trashed.is_ok()
    }

    pub(super) async fn trash_from_shelf(&self, path: &Path) {
        self.trash(path, &file_stem(path)).await;
        self.update(AppController::reread_files);
    }

    pub(super) async fn show_folder(&self, folder: PathBuf) {
        let address = gio::File::for_path(&folder).uri();
        let name = printable(&folder.to_string_lossy());
        let made = in_background(move || store::make_folder(&folder)).await;
        let context = WidgetExt::display(self.window()).app_launch_context();
        if made.is_err()
            || gio::AppInfo::launch_default_for_uri_future(&address, Some(&context))
                .await
                .is_err()
        {
            self.window()
                .show_error(tr!("No file manager could show this folder:"), &[name]);
        }
    }
}
