//! The first things that anyone writes do what they seem to say.

use super::probe::*;
use super::{THEMES, check};
use crate::CORNER;
use crate::harness::{Desktop, eventually};

#[test]
fn a_colour_alone_fills_each_piece_on_every_built_in_theme() {
    let desktop = Desktop::still();
    for base in ["day", "night", "contrast", "flat", "plain"] {
        // The runner comes first, and must still show on the start.
        let css = format!(
            "@import 'theme:{base}'; .runner {{ background-color: #222; }}
             .wall, .start, .exit, .bull, .red, .black {{ background-color: navy; }}"
        );
        let bulls = Probe::new(&desktop, BULLS, &css);
        for square in [HOUSE, EDGE, START, EXIT, BULL] {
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
fn a_built_in_runner_stands_on_the_themes_start() {
    let desktop = Desktop::still();
    for game in [&[CORNER, "--bulls", "1"], MAZE] {
        let square = if game == MAZE { WALKER } else { START };
        let probe = Probe::new(&desktop, game, ".start { background-color: lime; }");
        probe
            .expect_art(square)
            .expect_at(square, -0.46, 0.46, LIME);
    }
}

#[test]
fn bare_classes_keep_to_the_board() {
    let desktop = Desktop::still();
    let css = ".start { background: lime; } .red, .black { background: navy; }";
    let probe = Probe::new(&desktop, FOUR, css);
    probe.expect(RED, NAVY).expect(BLACK, NAVY);
    assert_eq!(probe.count_on_screen(LIME), 0);
    assert_eq!(probe.count_in("Black", NAVY), 0);
    desktop.write(
        "theme.css",
        ".player.black { background: navy; } headerbar .start { background: lime; }",
    );
    probe.expect_on_screen(LIME, 500);
    assert_ne!(probe.count_in("Black", NAVY), 0);
}

#[test]
fn a_ground_hides_nothing_that_stands_on_it() {
    let desktop = Desktop::still();
    for ground in ["#222", "image(#222)"] {
        let css = format!(".cell.street, .cell.floor {{ background: {ground}; }}");
        let bulls = Probe::new(&desktop, BULLS, &css);
        bulls
            .expect_filled(STREET, DARK)
            .expect_art(RUNNER)
            .expect_art(BULL);
        drop(bulls);
        let maze = Probe::new(&desktop, MAZE, &css);
        maze.expect_filled(FLOOR, DARK)
            .expect_art(WALKER)
            .expect_art(KEY)
            .expect_art(WAY_OUT);
        maze.expect_at(KEY, 0.45, 0.45, DARK)
            .expect_at(FLOOR, 0.62, 0.0, DARK);
    }
}

#[test]
fn a_dark_floor_leaves_a_doors_lock_whole() {
    let desktop = Desktop::still();
    let css = ".cell.floor { background: #222; } .door { background: lime; }";
    Probe::new(&desktop, MAZE, css)
        .expect_filled(FLOOR, DARK)
        .expect_at((1, 2), -0.3, 0.0, LIME);
}

#[test]
fn a_dark_window_has_dark_cards_and_light_text() {
    let desktop = Desktop::still();
    let probe = Probe::new(&desktop, FOUR, "@define-color window_bg_color black;");
    probe.expect_on_screen([0xf4, 0xf1, 0xea], 200);
    probe.app.press("ctrl+t");
    probe.expect_on_screen([20, 20, 20], 20_000);
}

#[test]
fn a_runner_in_danger_keeps_his_colour_in_plain() {
    let desktop = Desktop::still();
    let game = [
        CORNER,
        "--bulls",
        "1",
        "--head-start",
        "3",
        "--moves",
        "EEEE",
    ];
    let probe = Probe::with_theme(&desktop, &game, "plain");
    probe.expect_filled((2, 5), [0xff, 0x8a, 0]);
}

#[test]
fn a_coloured_bull_leaves_no_prints() {
    let desktop = Desktop::still();
    let no_marks = ".cell.reachable { background-color: white; outline: none; } @define-color feria_watched transparent;";
    let probe = Probe::new(
        &desktop,
        BULLS,
        &format!("{no_marks} .wall {{ background: lime; }}"),
    );
    probe.expect(HOUSE, LIME);
    assert!(probe.colours(TRAIL).len() > 1);
    desktop.write(
        "theme.css",
        format!("{no_marks} .cell.bull {{ background: navy; }}"),
    );
    probe
        .expect_filled(BULL, NAVY)
        .expect_filled(TRAIL, [255; 3]);
}

#[test]
fn the_themes_own_bull_runs_through_the_trail() {
    let desktop = Desktop::still();
    let stopped = ".trail { background-size: 100% 100%, 0 0, 0 0; }";
    for bull in ["background: navy", "background-image: image(navy)"] {
        let probe = Probe::new(&desktop, BULLS, &format!("{stopped} .bull {{ {bull}; }}"));
        probe.expect_filled(BULL, NAVY).expect_filled(TRAIL, NAVY);
    }
}

#[test]
fn a_hint_shows_in_a_theme_that_never_names_it() {
    let desktop = Desktop::still();
    let css = ".cell { background: #222; } .runner { background: navy; }";
    let probe = Probe::new(&desktop, &[CORNER], css);
    probe.expect_filled(TRAIL, DARK);
    probe.app.press("ctrl+h ctrl+h");
    probe.expect_on_screen([0x1c, 0x7a, 0x43], 200);
}

#[test]
fn a_rule_added_to_a_copy_from_an_earlier_feria_wins_over_its_art() {
    let desktop = Desktop::still();
    let mut imports = String::new();
    for name in ["colours", "window", "four", "maze", "bulls"] {
        let art = ".bulls .cell.wall.variant-0, .bulls .cell.wall:not(.variant-0) { background-image: image(#222); }";
        desktop.write(&format!("copy/{name}.css"), art);
        imports += &format!("@import url('{name}.css');\n");
    }
    let sheet = desktop.write("copy/style.css", &imports);
    let probe = Probe::with_theme(&desktop, BULLS, &sheet);
    probe.expect_filled(HOUSE, DARK);
    imports += ".cell.wall { background: lime; }";
    desktop.write("copy/style.css", &imports);
    probe.expect_filled(HOUSE, LIME).expect_filled(EDGE, LIME);
    desktop.write(
        "copy/style.css",
        format!("#board .edge {{ background-image: image(navy); }} {imports}"),
    );
    probe.expect_filled(EDGE, NAVY).expect_filled(HOUSE, LIME);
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
    for base in ["day", "night", "contrast", "flat", "plain"] {
        let css = format!("@import 'theme:{base}'; @define-color feria_rack lime;");
        Probe::new(&desktop, FOUR, &css).expect_at(HOLE, 0.5, 0.5, LIME);
    }
}

#[test]
fn a_released_theme_keeps_its_look() {
    let desktop = Desktop::still();
    let old_art = "resource:///io/github/feria/Feria/themes/day/art/roof-2.svg";
    let css = format!(
        ".street {{ background: white; }} .wall {{ background-image: image(navy); }}
         .edge {{ background-image: url('{old_art}'); }}
         .runner {{ background-color: alpha(lime, 0.5); background-image: image(#222); }}
         .bull {{ background: lime; }} .bull.charging {{ background-color: red; }}"
    );
    let probe = Probe::new(&desktop, BULLS, &css);
    // No pavement around its houses, and no hatching on its streets.
    probe
        .expect_at(HOUSE, 0.46, 0.0, NAVY)
        .expect_filled((2, 7), [255; 3]);
    probe
        .expect_filled(RUNNER, DARK)
        .expect_filled(BULL, [255, 0, 0])
        .expect_art(EDGE);
}

#[test]
fn a_highlight_stays_behind_the_art() {
    let desktop = Desktop::still();
    let css = ".bull.charging { background-color: lime; } .runner { background-color: alpha(navy, 0.5); }";
    let probe = Probe::new(&desktop, BULLS, css);
    probe
        .expect_on_screen(LIME, 100)
        .expect_art(BULL)
        .expect_art(RUNNER);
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
