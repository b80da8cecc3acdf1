//! The widgets of the editor.

mod messages_form;
mod pane;

use adw::prelude::*;
pub(super) use messages_form::MessagesForm;
pub(super) use pane::EditorPane;

use crate::controller::editor::{EditorDialog, EditorInput};
use crate::text::trn;
use crate::ui::dialogs::{fill_in, is_accepted, load};

pub(super) async fn ask(parent: &gtk::Window, dialog: EditorDialog) -> Option<EditorInput> {
    match dialog {
        EditorDialog::EditMessages(at, texts) => {
            let form = MessagesForm::new(&texts);
            let is_accepted = is_accepted(&form, parent).await;
            is_accepted.then(|| EditorInput::SetMessages(at, form.texts()))
        }
        EditorDialog::Details(form) => fill_in(form, parent).await.map(EditorInput::SetDetails),
        EditorDialog::CutOff(size, lost) => {
            let is_accepted = may_cut_off(parent, lost).await;
            is_accepted.then_some(EditorInput::CutOff(size))
        }
    }
}

async fn may_cut_off(parent: &impl IsA<gtk::Window>, lost: usize) -> bool {
    let dialog: adw::MessageDialog = load("cut-off");
    dialog.set_body(&trn!(
        "{n} wall or item lies outside the new size. The start and the last exit are moved inside; the rest is removed.",
        "{n} walls and items lie outside the new size. The start and the last exit are moved inside; the rest is removed.",
        lost
    ));
    is_accepted(&dialog, parent).await
}
