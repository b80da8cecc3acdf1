//! Showing the last turn of a game act by act, while the window has animations.

use std::cell::Cell;
use std::time::Duration;

use adw::subclass::prelude::*;

use super::Application;
use crate::controller::view::Act;
use crate::controller::{AppView, PageKind, Sound};
use crate::store::Settings;
use crate::ui::theme::next_frame;
use crate::ui::{motion, sound};

#[derive(Default)]
pub(super) struct Ending {
    /// The page of the last view.
    page: Cell<Option<PageKind>>,
    /// None while that page's game goes on.
    act: Cell<Option<Act>>,
    /// It brings on the later acts.
    timer: Cell<Option<glib::JoinHandle<()>>>,
    waiting_sound: Cell<Option<Sound>>,
}

impl Application {
    /// Begins or calls off an ending, as the view requires, and gives the act to show it in.
    pub(super) fn follow_ending(&self, view: &AppView) -> Act {
        let ending = &self.imp().ending;
        let is_same_page = ending.page.replace(Some(view.page)) == Some(view.page);
        let has_ending = view.board.has_ending();
        if !is_same_page || !has_ending {
            if let Some(timer) = ending.timer.take() {
                timer.abort();
            }
            ending.waiting_sound.take();
            ending.act.set(has_ending.then_some(Act::Card));
        } else if ending.act.get().is_none() {
            match view.board.later_acts().filter(|_| !motion::is_reduced()) {
                Some(later_acts) => self.begin_ending(later_acts),
                None => ending.act.set(Some(Act::Card)),
            }
        }
        ending.act.get().unwrap_or(Act::Card)
    }

    /// The sound of a last move is that of its ending, so it waits for that.
    pub(super) fn play_sound(&self, effect: Sound) {
        let ending = &self.imp().ending;
        if ending.act.get() == Some(Act::Moves) {
            ending.waiting_sound.set(Some(effect));
        } else {
            let settings = self.running().settings.borrow();
            if settings.sound {
                sound::play(
                    effect,
                    f64::from(settings.volume) / f64::from(Settings::FULL_VOLUME),
                );
            }
        }
    }

    fn begin_ending(&self, later_acts: [(Duration, Act); 2]) {
        let app = self.clone();
        let timer = glib::spawn_future_local(async move {
            let ending = &app.imp().ending;
            // The figures set off with the first frame, however late that is.
            let _ = next_frame(app.window()).await;
            for (pause, act) in later_acts {
                glib::timeout_future(pause).await;
                ending.act.set(Some(act));
                app.show_view();
                if let Some(effect) = ending.waiting_sound.take() {
                    app.play_sound(effect);
                }
            }
        });
        self.imp().ending.act.set(Some(Act::Moves));
        self.imp().ending.timer.set(Some(timer));
    }
}
