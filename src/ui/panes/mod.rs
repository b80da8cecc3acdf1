//! A pane for each game and for the editor. Each is made when it is first shown.

mod bulls;
mod editor;
mod four;
mod maze;
mod pane;

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use bulls::MazeGuiPane;
use editor::EditorPane;
use four::FourPane;
use gtk::prelude::*;
use maze::MazePane;
use pane::Pane;

use super::stage::Stage;
use super::widgets::{children_of, mend_menus};
use crate::controller::{GameKind, Page, Panel};

#[derive(Default)]
pub(super) struct Panes {
    /// The stack's page for each game. Key Maze shares its own with the editor.
    holders: RefCell<BTreeMap<GameKind, gtk::Box>>,
    bulls: OnceCell<MazeGuiPane>,
    four: OnceCell<FourPane>,
    maze: OnceCell<MazePane>,
    editor: OnceCell<EditorPane>,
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

    /// Shows the pane that this panel belongs to and no other, and gives its stage.
    pub fn show(&self, page: Page, panel: &Panel) -> Stage {
        let is_new = self.last_panel.replace(Some(panel.clone())).as_ref() != Some(panel);
        match panel {
            Panel::Bulls => self.show_pane(&self.bulls, page, is_new.then_some(&())),
            Panel::Four(panel) => self.show_pane(&self.four, page, is_new.then_some(panel)),
            Panel::Maze(panel) => self.show_pane(&self.maze, page, is_new.then_some(panel)),
            Panel::Editor(panel) => self.show_pane(&self.editor, page, is_new.then_some(panel)),
        }
    }

    fn show_pane<P: Pane>(&self, cell: &OnceCell<P>, page: Page, news: Option<&P::Panel>) -> Stage {
        let holders = self.holders.borrow();
        let pane = cell.get_or_init(|| {
            let pane: P = glib::Object::new();
            pane.stage().board().set_page(page, P::board_name());
            mend_menus(pane.upcast_ref());
            holders[&page.game()].append(&pane);
            pane
        });
        if let Some(panel) = news {
            pane.show_panel(panel);
            // The stack leaves its other pages in the accessibility tree, unless they are hidden.
            for other in holders.values().flat_map(children_of) {
                other.set_visible(other == *pane.upcast_ref::<gtk::Widget>());
            }
        }
        pane.stage().clone()
    }
}
