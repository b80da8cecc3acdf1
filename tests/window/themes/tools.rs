//! Making, trying, keeping, losing and inspecting themes.

use std::fs;

use super::probe::{BULLS, EDGE, FOUR, HOUSE, LIME, MAZE, NAVY, Probe};
use super::{THEMES, check, expect_walls, image, launch, walls};
use crate::CORNER;
use crate::harness::{App, Desktop, eventually};

const SETTINGS: &str = ".config/feria/settings.toml";

fn press_in_preferences(app: &App, row: &str) {
    app.press("ctrl+t");
    app.expect_window("Preferences");
    app.scroll_to_the_end();
    app.click_button(row);
}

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
fn customising_makes_one_short_file_on_top_and_overwrites_nothing() {
    let desktop = Desktop::still();
    let mine = format!("{THEMES}/my-night/style.css");
    desktop.write(&mine, "/* mine */");
    let probe = Probe::with_theme(&desktop, BULLS, "night");
    press_in_preferences(&probe.app, "Customise Theme");
    probe.app.expect_text("my-night-2/style.css");
    assert_eq!(desktop.read(&mine), "/* mine */");
    let folder = desktop.path(&format!("{THEMES}/my-night-2"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    let sheet = format!("{THEMES}/my-night-2/style.css");
    let css = desktop.read(&sheet);
    assert!(
        css.lines().count() < 25 && css.contains("theme:night"),
        "{css}"
    );

    desktop.write(&sheet, css.clone() + ".cell.wall { background: lime; }");
    probe.expect_filled(HOUSE, LIME).expect_filled(EDGE, LIME);
    let uncommented = css
        .replace("/* background", "background")
        .replace("/* @", "@")
        .replace("; */", ";");
    assert_eq!(
        check(&desktop.write(&sheet, uncommented)),
        (Some(0), String::new())
    );
    probe.expect_filled(HOUSE, NAVY);
}

#[test]
fn a_whole_copy_looks_like_its_original_and_takes_a_new_rule() {
    for name in ["day", "night", "contrast", "flat", "plain"] {
        let desktop = Desktop::still();
        let probe = Probe::with_theme(&desktop, BULLS, name);
        press_in_preferences(&probe.app, "Copy Whole Theme");
        probe.app.expect_text(&format!("my-{name}/style.css"));
        let sheet = format!("{THEMES}/my-{name}/style.css");
        let css = desktop.read(&sheet);
        assert_eq!(
            check(desktop.path(&sheet).to_str().unwrap()),
            (Some(0), String::new())
        );
        desktop.write(&sheet, css.clone() + ".cell.wall { background: lime; }");
        probe.expect_filled(HOUSE, LIME).expect_filled(EDGE, LIME);
        desktop.write(&sheet, css);
        drop(probe);
        desktop.xdotool(&["mousemove", "1399", "999"]);
        let probe = Probe::with_theme(&desktop, MAZE, name);
        for game in [BULLS, FOUR, MAZE] {
            expect_same_look(&probe, game, name, &format!("my-{name}"));
        }
    }
}

fn expect_same_look(probe: &Probe, game: &[&str], original: &str, copy: &str) {
    let desktop = probe.desktop;
    let launch_again =
        |arguments: &[&str]| assert!(desktop.feria(arguments).status().unwrap().success());
    launch_again(game);
    let marked = desktop.write("marked.css", "window { background: lime; }");
    let look_of = |theme| {
        launch_again(&["--theme", &marked]);
        probe.expect_on_screen(LIME, 1000);
        launch_again(&["--theme", theme]);
        eventually(|| {
            (probe.count_on_screen(LIME) < 1000)
                .then_some(())
                .ok_or("it is marked".into())
        });
        desktop.screenshot()
    };
    eventually(|| {
        // A copy's SVG is drawn by GTK, and the original's by the build.
        let pairs = look_of(original).into_iter().zip(look_of(copy));
        match pairs.filter(|(a, b)| a.abs_diff(*b) > 8).count() {
            0 => Ok(()),
            count => Err(format!("{copy} differs in {count} places in {game:?}")),
        }
    });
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
        "@import 'theme:old'; .wall { background-image: url(art/wall.svg); }",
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
    app.expect_text(".board.bulls .cell.exit");
    app.click_button("Copy Selector");
    expect_copied(".board.bulls .cell.exit");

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
    app.expect_text(".cell.wall");
    app.expect_no_text("ghost");

    app.press("ctrl+t");
    app.expect_window("Preferences");
    eventually(|| {
        app.point_at(&app.named("Festival by Night"));
        app.shows(".theme-preview")
    });
    app.press("ctrl+i");
    app.expect_no_text("Copy Selector");
}
