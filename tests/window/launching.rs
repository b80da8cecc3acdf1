//! The ways in besides a first command line: a later one, addresses and D-Bus.

use std::collections::HashMap;

use crate::CELLAR;
use crate::harness::Desktop;

const APP_ID: &str = "io.github.feria.Feria";
const CORRIDOR: &str = "1 2\nS 0 0\nE 0 1";

/// The status and the standard error of another launch.
fn again(desktop: &Desktop, arguments: &[&str]) -> (Option<i32>, String) {
    let output = desktop.feria(arguments).output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn a_second_launch_hands_over_its_arguments() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[CELLAR]);
    assert_eq!(
        again(&desktop, &["--moves", "45"]),
        (Some(0), String::new())
    );
    app.expect_on(6, 5, "black");
    desktop.write("level:1.maze", CORRIDOR);
    assert_eq!(
        again(&desktop, &["level:1.maze", "--moves", "E"]).0,
        Some(0)
    );
    app.expect_text("solved");
}

#[test]
fn a_second_launch_has_its_own_folder_and_the_window_does_not_move_into_it() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[CELLAR]);
    desktop.write("stick/corridor.maze", CORRIDOR);
    desktop.write("stick/lime.css", ".exit { background: lime; }");
    let mut later = desktop.feria(&["corridor.maze", "--theme", "lime.css"]);
    assert!(
        later
            .current_dir(desktop.path("stick"))
            .status()
            .unwrap()
            .success()
    );
    app.expect_on(1, 2, "exit");
    app.expect_colour(&app.square(1, 2), [0, 255, 0]);
    assert_eq!(app.working_folder(), desktop.path(""));
}

#[test]
fn a_second_launch_gets_its_own_errors_warnings_and_status() {
    let desktop = Desktop::still();
    let _app = desktop.launch(&[CELLAR]);
    desktop.write("bad.maze", "2 2\nS 0 0\nX 1 1");
    desktop.write("bad.streets", "WWW");
    desktop.write("two-starts.maze", format!("{CORRIDOR}\nS 0 1"));
    desktop.write("slip.css", ".cell { colr: red; }");
    for (arguments, status, words) in [
        ("missing.maze", 1, "missing.maze: No such file"),
        ("100%s.maze", 1, "100%s.maze: No such file"),
        ("bad.maze", 1, "bad.maze: line 3: "),
        ("bad.streets", 1, "bad.streets: line 1: "),
        ("--id F1-ABCDEFGH", 1, "cut short or mistyped"),
        ("--theme missing.css", 1, "missing.css: No such file"),
        (
            "--game maze --bulls 3",
            0,
            "Key Maze has no use for --bulls",
        ),
        ("--game four --rows 10", 0, "has no use for --rows"),
        ("two-starts.maze", 0, "two-starts.maze: line 4: "),
        ("--moves 1111111", 0, "warning: move 7: "),
        ("--theme slip.css", 0, "slip.css: line 1: "),
    ] {
        let (found, said) = again(&desktop, &arguments.split(' ').collect::<Vec<_>>());
        assert_eq!(found, Some(status), "{arguments}: {said}");
        assert_eq!(said.matches(words).count(), 1, "{arguments}: {said}");
    }
}

#[test]
fn a_second_launch_reads_its_own_pipe() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[CELLAR]);
    for (pipeline, colour) in [
        (
            r#""$0" <(printf '1 3\nS 0 0\nE 0 2\nK 0 1 red')"#,
            "red key",
        ),
        (
            r#"printf '1 3\nS 0 0\nE 0 2\nK 0 1 blue' | "$0" /dev/stdin"#,
            "blue key",
        ),
    ] {
        let mut bash = desktop.command("bash");
        bash.args(["-c", pipeline])
            .arg(desktop.feria(&[]).get_program());
        assert!(bash.status().unwrap().success(), "{pipeline}");
        app.expect_on(1, 2, colour);
    }
}

#[test]
fn a_file_address_opens_like_its_path() {
    let desktop = Desktop::still();
    desktop.write("año 1.maze", CORRIDOR);
    let address = format!("file://{}/a%C3%B1o%201.maze", desktop.path("").display());
    let app = desktop.launch(&[&address]);
    app.expect_on(1, 2, "exit");
    let streets = format!("file://{}", crate::CORNER);
    assert_eq!(again(&desktop, &[&streets]), (Some(0), String::new()));
    app.expect_on(2, 9, "exit");
    let (status, said) = again(&desktop, &["nowhere://host/a.maze"]);
    assert_eq!(status, Some(1));
    assert!(said.contains("only files on this computer"), "{said}");
}

#[test]
fn d_bus_starts_the_app_and_opens_files_in_it() {
    let desktop = Desktop::still();
    let program = desktop.feria(&[]).get_program().display().to_string();
    let service = include_str!("../../data/io.github.feria.Feria.service.in");
    desktop.write(
        &format!(".local/share/dbus-1/services/{APP_ID}.service"),
        service.replace("@program@", &format!("'{program}'")),
    );
    let (path, extras) = (
        "/io/github/feria/Feria",
        HashMap::<String, glib::Variant>::new(),
    );
    let open = |address: &str| {
        let arguments = (vec![address], extras.clone());
        desktop.call(APP_ID, path, "org.freedesktop.Application.Open", arguments);
    };
    // The bus owns the process, so there is nothing to start here.
    let app = desktop.start(desktop.command("true"));

    open(&format!(
        "file://{}",
        desktop.write("corridor.maze", CORRIDOR)
    ));
    app.expect_board();
    app.expect_on(1, 2, "exit");
    open("nowhere://host/a.maze");
    app.expect_text("only files on this computer");
    app.quit();

    desktop.call(
        APP_ID,
        path,
        "org.freedesktop.Application.Activate",
        (extras.clone(),),
    );
    app.expect_board();
    app.play("E");
    app.expect_text("solved");
    app.quit();
}
