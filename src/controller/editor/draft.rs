//! How the work in the editor stands to its file: what is unsaved, and what saving would lose.

use std::path::Path;
use std::sync::Arc;

use super::original::Original;
use crate::maze::Plan;
use crate::play::History;
use crate::store::EditedFile;
use crate::text::{file_title, tr};

#[derive(Default)]
pub(super) struct Draft {
    original: Original,
    /// Kept, because comparing two large mazes is too slow for every move of the pointer.
    has_unsaved_edits: bool,
    /// Whether a restart has put unsaved work into the history.
    has_restarted: bool,
    /// The start of the round that has another program's changes to the file. Undo can leave it.
    reloaded: Option<Arc<Plan>>,
}

impl From<EditedFile<Plan>> for Draft {
    fn from(file: EditedFile<Plan>) -> Self {
        Self {
            original: Original {
                plan: file.original,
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
            ..Self::default()
        }
    }

    pub fn to_stored(&self) -> EditedFile<Plan> {
        EditedFile {
            original: self.original.plan.clone(),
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
    pub fn has_shelved_work(&self, history: &History<Plan>) -> bool {
        self.has_restarted && !history.rounds().earlier.is_empty() && !self.has_unsaved_edits
    }

    pub fn loss_by_saving(
        &self,
        history: &History<Plan>,
    ) -> impl Fn(&Path) -> Option<String> + Clone + Send + use<> {
        let original = self.original.clone();
        let has_undone_reload = self.has_undone_reload(history);
        move |path| original.warning_before_replacing(path, has_undone_reload)
    }

    fn has_undone_reload(&self, history: &History<Plan>) -> bool {
        // A restart begins from the file as it was saved, which has the changes too.
        let start = &history.rounds().current.start;
        let is_left = |reloaded: &Arc<Plan>| start != reloaded && *start != self.original.plan;
        self.reloaded.as_ref().is_some_and(is_left)
    }

    pub fn name(&self) -> String {
        let path = self.original.path.as_deref();
        let name = path.map_or_else(|| tr!("Untitled").into(), file_title);
        if self.has_unsaved_edits {
            tr!("{name} (unsaved)", name)
        } else {
            name
        }
    }

    pub fn compare_with(&mut self, work: &Plan) {
        self.has_unsaved_edits = *work != *self.original.plan;
    }

    pub fn note_restart(&mut self) {
        self.has_restarted = true;
    }

    pub fn note_reload(&mut self, file: Original) {
        self.reloaded = Some(file.plan.clone());
        self.original = file;
    }

    pub fn note_save(&mut self, saved: Original, history: &History<Plan>) {
        let has_their_changes = self.reloaded.is_some() && !self.has_undone_reload(history);
        self.reloaded = has_their_changes.then(|| history.rounds().current.start.clone());
        self.original = saved;
        self.has_restarted = false;
        self.compare_with(history.game());
    }
}
