//! Passing messages, one at a time.
//!
//! libadwaita 1.2 uses freed memory if a toast finishes sliding out before it has finished sliding
//! in. So the overlay is not told of a dismissal until the toast has arrived.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;

use super::long_text::shown_part;
use crate::ui::announce::announce;

/// In milliseconds, the longest that libadwaita takes to slide a toast in.
const SLIDE_IN: u32 = 500;

#[derive(Default)]
enum State {
    #[default]
    Empty,
    Showing(adw::Toast),
    /// Dismissed while it slid in. Another toast may be waiting for its place.
    Leaving {
        toast: adw::Toast,
        next: Option<adw::Toast>,
    },
}

/// The toasts of one overlay.
#[derive(Default)]
pub(in crate::ui) struct Toaster {
    state: Cell<State>,
}

impl Toaster {
    /// Shows a passing message, and has it spoken.
    pub fn show(self: &Rc<Self>, overlay: &adw::ToastOverlay, text: &str) {
        // A toast's title is markup.
        let title = glib::markup_escape_text(&shown_part(text));
        announce(overlay, text.to_owned());
        match self.state.take() {
            State::Empty => self.slide_in(overlay, adw::Toast::new(&title)),
            // A queue would show stale news. Adding a toast again gives it its whole time again.
            State::Showing(toast) => {
                toast.set_title(&title);
                self.state.set(State::Showing(toast.clone()));
                overlay.add_toast(toast);
            }
            State::Leaving { toast, .. } => {
                let next = Some(adw::Toast::new(&title));
                self.state.set(State::Leaving { toast, next });
            }
        }
    }

    fn slide_in(self: &Rc<Self>, overlay: &adw::ToastOverlay, toast: adw::Toast) {
        // The overlay's own animation is private. This one keeps the same clock, and ends no sooner.
        let nothing = adw::CallbackAnimationTarget::new(|_| {});
        let arrival = adw::TimedAnimation::new(overlay, 0.0, 1.0, SLIDE_IN, nothing);
        arrival.connect_done(glib::clone!(
            #[weak(rename_to = toaster)]
            self,
            #[weak]
            overlay,
            move |_| {
                // Both may end in one frame, and this one first.
                glib::idle_add_local_once(move || toaster.finish_leaving(&overlay));
            }
        ));
        // Connected before the overlay's handler, this can keep the signal from it.
        toast.connect_dismissed(glib::clone!(
            #[weak(rename_to = toaster)]
            self,
            #[strong]
            arrival,
            move |toast| {
                if arrival.state() == adw::AnimationState::Playing {
                    toast.stop_signal_emission_by_name("dismissed");
                    toaster.hold_back_dismissal();
                } else {
                    toaster.state.set(State::Empty);
                }
            }
        ));
        self.state.set(State::Showing(toast.clone()));
        overlay.add_toast(toast);
        arrival.play();
    }

    fn hold_back_dismissal(&self) {
        self.state.set(match self.state.take() {
            State::Showing(toast) => State::Leaving { toast, next: None },
            other => other,
        });
    }

    fn finish_leaving(self: &Rc<Self>, overlay: &adw::ToastOverlay) {
        match self.state.take() {
            State::Leaving { toast, next } => {
                // `dismiss` would do nothing, since the toast takes itself for gone.
                toast.emit_by_name::<()>("dismissed", &[]);
                if let Some(next) = next {
                    self.slide_in(overlay, next);
                }
            }
            other => self.state.set(other),
        }
    }
}
