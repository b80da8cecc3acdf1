use super::answer;
use crate::harness::Desktop;

#[test]
fn an_opponent_is_chosen_and_positions_come_from_the_menu() {
    let desktop = Desktop::still();
    let app = desktop.launch(&["--game", "four"]);
    app.pick(&["Match", "Joshepamunda (Perfect)"]);
    app.named("Perfect");
    app.play("4");
    app.square_containing("black");
    app.pick(&["Match", "Two Players"]);
    app.expect_on(6, 4, "empty");
    app.activate("Take Over");
    app.expect_on(6, 4, "red");
    app.press("ctrl+n 1 2");
    app.expect_on(6, 1, "red");
    app.expect_on(6, 2, "black");

    app.choose("Main Menu", "Share");
    app.press("ctrl+n");
    app.expect_on(6, 2, "empty");
    app.choose("Main Menu", "Paste Game");
    app.expect_on(6, 2, "black");
}

#[test]
fn a_review_is_steered_by_its_buttons_bars_and_keys() {
    let desktop = Desktop::still();
    let app = desktop.launch(&["--moves", "41414172"]);
    app.play("71");
    app.expect_text("Black wins");
    // A bar's name goes on after these words, so only the headline has exactly them.
    let key = "Move 9: Red played column 7, a blunder.";
    let last = "Move 10: Black played column 1.";
    app.activate("Review");
    app.expect_text("Red missed a win in 1 at move 9");
    for (button, headline) in [
        ("Next Move", last),
        ("Earlier Slip", key),
        ("Previous Move", "Move 8: Black played column 2, a blunder."),
        ("Later Slip", key),
        ("First Move", "Move 1: Red played column 4."),
        ("Last Move", "Black wins!"),
        (
            "Move 10: Black played column 1. Black can win in 1 move.",
            last,
        ),
    ] {
        app.activate(button);
        app.named(headline);
    }
    for (keys, headline) in [
        ("Home", "Move 1: Red played column 4."),
        ("Up", key),
        ("End Left", last),
    ] {
        app.press(keys);
        app.named(headline);
    }
    app.press("Left 4");
    app.named("Red wins!");
    app.activate("Main Line");
    app.named(key);
    app.activate("Remove Variation 1");
    app.expect_no_text("Variation 1");
    app.activate("Done");
    app.named("Black wins!");
}

#[test]
fn a_position_is_set_up_studied_and_played_from() {
    let desktop = Desktop::still();
    let app = desktop.launch(&["--level", "perfect"]);
    app.pick(&["Analysis"]);
    app.click_square(1, 1);
    app.expect_on(6, 1, "red");
    app.activate("Set Up");
    app.activate("Clear");
    app.expect_on(6, 1, "empty");
    app.press("4 5");
    app.click_button("Black");
    app.expect_text("place black discs");
    app.click_square(1, 4);
    app.click_square(1, 5);
    app.expect_text("Red to move");
    app.activate("Analyse");
    app.expect_on(6, 3, "best score");
    app.activate("Best Line");
    app.expect_on(6, 3, "red");
    app.activate("Play from Here");
    app.named("Joshepamunda");
    app.play("2");
    app.expect_text("Red wins");
}

#[test]
fn a_new_pairs_games_are_listed_exported_and_deleted() {
    let desktop = Desktop::still();
    let app = desktop.launch(&["--game", "four"]);
    for button in ["Play", "Match", "New Pair…"] {
        app.activate(button);
    }
    app.expect_window("Who Is Playing?");
    app.press("A Tab B Return");
    app.expect_text("A’s turn.");
    app.expect_window("Feria");
    app.play("1212121");
    app.pick(&["Past Games", "A won"]);
    app.expect_text("let Red win in");
    app.activate("Done");
    app.activate("Delete This Game");
    app.expect_text("None yet");
    app.activate("Undo Delete");
    app.activate("Export…");
    app.enter_path("Save As", &desktop.path("games.txt").display().to_string());
    desktop.expect_in_file("games.txt", "1212121 # Red wins.");
    app.activate("Delete All…");
    answer(&app, "Delete All Past Games?", "alt+d");
    app.expect_text("None yet");
}
