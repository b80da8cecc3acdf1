//! What all panes share: one way to send an input, and one way to show a view.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::controller::PageInput;
use crate::ui::event::Event;
use crate::ui::stage::Stage;

/// The widgets of one controller. A pane decides nothing.
pub(super) trait Pane: IsA<gtk::Widget> + IsA<glib::Object> + glib::object::IsClass {
    type Input: Clone + 'static;
    /// The part of a view that is this game's own.
    type Panel;

    /// What a screen reader calls the board.
    fn board_name() -> &'static str;

    fn stage(&self) -> &Stage;

    /// Says whose input it is.
    fn address(input: Self::Input) -> PageInput;

    fn show_panel(&self, panel: &Self::Panel);

    fn send(&self, input: Self::Input) {
        Event::from(Self::address(input)).send_from(self);
    }

    /// Makes an action, for a template's buttons, that sends this input.
    fn install_input<C>(class: &mut C, action: &str, input: Self::Input)
    where
        C: WidgetClassExt<Type: ObjectSubclass<Type = Self>>,
    {
        class.install_action(action, None, move |pane, _, _| pane.send(input.clone()));
    }
}
