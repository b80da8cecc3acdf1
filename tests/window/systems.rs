//! Desktops that differ from the tests' usual one.

use crate::harness::{App, Desktop, eventually};
use crate::{CELLAR, CORNER};

/// Each figure in a colour of its own, over the usual art.
const FIGURES: &str =
    "@import 'theme:day'; .cell.runner { background: lime; } .cell.red { background: red; }";

fn play_each_game(desktop: &Desktop, app: &App) {
    app.expect_on(2, 9, "exit");
    app.play("EE");
    app.expect_on(2, 3, "runner");
    app.expect_colour(&app.square(2, 3), [0, 255, 0]);
    app.press("alt+2");
    app.play("121212");
    app.expect_colour(&app.square(4, 1), [255, 0, 0]);
    app.play("1");
    app.expect_text("Red wins");
    eventually(|| {
        let disc = app.square(4, 1);
        let (x, y) = app.centre_of(&disc);
        let reach = disc.extents().width / 3;
        let row = desktop.pixels((x - reach, y), 2 * reach as usize);
        let has_stroke = row.contains(&[255, 255, 255]) && row.contains(&[255, 0, 0]);
        has_stroke
            .then_some(())
            .ok_or("no stroke through the four".into())
    });
    assert!(desktop.feria(&[CELLAR]).status().unwrap().success());
    app.play("S");
    app.expect_on(2, 1, "runner");
    app.expect_colour(&app.square(2, 1), [0, 255, 0]);
    app.play("NEE");
    app.expect_text("solved");
}

/// Its tiles are a picture, over one plain colour.
fn expect_roof(desktop: &Desktop, app: &App) {
    eventually(|| {
        let roof = app.square(3, 3);
        let (x, y) = app.centre_of(&roof);
        let reach = roof.extents().width / 3;
        let row = desktop.pixels((x - reach, y - reach / 3), 2 * reach as usize);
        match std::collections::BTreeSet::from_iter(row).len() {
            colours if colours > 10 => Ok(()),
            colours => Err(format!("the roof has {colours} colours")),
        }
    });
}

#[test]
fn every_game_is_drawn_and_animated_by_the_gl_renderer() {
    let desktop = Desktop::with_gl();
    desktop.set_gtk_settings("gtk-enable-animations=true");
    let app = desktop.launch(&[CORNER, "--theme", &desktop.write("figures.css", FIGURES)]);
    // Xvfb can lose GL's first frame, and a new size has all of it drawn again.
    app.resize(1100, 780);
    expect_roof(&desktop, &app);
    play_each_game(&desktop, &app);
}

#[test]
fn without_an_svg_loader_the_art_is_as_ever_and_a_theme_with_svg_says_why_it_is_not_shown() {
    let mut desktop = Desktop::new();
    let log_with = |desktop: &Desktop, theme: &str| {
        let app = desktop.launch(&[CORNER, "--theme", theme]);
        app.expect_text("Par ");
        expect_roof(desktop, &app);

        desktop.read("stderr")
    };
    desktop.set_variable("GDK_PIXBUF_MODULE_FILE", &desktop.write("no-loaders", ""));
    assert!(log_with(&desktop, "automatic").contains("words for icons"));
    desktop.write(
        "wall.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>",
    );
    let mine = desktop.write("mine.css", ".wall { background: url('wall.svg'); }");
    assert!(log_with(&desktop, &mine).contains("wall.svg: this system cannot show SVG"));
}

#[test]
fn a_page_that_is_left_open_overnight_moves_on_to_the_new_day() {
    let now = glib::DateTime::now_utc().unwrap();
    let seconds = now.to_unix() % 86_400;
    // In this time zone the day that began at midnight in Greenwich is about to end.
    let ahead = (86_400 - 8 - seconds).max(0);
    let zone = format!(
        "ZZZ-{}:{:02}:{:02}",
        ahead / 3600,
        ahead / 60 % 60,
        ahead % 60
    );
    let mut desktop = Desktop::new();
    desktop.set_variable("TZ", &zone);
    let today = now.format("%F").unwrap();
    let records = format!(r#"{{"version":3,"daily":{{"{today}":["maze"]}}}}"#);
    desktop.write(".local/share/feria/records.json", records);
    let app = desktop.launch(&["--game", "four"]);
    app.press("ctrl+p");
    app.activate("Daily Rocket");
    app.expect_text("Key Maze: not won yet");
    app.expect_text("Streak: 1 day");
}

fn desktop_with_gstreamer() -> Desktop {
    let mut desktop = Desktop::new();
    desktop.set_variable("GTK_MEDIA", "gstreamer");
    desktop.set_variable("RUST_LOG", "debug");
    desktop
}

#[test]
fn without_gstreamers_plug_ins_play_goes_on_in_silence() {
    let mut desktop = desktop_with_gstreamer();
    desktop.set_variable("GST_PLUGIN_SYSTEM_PATH_1_0", "/nowhere");
    let app = desktop.launch(&["--game", "four"]);
    app.play("1212121");
    app.expect_text("Red wins");
    assert_eq!(
        desktop.read("stderr").matches("there is no sound").count(),
        1
    );
}

#[test]
fn with_the_packages_that_dev_installs_sounds_are_played() {
    let desktop = desktop_with_gstreamer();
    let app = desktop.launch(&["--game", "four"]);
    app.play("1212121");
    app.expect_log("sound: disc");
    app.expect_log("sound: win");
}

#[test]
fn nothing_moves_for_someone_who_asks_for_less_motion() {
    let slow_fade = ".cell.runner { background: lime; animation: fade 1000s; }
        @keyframes fade { from { background: red; } 90% { background: red; } }";
    let mut desktop = Desktop::new();
    desktop.set_variable("RUST_LOG", "debug");
    let mut settings = vec![
        ("", [255, 0, 0]),
        ("gtk-enable-animations=false", [0, 255, 0]),
    ];
    if gtk_minor_version(&desktop) >= 22 {
        settings.push(("gtk-interface-reduced-motion=reduce", [0, 255, 0]));
    }
    for (setting, colour) in settings {
        desktop.set_gtk_settings(setting);
        let app = desktop.launch(&[CORNER, "--theme", &desktop.write("fade.css", slow_fade)]);
        app.expect_on(2, 1, "runner");
        app.expect_on(2, 9, "exit");
        app.play("E");
        app.expect_on(2, 2, "runner");
        app.expect_colour(&app.square(2, 2), colour);
    }
}

#[test]
fn media_queries_follow_the_desktops_style_and_motion() {
    let css = ".runner { background: red; }
        @media (prefers-color-scheme: dark) { .runner { background: blue; } }
        @media (prefers-reduced-motion: reduce) { .runner { background: lime; } }
        .exit { color: var(--nowhere); }";
    let mut desktop = Desktop::new();
    desktop.set_variable("RUST_LOG", "debug");
    let has_media = gtk_minor_version(&desktop) >= 22;
    for (scheme, setting, colour) in [
        ("prefer-light", "", [255, 0, 0]),
        ("prefer-dark", "", [0, 0, 255]),
        (
            "prefer-light",
            "gtk-interface-reduced-motion=reduce",
            [0, 255, 0],
        ),
    ] {
        desktop.set_variable("ADW_DEBUG_COLOR_SCHEME", scheme);
        desktop.set_gtk_settings(setting);
        let theme = desktop.write("media.css", css);
        let app = desktop.launch(&[CORNER, "--moves", "E", "--theme", &theme]);
        if !has_media {
            return app.expect_log("line 3: “@media” needs GTK 4.20");
        }
        app.expect_log("line 4: the variable --nowhere is not defined");
        app.expect_on(2, 2, "runner");
        app.expect_colour(&app.square(2, 2), colour);
    }
}

fn gtk_minor_version(desktop: &Desktop) -> u32 {
    let _app = desktop.launch(&["--game", "four"]);
    desktop.gtk_minor_version().unwrap()
}
