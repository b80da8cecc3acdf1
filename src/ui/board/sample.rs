//! One square by itself, as the theme draws it.

use gtk::AccessibleRole::Presentation;
use gtk::prelude::*;

use super::layer::new_label;
use crate::controller::GameKind;
use crate::controller::view::Layer;

/// The labels of a square that is written as `ground / layer piece / layer piece`: for each, the
/// class of its layer and its own classes.
pub(in crate::ui) fn sample_labels(square: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut labels = square.split(" / ");
    let ground = labels.next().map(|ground| (Layer::Ground.class(), ground));
    ground
        .into_iter()
        .chain(labels.filter_map(|label| label.split_once(' ')))
}

/// `board` is the board's further classes, parted by spaces.
pub(in crate::ui) fn sample(game: GameKind, board: &str, square: &str) -> gtk::Widget {
    let sample = lone_board(game, board);
    for (layer, classes) in sample_labels(square) {
        add_label(&sample, layer, classes);
    }
    sample.upcast()
}

/// A figure on no ground, to stand beside words.
pub(in crate::ui) fn lone_figure(game: GameKind, classes: &str) -> gtk::Widget {
    let sample = lone_board(game, "lone");
    add_label(&sample, Layer::Figures.class(), classes);
    sample.upcast()
}

fn lone_board(game: GameKind, classes: &str) -> gtk::Overlay {
    let all = ["board", "sample", game.name()].into_iter();
    gtk::Overlay::builder()
        .name("board")
        .css_classes(Vec::from_iter(all.chain(classes.split_whitespace())))
        .accessible_role(Presentation)
        .halign(gtk::Align::Center)
        .valign(gtk::Align::Center)
        .build()
}

fn add_label(board: &gtk::Overlay, layer: &str, classes: &str) {
    let label = new_label(Presentation);
    for class in classes.split_whitespace() {
        label.add_css_class(class);
    }
    if ["herd", "score", "column-number"]
        .iter()
        .any(|class| label.has_css_class(class))
    {
        label.set_text("3");
    }
    let layer = adw::Bin::builder()
        .css_classes([layer])
        .accessible_role(Presentation)
        .child(&label);
    board.add_overlay(&layer.build());
}
