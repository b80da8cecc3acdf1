//! A newcomer with a mouse.

use super::*;
use crate::controller::Effect;
use crate::controller::view::Zoom;

fn hover(game: &mut Driver<BullsController>, row: usize, column: usize) -> Vec<(usize, usize)> {
    let square = Position::new(row - 1, column - 1);
    game.command(Command::Hover(Some(square)))
        .squares_with("ghost")
}

#[test]
fn a_ghost_shows_only_where_a_click_would_change_a_wall() {
    let mut game = corner();
    assert_eq!(hover(game.press("E"), 2, 4), [(2, 4)]);
    assert_eq!(game.click(2, 4).squares_with("ghost"), []);
    assert_eq!(hover(&mut game, 3, 2), [(3, 2)]);
    assert_eq!(game.command(Command::Hover(None)).squares_with("ghost"), []);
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
    game.expect_on(2, 4, "runner").expect_status("Drag again");
    drag(&mut game, 2, &[4, 3]);
    game.expect_status("gored");
}

#[test]
fn run_at_the_start_says_how_to_begin() {
    let mut game = corner();
    assert!(
        game.command(Command::Restart)
            .note()
            .contains("Drag the runner")
    );
    assert_eq!(game.press("E").command(Command::Restart).note(), "");
    let sealed = game.click(2, 2).command(Command::Restart).note();
    assert!(sealed.contains("Click a house to clear it"));
}

#[test]
fn each_tip_goes_once_it_is_acted_on_or_dismissed() {
    let mut game = corner();
    game.send(BullsInput::TipsDone([].into()));
    assert!(game.press(".").note().starts_with("Drag the runner"));
    assert!(game.press("EEE").note().contains("twice as fast"));
    assert!(game.press("S").note().contains("builds or clears"));
    assert_eq!(game.command(CoreCommand::Dismiss).note(), "");
    let done = game.effects.iter().filter_map(|effect| match effect {
        Effect::TipDone(tip) => Some(*tip),
        _ => None,
    });
    assert!(done.eq(["step", "turn", "walls"]));
}

#[test]
fn a_narrow_board_follows_the_runner_but_keeps_still_during_a_drag() {
    let mut game = corner();
    game.command(CoreCommand::Resize(Size::new(9, 5).into()));
    let first_column = |game: &Driver<BullsController>| {
        game.view().scene.cells.values().next().unwrap().square.col
    };
    let spot = |col| Spot::floor(Position::new(1, col));
    for col in 1..=4 {
        let (began, spot) = (spot(0), spot(col));
        game.command(Command::Drag { began, spot });
    }
    assert_eq!(first_column(game.expect_on(2, 5, "runner")), 0);
    assert_eq!(first_column(game.command(CoreCommand::Release)), 2);
    assert_eq!(game.view().scene.classes, ["more-east", "more-west"]);
    assert_eq!(
        game.view().overview.unwrap().words,
        "Row 2 of 6, column 5 of 9"
    );
    let whole = game.command(CoreCommand::Zoom(-1)).view();
    assert_eq!(
        (whole.scene.cells.size(), whole.buttons.zoom),
        (whole.scene.extent, Zoom::In)
    );
}
