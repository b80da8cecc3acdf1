//! The keys that play.

use glib::Propagation;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Window;
use super::held_key::Press;
use super::key_meaning::{Meaning, meaning};
use crate::ui::game_kind::GameKind;
use crate::ui::keyboard_layout::{self, Keystroke};
use crate::ui::widgets::children_of;

impl Window {
    pub(super) fn listen_to_keys(&self) {
        let keys = gtk::EventControllerKey::new();
        // A focused button would take the arrows before a bubbling handler saw them.
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.connect_key_pressed(glib::clone!(
            #[weak(rename_to = window)]
            self,
            #[upgrade_or]
            Propagation::Proceed,
            move |keys, _, _, _| match keyboard_layout::key_event(keys) {
                Some(event) => window.on_key(&event),
                None => Propagation::Proceed,
            }
        ));
        let release = |window: &Self| window.imp().held_key.borrow_mut().release();
        keys.connect_key_released(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_, _, _, _| release(&window)
        ));
        self.connect_is_active_notify(release);
        self.add_controller(keys);
        self.add_shortcuts_for_any_layout();
        self.return_focus_from_menus(self.upcast_ref());
    }

    fn on_key(&self, event: &gtk::gdk::KeyEvent) -> Propagation {
        let stroke = Keystroke::of(event);
        let is_in_editor = self.game() == GameKind::Maze && self.is_editing();
        match meaning(&stroke, is_in_editor) {
            Some(meaning) if !self.focus_keeps(meaning) => {
                let (sent, now) = (event.time().into(), glib::monotonic_time() / 1000);
                let press = self
                    .imp()
                    .held_key
                    .borrow_mut()
                    .press(stroke.key, sent, now);
                if press == Press::First || (press == Press::Repeat && self.may_repeat(meaning)) {
                    self.obey(meaning);
                }
                Propagation::Stop
            }
            // The focused square is a label, which would keep this key to copy its own text.
            None if keyboard_layout::matches(event, &stroke, "<Ctrl>c")
                && self.pane().stage().board().holds_focus() =>
            {
                self.copy();
                Propagation::Stop
            }
            _ => Propagation::Proceed,
        }
    }

    /// GTK can leave the focus in a closed submenu, where no shortcut works.
    fn return_focus_from_menus(&self, within: &gtk::Widget) {
        if let Some(menu) = within.downcast_ref::<gtk::Popover>() {
            menu.connect_closed(glib::clone!(
                #[weak(rename_to = window)]
                self,
                move |_| {
                    glib::idle_add_local_once(move || {
                        window.pane().stage().board().grab_focus();
                    });
                }
            ));
        } else {
            let children = children_of(within);
            children.for_each(|child| self.return_focus_from_menus(&child));
        }
    }

    fn may_repeat(&self, meaning: Meaning) -> bool {
        match meaning {
            Meaning::Play(command) => self.pane().may_repeat(command),
            Meaning::MoveCursor(_) => true,
            Meaning::ActivateCursor => false,
        }
    }

    /// Menus and text fields keep all their keys, and a button keeps Enter.
    fn focus_keeps(&self, meaning: Meaning) -> bool {
        let Some(focus) = GtkWindowExt::focus(self).filter(WidgetExt::is_mapped) else {
            return false;
        };
        focus.is::<gtk::Editable>()
            || focus.ancestor(gtk::Popover::static_type()).is_some()
            || (meaning == Meaning::ActivateCursor && focus.is::<gtk::Button>())
    }

    fn obey(&self, meaning: Meaning) {
        let board = self.pane().stage().board();
        board.grab_focus();
        match meaning {
            Meaning::Play(command) => self.pane().command(command),
            Meaning::MoveCursor(way) => board.move_cursor(way),
            Meaning::ActivateCursor => board.activate_cursor(),
        }
    }
}
