//! The widgets of Four in a Row.

mod analysis_pane;
mod move_list;
mod names_form;
mod opponents;
mod pane;
mod past_games;
mod seats;

pub(super) use analysis_pane::AnalysisPane;
pub(super) use names_form::NamesForm;
pub(super) use pane::FourPane;

use crate::controller::four::{FourDialog, FourInput, FourPage, PastGamesInput};
use crate::four::{PlayerNames, Players};
use crate::ui::dialogs::{is_accepted, load};
use crate::ui::widgets::Built;

pub(super) async fn ask(parent: &gtk::Window, dialog: FourDialog) -> Option<FourInput> {
    match dialog {
        FourDialog::Names(dialog) => {
            let form = NamesForm::new(&dialog.names, dialog.has_guest);
            let is_accepted = is_accepted(&form, parent).await;
            is_accepted.then(|| FourInput::SetNames(form.names()))
        }
        FourDialog::NewPair => {
            let form = NamesForm::new(&PlayerNames::default(), true);
            let is_accepted = is_accepted(&form, parent).await;
            is_accepted.then(|| FourInput::Match(Players::new(form.names(), None)))
        }
        FourDialog::DeleteAllGames => {
            let question: adw::MessageDialog = load("delete-games");
            let is_accepted = is_accepted(&question, parent).await;
            is_accepted.then_some(FourInput::PastGames(PastGamesInput::DeleteAll))
        }
    }
}

pub(super) fn build_page(page: &FourPage, focused: Option<&str>) -> Built {
    match page {
        FourPage::Opponents(page) => opponents::build(page),
        FourPage::PastGames(page) => past_games::build(page, focused),
    }
}
