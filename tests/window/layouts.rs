//! Other keyboards. A number in `press` is a key code: the key in that place, whatever it types.

use crate::CORNER;
use crate::harness::{App, Desktop, eventually};

const W: &str = "25";
const A: &str = "38";
const S: &str = "39";
const D: &str = "40";
const C: &str = "54";
const FULL_STOP: &str = "60";
const KEYPAD_DECIMAL: &str = "91";

fn desktop_with(layout: &str) -> Desktop {
    let desktop = Desktop::still();
    desktop.set_keyboard_layout(layout);
    desktop
}

fn launch_corner(desktop: &Desktop) -> App<'_> {
    let app = desktop.launch(&[CORNER, "--head-start", "30"]);
    app.expect_on(2, 9, "exit");
    app
}

#[test]
fn the_keypad_moves_with_num_lock_on() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[CORNER]);
    app.expect_on(2, 1, "runner");
    app.press("Num_Lock 85 85 85 88");
    app.expect_on(3, 4, "runner");
}

#[test]
fn the_runner_moves_and_waits_by_the_places_of_the_keys() {
    for layout in ["us", "ru", "fr", "us(dvorak)"] {
        let desktop = desktop_with(layout);
        let app = launch_corner(&desktop);
        app.press(&[D, D, D, S, S, W].join(" "));
        app.expect_on(3, 4, "runner");
        app.press(&[W, A].join(" "));
        app.expect_on(2, 3, "runner");
        // Dvorak has a letter there, and its full stop where the US has E.
        app.press(if layout == "us(dvorak)" {
            "26"
        } else {
            FULL_STOP
        });
        app.expect_text("Move 9");
    }
}

#[test]
fn russian_has_the_shortcuts_and_the_editors_letters() {
    // GNOME adds a Latin layout behind the chosen one, and other desktops may not.
    for layout in ["ru", "ru,us"] {
        let desktop = desktop_with(layout);
        let app = desktop.launch(&[&desktop.write("room.maze", "3 3\nS 1 1\nE 2 2")]);
        app.expect_on(2, 2, "runner");
        app.press(&format!("ctrl+{C}"));
        app.expect_text("Copied the game’s id");
        let (e, z) = ("26", "52");
        app.press(&format!("ctrl+{e} {W} {A} {S} {D}"));
        for side in ["north", "west", "south", "east"] {
            app.expect_on(2, 2, &format!("wall {side}"));
        }
        app.expect_text("(unsaved)");
        app.press(&format!("ctrl+{z} ctrl+{z} ctrl+{z} ctrl+{z} F1"));
        app.expect_window("How to Play");
        app.press(&format!("ctrl+{W}"));
        app.expect_window("Feria");
        app.expect_no_text("(unsaved)");
    }
}

#[test]
fn azerty_needs_no_shift_for_digits() {
    let desktop = desktop_with("fr");
    let app = desktop.launch(&[]);
    app.press("alt+11 10 11 12 13 14 15 16 shift+10");
    for (column, colour) in (1..=7).zip(["red", "black"].into_iter().cycle()) {
        app.expect_on(6, column, colour);
    }
    app.expect_on(5, 1, "black");
    app.press("alt+12");
    app.expect_text("Find the way out");
    app.press("alt+10");
    app.expect_text("Run for the bullring");
}

#[test]
fn a_shortcut_goes_by_its_letter_where_the_layout_has_one() {
    let desktop = desktop_with("us(dvorak)");
    let app = launch_corner(&desktop);
    // In the places of the US Z and Q, Dvorak has a semicolon and an apostrophe.
    app.press("Right ctrl+52 ctrl+24 Right");
    app.expect_on(2, 3, "runner");
}

#[test]
fn the_german_keypad_waits_and_zooms() {
    let desktop = desktop_with("de");
    let app = launch_corner(&desktop);
    app.press(&format!("{KEYPAD_DECIMAL} Num_Lock {KEYPAD_DECIMAL}"));
    app.expect_text("Move 2");

    let big = ["--game", "maze", "--rows", "100", "--cols", "100"];
    assert!(desktop.feria(&big).status().unwrap().success());
    app.expect_text("100 by 100");
    let (plus, minus) = ("86", "82");
    let mut shown = app.squares().len();
    for (keys, is_closer) in [
        (format!("ctrl+{plus}"), true),
        (plus.into(), true),
        (format!("ctrl+{minus}"), false),
        (minus.into(), false),
    ] {
        app.press(&keys);
        shown = eventually(|| match app.squares().len() {
            now if now > 0 && now != shown && (now < shown) == is_closer => Ok(now),
            now => Err(format!("{keys}: {shown} squares, then {now}")),
        });
    }
}
