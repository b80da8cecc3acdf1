//! Signals that carry a Rust value, and the one by which every widget reaches the application.

use std::marker::PhantomData;

use glib::BoxedAnyObject;
use gtk::prelude::*;

use crate::controller::Command;

/// The main window has this signal.
pub(super) const COMMAND: Signal<Command> = Signal::new("command");

/// Sends a command from any widget in the main window.
pub(super) fn send(widget: &impl IsA<gtk::Widget>, command: impl Into<Command>) {
    if let Some(window) = widget.root() {
        COMMAND.emit(&window, command.into());
    }
}

pub(super) struct Signal<T> {
    name: &'static str,
    value: PhantomData<T>,
}

impl<T: Clone + 'static> Signal<T> {
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            value: PhantomData,
        }
    }

    /// For the `signals` of the class that has it.
    pub fn declare(&self) -> glib::subclass::Signal {
        let signal = glib::subclass::Signal::builder(self.name);
        signal.param_types([BoxedAnyObject::static_type()]).build()
    }

    pub fn emit(&self, object: &impl IsA<glib::Object>, value: T) {
        object.emit_by_name::<()>(self.name, &[&BoxedAnyObject::new(value)]);
    }

    pub fn connect<O: IsA<glib::Object>>(&self, object: &O, handler: impl Fn(&O, T) + 'static) {
        let closure = glib::closure_local!(move |object: O, value: BoxedAnyObject| {
            let value = value.borrow::<T>().clone();
            handler(&object, value);
        });
        object.connect_closure(self.name, false, closure);
    }
}
