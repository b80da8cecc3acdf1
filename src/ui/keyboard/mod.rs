//! The keys that play, on their way to the pane on show.

mod held_key;
mod keystroke;
mod shortcuts;

use std::cell::RefCell;
use std::rc::Rc;

use glib::Propagation;
use gtk::gdk::{self, ModifierType};
use gtk::prelude::*;
use held_key::{HeldKey, Press};
pub(super) use keystroke::Keystroke;
pub(super) use shortcuts::{add_shortcuts, show_in_menus};

use super::board::BoardView;
use super::signal::send;
use crate::controller::Command;

/// Where keys go: a board, and its pane's handler.
pub(super) type KeyTarget = (BoardView, fn(&Keystroke) -> Option<Command>);

/// Has the keys that play go to the pane on show, wherever in the window the focus is.
pub(super) fn listen<W: IsA<gtk::Window> + IsA<gtk::Widget>>(
    window: &W,
    target: fn(&W) -> Option<KeyTarget>,
) {
    let keys = gtk::EventControllerKey::new();
    // A focused button would take the arrows before a bubbling handler saw them.
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    let held = Rc::new(RefCell::new(HeldKey::default()));
    keys.connect_key_pressed(glib::clone!(
        #[strong]
        held,
        move |keys, _, _, _| {
            let target = keys.widget().and_downcast_ref().and_then(target);
            match target.zip(shortcuts::key_event(keys)) {
                Some((target, event)) => on_key_pressed(target, &event, &held),
                None => Propagation::Proceed,
            }
        }
    ));
    keys.connect_key_released(glib::clone!(
        #[strong]
        held,
        move |_, _, _, _| held.borrow_mut().release()
    ));
    window.connect_is_active_notify(move |_| held.borrow_mut().release());
    window.add_controller(keys);
}

fn on_key_pressed(
    (board, on_key): KeyTarget,
    event: &gdk::KeyEvent,
    held: &RefCell<HeldKey>,
) -> Propagation {
    let stroke = Keystroke::of(event);
    // The focused square is a label, which would keep this key to copy its own text.
    if shortcuts::matches(event, &stroke, "<Ctrl>c") && board.holds_focus() {
        return board.activate_action("win.share", None).is_ok().into();
    }
    let is_plain = (stroke.modifiers - ModifierType::SHIFT_MASK).is_empty();
    let command = on_key(&stroke).filter(|command| is_plain && !focus_keeps(&board, command));
    let Some(command) = command else {
        return Propagation::Proceed;
    };
    let now = glib::monotonic_time() / 1000;
    let press = held
        .borrow_mut()
        .press(stroke.key, event.time().into(), now);
    let command = match press {
        Press::First => Some(command),
        Press::Repeat => command.held(),
        Press::Surplus => None,
    };
    if let Some(command) = command {
        board.grab_focus();
        send(&board, command);
    }
    Propagation::Stop
}

/// Menus and text fields keep all their keys, and a button keeps Enter.
fn focus_keeps(board: &BoardView, command: &Command) -> bool {
    let focus = board.root().and_then(|window| window.focus());
    focus.filter(WidgetExt::is_mapped).is_some_and(|focus| {
        focus.is::<gtk::Editable>()
            || focus.ancestor(gtk::Popover::static_type()).is_some()
            || (*command == Command::Enter && focus.is::<gtk::Button>())
    })
}
