//! Festivals, lures and placing strays, with real keys and clicks.

use crate::CORNER;
use crate::harness::Desktop;

const LURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/lure.streets");

#[test]
fn in_a_lure_the_pointer_shows_a_forecast_and_a_click_steps() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&[LURE]);
    for (row, column) in [(4, 2), (5, 2), (5, 3)] {
        app.click_square(row, column);
        app.expect_on(row, column, "runner");
    }
    app.point_at(&app.square(6, 3));
    app.expect_on(6, 6, "a stray would end here");
    app.click_square(6, 3);
    app.expect_on(6, 6, "roused");
    app.play("NWNNENEEESSESEE");
    app.expect_text("escaped in 19 moves");
    app.expect_text("At par");
}

#[test]
fn strays_are_placed_by_right_click_and_by_key_and_come_back_after_a_restart() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&[CORNER]);
    app.point_at(&app.square(5, 5));
    desktop.xdotool(&["click", "3"]);
    app.expect_on(5, 5, "stray");
    app.press("shift+Right shift+Right b");
    app.expect_on(2, 3, "stray");
    app.press("b");
    app.expect_text("Stray removed");
    app.press("ctrl+z");
    app.expect_on(2, 3, "stray");
    app.quit();

    let app = desktop.launch(&[]);
    app.expect_on(5, 5, "stray");
    app.expect_on(2, 3, "stray");
}

#[test]
fn a_dealt_lure_is_still_one_after_a_restart_and_its_copy_can_be_edited() {
    let desktop = Desktop::with_gl();
    desktop
        .launch(&["--mode", "lure", "--level", "easy", "--seed", "7"])
        .quit();
    let app = desktop.launch(&[]);
    app.expect_text("Lure: Easy");
    app.choose("Main Menu", "Edit These Streets");
    app.expect_text("Play Test");
    app.click_square(2, 2);
    app.expect_text("(unsaved)");
}
