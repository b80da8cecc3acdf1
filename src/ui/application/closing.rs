//! Ending the app without dropping anything that the player has typed, set or drawn.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Application;
use crate::ui::dialogs;
use crate::ui::window::Window;

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(50);

impl Application {
    /// Closing, unlike quitting, lets the main window ask about unsaved work.
    pub(super) async fn close_all(&self) {
        for dialog in self
            .windows()
            .iter()
            .filter(|window| !window.is::<Window>())
        {
            dialogs::close_keeping_what_is_typed(dialog);
        }
        // Their answers arrive meanwhile, and one may bring a question of its own.
        glib::timeout_future_with_priority(glib::Priority::DEFAULT_IDLE, Duration::ZERO).await;
        if let [main_window] = &self.windows()[..] {
            main_window.close();
        }
    }

    pub(super) fn on_close_request(&self) -> glib::Propagation {
        if self.has_choice_under_way() {
            self.spawn(async |app| {
                while app.has_choice_under_way() {
                    glib::timeout_future(TIME_BETWEEN_LOOKS).await;
                }
                app.window().close();
            });
        } else if self.has_unsaved_edits() && !self.imp().keeps_draft.get() {
            self.spawn(async |app| {
                if app.settle_unsaved_work(true).await {
                    app.window().close();
                }
            });
        } else {
            return glib::Propagation::Proceed;
        }
        glib::Propagation::Stop
    }

    fn has_choice_under_way(&self) -> bool {
        self.running().controller.borrow().has_choice_under_way()
    }

    /// A draft that has not been read is safe on the disk.
    fn has_unsaved_edits(&self) -> bool {
        let controller = self.running().controller.borrow();
        let editor = controller.games().editor.if_read();
        editor.is_some_and(|editor| editor.has_unsaved_edits())
    }
}
