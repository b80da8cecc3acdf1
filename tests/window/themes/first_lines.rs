//! The first things that anyone writes do what they seem to say.

use super::probe::*;
use super::{THEMES, check, image};
use crate::CORNER;
use crate::harness::{Desktop, eventually};

const BASES: [&str; 5] = ["day", "night", "contrast", "flat", "plain"];

#[test]
fn a_background_fills_each_piece_on_every_built_in_theme() {
    let desktop = Desktop::still();
    for base in BASES {
        let css = format!(
            "@import 'theme:{base}'; .runner {{ background: #222; }}
             .wall, .start, .exit, .bull, .red, .black {{ background: navy; }}"
        );
        let bulls = Probe::new(&desktop, BULLS, &css);
        for square in [HOUSE, EDGE, BULL] {
            bulls.expect_filled(square, NAVY);
        }
        bulls.expect_filled(RUNNER, DARK);
        drop(bulls);
        Probe::new(&desktop, FOUR, &css)
            .expect_filled(RED, NAVY)
            .expect_filled(BLACK, NAVY);
        Probe::new(&desktop, MAZE, &css)
            .expect_filled(WALKER, DARK)
            .expect_filled(WAY_OUT, NAVY);
    }
}

#[test]
fn one_rule_replaces_a_figure_and_both_show_on_one_square_in_every_built_in_theme() {
    let desktop = Desktop::still();
    desktop.write("runner.svg", image(LIME));
    desktop.write("bull.svg", image(NAVY));
    for base in BASES {
        let css = format!(
            "@import 'theme:{base}'; .cell {{ margin: 0; }}
             .runner {{ background: url(runner.svg) center / contain no-repeat; }}
             .bull {{ background: url(bull.svg) center / contain no-repeat; }}"
        );
        let probe = Probe::new(
            &desktop,
            &[CORNER, "--bulls", "1", "--head-start", "2"],
            &css,
        );
        let expect_both = |square| {
            probe
                .expect_at(square, 0.34, 0.34, LIME)
                .expect_at(square, -0.3, -0.3, NAVY);
        };
        expect_both(START);
        probe.app.play("EEE");
        probe.expect_filled((2, 4), LIME).expect_filled(BULL, NAVY);
        probe.app.play(".");
        probe.app.expect_text("gored");
        expect_both((2, 4));
    }
}

#[test]
fn bare_classes_keep_to_the_board_and_the_chips_follow_the_discs() {
    let desktop = Desktop::still();
    let css =
        ".start { background: lime; border: 3px solid lime; } .red, .black { background: navy; }";
    let probe = Probe::new(&desktop, &["--game", "four"], css);
    assert_eq!(probe.count_on_screen(LIME), 0);
    assert_eq!(probe.count_in("Red", NAVY), 0);
    let (x, y) = probe.app.centre_of(&probe.app.named("Red"));
    let disc = x - probe.app.named("Red").extents().width / 2 - 18;
    assert_eq!(desktop.pixel((disc, y)), NAVY);
    desktop.write(
        "theme.css",
        ".player.red { background-image: image(lime); }",
    );
    probe.expect_on_screen(LIME, 300);
}

#[test]
fn a_ground_hides_nothing_that_stands_on_it() {
    let desktop = Desktop::still();
    let css = "@import 'theme:day'; .cell.street, .cell.floor { background: #222; } .door { background: lime; }";
    Probe::new(&desktop, BULLS, css)
        .expect_filled(STREET, DARK)
        .expect_art(RUNNER)
        .expect_art(BULL);
    Probe::new(&desktop, MAZE, css)
        .expect_filled(FLOOR, DARK)
        .expect_art(WALKER)
        .expect_art(KEY)
        .expect_art(WAY_OUT)
        .expect_at((1, 2), -0.3, 0.0, LIME);
}

#[test]
fn the_marks_come_back_after_an_ending_without_any() {
    let desktop = Desktop::still();
    let probe = Probe::new(&desktop, &[CORNER], ".watched { background: lime; }");
    probe.expect((2, 5), LIME).app.play("......");
    probe.app.expect_text("gored");
    probe.expect((2, 5), [255; 3]).app.press("ctrl+r");
    probe.expect((2, 5), LIME);
}

#[test]
fn a_dark_window_has_dark_cards_and_light_text() {
    let desktop = Desktop::still();
    let probe = Probe::new(&desktop, FOUR, "@define-color window_bg_color black;");
    probe.expect_on_screen([0; 3], 200_000);
    probe.expect_readable();
    probe.app.press("ctrl+p");
    probe.app.expect_text("Daily Rocket");
    probe.expect_readable();
}

#[test]
fn plain_is_light_or_dark_as_the_system_is_whatever_came_before() {
    for (scheme, before, window) in [("prefer-light", "night", 250), ("prefer-dark", "day", 36)] {
        let mut desktop = Desktop::still();
        desktop.set_variable("ADW_DEBUG_COLOR_SCHEME", scheme);
        let probe = Probe::with_theme(&desktop, FOUR, before);
        assert!(
            desktop
                .feria(&["--theme", "plain"])
                .status()
                .unwrap()
                .success()
        );
        probe.expect_on_screen([window; 3], 200_000);
    }
}

#[test]
fn a_rule_for_the_board_reaches_the_thumbnail_and_the_gallery() {
    let desktop = Desktop::still();
    let css = "#board .wall:not(.edge) { background: lime; }";
    desktop.write(&format!("{THEMES}/green/style.css"), css);
    let probe = Probe::with_theme(&desktop, FOUR, "green");
    probe.app.press("ctrl+t");
    probe.app.expect_window("Preferences");
    probe.expect_on_screen(LIME, 800);
    probe.app.scroll_to_the_end();
    probe.app.click_button("Theme Gallery");
    probe.app.expect_window("Theme Gallery");
    probe.expect_on_screen(LIME, 8 * 2000);
}

#[test]
fn the_racks_colour_is_the_whole_racks_in_every_built_in_theme() {
    let desktop = Desktop::still();
    for base in BASES {
        let css = format!("@import 'theme:{base}'; @define-color feria_rack lime;");
        Probe::new(&desktop, FOUR, &css).expect_at(HOLE, 0.5, 0.5, LIME);
    }
}

#[test]
fn a_theme_lies_on_another_and_follows_its_changes() {
    let desktop = Desktop::still();
    let base =
        |colour| format!("@define-color sea {colour}; #board .cell.wall {{ background: @sea; }}");
    let base_file = desktop.write(&format!("{THEMES}/sea/style.css"), base("navy"));
    let css = "@import 'theme:sea'; .edge { background: lime; } .exit { background: @sea; }";
    let probe = Probe::new(&desktop, BULLS, css);
    probe
        .expect(HOUSE, NAVY)
        .expect(EDGE, LIME)
        .expect(EXIT, NAVY);
    desktop.write(&base_file, base("#222"));
    probe.expect(HOUSE, DARK);
    desktop.write(&base_file, "@import 'theme:sea';");
    eventually(|| probe.app.shows("imports itself"));
    let (status, said) = check(&desktop.write("lost.css", "@import 'theme:nowhere';"));
    assert_eq!(status, Some(1));
    assert!(
        said.contains("line 1: there is no theme called “nowhere”"),
        "{said}"
    );
}
