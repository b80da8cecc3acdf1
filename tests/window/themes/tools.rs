//! Trying, keeping, losing and inspecting themes.

use std::fs;

use super::{THEMES, expect_walls, image, launch, walls};
use crate::CORNER;
use crate::harness::{App, Desktop, eventually};

const SETTINGS: &str = ".config/feria/settings.toml";

/// A theme that Feria is killed before drawing is left out of the next start.
fn stop_once_drawn(desktop: &Desktop, app: App) {
    eventually(|| {
        match fs::read_dir(desktop.path(".cache/feria/theme-trials"))
            .unwrap()
            .count()
        {
            0 => Ok(()),
            count => Err(format!("{count} themes are on trial")),
        }
    });
    drop(app);
}

#[test]
fn a_packages_theme_is_found_unless_the_user_has_one_of_its_name() {
    let mut desktop = Desktop::still();
    let folders = format!("{}:/usr/share", desktop.path("share").display());
    desktop.set_variable("XDG_DATA_DIRS", &folders);
    desktop.write("share/feria/themes/sea/style.css", walls([1, 0, 0]));
    let app = launch(&desktop, "day");
    app.press("ctrl+t");
    app.activate("sea");
    desktop.expect_in_file(SETTINGS, "theme = \"sea\"");
    app.expect_no_text("to the Trash");
    app.press("Escape");
    app.expect_window("Feria");
    stop_once_drawn(&desktop, app);
    expect_walls(&desktop.launch(&[CORNER]), [1, 0, 0]);
    desktop.write(&format!("{THEMES}/sea/style.css"), walls([2, 0, 0]));
    expect_walls(&desktop.launch(&[CORNER]), [2, 0, 0]);
}

#[test]
fn an_opened_theme_is_tried_and_then_kept_or_left() {
    let desktop = Desktop::still();
    desktop.write(SETTINGS, "theme = \"old\"");
    desktop.write(&format!("{THEMES}/old/style.css"), walls([1, 0, 0]));
    let app = desktop.launch(&[&desktop.write("Sea.CSS", walls([2, 0, 0]))]);
    app.expect_text("Keep the theme “Sea”?");
    desktop.feria(&[CORNER]).status().unwrap();
    app.expect_on(2, 9, "exit");
    expect_walls(&app, [2, 0, 0]);
    app.activate("Go Back");
    app.expect_no_text("Keep the theme");
    expect_walls(&app, [1, 0, 0]);
    assert_eq!(fs::read_dir(desktop.path(THEMES)).unwrap().count(), 1);

    desktop.write("reef/art/wall.svg", image([3, 0, 0]));
    desktop.write(
        "reef/style.css",
        "@import 'theme:old'; .wall { background: url(art/wall.svg); }",
    );
    assert!(desktop.feria(&["reef"]).status().unwrap().success());
    app.activate("Keep");
    desktop.expect_in_file(SETTINGS, "theme = \"reef\"");
    assert!(
        desktop
            .path(&format!("{THEMES}/reef/art/wall.svg"))
            .exists()
    );
    app.expect_text("is among your themes");
    stop_once_drawn(&desktop, app);
    fs::remove_dir_all(desktop.path("reef")).unwrap();
    expect_walls(&desktop.launch(&[CORNER]), [3, 0, 0]);
    assert_eq!(
        desktop.feria(&["gone.css"]).status().unwrap().code(),
        Some(1)
    );
}

#[test]
fn a_theme_goes_to_the_trash_from_its_card() {
    let desktop = Desktop::still();
    desktop.write(SETTINGS, "theme = \"mine\"");
    desktop.write(&format!("{THEMES}/mine/style.css"), walls([1, 0, 0]));
    let app = desktop.launch(&[CORNER]);
    app.press("ctrl+t");
    app.activate("Move “mine” to the Trash");
    desktop.expect_in_file(".local/share/Trash/files/mine/style.css", "rgb(1, 0, 0)");
    app.expect_no_text("to the Trash");
    app.expect_text("“mine” is in the trash");
    eventually(|| {
        (!desktop.read(SETTINGS).contains("mine"))
            .then_some(())
            .ok_or("it is chosen".into())
    });
    app.expect_no_text("is gone");
}

#[test]
fn a_refused_theme_looks_refused_and_one_with_a_mistake_says_so() {
    let desktop = Desktop::still();
    desktop.write(&format!("{THEMES}/loop/style.css"), "@import 'style.css';");
    desktop.write(&format!("{THEMES}/slip/style.css"), ".wall { colr: red; }");
    let app = launch(&desktop, "day");
    app.press("ctrl+t");
    app.expect_text("Cannot be loaded");
    app.expect_text("Has mistakes");
}

#[test]
fn a_chosen_theme_that_is_gone_is_told_of_once() {
    for goes_while_running in [false, true] {
        let desktop = Desktop::still();
        desktop.write(SETTINGS, "theme = \"mine\"");
        if goes_while_running {
            desktop.write(&format!("{THEMES}/mine/style.css"), walls([1, 0, 0]));
        }
        let app = desktop.launch(&[CORNER]);
        let _ = fs::remove_dir_all(desktop.path(THEMES));
        app.expect_text("The theme “mine” is gone");
        app.expect_no_text("mistakes");
        app.quit();
        drop(app);
        let app = desktop.launch(&[CORNER]);
        app.expect_on(2, 9, "exit");
        app.expect_no_text("mine");
    }
}

#[test]
fn the_inspector_names_and_copies_what_is_under_the_pointer() {
    let desktop = Desktop::still();
    desktop.skip_tips();
    let app = launch(&desktop, "day");
    let expect_copied = |wanted: &str| {
        eventually(|| {
            let paste = ["5", "xclip", "-out", "-selection", "clipboard"];
            let copied = desktop
                .command("timeout")
                .args(paste)
                .output()
                .unwrap()
                .stdout;
            let copied = String::from_utf8(copied).unwrap();
            copied.starts_with(wanted).then_some(()).ok_or(copied)
        });
    };
    app.press("ctrl+i");
    app.expect_text("Copy Selector");
    app.point_at(&app.square(2, 9));
    app.expect_text(".bulls .exit");
    app.point_at(&app.square(2, 3));
    app.expect_text(".bulls .runner");
    app.activate(".bulls .street");
    expect_copied(".bulls .street");
    app.click_button("Copy Selector");
    expect_copied(".bulls .runner");

    app.point_at(&app.named("Play"));
    desktop.xdotool(&["click", "3"]);
    expect_copied(".footer .secondary button");

    app.click_button("Main Menu");
    let (x, y) = app.centre_of(&app.named("Main Menu"));
    eventually(|| {
        desktop.xdotool(&["mousemove", &(x - 20).to_string(), &(y + 85).to_string()]);
        desktop.xdotool(&["mousemove_relative", "1", "1"]);
        app.shows("modelbutton")
    });
    app.press("Escape");
    app.point_at(&app.square(3, 3));
    app.expect_text(".bulls .wall");
    app.expect_no_text("ghost");

    app.press("ctrl+t");
    app.expect_window("Preferences");
    eventually(|| {
        app.point_at(&app.named("Festival by Night"));
        app.shows(".board.sample")
    });
    app.press("ctrl+i");
    app.expect_no_text("Copy Selector");
}
