//! The wiring of each button, menu item, shortcut and answer that no other test uses.
//! Every step ends by expecting something that did not hold before it.

mod bulls;
mod editor;
mod four;
mod maze;
mod window;

use crate::harness::{App, eventually};

const SETTINGS: &str = ".config/feria/settings.toml";

#[track_caller]
fn close_dialog(app: &App, title: &str) {
    answer(app, title, "Escape");
    app.expect_window("Feria");
}

#[track_caller]
fn answer(app: &App, title: &str, keys: &str) {
    app.expect_window(title);
    app.press(keys);
}

/// Zooms in and out from the main menu, on a maze that is larger than the window.
#[track_caller]
fn zoom_in_and_out(app: &App) {
    let mut shown = app.squares().len();
    for (item, is_closer) in [("Zoom In", true), ("Zoom Out", false)] {
        app.choose("Main Menu", item);
        shown = eventually(|| match app.squares().len() {
            now if now > 0 && now != shown && (now < shown) == is_closer => Ok(now),
            now => Err(format!("{item}: {shown} squares, then {now}")),
        });
    }
}
