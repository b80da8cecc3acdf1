//! The settings and the records: changing them, and saying when that fails.

use adw::subclass::prelude::*;

use super::Window;
use crate::store::{FileError, Records, Settings};
use crate::text::tr;
use crate::ui::game_kind::GameKind;
use crate::ui::kept::Kept;
use crate::ui::picker;

pub(super) struct Keeping {
    pub settings: Kept<Settings>,
    pub records: Kept<Records>,
}

impl Window {
    fn keeping(&self) -> &Keeping {
        self.imp().keeping.get().expect("it is set in `new`")
    }

    pub(super) fn settings(&self) -> Settings {
        self.keeping().settings.get()
    }

    pub(super) fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        self.after_saving(self.keeping().settings.change(change));
    }

    pub(super) fn record_result(&self, game: GameKind) {
        if let Some((finish, is_first)) = self.pane_of(game).take_result() {
            self.after_saving(
                self.keeping()
                    .records
                    .change(|records| records.add(&finish, is_first)),
            );
        }
    }

    /// Only the first failure is told, since a full disk would fail at every move.
    fn after_saving(&self, saved: Result<(), FileError>) {
        if let Err(error) = saved
            && !self.imp().has_failed_to_save.replace(true)
        {
            self.report(tr!("Feria cannot save, but you can play on"), &error);
        }
    }

    pub(super) fn choose_chapter(&self) {
        if let Some(chapters) = self.pane().chapters() {
            let pick = glib::clone!(
                #[weak(rename_to = window)]
                self,
                move |index| window.pane().begin_chapter(index)
            );
            picker::show(self, &chapters, &self.keeping().records.get(), pick);
        }
    }
}
