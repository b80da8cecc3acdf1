//! Dialogs that ask one thing. *Cancel* is no answer.

use adw::prelude::*;

use super::present::{is_accepted, load, response};
use crate::text::trn;

pub(in crate::ui) enum UnsavedAnswer {
    Discard,
    KeepDraft,
    Save,
}

pub(in crate::ui) async fn ask_about_unsaved_work(
    parent: &impl IsA<gtk::Window>,
    may_keep_draft: bool,
) -> Option<UnsavedAnswer> {
    let dialog: adw::MessageDialog = load(if may_keep_draft {
        "unsaved-work-on-closing"
    } else {
        "unsaved-work"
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

pub(super) async fn may_cut_off(parent: &impl IsA<gtk::Window>, lost: usize) -> bool {
    let dialog: adw::MessageDialog = load("cut-off");
    dialog.set_body(&trn!(
        "{n} wall or item lies outside the new size. The start and the last exit are moved inside; the rest is removed.",
        "{n} walls and items lie outside the new size. The start and the last exit are moved inside; the rest is removed.",
        lost
    ));
    is_accepted(&dialog, parent).await
}

pub(super) async fn may_clear_records(parent: &impl IsA<gtk::Window>) -> bool {
    is_accepted(&load::<adw::MessageDialog>("clear-records"), parent).await
}
