use crate::harness::Desktop;

#[test]
fn an_opponent_is_chosen_and_positions_come_from_the_menu() {
    let desktop = Desktop::still();
    let app = desktop.launch(&["--game", "four"]);
    app.pick_level("Match", 5);
    app.named("Perfect");
    app.play("4");
    app.square_containing("black");
    app.pick_level("Match", 0);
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
    let latest_mistake = "Move 9: Red played column 7, and lost the win.";
    app.activate("Review");
    app.named(latest_mistake);
    app.press("Right");
    app.named("Move 10: Black played column 1.");
    app.activate("Earlier Mistake");
    app.named(latest_mistake);
    app.activate("Previous Move");
    app.named("Move 8: Black played column 2, and lost the win.");
    app.activate("Later Mistake");
    app.named(latest_mistake);
    app.activate("Next Move");
    app.named("Move 10: Black played column 1.");
    app.press("Left");
    app.named(latest_mistake);
    app.activate("Move 10: Black played column 1. Black can win in 1 move.");
    app.named("Move 10: Black played column 1.");
    app.press("Left");
    app.named(latest_mistake);
    app.press("Right");
    app.named("Move 10: Black played column 1.");
    app.press("Up");
    app.named(latest_mistake);
    app.activate("Close Review");
    app.expect_text("Black wins");

    app.activate("Review");
    app.named(latest_mistake);
    app.press("Escape Escape");
    app.expect_text("Black wins");
}
