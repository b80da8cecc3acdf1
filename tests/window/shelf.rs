//! The shelf and packs.

use crate::harness::{App, Desktop, eventually};
use crate::{CELLAR, CORNER, PACK};

const SHELF: &str = ".local/share/feria/levels";

fn shelve(desktop: &Desktop, title: &str, width: usize) {
    let maze = format!("title: {title}\n1 {width}\nS 0 0\nE 0 {}\n", width - 1);
    desktop.write(&format!("{SHELF}/{title}.maze"), maze);
}

fn open_shelf(desktop: &Desktop) -> App<'_> {
    let app = desktop.launch(&["--game", "maze"]);
    app.activate("Play");
    app.activate("Your Mazes");
    app.named("Draw a Maze");
    app
}

#[test]
fn a_file_appears_by_itself_and_its_card_renames_plays_and_trashes_it() {
    let desktop = Desktop::still();
    let app = open_shelf(&desktop);
    app.expect_text("What you save comes here");
    shelve(&desktop, "Alley", 4);
    app.expect_text("Par 3");

    app.choose("Menu of “Alley”", "Rename…");
    app.expect_window("Rename the Level");
    app.type_text("Lane");
    app.press("Return");
    desktop.expect_in_file(&format!("{SHELF}/Lane.maze"), "title: Lane\n1 4\n");
    app.activate("Lane");
    app.expect_on(1, 4, "exit");
    app.play("EEE");
    app.expect_text("solved in 3 moves");

    app.activate("Play");
    app.activate("Your Mazes");
    app.choose("Menu of “Lane”", "Move to Trash");
    desktop.expect_in_file(".local/share/Trash/files/Lane.maze", "title: Lane");
    app.expect_text("What you save comes here");
}

#[test]
fn a_card_is_dragged_to_another_place() {
    let desktop = Desktop::still();
    shelve(&desktop, "Alley", 4);
    shelve(&desktop, "Lane", 5);
    let app = open_shelf(&desktop);
    let (from, to) = (
        app.centre_of(&app.named("Lane")),
        app.centre_of(&app.named("Alley")),
    );
    let point = |x: i32| {
        desktop.xdotool(&[
            "mousemove",
            &x.to_string(),
            &to.1.to_string(),
            "sleep",
            "0.2",
        ]);
    };
    // GTK follows a drag only as fast as it can draw.
    eventually(|| {
        point(from.0);
        desktop.xdotool(&["mousedown", "1"]);
        for step in 1..=8 {
            point(from.0 + (to.0 - from.0) * step / 8);
        }
        desktop.xdotool(&["mouseup", "1", "sleep", "2"]);
        match desktop.read(&format!("{SHELF}/pack.txt")) {
            order if order == "level: Lane.maze\nlevel: Alley.maze\n" => Ok(()),
            order => Err(order),
        }
    });
}

#[test]
fn a_pack_is_played_in_order_and_kept() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&[PACK]);
    app.expect_text("Level 1 of 5");
    app.play("SSSSSSEEEENNNNNNEEEEEEESSSSSS");
    app.expect_text("solved in 29 moves");
    app.press("Return");
    app.expect_text("Level 2 of 5");
    app.press("ctrl+l");
    app.activate("Keep on Your Shelf");
    desktop.expect_in_file(&format!("{SHELF}/Class 3B/pack.txt"), "author: Ana");
}

#[test]
fn several_files_are_a_pack_and_a_broken_one_is_named() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[CELLAR, &desktop.write("bad.maze", "2 2\nQ 0 0"), CORNER]);
    app.expect_text("bad.maze: line 2: ");
    app.expect_text("Level 1 of 2");
    app.play("SNEE");
    app.expect_text("solved in 4 moves");
    app.press("Return");
    app.expect_on(2, 9, "exit");
}
