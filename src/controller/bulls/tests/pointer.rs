//! A newcomer with a mouse.

use super::*;

use crate::controller::view::Zoom;

fn hover(game: &mut LoopDriver<BullsController>, row: usize, column: usize) -> Vec<(usize, usize)> {
    let square = Position::new(row - 1, column - 1);
    game.send(BullsInput::Hover(Some(Spot::floor(square))))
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
            .contains("Click an arrow")
    );
    assert_eq!(game.press("E").send(Command::Restart).note(), "");
    let sealed = game.click(2, 2).send(Command::Restart).note();
    assert!(sealed.contains("Click a house to clear it"));
}

#[test]
fn a_click_on_an_arrow_steps_and_one_in_the_middle_of_its_square_builds() {
    let mut game = corner();
    assert_eq!(
        game.press("EEE").squares_with("step-arrow"),
        [(2, 3), (2, 5), (3, 4)]
    );
    assert_eq!(game.squares_with("hourglass"), [(2, 4)]);
    for (row, column, on_arrow) in [
        (2, 3, (0.7, 0.5)),
        (2, 5, (0.4, 0.5)),
        (2, 5, (0.8, 0.5)),
        (2, 5, (0.5, 0.2)),
        (3, 4, (0.5, 0.3)),
    ] {
        let cell = game.view().scene.cells[Position::new(row - 1, column - 1)].clone();
        let arrow = cell.spot_at(on_arrow.0, on_arrow.1);
        assert_eq!(
            game.send(BullsInput::Hover(Some(arrow)))
                .squares_with("pointed"),
            [(row, column)]
        );
        assert_eq!(game.squares_with("ghost"), []);
        game.send(BullsInput::Click(arrow))
            .expect_on(row, column, "runner")
            .undo();
        game.send(BullsInput::Click(cell.spot_at(0.5, 0.5)))
            .expect_on(row, column, "wall")
            .undo();
    }
    // The exit cannot be built on, so all of it is its arrow.
    game.press("EEEE").click(2, 9).expect_status("escaped");
    assert_eq!(game.squares_with("step-arrow"), []);
}

#[test]
fn a_drag_from_an_arrow_runs_and_builds_nothing() {
    let mut game = corner();
    let began = game.view().scene.cells[Position::new(1, 1)].spot_at(0.1, 0.5);
    for col in [1, 2] {
        game.send(BullsInput::Drag {
            began,
            square: Position::new(1, col),
        });
    }
    assert!(!game.expect_on(2, 3, "runner").game().is_edited());
}

#[test]
fn after_an_ending_no_click_or_drag_builds_until_the_next_run() {
    let mut game = corner();
    let card = game.press("E.....").settle().card();
    drag(game.click(2, 3), 2, &[5, 6]);
    assert_eq!((game.card(), hover(&mut game, 2, 4)), (card, vec![]));
    game.send(Command::Restart)
        .click(2, 3)
        .expect_on(2, 3, "wall");
}

#[test]
fn run_is_suggested_only_after_an_ending() {
    let mut game = corner();
    let suggested =
        ["", "E", "....."].map(|moves| game.press(moves).view().buttons.is_main_suggested);
    assert_eq!(suggested, [false, false, true]);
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
            began: Spot::floor(Position::new(1, 0)),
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
