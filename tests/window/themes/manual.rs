//! Every example in the manual, as it is printed there.

use super::check;
use super::probe::*;

use crate::harness::{Desktop, eventually};

const MANUAL: &str = include_str!("../../../docs/themes.md");
const HERO: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='200'>\
                    <rect x='100' y='50' width='100' height='100' fill='lime'/></svg>";

/// Words by which it is known, and what its CSS must show.
type Example = (&'static str, fn(&Desktop, &str));

const EXAMPLES: [Example; 7] = [
    ("saddlebrown", |desktop, css| {
        Probe::new(desktop, BULLS, css)
            .expect_filled(HOUSE, NAVY)
            .expect_filled(BULL, [139, 69, 19])
            .expect_filled(RUNNER, [255, 140, 0]);
        Probe::new(desktop, FOUR, css)
            .expect_filled(RED, [220, 20, 60])
            .expect_filled(BLACK, [0; 3]);
        let maze = Probe::new(desktop, MAZE, css);
        maze.app.play("S");
        maze.expect_filled(WALKER, [135, 206, 235])
            .expect_filled(WAY_OUT, [50, 205, 50]);
    }),
    ("seagreen", |desktop, css| {
        Probe::new(desktop, BULLS, css)
            .expect_filled(HOUSE, [46, 139, 87])
            .expect_art(EDGE);
    }),
    ("hero.svg", |desktop, css| {
        let ground = [47, 79, 79];
        let probe = Probe::new(desktop, MAZE, css);
        probe.expect_filled(FLOOR, ground).app.play("SNE");
        probe
            .expect_at((1, 2), 0.3, 0.0, LIME)
            .expect_at((1, 2), -0.3, 0.0, ground);
        probe.app.play("W");
        probe.expect_at(WALKER, -0.3, 0.0, LIME);
    }),
    (".door.opened", |desktop, css| {
        let blue = [0, 0, 255];
        Probe::new(desktop, MAZE, css)
            .expect_at(WALKER, 0.62, 0.0, blue)
            .expect_at(WALKER, 0.62, 0.4, blue)
            .expect_filled(KEY, blue);
    }),
    ("feria_rack", |desktop, css| {
        Probe::new(desktop, FOUR, css)
            .expect_at(HOLE, 0.5, 0.5, [0, 128, 128])
            .expect(HOLE, [224, 255, 255])
            .expect_at(HOLE, -2.5, 1.0, [75, 0, 130]);
    }),
    ("@keyframes", |desktop, css| {
        desktop.set_gtk_settings("gtk-enable-animations=true");
        let probe = Probe::new(desktop, &["--game", "four", "--moves", "44"], css);
        probe.app.play("5");
        probe.expect_filled(LAST, [128, 0, 128]);
    }),
    ("steelblue", |desktop, css| {
        let probe = Probe::new(desktop, FOUR, css);
        probe
            .expect_on_screen([0x10, 0x20, 0x30], 50_000)
            .expect_on_screen([128, 0, 128], 500);
        assert_ne!(probe.count_in("Play", [70, 130, 180]), 0);
        let width = || probe.app.named("Two Players").extents().width;
        let in_monospace = width();
        probe.app.press("ctrl+p");
        probe
            .expect_on_screen([255, 165, 0], 20_000)
            .app
            .press("Escape");
        desktop.write("theme.css", "");
        eventually(|| {
            (width() != in_monospace)
                .then_some(())
                .ok_or("the same font".into())
        });
    }),
];

#[test]
fn every_example_shows_what_the_manual_says() {
    let blocks = MANUAL.split("```css\n").skip(1);
    let blocks = Vec::from_iter(blocks.map(|rest| rest.split_once("```").unwrap().0));
    assert_eq!(blocks.len(), EXAMPLES.len());
    let prose = String::from_iter(MANUAL.split("```").step_by(2));
    assert!(!prose.contains('{'), "a rule outside a block is not tested");
    let desktop = Desktop::with_gl();
    desktop.write("hero.svg", HERO);
    for (css, (words, expect)) in blocks.into_iter().zip(EXAMPLES) {
        assert!(css.contains(words), "“{words}” is not in {css}");
        println!("{css}");
        assert_eq!(
            check(&desktop.write("theme.css", css)),
            (Some(0), String::new())
        );
        expect(&desktop, css);
    }
}

#[test]
fn the_example_theme_opens_as_printed_with_nothing_to_tell() {
    assert!(MANUAL.contains("`feria docs/deep-sea`"));
    let desktop = Desktop::still();
    let mut command = desktop.feria(&["docs/deep-sea"]);
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    let app = desktop.start(command);
    app.expect_text("Keep the theme “deep-sea”?");
    assert_eq!(check("docs/deep-sea"), (Some(0), String::new()));
}

#[test]
fn every_selector_in_the_manual_is_known() {
    let quoted = MANUAL
        .split("```")
        .step_by(2)
        .flat_map(|prose| prose.split('`').skip(1).step_by(2));
    let is_selector =
        |text: &&str| text.starts_with(['.', '#']) && !text.ends_with('-') && *text != ".css";
    let rules = quoted
        .filter(is_selector)
        .map(|selector| {
            selector
                .replace("WAY", "north")
                .replace("HUE", "red")
                .replace("-N", "-1")
        })
        .map(|selector| format!("{selector} {{ color: red; }}\n"));
    let css = String::from_iter(rules);
    assert!(css.lines().count() > 150);
    assert_eq!(
        check(&Desktop::new().write("all.css", css)),
        (Some(0), String::new())
    );
}
