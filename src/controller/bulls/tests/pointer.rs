//! A newcomer with a mouse.

use super::*;

use crate::controller::view::Zoom;

fn hover(game: &mut LoopDriver<BullsController>, row: usize, column: usize) -> Vec<(usize, usize)> {
    let square = Position::new(row - 1, column - 1);
    game.send(BullsInput::Hover(Some(square)))
        .squares_with("ghost")
}

#[test]
fn a_ghost_shows_only_where_a_click_would_change_a_wall() {
    let mut game = corner();
    assert_eq!(hover(game.press("E"), 2, 4), [(2, 4)]);
    assert_eq!(game.click(2, 4).squares_with("ghost"), []);
    assert_eq!(hover(&mut game, 3, 2), [(3, 2)]);
    assert_eq!(game.send(BullsInput::Hover(None)).squares_with("ghost"), []);
    assert_eq!(
        (hover(&mut game, 1, 4), hover(&mut game, 2, 2)),
        (vec![], vec![])
    );
}

#[test]
fn the_runner_is_dragged_a_move_at_a_time_and_waits_for_a_click() {
    let mut game = corner();
    drag(&mut game, 2, &[1, 2, 3, 4]);
    game.expect_on(2, 4, "runner").click(2, 4);
    assert_eq!(game.progress(), "Custom · Move 4 · Par 8");
    game.undo().undo().expect_on(2, 3, "runner");
}

#[test]
fn a_drag_stops_short_of_a_deadly_square_until_it_is_repeated() {
    let mut game = corner();
    game.press("EEE..");
    drag(&mut game, 2, &[4, 3, 2, 3]);
    game.expect_on(2, 4, "runner")
        .expect_status("Drag him again");
    drag(&mut game, 2, &[4, 3]);
    game.expect_status("gored").undo();
    drag(&mut game, 2, &[4, 3]);
    drag(&mut game, 2, &[3, 2]);
    game.expect_status("gored");
}

#[test]
fn run_at_the_start_says_how_to_begin() {
    let mut game = corner();
    assert!(
        game.send(Command::Restart)
            .note()
            .contains("Drag the runner")
    );
    assert_eq!(game.press("E").send(Command::Restart).note(), "");
    let sealed = game.click(2, 2).send(Command::Restart).note();
    assert!(sealed.contains("Click a house to clear it"));
}

#[test]
fn each_tip_goes_once_it_is_acted_on_or_dismissed() {
    let mut game = corner();
    game.set_tips_done(&[]);
    assert!(game.press(".").note().starts_with("Drag the runner"));
    assert!(game.press("EEE").note().contains("twice as fast"));
    assert!(game.press("S").note().contains("builds or clears"));
    assert_eq!(game.send(Command::Dismiss).note(), "");
    let done = &game.profile.borrow().tips_done;
    assert!(done.iter().eq(["step", "turn", "walls"]));
}

#[test]
fn the_tip_about_walls_does_not_outlast_a_run() {
    let mut game = corner();
    game.set_tips_done(&["step", "turn"]);
    assert_ne!(game.note(), "");
    assert_eq!(game.press("EEEEEEEE").send(Command::Restart).note(), "");
}

#[test]
fn a_narrow_board_follows_the_runner_but_keeps_still_during_a_drag() {
    let mut game = corner();
    game.send(BullsInput::SetRoom(Size::new(9, 5).into()));
    let first_column = |game: &LoopDriver<BullsController>| {
        game.view().scene.cells.values().next().unwrap().square.col
    };
    for col in 1..=4 {
        game.send(BullsInput::Drag {
            began: Position::new(1, 0),
            square: Position::new(1, col),
        });
    }
    assert_eq!(first_column(game.expect_on(2, 5, "runner")), 0);
    assert_eq!(first_column(game.send(BullsInput::Release)), 2);
    assert_eq!(game.view().scene.classes, ["more-east", "more-west"]);
    assert_eq!(
        game.view().overview.unwrap().words,
        "Row 2 of 6, column 5 of 9"
    );
    let whole = game.send(Command::Zoom(-1)).view();
    assert_eq!(
        (whole.scene.cells.size(), whole.buttons.zoom),
        (whole.scene.extent, Zoom::In)
    );
}
