//! Very long text from a file. How soon it shows is a benchmark; here it must stay whole and plain.

use crate::harness::Desktop;

const ONE_LONG_WORD: &str = include_str!("../fixtures/one-long-word.maze");

#[test]
fn a_message_of_one_long_word_is_whole_on_the_board_and_among_those_read() {
    let desktop = Desktop::still();
    let maze = desktop.write("long.maze", ONE_LONG_WORD);
    let app = desktop.launch(&[&maze]);
    app.expect_on(1, 1, "runner");
    app.play("E");
    let word = "x".repeat(4096);
    app.named(&word);
    app.play("S");
    app.expect_no_text(&word);
    app.choose("Main Menu", "Messages Read");
    app.expect_window("Messages");
    app.named(&word);
}

#[test]
fn a_square_full_of_long_messages_is_whole_for_a_screen_reader() {
    let desktop = Desktop::still();
    let message = |n| format!("<b>{n}{}", "x".repeat(4000));
    let messages: Vec<_> = (0..50).map(message).collect();
    let maze = format!("1 3\nS 0 0\nE 0 2\nM 0 1 {}", messages.join("\nM 0 1 "));
    let app = desktop.launch(&[&desktop.write("long.maze", maze), "--moves", "E"]);
    app.named(&messages.join("\n"));
    app.choose("Main Menu", "Messages Read");
    app.expect_window("Messages");
    let texts: Vec<_> = app
        .widgets()
        .iter()
        .map(|widget| widget.content())
        .collect();
    assert!(texts.contains(&messages.join("\n\n")));
}

#[test]
fn a_long_word_in_a_notice_is_whole_for_a_screen_reader() {
    let desktop = Desktop::still();
    let name = format!("<b>{}.maze", "x".repeat(50_000));
    desktop.launch(&[&name]).expect_text(&name);
}
