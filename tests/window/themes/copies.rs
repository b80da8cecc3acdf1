//! The themes that Preferences makes for a person to edit.

use std::fs;

use super::probe::{BULLS, EDGE, FOUR, HOUSE, LIME, MAZE, NAVY, Probe};
use super::{THEMES, check};
use crate::harness::{App, Desktop, eventually};

fn press_in_preferences(app: &App, row: &str) {
    app.press("ctrl+t");
    app.expect_window("Preferences");
    app.scroll_to_the_end();
    app.click_button(row);
    // The pointer would be in the pictures of the board.
    app.point_at(&app.named("Main Menu"));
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
