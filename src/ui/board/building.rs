//! A board of many squares gets its labels over several frames, so that the window never stalls.
//! Meanwhile the view keeps its last picture, and takes keys but not the pointer.

use gtk::accessible::State;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{BoardView, Contents};
use crate::geometry::Size;

/// The most labels that are made without waiting for a frame.
const LABELS_AT_ONCE: usize = 500;
/// The same for a view's first board, whose art has yet to be decoded.
const FIRST_LABELS_AT_ONCE: usize = 100;
const LABELS_A_FRAME: usize = 320;

impl BoardView {
    pub(super) fn needs_building(&self, wanted: Size) -> bool {
        let size = self.imp().labels().borrow().size();
        let most = match size.area() {
            0 => FIRST_LABELS_AT_ONCE,
            _ => LABELS_AT_ONCE,
        };
        let is_slow = size != wanted && size.area().max(wanted.area()) > most;
        // A window that is not on screen yet keeps nobody waiting.
        let is_on_screen = self.root().is_some_and(|window| window.is_mapped());
        self.imp().is_building() || is_slow && is_on_screen
    }

    pub(super) fn build(&self, contents: Contents) {
        let imp = self.imp();
        if imp.building.replace(Some(contents)).is_some() {
            return;
        }
        if self.holds_focus() {
            self.grab_focus();
        }
        // For each label added to a grid that a screen reader may know, GTK counts all the others.
        // Leaving the window for a moment makes the grid unknown again.
        imp.board.set_child(gtk::Widget::NONE);
        imp.labels().borrow_mut().clear();
        imp.board.set_child(Some(&*imp.ground));
        imp.ground.update_state(&[State::Busy(true)]);
        self.add_tick_callback(|view, _| view.build_more());
    }

    fn build_more(&self) -> glib::ControlFlow {
        let imp = self.imp();
        let contents = imp.building.take().expect("only this ends the building");
        let size = imp.labels().borrow().size();
        let wanted = contents.scene.cells.size();
        if size != wanted {
            let made = if size.cols == wanted.cols {
                size.rows
            } else {
                0
            };
            // The first rows bring most of the new pictures.
            let more = made.clamp(1, LABELS_A_FRAME.div_ceil(wanted.cols));
            let rows = (made + more).min(wanted.rows);
            self.show_scene(contents.scene.with_rows(rows));
            imp.building.replace(Some(contents));
            return glib::ControlFlow::Continue;
        }
        self.show_at_once(contents, self.holds_focus());
        imp.ground.update_state(&[State::Busy(false)]);
        self.queue_draw();
        glib::ControlFlow::Break
    }
}
