//! What a screen reader says besides the squares.

use crate::harness::Desktop;
use crate::{CELLAR, CORNER};

#[test]
fn every_bump_into_a_wall_is_spoken() {
    let desktop = Desktop::still();
    let listener = desktop.listen();
    let app = desktop.launch(&[CORNER]);
    // Nothing is spoken in a window's first moments.
    listener.expect("Click an arrow");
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
    let desktop = Desktop::still();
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
    let desktop = Desktop::still();
    desktop.write(".local/share/feria", "a file is in the way");
    let listener = desktop.listen();
    let _app = desktop.launch(&["--game", "four"]);
    listener.expect("Feria cannot save");
}

#[test]
fn a_toast_is_spoken_each_time() {
    let desktop = Desktop::still();
    let listener = desktop.listen();
    let app = desktop.launch(&[CELLAR]);
    for _ in 0..2 {
        app.press("ctrl+c");
        listener.expect("Copied the game’s id");
    }
}

#[test]
fn a_themes_mistake_is_spoken_wherever_the_focus_is() {
    let desktop = Desktop::still();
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

#[test]
fn each_move_is_spoken_however_like_the_last_it_is() {
    let desktop = Desktop::still();
    let listener = desktop.listen();
    let app = desktop.launch(&[CORNER, "--head-start", "3"]);
    listener.expect("Click an arrow");
    for news in [
        "2 free moves left",
        "1 free move left",
        "The bulls are loose!",
        "You were gored",
    ] {
        app.play(".");
        listener.expect(news);
    }
}

#[test]
fn a_square_has_no_text_that_would_be_read_in_the_place_of_its_name() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[CORNER, "--moves", "E"]);
    app.expect_on(2, 2, "runner");
    let herd = app.square(2, 1);
    assert!(herd.name().contains("herd of 3"), "{}", herd.name());
    assert_eq!(
        (herd.content(), app.squares().len()),
        (String::new(), 6 * 9)
    );
}

#[test]
fn every_item_of_the_menu_has_its_name() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[CELLAR]);
    app.press("F10");
    app.named("New Game");
    assert!(app.menu_items().iter().all(|item| !item.name().is_empty()));
}

#[test]
fn with_no_accessibility_bus_play_goes_on() {
    let mut desktop = Desktop::still();
    desktop.set_variable("GTK_A11Y", "test");
    let app = desktop.start(desktop.feria(&["--game", "four"]));
    app.expect_window("Feria");
    // Nothing is spoken in a window's first moments.
    std::thread::sleep(std::time::Duration::from_secs(1));
    app.play("1212121");
    desktop.expect_in_file("stdout", "Red wins.");
}
