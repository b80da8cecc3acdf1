//! What a screen reader says besides the squares.

use crate::CORNER;
use crate::harness::Desktop;

#[test]
fn every_bump_into_a_wall_is_spoken() {
    let desktop = Desktop::new();
    let listener = desktop.listen();
    let app = desktop.launch(&[CORNER]);
    app.expect_on(2, 9, "exit");
    app.play("E");
    app.expect_on(2, 2, "runner");
    for _ in 0..3 {
        app.play("N");
        listener.expect("The way is blocked");
    }
}

#[test]
fn the_notices_of_a_start_are_spoken() {
    let desktop = Desktop::new();
    let listener = desktop.listen();
    let app = desktop.launch(&["missing.maze"]);
    listener.expect("missing.maze: No such file");
    drop(app);
    desktop.write(".local/share/feria/four.json", "{ oops");
    let _app = desktop.launch(&["--game", "four"]);
    listener.expect("four.json.damaged");
}

#[test]
fn a_failed_save_is_spoken() {
    let desktop = Desktop::new();
    desktop.write(".local/share/feria", "a file is in the way");
    let listener = desktop.listen();
    let _app = desktop.launch(&["--game", "four"]);
    listener.expect("Feria cannot save");
}

#[test]
fn a_toast_is_spoken_each_time() {
    let desktop = Desktop::new();
    let listener = desktop.listen();
    let app = desktop.launch(&[]);
    for _ in 0..2 {
        app.press("ctrl+c");
        listener.expect("Copied the game’s id");
    }
}

#[test]
fn a_themes_mistake_is_spoken_wherever_the_focus_is() {
    let desktop = Desktop::new();
    let listener = desktop.listen();
    let app = desktop.launch(&["--theme", &desktop.write("theme.css", "")]);
    desktop.write("theme.css", ".cell { colr: red; }");
    listener.expect("colr");
    app.press("Tab");
    desktop.write("theme.css", ".cell { kolor: red; }");
    listener.expect("kolor");
    app.press("ctrl+t");
    app.expect_window("Preferences");
    desktop.write("theme.css", ".cell { culler: red; }");
    listener.expect("culler");
}
