//! Windows over the main one. Each is a template in `resources/ui/dialogs`.

mod forms;
mod freed;
mod gallery;
mod how_to_play;
mod messages_read;
mod preferences;
mod present;
mod questions;
mod records;
mod shortcuts;

use adw::prelude::*;
use forms::{MessagesForm, NamesForm, NewMazeForm, ResizeForm};
pub(super) use gallery::Gallery;
pub(super) use gallery::samples as gallery_samples;
pub(super) use how_to_play::HowToPlay;
use messages_read::MessagesRead;
pub(super) use preferences::Preferences;
use present::{ACCEPT, is_accepted, load};
pub(super) use present::{present, present_beside};
pub(super) use questions::{
    ReplaceAnswer, UnsavedAnswer, ask_about_replacing, ask_about_unsaved_work,
};
pub(super) use records::RecordsWindow;
pub(super) use shortcuts::shortcuts;

use crate::controller::{Dialog, EditorInput, FourInput, MazeInput, PageInput};

/// Shows a dialog that a controller has asked for, and gives the answer, if there is one.
pub(super) async fn ask(parent: &impl IsA<gtk::Window>, dialog: Dialog) -> Option<PageInput> {
    match dialog {
        Dialog::MessagesRead(messages) => {
            present(&MessagesRead::new(&messages), parent);
            None
        }
        Dialog::Names { names, has_guest } => {
            let form = NamesForm::new(&names, has_guest);
            let names = is_accepted(&form, parent).await.then(|| form.names())?;
            Some(PageInput::Four(FourInput::SetNames(names)))
        }
        Dialog::NewMaze(recipe) => {
            let form = NewMazeForm::new(recipe);
            let recipe = is_accepted(&form, parent).await.then(|| form.recipe())?;
            Some(PageInput::Maze(MazeInput::Generate(recipe.ok()?)))
        }
        Dialog::EditMessages(at, texts) => {
            let form = MessagesForm::new(&texts);
            let texts = is_accepted(&form, parent).await.then(|| form.texts())?;
            Some(PageInput::Editor(EditorInput::SetMessages(at, texts)))
        }
        Dialog::Resize(size) => {
            let form = ResizeForm::new(size);
            let size = is_accepted(&form, parent)
                .await
                .then(|| form.typed_size())?;
            Some(PageInput::Editor(EditorInput::Resize(size)))
        }
        Dialog::CutOff(size, lost) => (questions::may_cut_off(parent, lost).await)
            .then_some(PageInput::Editor(EditorInput::CutOff(size))),
    }
}

/// For quitting. A form that changes something is accepted, as Preferences takes its numbers.
pub(super) fn close_keeping_what_is_typed(window: &gtk::Window) {
    let holds_edits =
        window.is::<MessagesForm>() || window.is::<NamesForm>() || window.is::<ResizeForm>();
    if let Some(form) = window
        .downcast_ref::<adw::MessageDialog>()
        .filter(|_| holds_edits)
    {
        form.response(ACCEPT);
    }
    window.close();
}

pub(super) fn about() -> adw::AboutWindow {
    let about: adw::AboutWindow = load("about");
    about.set_version(env!("CARGO_PKG_VERSION"));
    about
}
