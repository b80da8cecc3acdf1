//! Windows over the main one. Each is a template in `resources/ui/dialogs`.

mod form;
mod freed;
mod gallery;
mod how_to_play;
mod legend;
pub(super) mod number;
mod preferences;
mod present;
mod questions;

mod shortcuts;

pub(super) use form::{FormDialog, fill_in};
pub(super) use gallery::{Gallery, samples as gallery_samples};
pub(super) use how_to_play::HowToPlay;
pub(super) use legend::ask_for_legend;
pub(super) use preferences::Preferences;
pub(super) use present::{ACCEPT, is_accepted, load, present, present_beside};
pub(super) use questions::{
    Occasion, ReplaceAnswer, UnsavedAnswer, ask_about_replacing, ask_about_solutions,
    ask_about_unsaved_work, may_clear_records,
};

pub(super) use shortcuts::shortcuts;

pub(super) fn about() -> adw::AboutWindow {
    let about: adw::AboutWindow = load("about");
    about.set_version(env!("CARGO_PKG_VERSION"));
    about
}
