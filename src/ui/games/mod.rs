//! The window's list of games: each one's pane, its dialogs and its page of Preferences.

mod bulls;
mod editor;
mod four;
mod maze;
#[cfg(test)]
mod tests;

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use bulls::MazeGuiPane;
use editor::EditorPane;
use four::{AnalysisPane, FourPane};
use gtk::prelude::*;
use maze::MazePane;

use super::dialogs::FormDialog;
use super::pane::{Pane, ShownPane};
use super::widgets::{Built, children_of, mend_menus};
use crate::controller::view::View;
use crate::controller::{Command, GameDialog, GameKind, GamePage, GamePreferences, Panel};
use crate::design::Format;

/// Each pane is made when it is first shown.
#[derive(Default)]
pub(super) struct Panes {
    bulls: OnceCell<MazeGuiPane>,
    four: OnceCell<FourPane>,
    analysis: OnceCell<AnalysisPane>,
    maze: OnceCell<MazePane>,
    /// One for each [`Format`], since each lies under its own game's tab.
    editors: [OnceCell<EditorPane>; Format::ALL.len()],
    /// The stack's page for each game. The editor and the analysis board share their game's.
    holders: RefCell<BTreeMap<GameKind, gtk::Box>>,
    /// Most views differ only on the board.
    last_panel: RefCell<Option<Panel>>,
}

impl Panes {
    pub fn add_to(&self, stack: &adw::ViewStack) {
        for game in GameKind::all() {
            let holder = gtk::Box::builder().homogeneous(true).build();
            let icon = game.descriptor().icon;
            stack.add_titled_with_icon(&holder, Some(game.name()), game.title(), icon);
            self.holders.borrow_mut().insert(game, holder);
        }
    }

    /// Shows the pane that this panel belongs to, and no other.
    pub fn show(&self, game: GameKind, panel: &Panel, view: View) -> ShownPane {
        let is_new = self.last_panel.replace(Some(panel.clone())).as_ref() != Some(panel);
        match panel {
            Panel::Bulls => self.show_in(&self.bulls, game, is_new.then_some(&()), view),
            Panel::Four(panel) => self.show_in(&self.four, game, is_new.then_some(panel), view),
            Panel::Analysis(panel) => {
                self.show_in(&self.analysis, game, is_new.then_some(panel), view)
            }
            Panel::Maze(panel) => self.show_in(&self.maze, game, is_new.then_some(panel), view),
            Panel::Editor(panel) => {
                let pane = &self.editors[panel.tool.format() as usize];
                self.show_in(pane, game, is_new.then_some(panel), view)
            }
        }
    }

    fn show_in<P: Pane>(
        &self,
        cell: &OnceCell<P>,
        game: GameKind,
        new_panel: Option<&P::Panel>,
        view: View,
    ) -> ShownPane {
        let holders = self.holders.borrow();
        let pane = cell.get_or_init(|| {
            let pane: P = glib::Object::new();
            mend_menus(pane.upcast_ref());
            holders[&game].append(&pane);
            pane
        });
        if let Some(panel) = new_panel {
            pane.show_panel(panel);
            // A change of pane always brings a new panel. The stack leaves its other pages in the
            // accessibility tree, unless they are hidden.
            for other in holders.values().flat_map(children_of) {
                other.set_visible(other == *pane.upcast_ref::<gtk::Widget>());
            }
        }
        pane.show_view(view);
        ShownPane {
            stage: pane.stage().clone(),
            on_key: P::on_key,
        }
    }
}

/// Shows a dialog that a controller has asked for, and gives the answer, if there is one.
pub(super) async fn ask(parent: &gtk::Window, dialog: GameDialog) -> Option<Command> {
    match dialog {
        GameDialog::Four(dialog) => four::ask(parent, dialog).await.map(Command::from),
        GameDialog::Maze(dialog) => maze::ask(parent, dialog).await.map(Command::from),
        GameDialog::Editor(dialog) => editor::ask(parent, dialog).await.map(Command::from),
    }
}

/// `focused` is the name of the widget that had the focus on the page before.
pub(super) fn build_page(page: &GamePage, focused: Option<&str>) -> Built {
    match page {
        GamePage::Four(page) => four::build_page(page, focused),
    }
}

/// Whether a window is a form whose fields hold work, which quitting must not drop.
pub(super) fn holds_work(window: &gtk::Window) -> bool {
    window.is::<four::NamesForm>()
        || window.is::<editor::MessagesForm>()
        || window.is::<FormDialog>()
}

/// Each page is named as its game is. `send` is told of every change.
pub(super) fn preference_pages(
    shown: GamePreferences,
    send: impl Fn(Command) + Clone + 'static,
) -> Vec<adw::PreferencesPage> {
    vec![bulls::set_up_page(shown.bulls, send)]
}
