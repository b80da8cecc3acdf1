//! Resuming, sharing and the records.

use std::fs;

use crate::harness::{Desktop, Process, eventually};

pub const DATA: &str = ".local/share/feria";

#[test]
fn everything_comes_back_after_a_restart() {
    let desktop = Desktop::still();
    let maze = desktop.write("room.maze", "2 3\nS 0 0\nE 0 2\nK 1 1 blue");
    let mut app = desktop.launch(&[&maze]);
    app.expect_on(2, 2, "blue key");
    app.play("S");
    app.press("ctrl+e d alt+2 4 4 ctrl+n 1");
    app.resize(900, 700);
    eventually(|| {
        (app.geometry()[2] == 900)
            .then_some(())
            .ok_or("not resized".to_owned())
    });
    app.press("ctrl+q");
    app.expect_window("Save the Level?");
    app.press("alt+k");
    assert_eq!(app.exit_status(), Some(0));
    drop(app);
    fs::remove_file(maze).unwrap();

    let app = desktop.launch(&[]);
    assert_eq!(app.geometry()[2..], [900, 700]);
    app.expect_on(1, 1, "wall east");
    app.expect_text("(unsaved)");
    app.press("ctrl+z");
    app.expect_no_text("(unsaved)");
    app.press("alt+2");
    app.expect_on(6, 1, "red");
    app.press("ctrl+z ctrl+z");
    app.expect_on(5, 4, "black");
    app.press("alt+3");
    app.click_button("Done");
    app.expect_on(2, 1, "runner");
}

#[test]
fn damaged_files_are_set_aside_once_and_newer_ones_left_alone() {
    let desktop = Desktop::still();
    let newer = r#"{"version": 99, "something": "new"}"#;
    desktop.write(&format!("{DATA}/four.json"), newer);
    desktop.write(&format!("{DATA}/bulls.json"), "{ oops");
    desktop.write(
        ".config/feria/settings.toml",
        "sound = true\nlantern = maybe",
    );
    let mut app = desktop.launch(&[]);
    app.expect_text("bulls.json.damaged");
    app.press("alt+2 4");
    app.expect_on(6, 4, "red");
    for words in ["bulls.json.damaged", "newer Feria", "settings.toml: line 2"] {
        app.expect_text(words);
    }
    app.press("ctrl+q");
    assert_eq!(app.exit_status(), Some(0));
    drop(app);
    assert_eq!(desktop.read(&format!("{DATA}/four.json")), newer);
    assert_eq!(
        desktop.read(&format!("{DATA}/bulls.json.damaged")),
        "{ oops"
    );
    let app = desktop.launch(&[]);
    app.expect_text("newer Feria");
    app.expect_no_text("damaged");
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_message_and_play_goes_on() {
    let desktop = Desktop::still();
    desktop.write(DATA, "a file is in the way");
    let app = desktop.launch(&["--game", "four"]);
    app.expect_text("Feria cannot save");
    app.play("1212121");
    app.expect_text("Red wins");
    assert_eq!(desktop.read("stderr").matches("error: ").count(), 1);
}

#[test]
fn another_program_can_paste_a_very_long_id() {
    let desktop = Desktop::still();
    let scrambled = |n: u64| n.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let messages = (0..40_000).map(|n| format!("M 0 1 {:x}\n", scrambled(n)));
    let maze = format!("2 3\nS 0 0\nE 0 2\n{}", String::from_iter(messages));
    let app = desktop.launch(&[&desktop.write("long.maze", maze)]);
    app.play("S");
    app.expect_text("Move 1");
    app.press("ctrl+c");
    app.expect_text("Copied");
    let paste = ["60", "xclip", "-out", "-selection", "clipboard"];
    let id = desktop
        .command("timeout")
        .args(paste)
        .output()
        .unwrap()
        .stdout;
    assert!(id.starts_with(b"F1-") && id.len() > 300_000, "{}", id.len());
    app.press("ctrl+r");
    app.expect_text("Move 0");
    app.press("ctrl+v");
    app.expect_text("Move 1");
}

#[test]
fn a_game_that_is_slow_to_open_says_so_and_escape_calls_it_off() {
    let desktop = Desktop::still();
    let app = desktop.launch(&["--game", "four"]);
    // Nobody writes to it, so it is read for as long as the test likes.
    rustix::fs::mkfifoat(rustix::fs::CWD, desktop.path("slow.maze"), 0o600.into()).unwrap();
    let _later = Process::spawn(&mut desktop.feria(&["slow.maze"]));
    app.expect_text("Opening another game");
    app.press("Escape");
    app.expect_text("The other game was not opened");
    app.expect_text("Red to move");
}
