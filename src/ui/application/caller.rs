//! Whoever ran `feria` while it was running already.

use std::fmt::Display;

use gio::prelude::*;
use glib::translate::ToGlibPtr;

/// A later launch waits until its last `Caller` is dropped, and then exits with the status that
/// it was given. The default is nobody: the first launch has the log as its standard error.
#[derive(Clone, Debug, Default)]
pub(super) struct Caller(Option<gio::ApplicationCommandLine>);

impl Caller {
    pub fn of(command_line: &gio::ApplicationCommandLine) -> Self {
        Self(command_line.is_remote().then(|| command_line.clone()))
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0.or(other.0))
    }

    pub fn warn(&self, warning: &dyn Display) {
        self.print(&format!("warning: {warning}\n"));
    }

    pub fn fail(&self, error: &dyn Display) {
        self.print(&format!("error: {error}\n"));
        if let Some(command_line) = &self.0 {
            command_line.set_exit_status(1);
        }
    }

    fn print(&self, line: &str) {
        let Some(command_line) = &self.0 else { return };
        let line = glib::GString::from(line.replace('\0', ""));
        // SAFETY: the format takes one C string, and every pointer outlives the call.
        // The safe `printerr_literal` needs GLib 2.80.
        unsafe {
            gio::ffi::g_application_command_line_printerr(
                command_line.to_glib_none().0,
                c"%s".as_ptr(),
                line.as_ptr(),
            );
        }
    }
}
