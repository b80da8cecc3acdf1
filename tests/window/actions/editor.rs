use super::{answer, close_dialog, zoom_in_and_out};
use crate::harness::{App, Desktop};

const MENU: &str = "Main Menu";
const ROOM: &str = "2 3\nS 0 0\nE 0 2\n";

fn edit<'a>(desktop: &'a Desktop, maze: &str) -> App<'a> {
    let app = desktop.launch(&[&desktop.write("room.maze", maze)]);
    app.expect_on(1, 3, "exit");
    app.press("ctrl+e");
    app.expect_text("It can be won in 2 moves");
    app
}

/// Builds or clears the wall south of the cursor, which is on the start.
#[track_caller]
fn change(app: &App) {
    app.expect_no_text("(unsaved)");
    app.press("s");
    app.expect_text("(unsaved)");
}

#[test]
fn each_button_of_the_palette() {
    let desktop = Desktop::still();
    let app = edit(&desktop, ROOM);

    app.click_button("Key");
    // Unlike `activate`, a click is sure to come before the keys that follow it.
    for colour in ["green", "yellow", "blue", "magenta", "cyan", "red"] {
        let key = format!("{colour} key");
        app.click_button(&key);
        app.press("Return");
        app.expect_on(1, 1, &key);
    }
    app.click_button("Door");
    app.press("d");
    app.expect_on(1, 1, "red door east");
    app.click_button("Wall");
    app.press("d");
    app.expect_on(1, 1, "wall east");
    for (tool, column, thing) in [
        ("Key", 1, "red key"),
        ("Start", 2, "start"),
        ("Exit", 3, "exit"),
    ] {
        app.click_button(tool);
        app.click_square(2, column);
        app.expect_on(2, column, thing);
    }
    app.click_button("Message");
    app.click_square(1, 2);
    answer(&app, "Message", "h i alt+d");
    app.expect_window("Feria");
    app.click_button("Erase");
    app.click_square(1, 1);
    app.activate("Save");
    desktop.expect_in_file("room.maze", "M 0 1 hi");
    let built = "2 3\nS 1 1\nM 0 1 hi\nE 0 2\nK 1 0 1\nE 1 2\nWV 0 1\n";
    assert_eq!(desktop.read("room.maze"), built);
}

#[test]
fn each_answer_about_unsaved_work() {
    let desktop = Desktop::still();
    let mut app = edit(&desktop, ROOM);
    change(&app);
    app.activate("Done");
    answer(&app, "Save the Level?", "alt+c");
    app.expect_window("Feria");
    app.activate("Done");
    answer(&app, "Save the Level?", "alt+d");
    app.expect_window("Feria");
    app.expect_text("Find the way out");
    assert_eq!(desktop.read("room.maze"), ROOM);

    app.press("ctrl+e");
    app.expect_text("Play Test");
    change(&app);
    app.choose(MENU, "New Game");
    answer(&app, "Save the Level?", "alt+s");
    app.expect_window("Feria");
    app.expect_text("Untitled · Par");
    assert_eq!(desktop.read("room.maze"), format!("{ROOM}WH 1 0\n"));

    change(&app);
    app.activate("Close");
    answer(&app, "Save the Level?", "alt+d");
    assert_eq!(app.exit_status(), Some(0));
}

#[test]
fn each_way_to_save_elsewhere() {
    let desktop = Desktop::still();
    let commented = format!("# Mine\n{ROOM}");
    let app = edit(&desktop, &commented);
    let expect_saved_as = |name: &str| {
        app.enter_path("Save As", &desktop.path(name).display().to_string());
        app.expect_text(&format!("{name}.maze · Par"));
        let saved = desktop.read(&format!("{name}.maze"));
        assert_eq!(saved, format!("{ROOM}WH 1 0\n"));
    };
    change(&app);
    app.activate("Save");
    close_dialog(&app, "Replace the File?");
    app.activate("Save");
    answer(&app, "Replace the File?", "alt+a");
    expect_saved_as("first");
    app.save_or_print("Save As…");
    expect_saved_as("second");
    app.press("ctrl+shift+s");
    expect_saved_as("third");
    assert_eq!(desktop.read("room.maze"), commented);
}

#[test]
fn cancel_cuts_nothing_and_a_grown_maze_zooms() {
    let desktop = Desktop::still();
    let app = edit(&desktop, ROOM);
    app.activate("Details…");
    answer(&app, "Details", "Tab Tab Tab 2 alt+a");
    answer(&app, "Cut Off Part of the Level?", "alt+c");
    app.expect_window("Feria");
    app.activate("Details…");
    answer(&app, "Details", "Tab Tab 6 0 Tab 6 0 alt+a");
    app.expect_window("Feria");
    app.square(5, 5);
    app.expect_on(1, 3, "exit");
    zoom_in_and_out(&app);
    app.press("ctrl+e");
    app.named("Editor");
}

#[test]
fn quitting_takes_in_what_is_typed_in_a_form_and_so_asks_about_it() {
    let desktop = Desktop::still();
    let app = edit(&desktop, ROOM);
    app.activate("Details…");
    answer(&app, "Details", "Tab Tab 4 ctrl+q");
    answer(&app, "Save the Level?", "alt+s");
    desktop.expect_in_file("room.maze", "4 3\n");
}

#[test]
fn a_toast_lets_clicks_through_to_the_tools_above_it() {
    let desktop = Desktop::still();
    let app = edit(&desktop, ROOM);
    change(&app);
    app.press("ctrl+s");
    app.expect_text("Saved “room.maze”");
    app.click_button("Lever");
    app.press("Return");
    app.expect_on(1, 1, "lever");
}
