//! Positions as people write them, pasted or given to `--moves`.

use super::*;

fn paste(app: &mut Driver<AppController>, text: &str) {
    app.paste(text).settle();
}

fn position(app: &mut Driver<AppController>) -> String {
    app.send(Command::Share).last("copy")
}

#[test]
fn a_position_is_pasted_whichever_game_is_on_show() {
    let home = Home::new();
    for name in [
        "ascii",
        "ascii-dashes",
        "cells",
        "comma-space",
        "emoji",
        "letters",
        "list",
        "spaces",
        "url",
    ] {
        let mut app = home.start("");
        paste(
            &mut app,
            &fs::read_to_string(format!("tests/fixtures/four-{name}.txt")).unwrap(),
        );
        assert_eq!(position(&mut app), "4453", "{name}");
    }
}

#[test]
fn a_word_is_a_position_only_in_four_in_a_row_and_a_guess_is_told() {
    let home = Home::new();
    let mut app = home.start("");
    paste(&mut app, "faced");
    assert_ne!(app.driven.page, FOUR);
    paste(&mut app, "4453 2");
    assert_eq!(app.last("toast"), "Read as the position 4453");
    paste(&mut app, "faced");
    assert_eq!(position(&mut app), "61354");
}

#[test]
fn a_bad_paste_says_why_and_leaves_the_game_alone() {
    let home = Home::new();
    let mut app = home.start("--moves 44");
    for (text, cause) in [
        ("33420".to_owned(), "count from 0"),
        ("X......\n".to_owned() + &".......\n".repeat(5), "floats"),
        ("4".repeat(1 << 20), "at most 10000"),
    ] {
        paste(&mut app, &text);
        assert!(app.last("toast").contains(cause), "{cause}");
    }
    // A damaged id is not the cell f1 with a remark.
    paste(&mut app, "F1- nothing");
    assert_eq!(position(&mut app), "44");
    paste(&mut app, "f1-f2");
    assert_eq!(position(&mut app), "66");
}

#[test]
fn the_moves_on_a_command_line_imply_their_game() {
    let home = Home::new();
    for moves in ["[4,4,5,3]", "ddec", "d1,d2,e1,c1", "example.org/?pos=4453"] {
        assert_eq!(
            position(&mut home.start(&format!("--moves {moves}"))),
            "4453"
        );
    }
    for moves in ["e", "EEE", "e,e,e", "nesw", "......."] {
        assert_eq!(
            launch(&format!("--moves {moves}")).unwrap().game,
            GameKind::Bulls
        );
    }
    let error = parse("--game four --moves ..OXX..").0.unwrap_err();
    assert!(error.contains("drawn rack"), "{error}");
}
