//! Nothing is lost: not to a signal, a failed save, an upgrade or Feria's own saving.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use rustix::process::Signal;

use crate::harness::{App, Desktop, eventually};
use crate::keeping::DATA;

const ROOM: &str = "2 3\nS 0 0\nE 0 2\n";
const SETTINGS: &str = ".config/feria/settings.toml";

fn edit<'a>(desktop: &'a Desktop, maze: &str) -> App<'a> {
    let app = desktop.launch(&[&desktop.write("room.maze", maze)]);
    app.expect_on(1, 3, "exit");
    app.press("ctrl+e s");
    app.expect_on(1, 1, "wall south");
    app
}

/// With a file in the place of its folder, the game's save waits for its next try.
fn play_unsaved(desktop: &Desktop) -> App<'_> {
    desktop.write(&format!("{DATA}/four"), "in the way");
    let app = desktop.launch(&["--game", "four"]);
    app.play("44");
    app.expect_on(5, 4, "black");
    app.expect_text("Feria cannot save");
    fs::remove_file(desktop.path(&format!("{DATA}/four"))).unwrap();
    app
}

#[test]
fn what_waits_to_be_saved_is_saved_however_feria_is_asked_to_end() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT]
        .map(Some)
        .into_iter()
        .chain([None])
    {
        let desktop = Desktop::still();
        let mut app = play_unsaved(&desktop);
        match signal {
            Some(signal) => app.signal(signal),
            None => app.press("ctrl+q"),
        }
        assert_eq!(app.ending_signal(), signal);
        drop(app);
        desktop.launch(&[]).expect_on(5, 4, "black");
    }
}

#[test]
fn a_failed_save_is_tried_again_without_another_move() {
    let desktop = Desktop::still();
    let app = play_unsaved(&desktop);
    app.expect_text("Saving works again");
    app.expect_no_text("Feria cannot save");
    app.signal(Signal::KILL);
    drop(app);
    desktop.launch(&[]).expect_on(5, 4, "black");
}

#[test]
fn undo_finds_the_games_that_later_launches_have_replaced() {
    let desktop = Desktop::still();
    for column in 1..=3 {
        let app = desktop.launch(&["--game", "four", "--moves", &column.to_string()]);
        app.expect_on(6, column, "red");
    }
    let app = desktop.launch(&[]);
    for column in (1..=2).rev() {
        app.press("ctrl+z ctrl+z");
        app.expect_on(6, column, "red");
    }
}

#[test]
fn the_files_of_format_1_open_and_are_kept_in_format_2() {
    let desktop = Desktop::still();
    for name in ["bulls", "four", "maze", "editor", "records", "window"] {
        let sample = fs::read(format!("tests/stored/1/{name}.json")).unwrap();
        desktop.write(&format!("{DATA}/{name}.json"), sample);
    }
    for _before_and_after in 0..2 {
        let app = desktop.launch(&[]);
        app.press("alt+1");
        app.expect_text("Move 2");
        app.press("alt+2");
        app.expect_text("Red to win in");
        app.press("alt+3");
        app.expect_text("(unsaved)");
        for name in ["bulls", "four", "editor"] {
            desktop.expect_in_file(&format!("{DATA}/{name}.json"), r#"{"version":2,"#);
        }
        assert_eq!(desktop.read("stderr"), "");
    }
}

#[test]
fn a_click_on_a_tab_shows_a_game_that_had_not_been_read() {
    let desktop = Desktop::still();
    let app = desktop.launch(&["--game", "four", "--moves", "3"]);
    app.expect_on(6, 3, "red");
    drop(app);
    let app = desktop.launch(&["--game", "maze"]);
    app.click_button("Four in a Row");
    app.expect_on(6, 3, "red");
    app.play("3");
    app.expect_on(5, 3, "black");
}

#[test]
fn settings_keep_what_the_person_wrote() {
    let desktop = Desktop::still();
    let written = "# Mine\nspeed = 3\n[settings]\nLantern=true # for the dark\nSound=false\n";
    desktop.write(SETTINGS, written);
    let app = desktop.launch(&[&desktop.write("room.maze", format!("{ROOM}WV 0 2"))]);
    app.expect_on(1, 3, "unseen");
    app.expect_text("line 2: there is no setting called “speed”");
    app.flip("Always by Lantern");
    app.flip("Sound");
    let changed = "# Mine\nspeed = 3\n[settings]\nLantern=false # for the dark\nSound=true\n";
    desktop.expect_in_file(SETTINGS, changed);
}

#[test]
fn saving_asks_before_it_replaces_a_read_only_file() {
    let desktop = Desktop::still();
    let app = edit(&desktop, ROOM);
    let path = desktop.path("room.maze");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
    app.press("ctrl+s");
    app.expect_window("Replace the File?");
    app.expect_text("is read-only");
    assert_eq!(desktop.read("room.maze"), ROOM);
    app.press("alt+r");
    desktop.expect_in_file("room.maze", "WH 1 0");
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o444);
}

#[test]
fn its_own_save_is_no_reload_and_an_outside_change_can_be_undone() {
    let desktop = Desktop::still();
    let app = edit(&desktop, &format!("{ROOM}K 1 2 1\nE 1 2\nK 1 2 2\n"));
    app.press("ctrl+s");
    app.expect_text("Saved “room.maze”");
    // A reload would reword the toast before its time is up.
    eventually(|| {
        assert!(app.shows("Reloaded").is_err());
        app.shows("Saved “")
            .map_or(Ok(()), |()| Err("still there".into()))
    });
    assert!(app.shows("Reloaded").is_err());

    desktop.write("room.maze", format!("{ROOM}K 1 1 blue"));
    app.expect_text("Reloaded “room.maze”");
    app.expect_on(2, 2, "blue key");
    app.press("ctrl+z");
    app.expect_on(1, 1, "wall south");
    app.press("ctrl+z");
    eventually(|| match app.square(1, 1).name() {
        name if name.contains("wall south") => Err(name),
        _ => Ok(()),
    });
}
