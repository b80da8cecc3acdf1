//! How the work in the editor stands to its file: what is unsaved, and what saving would lose.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::original::Original;
use crate::design::Design;
use crate::play::{Credits, History};
use crate::store::EditedFile;
use crate::text::{file_title, tr};

pub(super) struct Draft {
    original: Original,
    /// Kept, because comparing two large mazes is too slow for every move of the pointer.
    has_unsaved_edits: bool,
    /// Whether a restart has put unsaved work into the history.
    has_restarted: bool,
    /// The start of the round that has another program's changes to the file. Undo can leave it.
    reloaded: Option<Arc<Design>>,
}

impl From<EditedFile<Design>> for Draft {
    fn from(file: EditedFile<Design>) -> Self {
        Self {
            original: Original {
                design: file.original,
                path: file.path,
            },
            has_unsaved_edits: false,
            has_restarted: file.has_shelved_work,
            reloaded: file.reloaded,
        }
    }
}

impl Draft {
    pub fn new(original: Original) -> Self {
        Self {
            original,
            has_unsaved_edits: false,
            has_restarted: false,
            reloaded: None,
        }
    }

    pub fn to_stored(&self) -> EditedFile<Design> {
        EditedFile {
            original: self.original.design.clone(),
            path: self.original.path.clone(),
            has_shelved_work: self.has_restarted,
            reloaded: self.reloaded.clone(),
        }
    }

    pub fn original(&self) -> &Original {
        &self.original
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.has_unsaved_edits
    }

    /// Whether the only unsaved work lies behind a restart, in the round before this one.
    pub fn has_shelved_work(&self, history: &History<Design>) -> bool {
        self.has_restarted && !history.rounds().earlier.is_empty() && !self.has_unsaved_edits
    }

    pub fn loss_by_saving(
        &self,
        history: &History<Design>,
    ) -> impl Fn(&Path) -> Option<String> + Clone + Send + use<> {
        let original = self.original.clone();
        let has_undone_reload = self.has_undone_reload(history);
        move |path| original.warning_before_replacing(path, has_undone_reload)
    }

    fn has_undone_reload(&self, history: &History<Design>) -> bool {
        // A restart begins from the file as it was saved, which has the changes too.
        let start = &history.rounds().current.start;
        let is_left = |reloaded: &Arc<Design>| start != reloaded && *start != self.original.design;
        self.reloaded.as_ref().is_some_and(is_left)
    }

    pub fn name(&self, work: &Design) -> String {
        let name = work.credits().title().map(String::from);
        let name = name.or(self.original.path.as_deref().map(file_title));
        let name = name.unwrap_or_else(|| tr!("Untitled").into());
        if self.has_unsaved_edits {
            tr!("{name} (unsaved)", name)
        } else {
            name
        }
    }

    pub fn compare_with(&mut self, work: &Design) {
        self.has_unsaved_edits = *work != *self.original.design;
    }

    pub fn note_restart(&mut self) {
        self.has_restarted = true;
    }

    pub fn note_move(&mut self, path: PathBuf, credits: Credits) {
        self.original.path = Some(path);
        if credits != *self.original.design.credits() {
            Arc::make_mut(&mut self.original.design).set_credits(credits);
        }
    }

    pub fn note_reload(&mut self, file: Original) {
        self.reloaded = Some(file.design.clone());
        self.original = file;
    }

    pub fn note_save(&mut self, saved: Original, history: &History<Design>) {
        let has_their_changes = self.reloaded.is_some() && !self.has_undone_reload(history);
        self.reloaded = has_their_changes.then(|| history.rounds().current.start.clone());
        self.original = saved;
        self.has_restarted = false;
        self.compare_with(history.game());
    }
}
