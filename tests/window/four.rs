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
    app.choose("More", "Review");
    app.expect_text("Move 9: Red gave up the win in column 7");
    app.expect_on(3, 4, "best move");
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
    app.pick("Red to Win in 2");
    app.expect_text("Red to win in 2.");
    app.press("ctrl+h");
    app.expect_text("counts as assisted");
    for left in ["Red to win in 2.", "Red to win in 1."] {
        app.expect_text(left);
        app.press("ctrl+h");
        app.expect_text("Red can win in");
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
