//! CSS that was written for other programs, as a theme or as the user's `gtk.css`.

use super::check;
use super::probe::Probe;
use crate::harness::Desktop;

const GTK_CSS: &str = ".config/gtk-4.0/gtk.css";
const WON: &[&str] = &["--game", "four", "--moves", "1212121"];

fn fixture(name: &str) -> String {
    format!(
        "{}/tests/fixtures/css/{name}.css",
        env!("CARGO_MANIFEST_DIR")
    )
}

/// As a theme of its own, and then over each of these built-in ones.
fn each_way(name: &str, built_in: &[&str], look: impl Fn(&Desktop, &str)) {
    let desktop = Desktop::still();
    look(&desktop, &fixture(name));
    desktop.write(GTK_CSS, std::fs::read(fixture(name)).unwrap());
    for theme in built_in {
        look(&desktop, theme);
    }
}

#[test]
fn the_card_and_the_play_page_stay_readable() {
    for name in ["light-window-text", "see-through-card"] {
        each_way(name, &["day", "contrast", "flat"], |desktop, theme| {
            println!("{name}, {theme}");
            let probe = Probe::with_theme(desktop, WON, theme);
            probe.app.expect_text("Play Again");
            probe.expect_readable();
            probe.app.press("ctrl+p");
            probe.app.expect_text("Daily Rocket");
            probe.expect_readable();
        });
    }
}

#[test]
fn a_see_through_card_hides_the_board_under_it() {
    let desktop = Desktop::still();
    let css =
        "@define-color card_bg_color alpha(white, 0.08); .board.bulls, .wall { background: lime; }";
    let probe = Probe::new(&desktop, &[crate::CORNER, "--moves", "EEEEEEEE"], css);
    probe.expect_on_screen([0, 255, 0], 100_000);
    let (x, y) = probe.app.centre_of(&probe.app.named("New Streets"));
    let [red, _, blue] = desktop.pixel((x, y + 26));
    assert!(red > 200 && blue > 200);
}

#[test]
fn libadwaitas_variables_colour_the_cards_and_the_accent() {
    if gtk_minor_version() < 16 {
        let (status, said) = check(&fixture("adwaita-variables"));
        return assert!(
            status == Some(1) && said.contains("needs GTK 4.16"),
            "{said}"
        );
    }
    each_way("adwaita-variables", &["day"], |desktop, theme| {
        let probe = Probe::with_theme(desktop, WON, theme);
        probe.app.press("ctrl+p");
        probe
            .expect_on_screen([0x31, 0x32, 0x44], 100_000)
            .expect_on_screen([0xcb, 0xa6, 0xf7], 30_000)
            .expect_on_screen([0xcd, 0xd6, 0xf4], 500);
    });
}

fn gtk_minor_version() -> u32 {
    let desktop = Desktop::still();
    let _app = desktop.launch(WON);
    desktop.gtk_minor_version().unwrap()
}

#[test]
fn each_javafx_property_is_a_mistake_that_names_gtks_word() {
    let css = std::fs::read_to_string(fixture("javafx")).unwrap();
    let (status, said) = check(&fixture("javafx"));
    assert_eq!(status, Some(1));
    assert_eq!(
        said.matches("“-fx-").count(),
        css.matches("-fx-").count(),
        "{said}"
    );
    for words in [
        "line 11: “-fx-background-radius” is for JavaFX; GTK calls it “border-radius”",
        "“-fx-text-fill” is for JavaFX; GTK calls it “color”",
        "“-fx-effect” is for JavaFX; GTK calls it “box-shadow”",
        "“-fx-padding” is for JavaFX; GTK calls it “padding”",
        "line 2: “.label” is for JavaFX; GTK calls it “label”",
    ] {
        assert!(said.contains(words), "{said}");
    }
    // Once for the mistakes, and once on standard error for the warnings.
    assert_eq!(said.matches("javafx.css").count(), 2, "{said}");
}
