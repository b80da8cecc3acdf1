//! A pane for each game and for the editor.

mod bulls;
mod editor;
mod four;
mod maze;
mod overview;
mod pane;
mod stage;

use std::cell::RefCell;

use bulls::MazeGuiPane;
use editor::EditorPane;
use four::FourPane;
use gtk::prelude::*;
use maze::MazePane;
use pane::Pane;
use stage::Stage;

use super::board::BoardView;
use crate::controller::{AppView, GameKind, Page, Panel};

pub(super) struct Panes {
    bulls: MazeGuiPane,
    four: FourPane,
    maze: MazePane,
    editor: EditorPane,
    /// Most views differ only on the board.
    last_panel: RefCell<Option<Panel>>,
}

impl Default for Panes {
    fn default() -> Self {
        Self {
            bulls: new_pane(Page::Game(GameKind::Bulls)),
            four: new_pane(Page::Game(GameKind::Four)),
            maze: new_pane(Page::Game(GameKind::Maze)),
            editor: new_pane(Page::Editor),
            last_panel: RefCell::default(),
        }
    }
}

fn new_pane<P: Pane>(page: Page) -> P {
    let pane: P = glib::Object::new();
    pane.stage().board().set_page(page, P::board_name());
    pane
}

impl Panes {
    pub fn add_to(&self, stack: &adw::ViewStack) {
        for game in GameKind::all() {
            let child: gtk::Widget = match game {
                GameKind::Bulls => self.bulls.clone().upcast(),
                GameKind::Four => self.four.clone().upcast(),
                GameKind::Maze => {
                    let both = gtk::Box::builder().homogeneous(true).build();
                    both.append(&self.maze);
                    both.append(&self.editor);
                    both.upcast()
                }
            };
            let icon = game.descriptor().icon;
            stack.add_titled_with_icon(&child, Some(game.name()), game.title(), icon);
        }
    }

    pub fn board(&self, page: Page) -> &BoardView {
        self.stage(page).board()
    }

    /// A pane gets its labels only when it is first shown, which keeps start-up quick.
    pub fn show(&self, view: AppView) {
        self.editor.set_visible(view.is_editing);
        self.maze.set_visible(!view.is_editing);
        // The stack leaves its other pages in the accessibility tree, unless they are hidden.
        for page in Page::all() {
            self.stage(page).set_visible(page == view.page);
        }
        let (stage, view) = (self.stage(view.page), view.board);
        stage.set_headline(view.status.headline);
        stage.set_detail(view.status.detail);
        if self.last_panel.borrow().as_ref() != Some(&view.panel) {
            match &view.panel {
                Panel::Bulls(panel) => self.bulls.show_panel(panel),
                Panel::Four(panel) => self.four.show_panel(panel),
                Panel::Maze(panel) => self.maze.show_panel(panel),
                Panel::Editor(panel) => self.editor.show_panel(panel),
            }
            self.last_panel.replace(Some(view.panel));
        }
        stage.board().show(view.scene, view.cursor, view.speech);
    }

    fn stage(&self, page: Page) -> &Stage {
        match page {
            Page::Game(GameKind::Bulls) => self.bulls.stage(),
            Page::Game(GameKind::Four) => self.four.stage(),
            Page::Game(GameKind::Maze) => self.maze.stage(),
            Page::Editor => self.editor.stage(),
        }
    }
}
