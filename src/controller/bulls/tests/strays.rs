//! Strays, Festivals and lures, as a person meets them.

use super::*;
use crate::bulls::{FileOptions, StreetFile};
use crate::play::Finish;

const LURE: &str = include_str!("../../../../tests/fixtures/lure.streets");

fn opened(text: &str) -> LoopDriver<BullsController> {
    let file = StreetFile::read(text.as_bytes()).unwrap();
    let run = file.run(FileOptions::default()).unwrap();
    let game = BullsGame::from(run).credited(file.heading.unwrap_or_default().credits);
    let mut driver = LoopDriver::running(game);
    driver.settle();
    driver
}

pub(super) fn lure() -> LoopDriver<BullsController> {
    opened(LURE)
}

fn hover(game: &mut LoopDriver<BullsController>, row: usize, column: usize) {
    game.send(BullsInput::Hover(Some(Spot::floor(Position::new(
        row - 1,
        column - 1,
    )))));
}

fn right_click(game: &mut LoopDriver<BullsController>, row: usize, column: usize) {
    game.send(BullsInput::ToggleStray(Position::new(row - 1, column - 1)));
}

fn name(game: &LoopDriver<BullsController>, row: usize, column: usize) -> String {
    game.view().scene.cells[Position::new(row - 1, column - 1)]
        .things
        .join(", ")
}

#[test]
fn a_stray_has_its_own_names_and_the_same_aids() {
    let mut game = lure();
    assert_eq!(name(&game, 6, 8), "stray, resting");
    assert_eq!(name(&game, 6, 6), "street, watched, in reach");
    // It is two steps away, but round a corner that the stray cannot see.
    assert_eq!(name(&game, 5, 7), "street");
    assert!(
        game.view()
            .speech
            .text
            .contains("Nearest stray: 7 east, 2 south.")
    );
    game.press("ESES").expect_status("1 stray sees you");
    assert_eq!(name(&game, 6, 6), "stray, roused, charging");
    game.press("N").expect_on(6, 3, "remembered");
    assert_eq!(name(&game, 6, 4), "stray, roused, following a memory");
}

#[test]
fn in_a_lure_a_click_steps_and_nothing_builds() {
    let mut game = lure();
    game.click(4, 2).expect_on(4, 2, "runner");
    game.click(4, 3).expect_status("The way is blocked");
    game.click(2, 3)
        .expect_status("Click a square beside the runner");
    drag(&mut game, 2, &[3, 4, 5]);
    right_click(&mut game, 2, 3);
    assert!(game.note().contains("fixed"));
    game.send(Command::MoveCursor(South)).press("\n");
    game.expect_on(5, 2, "runner").click(5, 2);
    assert_eq!(game.progress(), "Custom · Move 3 · Par 19");
    assert_eq!(game.game().run.streets(), lure().game().run.streets());
}

#[test]
fn pointing_at_a_step_shows_where_each_stray_would_end() {
    let mut game = lure();
    game.press("ESE");
    for (row, column, ends) in [(6, 3, vec![(6, 6)]), (5, 4, vec![]), (6, 4, vec![])] {
        hover(&mut game, row, column);
        assert_eq!(game.squares_with("forecast"), ends);
        assert_eq!(game.squares_with("ghost"), []);
    }
    game.send(Command::MoveCursor(South));
    game.expect_on(6, 3, "a stray would end on row 6, column 6");
    game.press("\n").expect_on(6, 6, "stray");
    assert_eq!(game.squares_with("forecast"), []);
    // His own square is a wait.
    hover(&mut game, 6, 3);
    assert_eq!(game.squares_with("forecast"), [(6, 4)]);
    hover(&mut game, 6, 4);
    assert_eq!(game.squares_with("fatal"), [(6, 4)]);
}

#[test]
fn a_lure_has_exact_hints() {
    let mut game = lure();
    game.press("ESESNW").hint().settle();
    game.expect_status("You can be out in 13 moves");
}

#[test]
fn undo_and_going_back_are_free_in_a_lure() {
    let mut game = lure();
    game.press("ESEEENEESEE").settle().go_on();
    while !game.game().path().is_empty() {
        game.undo();
    }
    game.press("ESESNWNNENEEESSESEE")
        .expect_card(Some(3), "At par");
}

#[test]
fn a_lure_is_changed_only_in_the_editor() {
    let mut game = opened(&format!("title: <b>Mine</b>\nauthor: Ana\n{LURE}"));
    assert!(game.progress().starts_with("<b>Mine</b> · Move 0"));
    right_click(game.expect_status("By Ana."), 2, 6);
    assert_eq!(game.offers()[0].command, Command::Edit);
    assert!(!game.game().is_edited());
}

#[test]
fn b_places_a_stray_under_the_cursor_and_then_the_herd_may_go() {
    let mut game = corner();
    let mut set_up = game.wanted();
    set_up.parameters.bulls = 0;
    game.send(BullsInput::Adjust(set_up));
    assert_eq!(game.game().run.parameters().bulls, 1);
    game.send(Command::MoveCursor(East)).press("b");
    game.expect_on(2, 2, "stray");
    assert!(game.progress().contains("2 stars at most"));
    assert!(!game.press("b").progress().contains("2 stars at most"));
    game.press("b").send(BullsInput::Adjust(set_up));
    assert_eq!(game.squares_with("bull"), [(2, 2)]);
}

#[test]
fn a_festival_has_one_par_with_moves_to_spare() {
    let first = BullsGame::first_dealt(Seed(0));
    let mut game = LoopDriver::running(first);

    game.expect_status("2 bulls and 3 strays");
    // It is won before its par is known, and rated afterwards.
    let escape = to_the_end(|cancel| crate::bulls::Escape::find(&game.game().run, cancel));
    let route: String = escape
        .route()
        .unwrap()
        .iter()
        .filter_map(|next| next.letter())
        .collect();
    let (record, _) = game.press(&route).settle().records().pop().unwrap();
    assert_eq!(
        record.category,
        Category::Streets(DealMode::Festival, Level::Normal)
    );
    let most = record.finish.par.unwrap();
    assert!(most > route.len() && game.progress().ends_with(&format!("· Par {most}")));
    game.expect_card(Some(3), "under par");
    let stars = |moves| {
        Finish {
            moves,
            ..record.finish
        }
        .stars()
        .count()
    };
    assert_eq!([most, most + 1, 2 * most].map(stars), [3, 2, 1]);
}

#[test]
fn new_streets_keep_to_the_mode() {
    let wanted_after = |game: BullsGame| LoopDriver::running(game).wanted();
    let hard = RunSetUp::standard(DealMode::Classic, Level::Hard);
    let classic = to_the_end(|cancel| BullsGame::dealt(hard, Seed(1), cancel));
    assert_eq!(wanted_after(classic.clone()), hard);
    // Preferences changes the run on the board.
    let mut game = LoopDriver::running(classic);
    let mut set_up = game.adjustable();
    set_up.parameters.bulls = 6;
    game.send(BullsInput::Adjust(set_up));
    assert_eq!(game.game().run.parameters().bulls, 6);

    let mut game = corner();
    game.send(BullsInput::ChooseLevel(DealMode::Lure, Level::Easy))
        .settle();
    assert!(
        game.send(Command::NewGame)
            .progress()
            .starts_with("Lure: Easy")
    );
    assert_eq!(game.driven.controller().file_options().usual.bulls, 2);
}

#[test]
fn the_strays_tour_teaches_once() {
    let [first, second] = first_two(Campaign::Strays);
    let mut game = corner();
    game.begin(BullsGame::of_campaign(first), &[])
        .expect_status("where it last saw you");
    game.press("NNENN").settle().expect_card(Some(3), "At par");
    assert_eq!(
        game.records()[0].0.category,
        Category::Campaign(Campaign::Strays)
    );
    assert_eq!(
        game.card().next.command,
        Command::PlayLevel(LevelFile::BuiltIn(second))
    );
    assert_eq!(
        game.begin(BullsGame::of_campaign(second), &[])
            .view()
            .status
            .detail,
        ""
    );
}

#[test]
fn a_file_with_strays_leaves_the_next_deal_alone_whatever_its_numbers_become() {
    let mut game = lure();
    assert_eq!(game.wanted(), RunSetUp::default());
    let mut set_up = game.adjustable();
    set_up.parameters.head_start = 2;
    game.send(BullsInput::Adjust(set_up))
        .expect_status("Head start: 2");
    assert!(game.game().run.is_lure());
    assert_eq!(game.wanted(), RunSetUp::default());
}

#[test]
fn the_exit_is_never_marked_as_deadly_or_watched() {
    let game = opened("bulls: 0\nhead-start: 0\nWWWWW\nS   W\nW W W\nW  BE\nWWWWW");
    assert_eq!(name(&game, 4, 5), "exit");
}
