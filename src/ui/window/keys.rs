//! The keys that play.

use glib::Propagation;
use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Window;
use super::held_key::Press;
use crate::geometry::Direction;
use crate::ui::pane::Command;
use crate::ui::widgets::children_of;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Meaning {
    Play(Command),
    MoveCursor(Direction),
    ActivateCursor,
}

fn meaning(key: Key, modifiers: ModifierType) -> Option<Meaning> {
    let shortcut = ModifierType::CONTROL_MASK | ModifierType::ALT_MASK | ModifierType::SUPER_MASK;
    if modifiers.intersects(shortcut) {
        return None;
    }
    let arrow = |way| match modifiers.contains(ModifierType::SHIFT_MASK) {
        true => Meaning::MoveCursor(way),
        false => Meaning::Play(Command::Arrow(way)),
    };
    Some(match key {
        Key::Up | Key::KP_Up => arrow(Direction::North),
        Key::Right | Key::KP_Right => arrow(Direction::East),
        Key::Down | Key::KP_Down => arrow(Direction::South),
        Key::Left | Key::KP_Left => arrow(Direction::West),
        Key::Return | Key::KP_Enter | Key::ISO_Enter | Key::space => Meaning::ActivateCursor,
        Key::period | Key::KP_Decimal => Meaning::Play(Command::Wait),
        _ => Meaning::Play(Command::Character(
            key.to_unicode()
                .filter(char::is_ascii_alphanumeric)?
                .to_ascii_lowercase(),
        )),
    })
}

fn is_copy(key: Key, modifiers: ModifierType) -> bool {
    key.to_lower() == Key::c && modifiers - ModifierType::LOCK_MASK == ModifierType::CONTROL_MASK
}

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
            move |keys, key, _, modifiers| match meaning(key, modifiers) {
                Some(meaning) if !window.focus_keeps(meaning) => {
                    let (sent, now) = (
                        keys.current_event_time().into(),
                        glib::monotonic_time() / 1000,
                    );
                    let press = window.imp().held_key.borrow_mut().press(key, sent, now);
                    if press == Press::First
                        || (press == Press::Repeat && window.may_repeat(meaning))
                    {
                        window.obey(meaning);
                    }
                    Propagation::Stop
                }
                // The focused square is a label, which would keep this key to copy its own text.
                None if is_copy(key, modifiers) && window.pane().stage().board().holds_focus() => {
                    let _ = WidgetExt::activate_action(&window, "win.copy", None);
                    Propagation::Stop
                }
                _ => Propagation::Proceed,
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
        self.return_focus_from_menus(self.upcast_ref());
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
