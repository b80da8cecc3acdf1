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
