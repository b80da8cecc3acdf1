//! The header bar, the main menu and their dialogs.

use super::{SETTINGS, answer, close_dialog};
use crate::harness::{Accessible, Desktop, SCREEN_WIDTH, eventually};
use crate::{CELLAR, CORNER};

const MENU: &str = "Main Menu";
const RECORDS: &str = ".local/share/feria/records.json";

#[test]
fn the_header_bar_and_the_other_shortcuts() {
    let desktop = Desktop::still();
    let mut app = desktop.launch(&[CORNER, "--moves", "EE"]);
    app.expect_on(2, 3, "runner");
    app.press("ctrl+z ctrl+z");
    app.expect_on(2, 1, "runner");
    app.activate("Redo");
    app.expect_on(2, 2, "runner");
    app.press("ctrl+y");
    app.expect_on(2, 3, "runner");
    app.activate("Hint");

    app.expect_on(2, 4, "best move");
    app.press("ctrl+r");
    app.expect_on(2, 1, "runner");
    app.press("ctrl+l");
    app.expect_text("The Encierro");
    app.click_button("Back");
    app.expect_on(2, 1, "runner");

    app.click_button("Key Maze");
    app.expect_text("Find the way out");
    app.click_button("Bull Run");
    app.expect_text("Run for the bullring");
    for (keys, text) in [
        ("alt+KP_2", "Red to move"),
        ("alt+KP_3", "Find the way out"),
        ("alt+KP_1", "Run for the bullring"),
    ] {
        app.press(keys);
        app.expect_text(text);
    }
    app.press("ctrl+w");
    assert_eq!(app.exit_status(), Some(0));
}

#[test]
fn the_main_menu_begins_and_shares_games() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[CORNER, "--moves", "EE"]);
    app.expect_on(2, 3, "runner");
    app.choose(MENU, "Share");
    app.activate("Run");
    app.expect_on(2, 1, "runner");
    app.choose(MENU, "Paste Game");
    app.expect_on(2, 3, "runner");

    app.choose(MENU, "New Game");
    app.expect_no_text("Par 8");
    app.expect_text("Move 0");
    app.choose(MENU, "Paste Game");
    app.expect_text("Move 2 · Par 8");

    app.save_or_print("Save As…");
    let path = desktop.path("mine").display().to_string();
    app.enter_path("Save As", &path);
    desktop.expect_in_file("mine.streets", "S       E");
    app.choose(MENU, "Open…");
    app.enter_path("Open a Maze or Streets", CELLAR);
    app.expect_on(2, 1, "blue key");
    app.press("alt+2");
    app.expect_text("Red to move");
    app.pick(&["Daily Rocket", "Play Today’s"]);
    app.expect_text("Red to win in");
}

#[test]
fn the_main_menu_opens_each_dialog() {
    let desktop = Desktop::still();
    let app = desktop.launch(&["--moves", "1212121"]);
    app.expect_text("Red wins");
    for (item, title, text) in [
        ("Preferences", "Preferences", "Festival by Night"),
        ("Keyboard Shortcuts", "Shortcuts", "Wait a turn"),
        ("How to Play", "How to Play", "Four discs in a line win"),
        ("About Feria", "About", "The Feria developers"),
    ] {
        app.choose(MENU, item);
        app.expect_text(text);
        close_dialog(&app, title);
        app.expect_no_text(text);
    }
}

#[test]
fn a_dialog_can_quit() {
    let desktop = Desktop::still();
    let mut app = desktop.launch(&[CORNER]);
    app.press("F1");
    answer(&app, "How to Play", "ctrl+q");
    assert_eq!(app.exit_status(), Some(0));
}

#[test]
fn records_stay_after_cancel_and_are_empty_after_clear() {
    let desktop = Desktop::still();
    let app = desktop.launch(&["--game", "four"]);
    app.play("1212121");
    app.expect_text("Red wins");
    app.press("F10");
    app.expect_text("About Feria");
    app.press("e");
    app.activate("Clear Records…");
    answer(&app, "Clear All Records?", "alt+c");
    app.expect_window("Feria");
    desktop.expect_in_file(RECORDS, "two-players");
    app.expect_text("Host 1–0 Guest");
    app.activate("Clear Records…");
    answer(&app, "Clear All Records?", "alt+l");
    app.expect_no_text("Clear Records…");
    eventually(|| match desktop.read(RECORDS) {
        records if records.contains("two-players") => Err(records),
        _ => Ok(()),
    });
    app.expect_text("No Records Yet");
    app.activate("Choose a Game");
    app.expect_text("Puzzle Ladder");
}

#[test]
fn the_appearance_page_chooses_inspects_shows_and_copies() {
    let desktop = Desktop::still();
    desktop.skip_tips();
    let app = desktop.launch(&[CORNER]);
    app.expect_on(2, 9, "exit");
    app.press("ctrl+t");
    app.expect_window("Preferences");
    app.activate("Flat");
    desktop.expect_in_file(SETTINGS, "theme = \"flat\"");
    app.expect_no_text("Theme Gallery");
    app.scroll_to_the_end();
    app.click_button("Customise Theme");
    app.expect_window("Feria");
    app.expect_text("my-flat/style.css");
    desktop.expect_in_file(SETTINGS, "theme = \"my-flat\"");
    app.activate("Dismiss");
    app.expect_no_text("my-flat/style.css");

    app.press("ctrl+t");
    app.expect_window("Preferences");
    app.expect_text("Editing “");
    app.scroll_to_the_end();
    app.click_button("Inspector");
    app.expect_text(".bulls .");

    app.click_button("Theme Gallery");
    app.expect_window("Theme Gallery");
    let caption = || app.named("\u{200b}.unseen").identity().to_owned();
    let first = caption();
    app.activate("Replay Motion");
    eventually(|| {
        let is_new = caption() != first;
        is_new.then_some(()).ok_or("the same samples".into())
    });
    close_dialog(&app, "Theme Gallery");
}

#[test]
fn sound_is_switched_off_and_on_and_has_a_volume() {
    let mut desktop = Desktop::still();
    desktop.set_variable("GTK_MEDIA", "gstreamer");
    desktop.set_variable("RUST_LOG", "debug");
    let app = desktop.launch(&["--game", "four"]);
    app.flip("Sound");
    desktop.expect_in_file(SETTINGS, "sound = false");
    app.play("121212");
    app.expect_on(4, 2, "black");
    app.flip("Sound");
    desktop.expect_in_file(SETTINGS, "sound = true");
    app.open_general_preferences();
    let is_slider = |each: &Accessible| each.role() == "slider";
    app.click(&eventually(|| {
        app.widgets()
            .into_iter()
            .find(is_slider)
            .ok_or("no slider".into())
    }));
    app.press("End Next Next");
    close_dialog(&app, "Preferences");
    desktop.expect_in_file(SETTINGS, "volume = 60");
    app.play("1");
    app.expect_log("sound: win, at 0.6");
    assert!(!desktop.read("stderr").contains("sound: disc"));
}

#[test]
fn f11_fills_the_screen_and_leaves_it_again() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[CORNER]);
    let [.., usual, _] = app.geometry();
    for wanted in [SCREEN_WIDTH as i32, usual] {
        app.press("F11");
        eventually(|| match app.geometry() {
            [.., width, _] if width == wanted => Ok(()),
            other => Err(format!("{other:?}")),
        });
    }
}
