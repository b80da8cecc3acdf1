use crate::harness::Desktop;

#[test]
fn clicks_drop_discs_and_an_ending_is_shown_and_printed_once() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&["--game", "four"]);
    for column in [1, 2, 1, 2, 1, 2, 1] {
        app.click_square(1, column);
    }
    app.expect_text("Red wins");
    app.expect_on(3, 1, "last disc");
    app.expect_on(6, 1, "winning line");
    app.press("5 ctrl+z");
    app.expect_text("Red to move");
    app.press("ctrl+shift+z");
    app.expect_text("Red wins");
    app.expect_on(6, 5, "empty");

    app.click_button("New Game");
    app.expect_on(6, 1, "empty");
    assert_eq!(desktop.read("stdout"), "Red wins.\n");
}

#[test]
fn the_computer_replies_and_undo_returns_to_the_person() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&["--level", "perfect", "--moves", "1212"]);
    app.play("1");
    app.expect_on(3, 1, "black");
    app.press("ctrl+z");
    app.expect_on(4, 1, "empty");
    app.expect_text("Red to move");

    app.choose("Main Menu", "Computer Begins");
    app.expect_on(6, 4, "red");
    // The reply is on its way when the move is taken back, and must never land.
    app.press("1 ctrl+z 7");
    app.expect_on(6, 7, "black");
    app.expect_text("Black to move");
    let squares = app.squares();
    let discs = squares
        .iter()
        .filter(|square| square.name().contains(": red"));
    assert_eq!(discs.count(), 2);
}

#[test]
fn a_double_click_drops_one_disc() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&["--game", "four"]);
    app.point_at(&app.square(1, 4));
    desktop.xdotool(&["click", "--repeat", "2", "--delay", "60", "1"]);
    // The other player may answer at once in another column, or after a moment in the same.
    app.click_square(1, 5);
    app.expect_on(6, 5, "black");
    app.expect_on(5, 4, "empty");
    std::thread::sleep(std::time::Duration::from_millis(500));
    app.click_square(1, 5);
    app.expect_on(5, 5, "red");
}

#[test]
fn a_match_keeps_its_names_and_score_through_a_restart() {
    let desktop = Desktop::with_gl();
    let mut app = desktop.launch(&["--game", "four"]);
    for button in ["Play", "Match", "Names…"] {
        app.activate(button);
    }
    app.expect_window("Who Is Playing?");
    app.type_text("<b>Ana");
    app.press("Tab B e n Return");
    app.expect_window("Feria");
    app.activate("<b>Ana and Ben");
    app.expect_text("<b>Ana’s turn.");
    app.play("1212121");
    app.expect_text("<b>Ana 1–0 Ben");
    app.click_button("Rematch");
    app.expect_text("Ben’s turn.");
    app.play("121");
    app.expect_on(5, 1, "red");
    app.quit();
    assert_eq!(app.exit_status(), Some(0));
    assert_eq!(desktop.read("stdout"), "Red wins.\n");

    let app = desktop.launch(&[]);
    app.expect_text("<b>Ana’s turn.");
    app.play("2121");
    app.expect_text("<b>Ana 1–1 Ben");
}

#[test]
fn a_hint_plays_out_its_line_and_threats_and_scores_are_switched_on() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&["--moves", "4455"]);
    app.press("ctrl+h");
    app.expect_text("makes an open three");
    app.click_button("Show Line");
    app.expect_on(6, 6, "Red’s move 3 of the line");
    app.expect_on(6, 4, "would be four");
    app.flip("Show Threats");
    app.play("3");
    app.expect_on(6, 2, "Red’s threat");
    app.flip("Show Scores");
    app.expect_on(6, 7, "loss in 1");
}

#[test]
fn a_lesson_shows_its_task_and_goes_on_from_its_card() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&["--game", "four"]);
    app.pick(&["Lessons", "Play “Blocking”"]);
    app.expect_text("That is a threat.");
    app.click_square(1, 7);
    app.expect_text("Well Played!");
    app.click_button("Next Step");
    app.expect_text("Blocking · Step 2 of 3");
}
