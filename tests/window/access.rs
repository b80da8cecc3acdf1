//! Playing by keyboard or pointer alone, with a screen reader, and in a small window.

use crate::CORNER;
use crate::harness::{Desktop, eventually};

#[test]
fn focus_follows_the_runner_with_the_news_and_the_cursor_leads_it_away() {
    let desktop = Desktop::still();
    // A tip would soon take the place of the news.
    desktop.skip_tips();
    let app = desktop.launch(&[CORNER, "--head-start", "5"]);
    app.expect_on(2, 9, "exit");
    let expect_focus = |row, column, news: &str| {
        eventually(|| match app.square(row, column) {
            square if square.is_focused() && square.description().contains(news) => Ok(()),
            square => Err(format!("{}: {}", square.name(), square.description())),
        });
    };
    app.play("E");
    expect_focus(2, 2, "4 free moves left. Nearest bull: 1 west.");
    app.press("shift+Down shift+Right");
    expect_focus(3, 3, "");
}

#[test]
fn every_button_has_a_name() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[]);
    for (keys, text) in [
        ("alt+1", "Run for the bullring"),
        ("alt+2", "Red to move"),
        ("alt+3", "Restart"),
        ("ctrl+p", "The Citadel"),
    ] {
        app.press(keys);
        app.expect_text(text);
        let mut buttons = app.widgets();
        buttons.retain(|widget| widget.role().contains("button"));
        assert!(buttons.len() > 4);
        for button in buttons {
            assert!(button.name().contains(' ') || !button.name().starts_with("Gtk"));
            assert_ne!(button.name(), "", "{:?}", button.extents());
        }
    }
}

#[test]
fn every_game_fits_a_phone_and_a_netbook() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[]);
    for (width, height) in [(360, 640), (1024, 600)] {
        for (keys, text) in [
            ("alt+1", "Run for the bullring"),
            ("alt+2", "Red to move"),
            ("alt+3", "Restart"),
            ("ctrl+p", "The Citadel"),
            ("Escape ctrl+e", "Play Test"),
        ] {
            app.press(keys);
            app.expect_text(text);
            app.resize(width, height);
            eventually(|| match app.geometry() {
                [.., across, down] if (across, down) == (width, height) => Ok(()),
                geometry => Err(format!("{text}: {geometry:?}")),
            });
        }
        app.activate("Done");
        app.expect_text("Restart");
    }
}

#[test]
fn the_play_page_does_not_widen_a_narrow_window() {
    let desktop = Desktop::still();
    let app = desktop.launch(&["--game", "four"]);
    app.resize(360, 640);
    eventually(|| match app.named("Play").extents() {
        play if play.x < 360 => Ok(()),
        play => Err(format!("{play:?}")),
    });
    app.activate("Play");
    app.activate("Match");
    app.expect_text("Against the Computer");
    assert_eq!(app.geometry()[2], 360);
}
