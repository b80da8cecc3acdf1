//! Every action of the window, with its keys, in one table.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{Window, imp};
use crate::geometry::Direction::{East, North, South, West};
use crate::ui::game_kind::GameKind;
use crate::ui::maze::Original;
use crate::ui::pane::Command;
use crate::ui::{help, keyboard_layout, preferences};

type Action = (&'static str, &'static str, fn(&Window));

const ZOOM_IN: &str = "<Ctrl>plus|<Ctrl>equal|<Ctrl>KP_Add|KP_Add";
const ZOOM_OUT: &str = "<Ctrl>minus|<Ctrl>KP_Subtract|KP_Subtract";

/// The name, the keys (alternatives are parted by `|`) and what it does.
#[rustfmt::skip]
const ACTIONS: &[Action] = &[
    ("win.undo",        "<Ctrl>z",                |w| w.pane().undo()),
    ("win.redo",        "<Ctrl><Shift>z|<Ctrl>y", |w| w.pane().redo()),
    ("win.hint",        "<Ctrl>h",                |w| w.pane().hint()),
    ("win.restart",     "<Ctrl>r",                |w| w.pane_to_begin().restart()),
    ("win.new-game",    "<Ctrl>n",                |w| w.pane_to_begin().new_game()),
    ("win.chapters",    "<Ctrl>l",                Window::choose_chapter),
    ("win.open",        "<Ctrl>o",                Window::choose_file_to_open),
    ("win.save",        "<Ctrl>s",                Window::save_what_is_shown),
    ("win.save-as",     "<Ctrl><Shift>s",         |w| w.save_maze_as(Rc::new(|_| {}))),
    ("win.edit",        "<Ctrl>e",                Window::edit_this_maze),
    ("win.draw",        "",                       |w| w.edit(Original::default())),
    ("win.play-test",   "",                       Window::play_test),
    ("win.leave-editor", "",                      Window::leave_editor),
    ("win.zoom-in",     ZOOM_IN,                  |w| w.pane().stage().board().zoom(1)),
    ("win.zoom-out",    ZOOM_OUT,                 |w| w.pane().stage().board().zoom(-1)),
    ("win.copy",        "<Ctrl>c",                Window::copy),
    ("win.copy-game",   "<Ctrl><Shift>c",         |w| w.copy_game(false)),
    ("win.copy-moves",  "",                       |w| w.copy_game(true)),
    ("win.daily",       "<Ctrl>d",                Window::play_daily),
    ("win.records",     "",                       Window::show_records),
    ("win.paste",       "<Ctrl>v",                Window::paste),
    ("win.show-bulls",  "<Alt>1|<Alt>KP_1",       |w| w.show_game(GameKind::Bulls)),
    ("win.show-four",   "<Alt>2|<Alt>KP_2",       |w| w.show_game(GameKind::Four)),
    ("win.show-maze",   "<Alt>3|<Alt>KP_3",       |w| w.show_game(GameKind::Maze)),
    ("win.go-north",    "",                       |w| w.pane().command(Command::Arrow(North))),
    ("win.go-east",     "",                       |w| w.pane().command(Command::Arrow(East))),
    ("win.go-south",    "",                       |w| w.pane().command(Command::Arrow(South))),
    ("win.go-west",     "",                       |w| w.pane().command(Command::Arrow(West))),
    ("win.wait",        "",                       |w| w.pane().command(Command::Wait)),
    ("win.preferences", "<Ctrl>comma",            |w| preferences::show(w, w.game().name())),
    ("win.themes",      "<Ctrl>t",                |w| preferences::show(w, "appearance")),
    ("win.inspect",     "<Ctrl>i",                Window::toggle_inspector),
    ("win.how-to-play", "F1",                     |w| help::show_how_to_play(w, w.game())),
    ("win.shortcuts",   "<Ctrl>question",         |w| help::show_shortcuts(w)),
    ("win.about",       "",                       |w| help::show_about(w)),
    ("win.quit",        "<Ctrl>q|<Ctrl>w",        |w| w.close()),
];

/// The keys are bound on the window rather than on the application, so that a
/// focused text field gets its own Ctrl+Z first.
pub(super) fn install(class: &mut <imp::Window as ObjectSubclass>::Class) {
    for &(name, keys, activate) in ACTIONS {
        class.install_action(name, None, move |window, _, _| activate(window));
        // The last one bound is the one that menus show.
        for keys in keys.rsplit('|').filter(|keys| !keys.is_empty()) {
            let trigger = gtk::ShortcutTrigger::parse_string(keys);
            let action = gtk::NamedAction::new(name);
            class.add_shortcut(&gtk::Shortcut::new(trigger, Some(action)));
        }
    }
}

impl Window {
    pub(super) fn add_shortcuts_for_any_layout(&self) {
        let shortcuts = ACTIONS.iter().map(|&(name, keys, _)| (name, keys));
        keyboard_layout::add_shortcuts(self, shortcuts.collect());
    }

    pub(super) fn update_actions(&self) {
        let stage = self.pane().stage();
        self.action_set_enabled("win.undo", stage.can_undo());
        self.action_set_enabled("win.redo", stage.can_redo());
        self.action_set_enabled("win.hint", stage.can_hint());
        for action in [
            "win.go-north",
            "win.go-east",
            "win.go-south",
            "win.go-west",
            "win.wait",
        ] {
            self.action_set_enabled(action, !stage.is_over());
        }
        let is_maze = self.game() == GameKind::Maze;
        for action in ["win.edit", "win.zoom-in", "win.zoom-out"] {
            self.action_set_enabled(action, is_maze);
        }
        let is_editor = is_maze && self.is_editing();
        self.action_set_enabled("win.save", self.game() == GameKind::Bulls || is_editor);
        self.action_set_enabled("win.save-as", is_editor);
    }
}
