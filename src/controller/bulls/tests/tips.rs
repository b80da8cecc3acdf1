//! The tips of the first runs.

use super::strays::lure;
use super::*;

#[test]
fn each_tip_comes_when_it_first_matters_and_never_again() {
    let mut game = corner();
    game.set_tips_done(&[]);
    assert!(game.note().starts_with("Click an arrow"));
    assert!(game.press("E.").note().ends_with("builds a wall."));
    assert!(game.press(".").note().starts_with("A red beam"));
    assert!(game.press("..").note().starts_with("Red means"));
    assert_eq!(game.squares_with("noted"), [(2, 3)]);
    game.press(".").expect_status("gored");
    assert_eq!(game.send(Command::Restart).note(), "");
    game.press("E").send(Command::Dismiss);
    assert_eq!(game.note(), "");
    assert_eq!(game.press("....").note(), "");
}

#[test]
fn no_tip_speaks_of_an_aid_that_is_switched_off() {
    let mut game = corner();
    game.set_tips_done(&["arrows"]);
    game.set_settings(Settings {
        show_aids: false,
        ..Settings::default()
    });
    assert_eq!(game.press("E....").note(), "");
}

#[test]
fn a_lure_tells_of_the_forecast_and_of_a_stray_that_is_roused() {
    let mut game = lure();
    game.set_tips_done(&["arrows", "fatal", "beam"]);
    assert!(game.press("E").note().starts_with("Point at an arrow"));
    assert!(game.press("SES").note().starts_with("A stray runs"));
    assert_eq!(game.squares_with("noted"), [(6, 6)]);
}
