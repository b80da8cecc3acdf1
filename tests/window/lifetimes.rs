//! What is closed is freed, and is not used afterwards.

use std::thread::sleep;
use std::time::Duration;

use crate::harness::Desktop;
use crate::{CELLAR, CORNER};

#[test]
fn every_dialog_is_freed_when_it_closes() {
    let mut desktop = Desktop::new();
    desktop.set_variable("RUST_LOG", "feria=debug");
    desktop.write(".local/share/feria/themes/mine/style.css", "");
    let app = desktop.launch(&[CELLAR, "--theme", "mine"]);
    let close = |title: &str| {
        app.expect_window(title);
        app.press("Escape");
        app.expect_log(&format!("every widget of “{title}” is freed"));
        app.expect_window("Feria");
    };
    for (keys, title) in [
        ("ctrl+t", "Preferences"),
        ("F1", "How to Play"),
        ("ctrl+question", "Shortcuts"),
    ] {
        app.press(keys);
        close(title);
    }
    for (item, title) in [("Messages Read", "Messages"), ("About Feria", "About")] {
        app.choose("Main Menu", item);
        close(title);
    }
    app.pick_level("New Maze", 4);
    close("Custom Maze");
    app.press("ctrl+t");
    app.expect_window("Preferences");
    app.scroll_to_the_end();
    app.click_button("Theme Gallery");
    close("Theme Gallery");
    app.press("ctrl+e");
    app.activate("Details…");
    close("Details");
    app.press("ctrl+shift+p");
    close("Print a Worksheet");
    app.press("4 Return");
    close("Message");
}

/// Freed memory is overwritten, so that using it is fatal.
fn unforgiving_desktop() -> Desktop {
    let mut desktop = Desktop::new();
    desktop.set_variable("G_SLICE", "always-malloc");
    desktop.set_variable("MALLOC_PERTURB_", "165");
    desktop.set_variable("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0");
    desktop
}

#[test]
fn a_folder_may_change_after_a_drag_in_a_file_chooser() {
    let desktop = unforgiving_desktop();
    for number in 0..30 {
        desktop.write(&format!("{number}.txt"), "");
    }
    let app = desktop.launch(&[]);
    app.press("ctrl+shift+s");
    app.expect_window("Save As");
    // The middle of the chooser is a file, once the folder has been listed.
    sleep(Duration::from_secs(1));
    let [left, top, width, height] = app.geometry();
    let (x, y) = (left + width / 2, top + height / 2);
    let drag = format!(
        "mousemove {x} {y} mousedown 1 sleep 0.1 mousemove {} {y} sleep 0.1 \
         mousemove {} {y} sleep 0.1 mouseup 1 sleep 1",
        x + 40,
        x + 80
    );
    desktop.xdotool(&drag.split(' ').collect::<Vec<_>>());
    app.press("Escape");
    app.expect_window("Feria");

    desktop.write("0.txt", "changed");
    // Time for GTK to notice.
    sleep(Duration::from_secs(1));
    let streets = desktop.path("mine.streets");
    app.choose_file("ctrl+shift+s", "Save As", streets.to_str().unwrap());
    app.expect_text("Saved “mine.streets”");
}

#[test]
fn a_toast_can_be_dismissed_while_it_slides_in() {
    let desktop = unforgiving_desktop();
    let app = desktop.launch(&[CORNER]);
    for column in 2..=3 {
        // Both keys come before one frame, so the toast would end both its slides in another.
        app.while_stopped(|| app.press("ctrl+c Escape"));
        app.play("E");
        app.expect_on(2, column, "runner");
        app.expect_no_text("Copied");
    }
    app.while_stopped(|| app.press("ctrl+c Escape ctrl+c"));
    app.expect_text("Copied");
    app.expect_no_text("Copied");
    app.expect_on(2, 3, "runner");
}

#[test]
fn quitting_under_a_toast_is_no_crash() {
    let desktop = Desktop::new();
    for keys in ["ctrl+c ctrl+q", "ctrl+c Escape ctrl+c ctrl+q"] {
        let mut app = desktop.launch(&[CORNER]);
        app.while_stopped(|| app.press(keys));
        assert_eq!(app.exit_status(), Some(0), "{keys}");
    }
    let mut app = desktop.launch(&[CORNER]);
    app.press("ctrl+c");
    app.expect_text("Copied");
    app.press("ctrl+q");
    assert_eq!(app.exit_status(), Some(0));
}

#[test]
fn a_form_can_be_cancelled_with_a_field_half_typed() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[CELLAR]);
    app.pick_level("New Maze", 4);
    app.expect_window("Custom Maze");
    app.expect_text("at any size");
    // The field puts its number back as the form is taken apart.
    app.press("BackSpace Escape");
    app.expect_window("Feria");
    app.play("S");
    app.expect_on(2, 1, "runner");
}
