//! The board's cursor. It is real keyboard focus, so a screen reader reads its square.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{BoardEvent, BoardView};
use crate::geometry::{Direction, Position};
use crate::ui::announce;

#[derive(Default)]
pub(super) struct Cursor {
    square: Position,
    /// It is drawn only for someone who is steering it. Otherwise it follows play unseen.
    is_drawn: bool,
    /// The only focusable label, which makes the board one stop for Tab.
    label: Option<gtk::Label>,
    /// What to say after the square's name.
    news: String,
    /// The news that the label has been given, so that a mere redraw says nothing.
    spoken: Option<String>,
}

impl BoardView {
    pub fn cursor(&self) -> Position {
        self.imp().cursor.borrow().square
    }

    /// Takes the cursor along with play. It arrives with the next scene.
    pub fn lead_cursor(&self, square: Position) {
        let mut cursor = self.imp().cursor.borrow_mut();
        (cursor.square, cursor.is_drawn) = (square, false);
    }

    /// Has a screen reader say this with the next scene.
    pub fn set_news(&self, news: String) {
        self.imp().cursor.borrow_mut().news = news;
    }

    /// Has the next news spoken even if it is the same as the last, as after a second bump.
    pub fn repeat_news(&self) {
        self.imp().cursor.borrow_mut().spoken = None;
    }

    pub fn add_news(&self, more: &str) {
        let news = &mut self.imp().cursor.borrow_mut().news;
        *news = format!("{news} {more}");
    }

    /// Has a screen reader say this first, about the scene that is on show.
    pub fn preface_news(&self, preface: &str) {
        let news = format!("{preface} {}", self.imp().cursor.borrow().news);
        self.set_news(news);
        self.settle_cursor(false);
    }

    pub fn move_cursor(&self, way: Direction) {
        let extent = self.imp().labels.borrow().scene().extent;
        self.steer_cursor_to(
            extent
                .neighbour(self.cursor(), way)
                .unwrap_or(self.cursor()),
        );
    }

    pub fn steer_cursor_to(&self, square: Position) {
        let mut cursor = self.imp().cursor.borrow_mut();
        cursor.square = square;
        cursor.is_drawn = true;
        cursor.news.clear();
        drop(cursor);
        self.emit(BoardEvent::ViewChanged);
    }

    pub fn activate_cursor(&self) {
        self.emit(BoardEvent::Activated(super::Spot {
            square: self.cursor(),
            part: super::Part::Floor,
        }));
    }

    pub(super) fn is_steered(&self) -> bool {
        self.imp().cursor.borrow().is_drawn
    }

    pub fn holds_focus(&self) -> bool {
        let focus = self.root().and_then(|root| root.focus());
        focus.is_some_and(|focus| focus.is_ancestor(self))
    }

    pub(super) fn draw_cursor(&self) {
        self.imp().cursor.borrow_mut().is_drawn = true;
        self.settle_cursor(false);
    }

    pub(super) fn focus_cursor(&self) -> bool {
        let label = self.imp().cursor.borrow().label.clone();
        // A label's own `grab_focus` wants text to select.
        let found = self.root().zip(label);
        found
            .map(|(root, label)| root.set_focus(Some(&label)))
            .is_some()
    }

    /// Puts the cursor on the label that now shows its square.
    pub(super) fn settle_cursor(&self, take_focus: bool) {
        let mut cursor = self.imp().cursor.borrow_mut();
        let Some(label) = self.imp().labels.borrow().of_square(cursor.square) else {
            return;
        };
        label.set_focusable(true);
        if cursor.label.as_ref() != Some(&label) || cursor.spoken.as_ref() != Some(&cursor.news) {
            announce::describe(&label, &cursor.news);
            cursor.spoken = Some(cursor.news.clone());
        }
        match cursor.is_drawn {
            true => label.add_css_class("cursor"),
            false => label.remove_css_class("cursor"),
        }
        let left = cursor.label.replace(label.clone());
        drop(cursor);
        if take_focus {
            self.focus_cursor();
        }
        if let Some(left) = left.filter(|left| *left != label) {
            left.set_focusable(false);
            left.remove_css_class("cursor");
            left.reset_property(gtk::AccessibleProperty::Description);
        }
    }
}
