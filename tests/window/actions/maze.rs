use super::{SETTINGS, answer, close_dialog, zoom_in_and_out};
use crate::CELLAR;
use crate::harness::Desktop;

#[test]
fn the_pad_the_messages_the_lantern_and_the_warnings() {
    let desktop = Desktop::still();
    desktop.write(SETTINGS, "arrow-buttons = true");
    let app = desktop.launch(&[CELLAR]);
    app.expect_on(2, 1, "blue key");
    app.flip("Always by Lantern");
    app.expect_on(1, 3, "unseen");
    desktop.expect_in_file(SETTINGS, "lantern = true");
    app.flip("Always by Lantern");
    app.expect_on(1, 3, "exit");

    app.choose("Main Menu", "Messages Read");
    app.expect_text("You have read no messages");
    close_dialog(&app, "Messages");
    for (button, row, column) in [
        ("Go South", 2, 1),
        ("Go North", 1, 1),
        ("Go East", 1, 2),
        ("Go West", 1, 1),
    ] {
        app.activate(button);
        app.expect_on(row, column, "runner");
    }
    app.expect_no_text("Mind the");
    app.choose("Main Menu", "Messages Read");
    app.expect_text("Mind the <b>step</b>");
    close_dialog(&app, "Messages");

    app.activate("Play");
    app.activate("Your Mazes");
    app.choose("More", "Open Levels…");
    let odd = desktop.write("odd.maze", "2 9\nS 0 0\nS 1 1\nE 1 8");
    app.enter_path("Open a Maze or Streets", &odd);
    for close in ["Dismiss", "Warnings"] {
        app.expect_text("1 warning in odd.maze");
        app.activate(close);
        app.expect_no_text("1 warning in odd.maze");
        app.activate("Warnings");
    }
    app.expect_text("1 warning in odd.maze");
}

#[test]
fn a_maze_is_generated_zoomed_chosen_edited_and_drawn() {
    let desktop = Desktop::still();
    let app = desktop.launch(&["--game", "maze"]);
    app.pick_level("New Maze", 4);
    app.expect_text("at any size");
    answer(&app, "Custom Maze", "2 Tab 2");
    app.expect_text("at least 16 squares");
    // While it is refused, the form stays open for these keys.
    app.press("Return shift+Tab 6 0 Tab 5 0 Tab 1 Tab 7");
    app.expect_no_text("at least 16 squares");
    app.press("alt+p");
    app.expect_window("Feria");
    app.expect_text("60 by 50");
    desktop.expect_in_start("maze", "\"colours\":1,\"seed\":7");
    zoom_in_and_out(&app);

    app.press("ctrl+l");
    app.expect_text("The Citadel");
    // The first maze with no stars has the focus.
    app.press("Return");
    app.expect_window("Feria");
    app.expect_text("Move 0 · Par 16");
    app.choose("Main Menu", "Edit This Maze");
    app.expect_text("It can be won in 16 moves");
    app.activate("Done");
    app.expect_text("Find the way out");
    app.pick(&["Your Mazes", "Draw a Maze"]);
    app.expect_text("It can be won in");
    app.expect_no_text("It can be won in 16 moves");
}

#[test]
fn a_level_is_chosen_on_the_page_and_so_is_the_lantern() {
    let desktop = Desktop::still();
    let app = desktop.launch(&["--game", "maze", "--level", "normal", "--seed", "5"]);
    app.expect_text("Maze: Normal");
    app.pick_level("New Maze", 0);
    app.expect_text("Maze: Easy");
    desktop.expect_in_start("maze", "\"level\":\"easy\"");
    app.pick_level("New Maze", 3);
    app.expect_text("By Lantern");
    app.square_containing("unseen");
}
