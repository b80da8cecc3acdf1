//! The board's cursor is real keyboard focus, so a screen reader reads its square.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;

use crate::controller::view::Speech;
use crate::geometry::Position;
use crate::ui::announce;

#[derive(Default)]
pub(super) struct Focus {
    square: Cell<Position>,
    /// The label of the cursor's square.
    label: RefCell<Option<gtk::Label>>,
    /// What has been said, so that a mere redraw says nothing.
    spoken: RefCell<Speech>,
}

impl Focus {
    pub fn square(&self) -> Position {
        self.square.get()
    }

    /// Puts the cursor on the label that now shows its square.
    pub fn show(&self, label: &gtk::Label, square: Position, take_focus: bool) {
        self.square.set(square);
        let before = self.label.replace(Some(label.clone()));

        if take_focus && announce::is_on_the_bus() {
            self.grab();
        }
        if let Some(left) = before.filter(|before| before != label) {
            left.reset_property(gtk::AccessibleProperty::Description);
        }
    }

    /// Call it before `label` is shown, so that a reader finds its description with the focus.
    pub fn speak(&self, board: &gtk::Grid, label: &gtk::Label, speech: Speech) {
        let is_news = self.spoken.replace(speech.clone()) != speech;
        if announce::can_announce() {
            // New labels are often replaced once more, when the room for them is known.
            let is_new_board = self
                .label
                .borrow()
                .as_ref()
                .is_none_or(|label| label.parent().is_none());
            if is_new_board {
                announce::announce(board, speech.text);
            } else if is_news {
                announce::announce_at_once(board, speech.text);
            }
        } else if is_news || self.label.borrow().as_ref() != Some(label) {
            announce::describe(label, &speech.text);
        }
    }

    /// For a board that comes back into view. A description is read again with its square anyway.
    pub fn speak_again(&self, board: &gtk::Grid) {
        if announce::can_announce() {
            announce::announce(board, self.spoken.borrow().text.clone());
        }
    }

    pub fn grab(&self) -> bool {
        let label = self.label.borrow().clone();
        let Some(root) = label.as_ref().and_then(WidgetExt::root) else {
            return false;
        };
        // A label's own `grab_focus` wants text to select.
        root.set_focus(label.as_ref());
        true
    }
}
