//! Gates and levers, and a player who can no longer win.

use super::{GATED, maze, open};
use crate::controller::Command;
use crate::controller::maze::MazeInput;
use crate::geometry::Direction;
use crate::maze::Source;

/// Nothing leads out of the second row.
const PIT: &str = "2 4\nS 0 0\nE 0 3\nWH 1 0\nWH 1 1\nGH 1 2 south\nWH 1 3";

#[test]
fn the_step_that_strands_says_so_at_once_and_going_back_undoes_all_since() {
    let mut game = maze(PIT);
    assert_eq!(game.press("EE").view().note, None);
    let view = game.press("S").expect_status("You are stranded").view();
    assert!(
        view.speech
            .text
            .contains("stranded. Move 3 left no way out")
    );
    let note = game.press("WWE").view().note.unwrap();
    assert_eq!(note.offer.unwrap().label, "Go Back to Move 2");
    assert_eq!(game.squares_with("noted"), [(1, 3)]);
    let view = game
        .send(MazeInput::GoBack)
        .expect_on(1, 3, "runner")
        .view();
    assert_eq!(view.note, None);
    game.redo().expect_status("You are stranded");
    game.undo().press("E").expect_card(Some(3), "At par");
}

#[test]
fn going_back_stops_in_the_middle_of_a_walk() {
    let mut game = maze("1 6\nE 0 0\nS 0 1\nGV 0 4 east");
    game.click(1, 6).settle().send(MazeInput::GoBack);
    assert_eq!(game.squares_with("runner"), [(1, 4)]);
}

#[test]
fn enter_goes_back_too_and_going_back_to_the_start_costs_no_star() {
    let mut game = maze(GATED);
    let note = game.press("W").view().note.unwrap();
    assert_eq!(note.offer.unwrap().label, "Go Back to the Start");
    game.send(Command::Enter);
    game.press("EWWSNSSEE").expect_card(Some(3), "At par");
}

#[test]
fn a_hint_brings_the_offer_back_and_costs_nothing() {
    let mut game = maze(PIT);
    game.press("EES").send(Command::Dismiss);
    assert_eq!(game.view().note, None);
    assert!(game.hint().view().note.is_some());
    game.send(Command::Restart).press("EEE");
    game.expect_card(Some(3), "At par");
}

#[test]
fn a_game_that_arrives_stranded_says_so_and_the_next_maze_does_not() {
    let mut game = maze(PIT);
    let gated = open(GATED, Source::Shared);
    game.begin(gated, &[Direction::West]);
    game.settle().expect_status("You are stranded");
    let view = game.send(Command::NewGame).view();
    assert_eq!(
        (view.note, view.status.headline.as_str()),
        (None, "Find the way out.")
    );
}

#[test]
fn a_maze_that_cannot_be_won_says_so_when_it_opens_and_strands_nobody() {
    let mut game = maze("1 4\nS 0 0\nE 0 3\nGV 0 1 east\nDV 0 3 red");
    game.expect_status("There is no way out. It cannot be won: there is no red key");
    assert!(game.view().speech.text.starts_with("There is no way out"));
    assert_eq!(game.press("E").view().note, None);
}

#[test]
fn the_ear_is_told_of_gates_levers_and_portcullises() {
    let mut game = maze(GATED);
    game.expect_on(1, 2, "westbound gate west");
    assert!(game.view().speech.text.ends_with("One way only: west."));
    let speech = game.press("EWW").view().speech.text;
    assert!(speech.ends_with("Barred: westbound gate east."), "{speech}");
    game.expect_on(3, 1, "raised portcullis east").press("S");
    game.expect_status("You pulled the lever")
        .expect_on(3, 1, "lowered portcullis east");
    game.press("SE").expect_status("The portcullis is down");
}
