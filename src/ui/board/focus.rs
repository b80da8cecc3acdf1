//! The board's cursor is real keyboard focus, so a screen reader reads its square.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;

use crate::controller::view::{Cursor, Speech};
use crate::geometry::Position;
use crate::ui::announce;
use crate::ui::widgets::set_class;

#[derive(Default)]
pub(super) struct Focus {
    square: Cell<Position>,
    /// The only focusable label, which makes the board one stop for Tab.
    label: RefCell<Option<gtk::Label>>,
    /// What that label has been given to say, so that a mere redraw says nothing.
    spoken: RefCell<Speech>,
}

impl Focus {
    pub fn square(&self) -> Position {
        self.square.get()
    }

    /// Puts the cursor on the label that now shows its square.
    pub fn show(&self, label: &gtk::Label, cursor: Cursor, speech: Speech, take_focus: bool) {
        self.square.set(cursor.square);
        let before = self.label.replace(Some(label.clone()));
        label.set_focusable(true);
        if before.as_ref() != Some(label) || *self.spoken.borrow() != speech {
            announce::describe(label, &speech.text);
            self.spoken.replace(speech);
        }
        set_class(label, "cursor", cursor.is_drawn);
        if take_focus {
            self.grab();
        }
        if let Some(left) = before.filter(|before| before != label) {
            left.set_focusable(false);
            left.remove_css_class("cursor");
            left.reset_property(gtk::AccessibleProperty::Description);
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
