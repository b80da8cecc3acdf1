//! Saving the user's own files, and asking first where something would be lost.

use std::path::{Path, PathBuf};

use adw::subclass::prelude::*;
use futures_channel::oneshot;

use super::Application;
use super::effects::in_background;
use super::files::Suggestion;
use crate::controller::TextFile;
use crate::store::{self, FileError};
use crate::text::{file_title, tr};
use crate::ui::dialogs::{self, ReplaceAnswer};

impl Application {
    pub(super) async fn save_text(&self, file: TextFile) {
        let suggestion = Suggestion {
            name: file.name,
            ending: file.extension,
            folder: None,
        };
        if let Some(path) = self.place_to_save(None, suggestion, |_| None).await {
            self.write(move || store::replace_file(&path, file.text).map(|()| path))
                .await;
        }
    }

    /// A file that holds nothing to lose, or that the player has agreed to replace.
    pub(super) async fn place_to_save(
        &self,
        mut first_choice: Option<PathBuf>,
        suggestion: Suggestion,
        loss: impl Fn(&Path) -> Option<String> + Clone + Send + 'static,
    ) -> Option<PathBuf> {
        loop {
            let path = match first_choice.take() {
                Some(path) => path,
                None => self.choose_where_to_save(&suggestion).await?,
            };
            let file = path.clone();
            let loss = loss.clone();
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

    /// Tells the player how it went, and gives the file that was written.
    pub(super) async fn write(
        &self,
        write: impl FnOnce() -> Result<PathBuf, FileError> + Send + 'static,
    ) -> Option<PathBuf> {
        let (done, written) = oneshot::channel();
        let under_way = &self.imp().writes_under_way;
        under_way.update(|count| count + 1);
        self.running()
            .storage
            .writer()
            .run(move || drop(done.send(write())));
        let written = written.await.expect("the writer outlasts the window");
        under_way.update(|count| count - 1);
        match &written {
            Ok(path) => {
                self.window().hide_error();
                self.window()
                    .toast(&tr!("Saved “{name}”", name = file_title(path)));
            }
            Err(error) => self.report(tr!("The file could not be saved"), error),
        }
        written.ok()
    }
}

fn read_only_warning(path: &Path) -> Option<String> {
    store::is_read_only(path).then(|| tr!("“{name}” is read-only.", name = file_title(path)))
}
