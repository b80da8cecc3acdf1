//! A thumbnail of a maze that is too big for the window: the part on show, and the player.

use gtk::prelude::*;

use crate::geometry::{Position, Region, Size};
use crate::text::tr;
use crate::ui::widgets::set_class;

const DOTS: Size = Size::new(9, 15);

pub(super) fn show(overview: &gtk::Grid, maze: Size, view: Region, here: Position) {
    overview.set_visible(view.size != maze);
    if view.size == maze {
        return;
    }
    let dot_of = |at: Position| {
        Position::new(
            at.row * DOTS.rows / maze.rows,
            at.col * DOTS.cols / maze.cols,
        )
    };
    let first = dot_of(view.origin);
    let last = dot_of(Position::new(
        view.origin.row + view.size.rows - 1,
        view.origin.col + view.size.cols - 1,
    ));
    for at in DOTS.positions() {
        let (col, row) = (at.col as i32, at.row as i32);
        let dot = overview.child_at(col, row).unwrap_or_else(|| {
            let dot = gtk::Box::builder()
                .css_classes(["dot"])
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build();
            overview.attach(&dot, col, row, 1, 1);
            dot.upcast()
        });
        let is_in_view =
            (first.row..=last.row).contains(&at.row) && (first.col..=last.col).contains(&at.col);
        set_class(&dot, "in-view", is_in_view);
        set_class(&dot, "here", at == dot_of(here));
    }
    let words = tr!(
        "Row {row} of {rows}, column {column} of {columns}",
        row = here.row + 1,
        rows = maze.rows,
        column = here.col + 1,
        columns = maze.cols
    );
    overview.set_tooltip_text(Some(&words));
    overview.update_property(&[gtk::accessible::Property::Label(&words)]);
}
