//! One square by itself, as the theme draws it.

use gtk::prelude::*;

use crate::controller::GameKind;

/// The classes of the board and of the square are parted by spaces.
pub(in crate::ui) fn sample(game: GameKind, board: &str, cell: &str) -> gtk::Widget {
    let classes = |own: &[&str], more: &str| -> Vec<String> {
        own.iter()
            .copied()
            .chain(more.split_whitespace())
            .map(String::from)
            .collect()
    };
    let has_number = cell.contains("herd") || cell.contains("score");
    let square = gtk::Label::builder()
        .css_classes(classes(&["cell"], cell))
        .label(if has_number { "3" } else { "" })
        .layout_manager(&gtk::BinLayout::new())
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    let board = adw::Bin::builder()
        .name("board")
        .css_classes(classes(&["board", "sample", game.name()], board))
        .halign(gtk::Align::Center)
        .valign(gtk::Align::Center)
        .child(&square);
    board.build().upcast()
}
