//! Saying what the characters of a drawing are.

use crate::harness::Desktop;

fn drawing(name: &str) -> String {
    format!(
        "{}/tests/fixtures/drawings/{name}",
        env!("CARGO_MANIFEST_DIR")
    )
}

#[test]
fn the_guess_is_one_click_from_play() {
    for (name, par) in [
        ("other-marks.txt", 14),
        ("digit-marks.txt", 8),
        ("other-floor.txt", 12),
        ("two-walls.map", 4),
    ] {
        let desktop = Desktop::still();
        let app = desktop.start(desktop.feria(&[&drawing(name)]));
        app.expect_window("Read a Drawing");
        app.expect_text("It can be won");
        app.expect_no_text("--");
        app.click_button("Open");
        app.expect_window("Feria");
        app.expect_text(&format!("Move 0 · Par {par}"));
    }
}

#[test]
fn a_character_is_given_a_role_and_a_missing_end_is_placed_with_a_click() {
    let desktop = Desktop::still();
    let file = desktop.write("hall.txt", "#######\n#o...*#\n#######\n");
    let app = desktop.start(desktop.feria(&[&file]));
    app.expect_window("Read a Drawing");
    app.expect_text("It can be won in 4 moves");
    app.click_button("“*” is: Floor");
    app.expect_no_text("It can be won");
    // Its middle is two squares from the start.
    app.click_button("Preview. The arrow keys move the start or the exit.");
    app.expect_text("It can be won in 2 moves");
    app.press("alt+o");
    app.expect_on(2, 4, "exit");
}
