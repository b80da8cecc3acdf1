//! What surrounds the games.

use crate::CORNER;
use crate::harness::{Desktop, eventually};

#[test]
fn help_version_and_mistakes_need_no_display() {
    for (arguments, status, text) in [
        ("--help", 0, "--head-start"),
        ("--version", 0, env!("CARGO_PKG_VERSION")),
        ("--speed 6", 2, "from 1 to 5"),
        ("--rows 100", 2, "from 5 to 50"),
        ("--game maze --rows 1001", 2, "from 1 to 1000"),
        ("--game maze --cols -1", 2, "from 1 to 1000"),
        ("--game maze --rows 2 --cols 2", 2, "at least 16 squares"),
        ("--game maze --rows 1000 --cols 3", 1, "no display"),
        ("--game four --moves 48", 1, "move 2 is “8”"),
        ("--game maze", 1, "feria-cli"),
    ] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_feria"));
        let output = command
            .env_clear()
            .args(arguments.split(' '))
            .output()
            .unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{said}");
        assert!(said.contains(text), "{said}");
    }
}

#[test]
fn each_game_keeps_its_place_and_gets_the_arrows_after_a_click() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[CORNER, "--moves", "EE"]);
    app.expect_on(2, 3, "runner");
    app.click_button("Four in a Row");
    app.play("ES");
    app.expect_on(6, 5, "red");
    app.press("alt+3");
    app.expect_text("Find the way out");
    assert!(!app.named("Undo").is_sensitive());
    app.press("alt+1 Right");
    app.expect_on(2, 4, "runner");
}

#[test]
fn a_tab_takes_a_click_as_soon_as_it_replaces_the_title() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--game", "maze"]);
    let [.., width, height] = app.geometry();
    let (x, y) = app.centre_of(&app.named("Four in a Row"));
    // The header has a wide and a narrow set of tabs, and the bar at the bottom has a third.
    let expect_tabs = |wanted: usize| {
        eventually(|| {
            let widgets = app.widgets();
            match widgets.iter().filter(|each| each.role() == "tab").count() {
                tabs if tabs == wanted => Ok(()),
                tabs => Err(format!("there are {tabs} tabs, not {wanted}")),
            }
        });
    };
    for _ in 0..3 {
        app.resize(400, height);
        expect_tabs(9);
        app.resize(width, height);
        expect_tabs(6);
        desktop.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]);
        app.expect_on(6, 7, "empty");
        desktop.xdotool(&["mousemove", "0", "0"]);
        app.press("alt+3");
        app.expect_text("Find the way out");
    }
}

#[test]
fn dialogs_open_close_and_keep_their_keys() {
    let desktop = Desktop::new();
    let mut app = desktop.launch(&[CORNER]);
    app.expect_on(2, 9, "exit");
    for (keys, title, text) in [
        ("F1", "How to Play", "A bull sees along its row"),
        ("ctrl+question", "Shortcuts", "Wait a turn"),
    ] {
        app.press(keys);
        app.expect_window(title);
        app.expect_text(text);
        app.press("Right Escape");
        app.expect_window("Feria");
    }
    app.press("F10");
    app.expect_text("About Feria");
    app.press("Right Escape");
    app.expect_no_text("About Feria");
    app.expect_on(2, 1, "runner");
    app.play("E");
    app.expect_on(2, 2, "runner");
    app.press("ctrl+q");
    assert_eq!(app.exit_status(), Some(0));
}

#[test]
fn squares_stay_square_and_fill_the_window() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--seed", "3"]);
    for (width, height, side) in [(1300, 950, 50), (700, 900, 26)] {
        app.resize(width, height);
        eventually(|| match app.square(5, 1).extents() {
            square if square.width.abs_diff(side) <= 1 && square.height == square.width => Ok(()),
            square => Err(format!("{square:?}")),
        });
    }
}
