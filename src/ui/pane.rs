//! What the window needs of each game's pane.

use gtk::prelude::*;

use super::keyboard::Keystroke;
use super::stage::Stage;
use crate::controller::Command;
use crate::controller::view::View;

/// The widgets of one game. A pane turns signals into commands and shows views, and decides nothing.
pub(super) trait Pane: IsA<gtk::Widget> + IsA<glib::Object> + glib::object::IsClass {
    /// What its controller shows around the board.
    type Panel;

    fn stage(&self) -> &Stage;

    /// The window passes on each key without Ctrl or Alt, wherever the focus is.
    fn on_key(key: &Keystroke) -> Option<Command>;

    fn show_view(&self, view: View);

    /// It is called only when the panel has changed.
    fn show_panel(&self, panel: &Self::Panel);
}

/// The pane that is on show.
#[derive(Clone)]
pub(super) struct ShownPane {
    pub stage: Stage,
    pub on_key: fn(&Keystroke) -> Option<Command>,
}
