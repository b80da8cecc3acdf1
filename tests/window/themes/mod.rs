//! Themes that change while the game runs.

mod advice;
mod copies;
mod first_lines;
mod limits;
mod manual;
mod other_peoples;
mod probe;
mod tools;

use std::fs;

use crate::CORNER;
use crate::harness::{App, Desktop, eventually};

const THEMES: &str = ".local/share/feria/themes";

fn walls([red, green, blue]: [u8; 3]) -> String {
    format!(".cell.wall {{ background: rgb({red}, {green}, {blue}); }}")
}

fn image([red, green, blue]: [u8; 3]) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='200'>\
         <rect width='200' height='200' fill='rgb({red},{green},{blue})'/></svg>"
    )
}

#[track_caller]
fn expect_walls(app: &App, colour: [u8; 3]) {
    app.expect_colour(&app.square(3, 3), colour);
}

fn launch<'a>(desktop: &'a Desktop, theme: &str) -> App<'a> {
    let app = desktop.launch(&[CORNER, "--theme", theme, "--moves", "EE"]);
    app.expect_on(2, 3, "runner");
    app
}

#[test]
fn every_way_of_saving_shows_and_keeps_the_game() {
    let desktop = Desktop::with_gl();
    let real = desktop.write("elsewhere/real.css", walls([1, 0, 0]));
    std::os::unix::fs::symlink(&real, desktop.path("theme.css")).unwrap();
    let app = launch(&desktop, "theme.css");
    expect_walls(&app, [1, 0, 0]);

    desktop.write("elsewhere/real.css", walls([2, 0, 0]));
    expect_walls(&app, [2, 0, 0]);
    let rename = |to: &str, text: &str| {
        fs::rename(desktop.write("draft", text), desktop.path(to)).unwrap();
    };
    rename("elsewhere/real.css", &walls([3, 0, 0]));
    expect_walls(&app, [3, 0, 0]);

    desktop.write("parts/walls.css", walls([4, 0, 0]));
    rename("theme.css", "@import url('parts/walls.css');");
    expect_walls(&app, [4, 0, 0]);
    desktop.write("parts/art/wall.svg", image([5, 0, 0]));
    rename(
        "parts/walls.css",
        ".cell.wall { background: url('art/wall.svg'); }",
    );
    expect_walls(&app, [5, 0, 0]);
    desktop.write("parts/art/wall.svg", image([6, 0, 0]));
    expect_walls(&app, [6, 0, 0]);
    app.expect_on(2, 3, "runner");
}

#[test]
fn a_linked_folder_that_is_pointed_elsewhere_reloads() {
    let desktop = Desktop::still();
    let point_at = |folder: &str| {
        std::os::unix::fs::symlink(desktop.path(folder), desktop.path("new-link")).unwrap();
        fs::rename(desktop.path("new-link"), desktop.path("links/current")).unwrap();
    };
    desktop.write("links/empty", "");
    desktop.write("one/style.css", walls([1, 0, 0]));
    desktop.write("two/style.css", walls([2, 0, 0]));
    point_at("one");
    let app = launch(&desktop, "links/current");
    expect_walls(&app, [1, 0, 0]);
    point_at("two");
    expect_walls(&app, [2, 0, 0]);
    desktop.write("two/style.css", walls([3, 0, 0]));
    expect_walls(&app, [3, 0, 0]);
}

#[test]
fn a_mistake_is_named_while_the_last_good_version_stays() {
    let desktop = Desktop::with_gl();
    let theme = desktop.write("theme.css", walls([1, 0, 0]));
    let app = launch(&desktop, &theme);
    desktop.write("junk.svg", "not a picture");
    for (mistake, words) in [
        (".cell { colr: red; }", "colr"),
        (".cell { color: @nowhere; }", "nowhere"),
        (".cell { background: url('gone.svg'); }", "gone.svg"),
        (".cell { background: url('junk.svg'); }", "junk.svg"),
    ] {
        desktop.write("theme.css", format!("{}\n{mistake}", walls([2, 0, 0])));
        app.expect_text(words);
        app.expect_text("theme.css: line 2");
        expect_walls(&app, [1, 0, 0]);

        let (status, said) = check(&theme);
        assert_eq!(status, Some(1));
        app.named(said.trim());
    }
    desktop.write("theme.css", walls([3, 0, 0]));
    app.expect_no_text("The theme has mistakes");
    expect_walls(&app, [3, 0, 0]);
}

/// With no display.
fn check(theme: &str) -> (Option<i32>, String) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_feria"));
    let output = command
        .env_clear()
        .env("LANG", "C.UTF-8")
        .args(["--check-theme", theme])
        .output()
        .unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code(), said)
}

#[test]
fn the_built_in_themes_have_no_mistakes_or_warnings() {
    for name in ["day", "night", "contrast", "flat", "plain"] {
        let folder = format!("{}/resources/themes/{name}", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(check(&folder), (Some(0), String::new()));
    }
}

#[test]
fn a_new_folder_can_be_chosen_edited_and_is_remembered() {
    let desktop = Desktop::with_gl();
    let app = launch(&desktop, "flat");
    app.press("ctrl+t");
    app.expect_text("Festival by Night");
    desktop.write(&format!("{THEMES}/<b>mine/style.css"), walls([1, 0, 0]));
    app.activate("<b>mine");
    // A button that is pressed this way acts after a moment.
    eventually(|| {
        fs::metadata(desktop.path(".config/feria/settings.toml")).map_err(|error| error.to_string())
    });
    app.press("Escape");
    app.expect_window("Feria");
    expect_walls(&app, [1, 0, 0]);
    desktop.write(&format!("{THEMES}/<b>mine/style.css"), walls([2, 0, 0]));
    expect_walls(&app, [2, 0, 0]);
    drop(app);
    let app = desktop.launch(&[CORNER]);
    app.expect_on(2, 9, "exit");
    expect_walls(&app, [2, 0, 0]);
}

#[test]
fn the_window_has_the_classes_of_the_systems_style() {
    for (variable, value, class) in [
        ("ADW_DEBUG_COLOR_SCHEME", "prefer-dark", "dark"),
        ("ADW_DEBUG_HIGH_CONTRAST", "1", "high-contrast"),
    ] {
        let mut desktop = Desktop::with_gl();
        desktop.set_variable(variable, value);
        let theme = desktop.write("theme.css", format!(".{class} {}", walls([1, 0, 0])));
        expect_walls(&launch(&desktop, &theme), [1, 0, 0]);
    }
}
