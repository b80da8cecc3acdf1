//! Dialogs that ask one thing. *Cancel* is no answer.

use adw::prelude::*;

use super::present::{is_accepted, load, response};

/// Why the editor's unsaved work is asked about.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Occasion {
    Replacing,
    /// Here the work can also be kept as a draft.
    Closing,
}

pub(in crate::ui) enum UnsavedAnswer {
    Discard,
    KeepDraft,
    Save,
}

pub(in crate::ui) async fn ask_about_unsaved_work(
    parent: &impl IsA<gtk::Window>,
    occasion: Occasion,
) -> Option<UnsavedAnswer> {
    let dialog: adw::MessageDialog = load(match occasion {
        Occasion::Replacing => "unsaved-work",
        Occasion::Closing => "unsaved-work-on-closing",
    });
    match response(&dialog, parent).await.as_str() {
        "discard" => Some(UnsavedAnswer::Discard),
        "keep" => Some(UnsavedAnswer::KeepDraft),
        "save" => Some(UnsavedAnswer::Save),
        _ => None,
    }
}

pub(in crate::ui) enum ReplaceAnswer {
    SaveAs,
    Replace,
}

pub(in crate::ui) async fn ask_about_replacing(
    parent: &impl IsA<gtk::Window>,
    warning: &str,
) -> Option<ReplaceAnswer> {
    let dialog: adw::MessageDialog = load("replace-file");
    dialog.set_body(warning);
    match response(&dialog, parent).await.as_str() {
        "save-as" => Some(ReplaceAnswer::SaveAs),
        "replace" => Some(ReplaceAnswer::Replace),
        _ => None,
    }
}

pub(in crate::ui) async fn may_clear_records(parent: &impl IsA<gtk::Window>) -> bool {
    is_accepted(&load::<adw::MessageDialog>("clear-records"), parent).await
}

/// Whether a worksheet is to have its solutions.
pub(in crate::ui) async fn ask_about_solutions(parent: &impl IsA<gtk::Window>) -> Option<bool> {
    let dialog: adw::MessageDialog = load("print");
    let solutions: gtk::CheckButton = dialog
        .extra_child()
        .and_downcast()
        .expect("the file has it");
    // Enter would otherwise tick the box.
    dialog.connect_map(|dialog| GtkWindowExt::set_focus(dialog, dialog.default_widget().as_ref()));
    is_accepted(&dialog, parent)
        .await
        .then(|| solutions.is_active())
}
