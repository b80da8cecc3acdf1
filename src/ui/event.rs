//! The one way from a widget to the application: a signal of the window that it is in.

use glib::subclass::Signal;
use gtk::prelude::*;

use super::action::Action;
use crate::controller::{AppInput, Command, PageInput};

const SIGNAL: &str = "event";

#[derive(Clone, glib::Boxed)]
#[boxed_type(name = "FeriaEvent")]
pub(super) enum Event {
    Action(Action),
    Input(Box<AppInput>),
}

impl Event {
    /// For the main window's class to declare.
    pub fn signal() -> Signal {
        let signal = Signal::builder(SIGNAL);
        signal.param_types([Self::static_type()]).build()
    }

    pub fn connect(window: &impl IsA<gtk::Window>, handler: impl Fn(Self) + 'static) {
        let closure = glib::closure_local!(move |_: gtk::Window, event: Self| handler(event));
        window.connect_closure(SIGNAL, false, closure);
    }

    pub fn send_from(self, widget: &impl IsA<gtk::Widget>) {
        if let Some(window) = widget.root() {
            window.emit_by_name::<()>(SIGNAL, &[&self]);
        }
    }
}

impl From<AppInput> for Event {
    fn from(input: AppInput) -> Self {
        Self::Input(Box::new(input))
    }
}

impl From<Command> for Event {
    fn from(command: Command) -> Self {
        AppInput::Command(command).into()
    }
}

impl From<PageInput> for Event {
    fn from(input: PageInput) -> Self {
        AppInput::Page(input).into()
    }
}
