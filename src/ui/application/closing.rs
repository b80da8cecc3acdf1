//! Ending the app without dropping anything that the player has typed, set or drawn.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Application;
use crate::ui::dialogs::{ACCEPT, Occasion};
use crate::ui::games;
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
            close_keeping_what_is_typed(dialog);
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
                if app.settle_unsaved_work(Occasion::Closing).await {
                    app.window().close();
                }
            });
        } else {
            return glib::Propagation::Proceed;
        }
        glib::Propagation::Stop
    }

    fn has_choice_under_way(&self) -> bool {
        self.controller().holds_up_closing()
    }
}

/// A form that holds work is accepted, as Preferences takes its numbers.
fn close_keeping_what_is_typed(window: &gtk::Window) {
    if games::holds_work(window)
        && let Some(form) = window.downcast_ref::<adw::MessageDialog>()
    {
        form.response(ACCEPT);
    }
    window.close();
}
