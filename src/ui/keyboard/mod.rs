//! The keys that play.

mod held_key;
mod layout;
mod meaning;

use std::cell::RefCell;
use std::rc::Rc;

use glib::Propagation;
use gtk::gdk;
use gtk::prelude::*;
use held_key::{HeldKey, Press};
use layout::Keystroke;
pub(super) use layout::add_shortcuts;
use meaning::{Meaning, meaning};

use super::action::Action;
use super::board::BoardView;
use super::event::Event;
use crate::controller::{Command, CopyWhat, CoreCommand, PlayKey};

/// Has the keys that play go to the board on show, wherever in the window the focus is.
pub(super) fn listen<W: IsA<gtk::Window>>(window: &W, board: fn(&W) -> Option<BoardView>) {
    let keys = gtk::EventControllerKey::new();
    // A focused button would take the arrows before a bubbling handler saw them.
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    let held = Rc::new(RefCell::new(HeldKey::default()));
    let (weak, pressed, released) = (window.downgrade(), held.clone(), held.clone());
    keys.connect_key_pressed(move |keys, _, _, _| {
        let board = weak.upgrade().and_then(|window| board(&window));
        match board.zip(layout::key_event(keys)) {
            Some((board, event)) => on_key(&board, &event, &pressed),
            None => Propagation::Proceed,
        }
    });
    keys.connect_key_released(move |_, _, _, _| released.borrow_mut().release());
    window.connect_is_active_notify(move |_| held.borrow_mut().release());
    window.as_ref().add_controller(keys);
}

fn on_key(board: &BoardView, event: &gdk::KeyEvent, held: &RefCell<HeldKey>) -> Propagation {
    let stroke = Keystroke::of(event);
    match meaning(&stroke, board.page()) {
        Some(meaning) if !focus_keeps(board, meaning) => {
            let (sent, now) = (event.time().into(), glib::monotonic_time() / 1000);
            let press = held.borrow_mut().press(stroke.key, sent, now);
            let command = match (meaning, press) {
                (_, Press::Surplus) => return Propagation::Stop,
                (Meaning::MoveCursor(way), _) => CoreCommand::MoveCursor(way).into(),
                (Meaning::Play(key), Press::First) => Command::Key(key),
                (Meaning::Play(key), Press::Repeat) => Command::HeldKey(key),
            };
            board.grab_focus();
            Event::from(command).send_from(board);
            Propagation::Stop
        }
        // The focused square is a label, which would keep this key to copy its own text.
        None if layout::matches(event, &stroke, "<Ctrl>c") && board.holds_focus() => {
            Event::Action(Action::Copy(CopyWhat::Position)).send_from(board);
            Propagation::Stop
        }
        _ => Propagation::Proceed,
    }
}

/// Menus and text fields keep all their keys, and a button keeps Enter.
fn focus_keeps(board: &BoardView, meaning: Meaning) -> bool {
    let focus = board.root().and_then(|window| window.focus());
    focus.filter(WidgetExt::is_mapped).is_some_and(|focus| {
        focus.is::<gtk::Editable>()
            || focus.ancestor(gtk::Popover::static_type()).is_some()
            || (meaning == Meaning::Play(PlayKey::Enter) && focus.is::<gtk::Button>())
    })
}
