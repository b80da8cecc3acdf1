use crate::harness::Desktop;

#[test]
fn every_ending_is_shown_and_printed_once() {
    let desktop = Desktop::new();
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
    app.play("211131416572345677654327654322345677654321");
    app.expect_text("Black wins");
    app.press("ctrl+n");
    app.play("121212212121343434434343565656656565777777");
    app.expect_text("Tie game");
    assert_eq!(
        desktop.read("stdout"),
        "Red wins.\nBlack wins.\nTie game.\n"
    );
}

#[test]
fn arrows_choose_and_drop_and_a_full_column_refuses() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--game", "four", "--moves", "333333"]);
    app.play("WS");
    app.expect_text("Column 3 is full");
    app.play("WWWS");
    app.expect_on(6, 1, "red");
    app.expect_text("Black to move");
}

#[test]
fn the_computer_replies_and_undo_returns_to_the_person() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--level", "perfect", "--moves", "1212"]);
    app.play("1");
    app.expect_on(3, 1, "black");
    app.press("ctrl+z");
    app.expect_on(4, 1, "empty");
    app.expect_text("Red to move");

    app.pick("Computer Begins");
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
fn a_hint_gives_its_reason_and_scores_fill_in() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--moves", "122343344"]);
    app.press("ctrl+h");
    app.expect_text("Column 4 blocks Red’s diagonal");
    app.expect_on(3, 4, "best move");
    app.flip("Show Scores");
    app.expect_on(6, 7, "loss in 1");
    app.press("ctrl+n");
    app.expect_on(6, 4, "win in 21");
    app.expect_on(6, 3, "tie");
}

#[test]
fn a_review_finds_the_mistake_and_plays_on_from_it() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--moves", "41414172"]);
    app.play("71");
    app.click_button("Review");
    app.expect_text("This move decided the game");
    app.click_button("Find the Better Move");
    app.click_square(1, 5);
    app.expect_text("Column 5 loses");
    app.expect_on(3, 1, "Black’s move 2 of the line");
    app.click_square(1, 4);
    app.expect_text("Well found! Column 4 makes four in a stack");
    app.expect_on(3, 4, "best move");
    app.click_button("Show Refutation");
    app.expect_on(5, 7, "Red’s move 1 of the line");
    app.click_button("Play On from Here");
    app.play("4");
    app.expect_text("Red wins");
}

#[test]
fn positions_copy_and_paste() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--moves", "4453"]);
    app.expect_on(6, 4, "red");
    app.press("ctrl+c ctrl+n");
    app.expect_on(6, 4, "empty");
    app.press("ctrl+v");
    app.expect_on(5, 4, "black");
    app.expect_on(6, 3, "black");
}

#[test]
fn a_puzzle_is_won_by_following_the_hints() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--game", "four"]);
    app.pick("Win in 2");
    app.expect_text(" to win in 2.");
    app.press("ctrl+h");
    app.expect_text("counts as assisted");
    for left in [" to win in 2.", " to win in 1."] {
        app.expect_text(left);
        app.press("ctrl+h");
        app.expect_text(" can win in");
        app.press("Down");
    }
    app.expect_text("Puzzle solved");
}

#[test]
fn a_double_click_drops_one_disc() {
    let desktop = Desktop::new();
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
    let desktop = Desktop::new();
    let mut app = desktop.launch(&["--game", "four"]);
    app.pick("Names…");
    app.expect_window("Who Is Playing?");
    app.type_text("<b>Ana");
    app.press("Tab B e n Return");
    app.expect_text("<b>Ana’s turn.");
    app.expect_window("Feria");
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
fn a_hint_plays_out_its_line_and_threats_are_marked() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--moves", "4455"]);
    app.press("ctrl+h");
    app.expect_text("makes an open three");
    app.click_button("Show Line");
    app.expect_on(6, 6, "Red’s move 3 of the line");
    app.expect_on(6, 4, "would be four");
    app.flip("Show Threats");
    app.play("3");
    app.expect_on(6, 2, "Red’s threat");
    app.expect_on(6, 2, "odd row");
}

#[test]
fn a_lesson_refutes_a_wrong_move_and_goes_on_after_the_right_one() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--game", "four"]);
    app.pick("Next Lesson");
    app.expect_text("That is a threat.");
    app.click_square(1, 1);
    app.expect_on(6, 1, "wrong move");
    app.expect_on(6, 7, "Red’s move 1 of the line");
    app.click_button("Retry");
    app.expect_on(6, 1, "empty");
    app.click_square(1, 7);
    app.expect_text("Well Played!");
    app.click_button("Next Step");
    app.expect_text("Blocking · Step 2 of 3");
}

#[test]
fn a_hint_on_the_ladder_lowers_the_rating_for_good() {
    let desktop = Desktop::new();
    let mut app = desktop.launch(&["--game", "four"]);
    app.pick("Puzzle Ladder");
    app.expect_text("Ladder · Rating 900");
    app.press("ctrl+h");
    app.click_button("Show Hint");
    app.expect_text("Ladder · Rating 8");
    app.quit();
    assert_eq!(app.exit_status(), Some(0));
    desktop.launch(&[]).expect_text("Ladder · Rating 8");
}
