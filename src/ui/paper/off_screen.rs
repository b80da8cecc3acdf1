//! Drawing widgets in a window that is never shown.

use std::cell::RefCell;
use std::collections::HashMap;

use gtk::prelude::*;
use gtk::{gdk, gsk};

use crate::controller::GameKind;
use crate::controller::view::{Cursor, Picture, Speech};
use crate::ui::board::BoardView;

thread_local! {
    /// One for each display. GTK 4.8 crashes after freeing a window that was never shown.
    static WINDOWS: RefCell<HashMap<gdk::Display, gtk::Window>> = RefCell::default();
}

/// What has been drawn, and its size in pixels.
pub(super) struct Drawing {
    pub node: gsk::RenderNode,
    pub width: i32,
    pub height: i32,
}

/// At this size, or larger if it needs more. The display decides the theme, and `classes` are those
/// of a window that has it.
pub(super) fn draw(
    content: &impl IsA<gtk::Widget>,
    (width, height): (i32, i32),
    display: &gdk::Display,
    classes: &[&str],
) -> Drawing {
    let new_window = || gtk::Window::builder().display(display).build();
    let window = WINDOWS.with_borrow_mut(|windows| {
        windows
            .entry(display.clone())
            .or_insert_with(new_window)
            .clone()
    });
    window.set_css_classes(classes);
    let holder = adw::Bin::builder().child(content).build();
    window.set_child(Some(&holder));
    // GTK draws only what is mapped, and would wait for the window to do that.
    holder.map();
    let width = width.max(holder.measure(gtk::Orientation::Horizontal, -1).0);
    let height = height.max(holder.measure(gtk::Orientation::Vertical, width).0);
    holder.allocate(width, height, -1, None);
    let snapshot = gtk::Snapshot::new();
    holder.snapshot_child(content, &snapshot);
    holder.unmap();
    window.set_child(gtk::Widget::NONE);
    let node = snapshot
        .to_node()
        .unwrap_or_else(|| gsk::ContainerNode::new(&[]).upcast());
    Drawing {
        node,
        width,
        height,
    }
}

pub(super) fn game_of(picture: &Picture) -> GameKind {
    GameKind::from_name(picture.game).unwrap_or_default()
}

/// It fills whatever room it is given.
pub(super) fn board(picture: &Picture) -> BoardView {
    let board: BoardView = glib::Object::builder()
        .property("is-off-screen", true)
        .build();
    board.set_game(game_of(picture), &picture.title);
    board.swap_classes(picture.scene.clone(), Cursor::default(), Speech::default());
    board
}
