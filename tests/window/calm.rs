//! The window keeps to few buttons and a footer that never moves, and teaches itself.

use crate::harness::{App, Desktop, eventually};
use crate::{CELLAR, CORNER};

/// The names of the buttons under the header bar.
fn buttons(app: &App) -> Vec<String> {
    let header = app.named("Main Menu").extents();
    let mut buttons = app.widgets();
    buttons.retain(|widget| {
        widget.role().contains("button") && widget.extents().y > header.y + header.height
    });
    let mut names: Vec<_> = buttons.iter().map(|button| button.name()).collect();
    // A menu button is a button within a button.
    names.dedup();
    names
}

#[track_caller]
fn expect_buttons(app: &App, wanted: &[&str]) {
    eventually(|| match buttons(app) {
        names if names == wanted => Ok(()),
        names => Err(format!("{names:?}")),
    });
}

#[test]
fn no_game_has_more_than_four_buttons_or_twelve_items_in_its_menu() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[CORNER]);
    let count_menu = || {
        app.activate("Main Menu");
        app.expect_text("About Feria");
        // The items of the submenu come after the last of its own.
        let items = app.menu_items();
        let last = items.iter().position(|item| item.name() == "About Feria");
        assert!(last.unwrap() < 12);
        app.press("Escape");
        app.expect_no_text("About Feria");
    };
    expect_buttons(&app, &["Dismiss", "Run", "Play"]);
    app.play("EEEEEEEE");
    expect_buttons(&app, &["New Streets", "More", "Run", "Play"]);
    app.choose("More", "Hide This Card");
    expect_buttons(&app, &["Result", "Run", "Play"]);
    count_menu();
    app.press("alt+2");
    expect_buttons(&app, &["New Game", "Play"]);
    count_menu();
    app.press("alt+3");
    expect_buttons(&app, &["Restart", "Play"]);
    count_menu();
    app.press("ctrl+e");
    app.expect_text("Play Test");
    count_menu();
}

#[test]
fn each_play_page_has_few_buttons_and_all_of_them_on_its_first_screen() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[]);
    app.press("ctrl+p");
    for (keys, poster, last) in [
        ("alt+1", "The Strays", "Your Streets"),
        ("alt+2", "Lessons", "Past Games"),
        ("alt+3", "The Citadel", "Your Mazes"),
    ] {
        app.press(keys);
        app.named(poster);
        let last = eventually(|| {
            Some(app.named(last).extents())
                .filter(|last| last.height > 0)
                .ok_or("no size".into())
        });
        assert!(last.y + last.height < 790, "{last:?}");
        let buttons = buttons(&app);
        assert!(buttons.len() <= 10, "{buttons:?}");
    }
}

#[test]
fn a_past_day_is_played_from_the_calendar() {
    let desktop = Desktop::still();
    let app = desktop.launch(&["--game", "maze"]);
    let now = glib::DateTime::now_local().unwrap();
    // Its last week is on this month’s page too.
    let last_month = now.add_days(-now.day_of_month() - 10).unwrap();
    let day = last_month.format("%A %-d %B").unwrap();
    app.pick(&["Daily Rocket", "Earlier Month", &day]);
    app.expect_text(&format!(
        "Daily Rocket · {}",
        last_month.format("%F").unwrap()
    ));
}

#[test]
fn scores_hints_and_cards_neither_cover_one_another_nor_move_the_rack() {
    let desktop = Desktop::new();
    desktop.write(".config/feria/settings.toml", "show-scores = true");
    let app = desktop.launch(&["--game", "four"]);
    for (width, height) in [(1024, 600), (780, 600), (360, 640)] {
        app.press("ctrl+n");
        app.resize(width, height);
        let place = eventually(|| match app.named("Play").extents() {
            play if (width - 120..width).contains(&play.x) && play.y < height => Ok(play),
            play => Err(format!("{play:?}")),
        });
        // A narrow window gets its tabs and its smaller type a moment later.
        std::thread::sleep(std::time::Duration::from_millis(500));
        let square = app.square(6, 4).extents();
        let expect_under_rack = |name| {
            eventually(|| match app.named(name).extents() {
                button if button.y > square.y + square.height => Ok(()),
                button => Err(format!("{name}: {button:?}")),
            });
            assert_eq!(app.square(6, 4).extents(), square, "{place:?}");
        };
        app.press("ctrl+h");
        app.expect_text("Red can win in");
        expect_under_rack("Show Line");
        app.play("4455667");
        expect_under_rack("Rematch");
        expect_under_rack("New Game");
        expect_under_rack("Red wins!");
    }
}

#[test]
fn a_card_has_one_place_however_the_run_ends() {
    let desktop = Desktop::still();
    desktop.skip_tips();
    let app = desktop.launch(&[CORNER]);
    app.play("EEEEEEEE");
    app.expect_text("escaped");
    let escaped = app.named("More").extents();
    let last_row = app.square(6, 9).extents();
    assert!(escaped.y > last_row.y + last_row.height, "{escaped:?}");
    app.press("ctrl+r");
    app.play("E.....");
    app.expect_text("doomed the run");
    eventually(|| match app.named("More").extents() {
        // Its lines of text may round its middle either way.
        gored if gored.x == escaped.x && gored.y.abs_diff(escaped.y) <= 1 => Ok(()),
        gored => Err(format!("{gored:?}, not {escaped:?}")),
    });
}

#[test]
fn the_tips_are_spoken_and_come_no_second_time() {
    let desktop = Desktop::new();
    let listener = desktop.listen();
    let app = desktop.launch(&[CORNER]);
    listener.expect("Click an arrow");
    app.play("EEE");
    listener.expect("A red beam");
    app.click_button("Dismiss");
    desktop.expect_in_file(".local/share/feria/window.json", "beam");
    app.quit();
    drop(app);
    let app = desktop.launch(&[]);
    app.expect_on(2, 4, "runner");
    expect_buttons(&app, &["Run", "Play"]);
}

#[test]
fn only_the_first_touch_brings_the_arrow_buttons() {
    let mut desktop = Desktop::new();
    // Xvfb has no touch screen, so the window is made to take the mouse for a finger.
    let template = include_str!("../../resources/ui/window.ui");
    let stand_in = template.replace("\"touch-only\">True", "\"touch-only\">False");
    desktop.write("ui/window.ui", stand_in);
    let overlay = format!("/io/github/feria/Feria/ui={}", desktop.path("ui").display());
    desktop.set_variable("G_RESOURCE_OVERLAYS", &overlay);
    let app = desktop.launch(&[CELLAR]);
    expect_buttons(&app, &["Restart", "Play"]);
    app.click_square(2, 1);
    app.expect_on(2, 1, "runner");
    app.activate("Go North");
    app.expect_on(1, 1, "runner");
    app.flip("Arrow Buttons");
    app.expect_no_text("Go North");
    app.click_square(2, 1);
    app.expect_on(2, 1, "runner");
    expect_buttons(&app, &["Restart", "Play"]);
}

#[test]
fn the_card_and_the_play_page_work_by_keyboard_alone() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--game", "maze"]);
    let tab_to = |name: &str| {
        eventually(|| {
            let is_there = app
                .widgets()
                .iter()
                .any(|each| each.is_focused() && each.name() == name);
            if !is_there {
                app.press("Tab");
            }
            is_there
                .then_some(())
                .ok_or(format!("Tab does not reach “{name}”"))
        });
    };
    app.play("NNEEEEENESWWSEES");
    app.expect_text("solved");
    app.press("Return");
    app.expect_text("Move 0 · Par 29");
    app.press("ctrl+p");
    tab_to("The Lost Steer");
    app.press("Return");
    tab_to("The Footbridges");
    app.press("Tab Return");
    app.named("The Caparroso Mill");
    app.named("Undo");
    app.press("ctrl+p");
    tab_to("Daily Rocket");
    app.press("Return");
    tab_to("Play Today’s");
    app.press("Return");
    app.expect_text("Daily Rocket · Move 0");
    assert!(app.square_containing("runner").is_focused());
}
