//! What a board tells its pane.

use crate::controller::view::{Room, Spot};

use crate::ui::signal::Signal;

pub(in crate::ui) const CLICKED: Signal<Spot> = Signal::new("clicked");
/// With the other button, or a long touch.
pub(in crate::ui) const SECONDARY_CLICKED: Signal<Spot> = Signal::new("secondary-clicked");
/// From the spot where the drag began, to the one that it has reached.
pub(in crate::ui) const DRAGGED: Signal<(Spot, Spot)> = Signal::new("dragged");
/// A click or a drag is over.
pub(in crate::ui) const RELEASED: Signal<()> = Signal::new("released");
/// The pointer has come to another spot, or left the board.
pub(in crate::ui) const HOVERED: Signal<Option<Spot>> = Signal::new("hovered");
pub(in crate::ui) const RESIZED: Signal<Room> = Signal::new("resized");

pub(super) fn declare_all() -> Vec<glib::subclass::Signal> {
    vec![
        CLICKED.declare(),
        SECONDARY_CLICKED.declare(),
        DRAGGED.declare(),
        RELEASED.declare(),
        HOVERED.declare(),
        RESIZED.declare(),
    ]
}
