//! The dots of a large maze's thumbnail.

use gtk::prelude::*;

use crate::controller::Overview;
use crate::ui::widgets::set_class;

pub(super) fn show(grid: &gtk::Grid, overview: Option<&Overview>) {
    grid.set_visible(overview.is_some());
    let Some(overview) = overview else { return };
    grid.set_direction(gtk::TextDirection::Ltr);
    for at in Overview::DOTS.positions() {
        let (col, row) = (at.col as i32, at.row as i32);
        let dot = grid.child_at(col, row).unwrap_or_else(|| {
            let dot = gtk::Box::builder()
                .css_classes(["dot"])
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build();
            grid.attach(&dot, col, row, 1, 1);
            dot.upcast()
        });
        set_class(&dot, "in-view", overview.is_on_show(at));
        set_class(&dot, "here", at == overview.here);
    }
    grid.set_tooltip_text(Some(&overview.words));
    grid.update_property(&[gtk::accessible::Property::Label(&overview.words)]);
}
