//! Drives the real app as a person would, and reads it back as a screen reader does.

mod accessible;
mod app;
mod choosing;
mod desktop;
mod listener;

use std::time::{Duration, Instant};

pub use accessible::Accessible;
pub use app::App;
pub use desktop::{Desktop, Process, SCREEN_WIDTH};
use glib::prelude::*;

/// Waits for something to come true. The limit only stops a failing test from hanging.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let started = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(why) => assert!(started.elapsed() < Duration::from_secs(30), "{why}"),
        }
        // Asking takes the processor from the app, so a long wait asks less often.
        let pause = started.elapsed() / 2;
        std::thread::sleep(pause.clamp(Duration::from_millis(40), Duration::from_millis(400)));
    }
}

/// Calls a D-Bus method, and waits for its answer.
fn call(
    bus: &gio::DBusConnection,
    name: &str,
    path: &str,
    interface: &str,
    method: &str,
    arguments: impl ToVariant,
) -> Result<glib::Variant, glib::Error> {
    bus.call_sync(
        Some(name),
        path,
        interface,
        method,
        Some(&arguments.to_variant()),
        None,
        gio::DBusCallFlags::NONE,
        -1,
        gio::Cancellable::NONE,
    )
}
