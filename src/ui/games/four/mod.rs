//! The widgets of Four in a Row.

mod names_form;
mod pane;

pub(super) use names_form::NamesForm;
pub(super) use pane::FourPane;

use crate::controller::four::{FourInput, NamesDialog};
use crate::ui::dialogs::is_accepted;

pub(super) async fn ask(parent: &gtk::Window, dialog: NamesDialog) -> Option<FourInput> {
    let form = NamesForm::new(&dialog.names, dialog.has_guest);
    let is_accepted = is_accepted(&form, parent).await;
    is_accepted.then(|| FourInput::SetNames(form.names()))
}
